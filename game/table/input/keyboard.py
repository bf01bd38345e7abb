"""What keys mean: shortcuts and ranks, on any layout."""

from ..commands import Do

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
