"""The table of what is stored. Keys, versions, the backup and the merge all come from it."""

from collections.abc import Callable
from typing import NamedTuple

from ..game import DEAL
from . import versions

# Other sites may share the origin, so nothing outside this is ever touched.
PREFIX = "churchill."


class StoredKind(NamedTuple):
    """One JSON object, or else rows of text. Each row starts with its id, and is in every backup."""

    version: int
    row: str = ""  # the pattern of a row
    split: int = 0  # rows share a key if this many characters of their ids are the same
    merge: Callable[[str, str], str] = max  # of two rows with one id, in either order
    is_compressed: bool = False
    is_sound: Callable[[str], bool] = bool  # whether to trust a row from a damaged block


KINDS = {
    "settings": StoredKind(1),
    "current": StoredKind(3),
    "notes": StoredKind(1),
    # A key for every ten days: small enough to write at each move, and few enough to read them all.
    "games": StoredKind(
        4, versions.ROW, 7, versions.merge, is_compressed=True, is_sound=versions.can_be_replayed
    ),
    "school": StoredKind(1, "[0-9]{6}[-+:/.,=0-9A-Za-z ]{1,2000}", split=6),
    "helped": StoredKind(1, f"{DEAL}[uhprg]"),
}


def key_of(kind: str, part: str = "") -> str:
    """`churchill.settings`, or with the start of an id, `churchill.school.202701`."""
    return f"{PREFIX}{kind}.{part}" if part else PREFIX + kind


def kind_of(key: str) -> str:
    return key.split(".")[1]


def id_of(row: str) -> str:
    return row.partition(" ")[0]
