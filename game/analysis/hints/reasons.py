"""Why a move is worth making: the most telling thing that it changes.

Whatever a reason says can come next is legal at once, and is taken from the hints that follow.
"""

from collections.abc import Iterator

from game.engine import Card, Move, Position
from game.engine.cards import ACE, KING
from game.engine.moves import DEAL, FOUNDATION

from ..codes import FROM_DEVIL, Moves
from ..guidance import Reason
from .view import BACK, View, after


def reason_for(view: View, moves: Moves) -> Reason:
    """The reason for the first of these moves."""
    move = moves[0]
    if move == DEAL:
        return Reason("only-move" if len(view.legal_moves()) == 1 else "deal")
    if not isinstance(move.source, int):
        devil = after(view, move).devil
        return Reason("devil-next", devil[-1]) if devil else Reason("devil-last")
    return next(_merits(view, move.source, move, moves[1:]))


def _merits(view: View, source: int, move: Move, rest: Moves) -> Iterator[Reason]:
    """What a move from a column does, most telling first. There is always something."""
    card, now = view.moved_cards(move)[0], after(view, move)
    left = now.columns[source - 1].up
    was_skipped, is_skipped = (each.columns[source - 1].is_skipped(view.profile) for each in (view, now))
    if FROM_DEVIL[0] in rest and now.fits_foundation(view.devil[-1]) > view.fits_foundation(view.devil[-1]):
        yield Reason("lets-devil", view.devil[-1])
    if left == (BACK,):
        yield Reason("turns", column=source)
    if (
        (use := _next_use(now, rest, source))
        and use[0] in now.legal_moves()
        and now.moved_cards(use[0])[0] == use[1]
    ):
        yield from _openings(view, now, source, *use)
    if move.target == FOUNDATION and (waiting := _devil_waiting_for(view, card)):
        yield Reason("towards-devil", waiting)
    if not left:
        is_shift = was_skipped and move.target != FOUNDATION and view.next_deal() != now.next_deal()
        yield Reason("shifts-king-run") if is_shift else Reason("empties", column=source)
    if not isinstance(move.target, int):
        if card.rank in (ACE, KING):
            yield Reason("starts-foundation" if card.rank == ACE else "ends-foundation")
        yield Reason("home-uncovers", left[-1])
        return
    if view.stock and is_skipped and not was_skipped:
        yield Reason("bares-king-run", column=source)
    if view.stock and card.rank == KING:
        yield Reason("makes-king-run", left[-1])
    if card.rank == KING or view.profile.builds_on(card, left[-1]):
        yield Reason("uncovers", left[-1])
    yield Reason("puts-in-order", left[-1], card)


def _openings(view: View, now: View, source: int, later: Move, head: Card) -> Iterator[Reason]:
    """What the column that a move has left is next used for, unless that could be done already."""
    left = now.columns[source - 1].up
    if later.target == source:
        if not any(column.takes(head, view.profile) for column in view.columns):
            yield (
                Reason("uncovers-for", left[-1], head) if left else Reason("empties-for", None, head, source)
            )
    elif isinstance(later.target, int):
        if not any(head in column.run(view.profile) for column in view.columns):
            yield Reason("frees-to-move", head, column=later.target)
    elif not any(column.up[-1:] == (head,) for column in view.columns):
        waiting = _devil_waiting_for(now, head)
        yield Reason("frees-for-devil", head, waiting) if waiting else Reason("frees-for-home", head)


def _next_use(view: View, moves: Moves, column: int) -> tuple[Move, Card] | None:
    """The first of these moves to or from a column, and the card that it carries."""
    for move in moves:
        if column in move:
            return move, view.moved_cards(move)[0]
        view = after(view, move)
    return None


def _devil_waiting_for(position: Position, card: Card) -> Card | None:
    """The first Devil's card that cannot go up until this card, or its twin, has."""
    for devil in reversed(position.devil):
        if devil.suit == card.suit and devil.rank > card.rank:
            heights = position.heights(card.suit)
            if not any(card.rank <= height < devil.rank for height in heights):
                return devil
    return None
