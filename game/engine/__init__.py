"""The rules of Churchill Solitaire, on immutable positions. Standard library only."""

from .cards import Card
from .column import Column
from .errors import IllegalMove, UnknownProfile, UnreadableMove
from .history import History
from .moves import Move
from .position import Position
from .profile import CHURCHILL_1, Profile

__all__ = [
    "CHURCHILL_1",
    "Card",
    "Column",
    "History",
    "IllegalMove",
    "Move",
    "Position",
    "Profile",
    "UnknownProfile",
    "UnreadableMove",
]
