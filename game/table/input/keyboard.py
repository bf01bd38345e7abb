"""What keys mean on any layout, the panel that lists them, and the table in words."""

from game.engine import Position
from game.language import tr, tr_context
from game.table.commands import Do
from game.table.markup import Html, join, tag
from game.table.speech import table_lines

SHORTCUTS = {
    "u": Do.UNDO,
    "z": Do.UNDO,
    "x": Do.UNDO_DEAL,
    "r": Do.REDO,
    "y": Do.REDO,
    "h": Do.HINT,
    "s": Do.DEAL,
    "w": Do.FINISH,
    "n": Do.NEW_GAME,
    "m": Do.MENU,
    "?": Do.SHORTCUTS,
}

RANK_KEYS = {str(digit): digit for digit in range(1, 10)} | {
    "0": 10,
    "a": 1,
    "t": 10,
    "j": 11,
    "q": 12,
    "k": 13,
}

# The letters' keys to which Greek and Hebrew layouts give a mark that Latin ones have too.
_MARKS_FOR_LETTERS = {(";", "KeyQ"), ("/", "KeyQ"), ("'", "KeyW")}


def key_name(key: str, code: str) -> str:
    """What a key means on any layout: its own Latin letter or digit, or else that of its place."""
    if key in ("?", "\N{ARABIC QUESTION MARK}"):
        return "?"
    if len(key) == 1 and key.isdecimal():
        return str(int(key))
    is_foreign = not key.isascii() or key in ("dead", "process") or (key, code) in _MARKS_FOR_LETTERS
    if code.startswith("Digit") and (is_foreign or len(key) == 1):
        return code.removeprefix("Digit")
    return code.removeprefix("Key").lower() if is_foreign and code.startswith("Key") else key


def chord(key: str, shift: bool) -> Do | None:
    """The command of a key pressed with Ctrl or Cmd."""
    return {"z": Do.REDO if shift else Do.UNDO, "y": Do.REDO}.get(key)


def shortcuts_panel() -> Html:
    keys = (
        ("← →", tr("Go from pile to pile")),
        ("↑ ↓", tr("Go through a pile, card by card")),
        ("Enter ␣", tr("Pick up, put down, or deal. Twice on one pile sends the cards to their best place")),
        ("1…9 0", tr("Pick up a column, or put down on one. 0 is column 10")),
        ("D F", tr("Pick up the next Devil's card; put down on a foundation")),
        ("3-7 6-10 D-F deal", tr("Type a move, with or without its dash")),
        ("Esc", tr("Let go, close, or leave")),
        ("S", tr_context("verb", "Deal")),
        ("Ctrl+Z U Z", tr("Undo")),
        ("Ctrl+Y Ctrl+Shift+Z R Y", tr("Redo")),
        ("X", tr("Rewind to before the last deal")),
        ("H", tr("Hint")),
        ("W", tr("Finish")),
        ("A 2…9 T J Q K", tr("Hold a rank to find its cards, and what they could go on")),
        ("V", tr("What the Devil's card is waiting for")),
        ("C", tr("This pile in words, or the column whose number you have just typed")),
        ("B", tr("The table in words")),
        ("N", tr("New game")),
        ("M", tr("Menu")),
        ("?", tr("Keys")),
    )
    rows = (tag("tr", tag("th", map(_key, row.split()), scope="row"), tag("td", does)) for row, does in keys)
    return tag("table", tag("tbody", rows), class_="keys")


def table_in_words(position: Position) -> Html:
    """A plain list, for a screen reader's own ways of moving through text."""
    items = (tag("li", tag("b", heading), " ", contents) for heading, contents in table_lines(position))
    return tag("div", tag("ul", items), class_="prose")


def _key(text: str) -> Html:
    first, _, last = text.replace("␣", tr_context("key", "Space")).partition("…")
    return join(tag("kbd", first), ("\N{EN DASH}", tag("kbd", last)) if last else None, " ")
