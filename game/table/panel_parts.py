"""Small pieces that the panels have in common."""

from game.language import tr
from game.player.game import Game

from . import commands as do
from .commands import Command, Do
from .faces import icon
from .markup import Child, Html, button, join, tag


def note(*text: Child, **attributes: str) -> Html:
    return tag("p", *text, class_="note", **attributes)


def back_to_choices() -> Html:
    return button([icon("back"), tr("Back")], Do.NEW_GAME, class_="quiet back")


def choices(name: str, options: dict[Command, str], chosen: Command) -> Html:
    """A row of buttons, one of them pressed. The options are labels, by their commands."""
    buttons = (
        button(words, command, aria_pressed=str(command == chosen).lower())
        for command, words in options.items()
    )
    return tag("div", buttons, class_="segmented", role="group", aria_label=name)


def file_button(words: str, command: type[do.Open | do.ImportBackup], id_: str) -> Html:
    """A real file input that looks like a button."""
    picker = tag("input", type="file", id=id_, data_change=do.name_of(command), class_="visually-hidden")
    return tag("label", picker, words, class_="file-button")


def status_line() -> Html:
    """Where a panel says what was just done: the page's own status line is out of reach behind it."""
    return tag("p", id="panel-status", role="status")


def ledger_entry(deal: int, kind: str, when: str, facts: Child, actions: Child, more: Child = None) -> Html:
    """One game in a list."""
    name = tag("span", tag("b", tr("Deal {deal}", deal=deal)), " ", kind and tag("span", kind, class_="note"))
    return tag(
        "li",
        tag("p", name, " ", when and tag("span", when, class_="note"), class_="title"),
        tag("div", facts),
        tag("div", actions, class_="actions"),
        tag("div", more, class_="more") if join(more) else None,
    )


def restart_note(game: Game) -> str:
    return tr("Counts as a loss") if game.begun and game.in_progress and not game.is_practice else ""


def pager(title: str, earlier: tuple[str, Command, bool], later: tuple[str, Command, bool]) -> Html:
    """A heading between two arrows, each given as its name, its command and whether it leads anywhere."""

    def arrow(direction: str, name: str, command: Command, is_possible: bool) -> Html:
        dimmed = None if is_possible else "true"
        return button(
            icon(direction),
            command,
            id=f"page-{direction}",
            class_="quiet icon",
            aria_label=name,
            aria_disabled=dimmed,
        )

    heading = tag("h3", title, id="page-title", aria_live="polite")
    return tag("div", arrow("back", *earlier), heading, arrow("on", *later), class_="pager")
