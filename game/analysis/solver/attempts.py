"""Search after search, each bounded in size and unlike the last."""

from collections.abc import Generator
from dataclasses import replace
from itertools import count

from game.engine import Move, Position

from .evaluation import Evaluation
from .outlook import Outlook
from .search import Search
from .weights import Weights

_FIRST_NODES = 5_000
_MOST_NODES = 30_000  # This is what bounds the memory.
_MOST_SPREAD = 3
_NOISE = 6


def attempting(position: Position, weights: Weights) -> Generator[int, None, tuple[Move, ...] | None]:
    """Yields the nodes done since its last yield. Returns a win, or None once every position is tried."""
    outlook, thorough = Outlook(position), not position.stock
    for attempt in count():
        # Later attempts spread their effort more widely.
        spread = min(1 + attempt, _MOST_SPREAD)
        wider = replace(
            weights,
            family_crowding=weights.family_crowding * spread,
            look_crowding=weights.look_crowding * spread,
            staleness=weights.staleness * spread,
        )
        search = Search(position, Evaluation(outlook, wider, _NOISE if attempt else 0, attempt), thorough)
        nodes_left = min(_FIRST_NODES * 2 ** min(attempt, 8), _MOST_NODES)
        for nodes in search.run():
            yield nodes
            nodes_left -= nodes
            if nodes_left < 0 and search.line is None:
                break
        else:
            if search.line is not None or thorough:
                return search.line
            thorough = True  # The likely moves have run out.
        del search
    raise AssertionError
