"""The record's Backup tab, and the preview of an import."""

from game.player.merge import Additions

from ..markup import Html, button, join, tag
from ..speech import counted
from .library_parts import file_button, note, outcome_line


def backup_tab(saving: bool, set_aside: int) -> Html:
    where = (
        "Your games and record are kept in this browser only, and a browser may clear them: Safari does "
        "after a week without a visit."
        if saving
        else "Nothing is being saved in this browser just now. Export a backup before you close the tab."
    )
    return tag(
        "div",
        tag("p", where),
        tag(
            "div",
            button("Export a backup", "export-backup", class_="primary"),
            file_button("Import a backup", "import-file"),
            class_="row even",
        ),
        note(
            "A backup is one file with your games, record, campaign and settings. Importing one, here or in "
            "another browser, shows what it will add and removes nothing."
        ),
        outcome_line(),
        _set_aside(set_aside) if set_aside else None,
        class_="stack",
    )


def import_preview(added: Additions) -> Html:
    known = (
        note(f"{counted(added.known, 'game')} in it {_verb(added.known)} here already.")
        if added.known
        else None
    )
    if not added:
        done = button("Back to the record", "record", "backup", class_="primary")
        parts = tag("p", "This backup has nothing to add.", class_="headline"), known, _actions(done)
    else:
        listed = tag("ul", (tag("li", item) for item in summary(added)), class_="additions")
        parts = (
            join(tag("p", "This backup will add", class_="headline"), listed),
            join(known, note("Nothing here will be removed, and settings that you have changed here stay.")),
            _actions(
                button("Import", "confirm-import", class_="primary"), button("Cancel", "record", "backup")
            ),
        )
    return tag("div", parts, class_="stack")


def summary(added: Additions) -> list[str]:
    wins = sum(result.won for result in added.results)
    restored = len(added.moves.keys() - {result.id for result in added.results})
    items = (
        (added.results, f"{counted(len(added.results), 'past game')}, with {counted(wins, 'win')}"),
        (added.games, f"{counted(len(added.games), 'game')} in progress"),
        (restored, f"the moves of {counted(restored, 'past game')}"),
        (added.settings, counted(len(added.settings), "setting")),
    )
    return [text for there, text in items if there]


def _verb(number: int) -> str:
    return "is" if number == 1 else "are"


def _actions(*buttons: Html) -> Html:
    return tag("div", buttons, class_="row")


def _set_aside(number: int) -> Html:
    return join(
        tag("h3", "Damaged data"),
        note(f"{counted(number, 'stored value')} could not be read, and {_verb(number)} set aside."),
        _actions(button("Download it", "download-damaged"), button("Delete it", "delete-damaged")),
    )
