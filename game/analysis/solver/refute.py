"""Proves a loss by playing out the whole of the blurred game."""

from collections.abc import Generator

from game.engine import Position

from .blur import BlurredGame, identity

_NODES_BETWEEN_YIELDS = 50
# These bound the memory. Endgames cannot loop, so forgetting them costs only time.
_MOST_WITH_STOCK = _MOST_PARTS = 25_000
_MOST_ENDGAMES = 50_000


def refuting(position: Position) -> Generator[int, None, bool]:
    """Yields the nodes done since its last yield. Returns True for a proven loss, False for no answer."""
    game = BlurredGame(position)
    waiting = [game.start]
    with_stock: set[object] = set()
    endgames: set[object] = set()
    while True:
        for done in range(_NODES_BETWEEN_YIELDS):
            if not waiting:
                yield done
                return True
            columns, _, _, stock_left, _, _ = blur = waiting.pop()
            if not stock_left and not any(columns):  # Won here, which says nothing of the real game.
                yield done
                return False
            for successor in game.successors(blur):
                key, seen = identity(successor), with_stock if successor[3] else endgames
                if key not in seen:
                    seen.add(key)
                    waiting.append(successor)
        yield _NODES_BETWEEN_YIELDS
        if len(with_stock) > _MOST_WITH_STOCK or game.parts_made > _MOST_PARTS:
            return False
        if len(endgames) > _MOST_ENDGAMES:
            endgames.clear()
