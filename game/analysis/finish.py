"""Finish: a win that is certain from what the player sees, however the unseen cards lie."""

from game.engine import Position
from game.engine.steps import Work, finished

from .codes import Moves, check_profile
from .dealer import WinSearch

# With more cards unseen than this, some order of them nearly always loses, and there are too many to try.
MOST_UNSEEN = 8
MOST_NODES, MOST_DEAD_ENDS = 6_000, 2_000


def finish(position: Position, nodes: int = MOST_NODES) -> Moves | None:
    """The moves that win from here, if a search of this many nodes shows that the win is certain."""
    return finished(finishing(position, nodes))


def finishing(position: Position, nodes: int = MOST_NODES) -> Work[Moves | None]:
    """As `finish`, in short steps."""
    check_profile(position)
    if position.unseen > MOST_UNSEEN:
        return None
    search = WinSearch(position)
    return tuple(search.real_moves(position)) if (yield from search.deciding(nodes, MOST_DEAD_ENDS)) else None
