"""Telling that a game is over although legal moves remain.

Splitting a run only swaps one uncovered card for another of the same rank and colour. It opens no move
between columns, and any card that a series of splits could uncover, one split can. So splits are
looked at but never followed, and a table full of shuttles takes no longer than one with a few.
"""

from game.engine import Position
from game.engine.moves import FOUNDATION

# This runs after every move. With more arrangements than this to look at, it says nothing.
_MOST_POSITIONS = 60


def nothing_useful(position: Position) -> bool:
    """True if moves remain, but no series of them can ever send a card home or turn one up."""
    if position.stock or not position.legal_moves():
        return False
    waiting, seen = [position], {_arrangement(position)}
    while waiting and len(seen) <= _MOST_POSITIONS:
        position = waiting.pop()
        moves = position.legal_moves()
        if any(move.target == FOUNDATION for move in moves):
            return False
        for move in moves:
            column, cards = position.columns[int(move.source) - 1], position.moved_cards(move)
            if column.down and cards == column.up:
                return False
            if cards != column.run(position.profile):
                if position.fits_foundation(column.up[-len(cards) - 1]):
                    return False
            elif (arrangement := _arrangement(after := position.play(move))) not in seen:
                seen.add(arrangement)
                waiting.append(after)
    return not waiting


def _arrangement(position: Position) -> tuple[object, ...]:
    """With no deal to come, the order of the columns does not matter."""
    return tuple(sorted((len(down), up) for down, up in position.columns))
