"""Foundation moves that may be made unasked, because they cannot turn a won game into a lost one.

The argument: whatever wins with the card left lying also wins with it home, move for move, provided
that its twin keeps a place, that nothing needs to rest on it, and that every deal falls as it would
have. Only what the player sees is used, so a card that stays gives nothing away.
"""

from game.engine import Card, Column, Move, Position
from game.engine.cards import KING, SUITS
from game.engine.moves import DEVIL, FOUNDATION


def safe_moves(position: Position) -> tuple[Move, ...]:
    """All the provably safe foundation moves, in an order in which they can be played."""
    moves = []
    while move := safe_move(position):
        moves.append(move)
        position = position.play(move)
    return tuple(moves)


def safe_move(position: Position) -> Move | None:
    """The first provably safe foundation move, if there is one."""
    if position.devil:
        card = position.devil[-1]
        twin_must_wait = card in position.devil[:-1]
        if _twin_keeps_a_place(position, card) or (twin_must_wait and position.fits_foundation(card)):
            return Move(DEVIL, FOUNDATION)
    for number, column in enumerate(position.columns, 1):
        if (
            column.up
            and _twin_keeps_a_place(position, column.up[-1])
            and _nothing_needs_to_rest_on(position, column.up[-1])
            and not (position.stock and _may_change_a_deal(position, column))
        ):
            return Move(number, FOUNDATION)
    return None


def _twin_keeps_a_place(position: Position, card: Card) -> bool:
    """The card fits the lower foundation, so its twin is home already or fits the other."""
    return position.heights(card.suit)[1] == card.rank - 1


def _nothing_needs_to_rest_on(position: Position, card: Card) -> bool:
    """Whatever could be built on the card is home, or could go home instead, with all that it carries."""
    same, other = KING, KING
    for suit, (_, lower) in zip(SUITS, position.foundations, strict=True):
        if Card(card.rank, suit).is_red == card.is_red:
            same = min(same, lower)
        else:
            other = min(other, lower)
    return other >= card.rank - 1 or (other >= card.rank - 2 and same >= card.rank - 3)


def _may_change_a_deal(position: Position, column: Column) -> bool:
    """Whether lifting the column's last card could change which columns a deal skips, now or later."""
    if column.up[-1].rank == KING:
        return True
    if len(column.run(position.profile)) > 1:
        return False
    # An emptied column may be dealt a King, and a last face-down card may be one.
    if len(column.up) == 1:
        return len(column.down) <= 1
    return column.without(1).is_skipped(position.profile)
