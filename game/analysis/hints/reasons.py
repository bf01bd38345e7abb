"""Why a move is worth making: the most telling thing that it does, in words that follow the move's name."""

from collections.abc import Iterator

from game.engine import Card, Move, Position
from game.engine.cards import ACE, KING, SUIT_NAMES, rank_name
from game.engine.moves import DEAL, FOUNDATION

from .view import BACK, View


def reason_for(view: View, move: Move) -> str:
    if move == DEAL:
        if len(view.legal_moves()) == 1:
            return "brings new cards, and is the only move left"
        return "brings new cards, which looks better than any move now on the table"
    after = view.play(move)
    if not isinstance(move.source, int):
        if after.devil:
            return f"shortens the Devil's Six, whose next card is the {after.devil[-1].name}"
        return "clears the last of the Devil's Six"
    return next(_merits(view, move, move.source, after))


def _merits(view: View, move: Move, source: int, after: Position) -> Iterator[str]:
    """What a move from a column does, most telling first. There is always something."""
    card = view.moved_cards(move)[0]
    left = after.columns[source - 1].up
    goes_home = move.target == FOUNDATION
    if view.devil and after.fits_foundation(view.devil[-1]) and not view.fits_foundation(view.devil[-1]):
        yield f"lets the Devil's {view.devil[-1].name} go up"
    if left and left[-1] == BACK:
        yield f"turns up a face-down card in column {source}"
    if left and after.fits_foundation(left[-1]):
        if waiting := _devil_waiting_for(after, left[-1]):
            yield f"frees the {left[-1].name}, which the Devil's {rank_name(waiting.rank)} is waiting for"
        yield f"frees the {left[-1].name} for its foundation"
    if goes_home and (waiting := _devil_waiting_for(view, card)):
        yield f"builds towards the Devil's {waiting.name}"
    opened = [each for each in after.legal_moves() if each != DEAL and each.target != FOUNDATION]
    for each in opened:
        if each.target == source and (head := _head_of_whole_run(after, each)):
            if left:
                yield f"uncovers the {left[-1].name}, where the {head.name} can go"
            yield f"empties column {source}, where the {head.name} can go"
    if not left:
        yield f"empties column {source}"
    if goes_home:
        if card.rank == ACE:
            yield f"starts a foundation in {SUIT_NAMES[card.suit]}"
        if card.rank == KING:
            yield f"completes a foundation in {SUIT_NAMES[card.suit]}"
        yield f"builds up the {SUIT_NAMES[card.suit]}, and uncovers the {left[-1].name}"
    if view.stock and after.columns[source - 1].is_skipped(view.profile):
        yield f"leaves a bare King run in column {source}, which deals skip"
    if view.stock and after.columns[int(move.target) - 1].is_skipped(view.profile):
        yield f"uncovers the {left[-1].name}, and makes a King run that deals skip"
    for each in opened:
        if each.source == source and (head := _head_of_whole_run(after, each)):
            yield f"frees the {head.name} to move to column {each.target}"
    yield f"uncovers the {left[-1].name}, and puts the {card.name} in order"


def _devil_waiting_for(position: Position, card: Card) -> Card | None:
    """The first Devil's card that cannot go up until this card, or its twin, has."""
    for devil in reversed(position.devil):
        if devil.suit == card.suit and devil.rank > card.rank:
            heights = position.heights(card.suit)
            if not any(card.rank <= height < devil.rank for height in heights):
                return devil
    return None


def _head_of_whole_run(position: Position, move: Move) -> Card | None:
    """The card that a move between columns carries, unless the move only shuttles it."""
    column, cards = position.columns[int(move.source) - 1], position.moved_cards(move)
    whole = cards == column.run(position.profile) and not column.is_skipped(position.profile)
    return cards[0] if whole else None
