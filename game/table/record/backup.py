"""The Record panel's Backup tab, the preview of an import, and the questions before anything is removed."""

from collections.abc import Mapping

from game.language import tr, tr_count
from game.player.game import Game
from game.player.record.backup import Import

from .. import commands as do
from ..commands import Command, Do
from ..markup import Child, Html, button, join, tag
from ..menu.settings import setting_name, setting_words
from ..panel_parts import file_button, note, status_line
from .past_games import game_entry


def backup_tab(is_saving: bool, years: Mapping[int, int], damaged: int) -> Html:
    """`years` has how many games of each year have moves that could be removed."""
    where = (
        tr(
            "Your games are kept in this browser only. A backup is one file that keeps them "
            "safe, or carries them to another browser."
        )
        if is_saving
        else tr("Nothing is being saved in this browser just now. Export a backup before you close the tab.")
    )
    keeping = (
        tag("h3", tr("Keeping your games")),
        note(
            tr(
                "A browser may clear them: Safari does after a week without a "
                "visit, unless the game is installed."
            )
        ),
        _row(button(tr("Ask this browser to keep my games"), do.KeepData())),
    )
    return tag(
        "div",
        tag("p", where),
        tag(
            "div",
            button(tr("Export a backup"), Do.EXPORT_BACKUP, class_="primary"),
            button(tr("Send a backup…"), Do.SHARE_BACKUP),
            file_button(tr("Import a backup"), do.ImportBackup, "import-file"),
            class_="row even",
        ),
        keeping if is_saving else None,
        _room(years) if years else None,
        _damaged() if damaged else None,
        class_="stack",
    )


def _room(years: Mapping[int, int]) -> Html:
    def entry(year: int) -> Html:
        name = tr("Remove the moves of {year}", year=year)
        games = tr_count("{count} game", "{count} games", years[year])
        remove = button(name, do.RemoveMoves(year), class_="quiet link")
        return tag("li", tag("p", tag("b", str(year)), " ", tag("span", games, class_="note")), remove)

    return join(
        tag("h3", tr("Making room")),
        note(
            tr(
                "Nothing is deleted unless you ask. Moves take most of the room, and "
                "the results can stay without them."
            )
        ),
        tag("ul", map(entry, sorted(years)), class_="ledger"),
    )


def _damaged() -> Html:
    return join(
        tag("h3", tr("Damaged data")),
        note(tr("Some saved data could not be read, and is set aside.")),
        _row(button(tr("Download it"), Do.DOWNLOAD_DAMAGED), button(tr("Delete it"), Do.DELETE_DAMAGED)),
    )


def deleting(game: Game, back: Command) -> Html:
    warning = tr(
        "It will be gone from your statistics, dailies and campaign too. Only a backup can bring it back."
    )
    buttons = button(tr("Delete"), Do.CONFIRM_REMOVAL, class_="primary"), button(tr("Cancel"), back)
    return _stack(
        tag("ul", game_entry(game), class_="ledger"), tag("p", warning), _row(*buttons), status_line()
    )


def removing_moves() -> Html:
    return _stack(
        tag(
            "p",
            tr(
                "That year's won and lost games can then no longer be replayed "
                "or reviewed. Their results stay."
            ),
        ),
        _row(
            button(tr("Export a backup"), Do.EXPORT_BACKUP, class_="primary"),
            button(tr("Remove moves"), Do.CONFIRM_REMOVAL),
            button(tr("Cancel"), Do.BACKUP),
        ),
        status_line(),
    )


def import_preview(plan: Import, is_saving: bool) -> Html:
    study = tr("Left off, as it would count as help: {settings}.", settings=setting_name("study"))
    left_off = note(study) if plan.leaves_study_off else None
    if not plan:
        return _stack(_headline(tr("This backup has nothing to add.")), left_off, _back())
    unsaved = tr(
        "This browser is not saving just now, so what is added lasts until you reload or close the page."
    )
    return _stack(
        _headline(tr("This backup will add")),
        _additions(plan),
        None if is_saving else tag("p", unsaved, class_="warning"),
        left_off,
        note(tr("Nothing here will be removed.")),
        _row(button(tr("Import"), Do.CONFIRM_IMPORT, class_="primary"), button(tr("Cancel"), Do.BACKUP)),
    )


def import_report(done: Import) -> Html:
    return _stack(tag("p", tr("Imported"), class_="headline", role="status"), _additions(done), _back())


def _additions(plan: Import) -> Html:
    counts = plan.counts
    lines = {
        "past": tr_count("{count} past game", "{count} past games", counts["past"]),
        "unfinished": tr_count("{count} game in progress", "{count} games in progress", counts["unfinished"]),
        "joined": tr_count(
            "its copy of {count} game that is here, merged with yours",
            "its copies of {count} games that are here, merged with yours",
            counts["joined"],
        ),
        "two ways": tr_count(
            "{count} game that was played on in both places: it counts once, "
            "and Past games has both versions",
            "{count} games that were played on in both places: each counts "
            "once, and Past games has both versions",
            counts["two ways"],
        ),
        "school": tr("progress in puzzles and lessons"),
        "helped": tr("which deals you have had help on"),
    }
    items = [text for kind, text in lines.items() if counts[kind]]
    items += [setting_words(*each) for each in plan.settings.items()]
    return tag("ul", (tag("li", item) for item in items), class_="additions")


def _back() -> Html:
    return _row(button(tr("Back to the record"), Do.BACKUP, class_="primary"))


def _headline(text: str) -> Html:
    return tag("p", text, class_="headline")


def _row(*buttons: Html) -> Html:
    return tag("div", buttons, class_="row")


def _stack(*children: Child) -> Html:
    return tag("div", children, class_="stack")
