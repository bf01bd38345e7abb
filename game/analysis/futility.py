"""Telling that a game is over although legal moves remain."""

from game.engine import Position
from game.engine.moves import FOUNDATION

# This runs after every move. With more arrangements than this to look at, it says nothing.
_MOST_POSITIONS = 100


def nothing_useful(position: Position) -> bool:
    """True if moves remain, but no series of them can ever send a card home or turn one up."""
    if position.stock or not position.legal_moves():
        return False
    waiting, seen = [position], {_arrangement(position)}
    while waiting:
        position = waiting.pop()
        moves = position.legal_moves()
        if any(move.target == FOUNDATION for move in moves):
            return False
        for move in moves:
            after = position.play(move)
            if _face_down(after) < _face_down(position):
                return False
            if (arrangement := _arrangement(after)) not in seen:
                seen.add(arrangement)
                waiting.append(after)
        if len(seen) > _MOST_POSITIONS:
            return False
    return True


def _face_down(position: Position) -> int:
    return sum(len(column.down) for column in position.columns)


def _arrangement(position: Position) -> tuple[object, ...]:
    """With no deal to come, the order of the columns does not matter."""
    return tuple(sorted((len(down), up) for down, up in position.columns))
