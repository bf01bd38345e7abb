"""What the player should know about their saved games. The page shows these beside the table."""

from typing import NamedTuple

from game.engine import UnknownProfile

from .storage import StorageError, StorageFull

_WHAT = {
    "settings": "Your saved settings were",
    "current": "The note of which game was on the table was",
    "game": "A saved game was",
    "results": "A month of your record was",
    "moves": "A month of past games' moves was",
}
_EXPORT = ("Export a backup", "export-backup")


class Notice(NamedTuple):
    key: str
    text: str
    action: tuple[str, str] | None = None  # a button's label, and the page's command for it


class Noticeboard:
    """At most one notice of each key, oldest first."""

    def __init__(self) -> None:
        self._notices: dict[str, Notice] = {}

    def post(self, notice: Notice) -> None:
        self._notices[notice.key] = notice

    def take_down(self, *keys: str) -> None:
        for key in keys:
            self._notices.pop(key, None)

    def all(self) -> tuple[Notice, ...]:
        return tuple(self._notices.values())


def not_saving(error: StorageError) -> Notice:
    cause = "is full" if isinstance(error, StorageFull) else "is blocked"
    return Notice(
        "not-saving",
        f"Your game is not being saved: this browser's storage {cause}. It lasts until the tab closes.",
        _EXPORT,
    )


def damaged(kind: str) -> Notice:
    return Notice(
        "damaged",
        f"{_WHAT[kind]} damaged and could not be read. That data has been set aside; all else is kept.",
        ("Download it", "download-damaged"),
    )


def from_the_future(kind: str, error: ValueError) -> Notice:
    if isinstance(error, UnknownProfile):
        return Notice("newer", f"A saved game cannot be opened, and is left untouched. {error}")
    return Notice(
        "newer",
        f"{_WHAT[kind]} written by a newer release. That data is left untouched: update the game to use it.",
    )


def bad_link(error: ValueError) -> Notice:
    return Notice("link", f"That link could not be opened. {error}")


def shared_result(moves: int, seconds: int) -> Notice:
    return Notice(
        "link", f"Whoever sent this deal says they won it in {moves} moves and {duration(seconds)}."
    )


def kept(deal: int) -> Notice:
    return Notice("kept", f"Your game of deal {deal} is kept.", ("Go back to it", "resume-last"))


def pushed_off(deal: int) -> Notice:
    return Notice(
        "pushed-off",
        f"With so many games in progress, deal {deal} has moved to your record. You can resume it there.",
        ("Show the record", "past-games"),
    )


def moves_dropped() -> Notice:
    return Notice(
        "moves-dropped",
        "Storage was full, so your oldest games can no longer be replayed. Their results are kept.",
        _EXPORT,
    )


def duration(seconds: float) -> str:
    """`4:07`, or `1:04:07`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
