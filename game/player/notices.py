"""Facts to tell the player about their saved games. game/table/record/notices.py words them."""

from enum import StrEnum, auto
from typing import NamedTuple


class Kind(StrEnum):
    STORAGE_FULL = auto()
    STORAGE_BLOCKED = auto()
    STORAGE_LOW = auto()
    MAY_BE_CLEARED = auto()
    DAMAGED = auto()
    NEWER = auto()
    KEPT = auto()  # the game that another took the place of
    OTHER_TAB = auto()  # the same, where another tab did it
    ENDED = auto()  # the game just restarted or given up, which can be resumed until the next move
    OTHER_VERSION = auto()  # the game in hand was also played on elsewhere, and that version counts
    FRIEND = auto()
    FAULT = auto()


# These are about the last change of game, and the next move or change ends them.
PASSING = (Kind.KEPT, Kind.OTHER_TAB, Kind.ENDED, Kind.OTHER_VERSION, Kind.FRIEND)
NOT_SAVED = (Kind.STORAGE_FULL, Kind.STORAGE_BLOCKED)


class Notice(NamedTuple):
    kind: Kind
    deal: int = 0
    about: str = ""  # a game's id, or a link
    cause: str = ""


class Noticeboard:
    """At most one notice of each kind, oldest first."""

    def __init__(self) -> None:
        self._notices: dict[str, Notice] = {}

    def post(self, notice: Notice) -> None:
        self._notices[notice.kind] = notice

    def take_down(self, *kinds: str) -> None:
        for kind in kinds:
            self._notices.pop(kind, None)

    def get(self, kind: Kind) -> Notice | None:
        return self._notices.get(kind)

    def all(self) -> tuple[Notice, ...]:
        return tuple(self._notices.values())
