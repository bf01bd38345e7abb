"""Which moves are legal, why the others are not, and what a move does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import ACE, SUITS, Card, rank_name
from .column import Column
from .errors import IllegalMove
from .moves import DEAL, DEVIL, FOUNDATION, Move, Pile

if TYPE_CHECKING:
    from .position import Position

Piles = tuple[tuple[Column, ...], tuple[Card, ...], tuple[Card, ...], tuple[tuple[int, int], ...]]


def legal_moves(position: Position) -> list[Move]:
    profile, moves = position.profile, []
    # What each column takes, by the rank that a run's head must have.
    targets: dict[int, list[tuple[int, Column]]] = {}
    for number, column in enumerate(position.columns, 1):
        rank = column.up[-1].rank - 1 if column.up else profile.base_rank
        targets.setdefault(rank, []).append((number, column))
    for source, column in enumerate(position.columns, 1):
        if column.up and position.fits_foundation(column.up[-1]):
            moves.append(Move(source, FOUNDATION))
        for head in column.run(profile):
            for target, other in targets.get(head.rank, ()):
                if target != source and other.takes(head, profile):
                    moves.append(Move(source, target))
    if position.devil and position.fits_foundation(position.devil[-1]):
        moves.append(Move(DEVIL, FOUNDATION))
    if position.stock:
        moves.append(DEAL)
    return moves


def play(position: Position, move: Move) -> Piles:
    cards = moved_cards(position, move)
    columns, devil, stock = list(position.columns), position.devil, position.stock
    foundations = position.foundations
    if move == DEAL:
        for number, card in zip(position.next_deal(), cards, strict=True):
            columns[number - 1] = columns[number - 1].with_cards((card,))
        return tuple(columns), devil, stock[len(cards) :], foundations
    if isinstance(move.source, int):
        columns[move.source - 1] = columns[move.source - 1].without(len(cards))
    else:
        devil = devil[:-1]
    if isinstance(move.target, int):
        columns[move.target - 1] = columns[move.target - 1].with_cards(cards)
    else:
        foundations = _with_card_home(foundations, cards[0])
    return tuple(columns), devil, stock, foundations


def moved_cards(position: Position, move: Move) -> tuple[Card, ...]:
    """The one check of a move: the cards that it carries, or IllegalMove."""
    if not isinstance(move, Move):
        raise TypeError(f"Expected a Move, not {type(move).__name__}: read text with Move.parse.")
    if move == DEAL:
        if not position.stock:
            raise IllegalMove("The stock is empty, and there is no redeal.")
        return position.stock[: len(position.next_deal())]
    if move.source == FOUNDATION:
        raise IllegalMove("Nothing comes back from a foundation.")
    if move.target == DEVIL:
        raise IllegalMove("Nothing can be put on the Devil's Six.")
    if move.source == DEVIL:
        if not position.devil:
            raise IllegalMove("The Devil's Six is empty.")
        if move.target != FOUNDATION:
            raise IllegalMove("A Devil's card can only go to a foundation, never to a column.")
        return _card_for_foundation(position, position.devil[-1])
    run = _column(position, move.source).run(position.profile)
    if not run:
        raise IllegalMove(f"Column {move.source} is empty.")
    if move.target == FOUNDATION:
        return _card_for_foundation(position, run[-1])
    if move.target == move.source:
        raise IllegalMove(f"Those cards are already in column {move.source}.")
    target = _column(position, move.target)
    for at, head in enumerate(run):
        if target.takes(head, position.profile):
            return run[at:]
    raise IllegalMove(why_not_on(run[0], target))


def why_not_on(head: Card, target: Column) -> str:
    """Why a run with this head cannot move to a column that does not take it."""
    if not target.up:
        return "Only a King, or a run headed by a King, can fill an empty column."
    parent = target.up[-1]
    if parent.rank == ACE:
        return f"Nothing can be moved onto the {parent.name}."
    wanted = f"{'black' if parent.is_red else 'red'} {rank_name(parent.rank - 1)}"
    return f"The {head.name} cannot go on the {parent.name}, which takes a {wanted}."


def _column(position: Position, pile: Pile) -> Column:
    if not isinstance(pile, int) or not 1 <= pile <= len(position.columns):
        raise IllegalMove(f"There is no column {pile}.")
    return position.columns[pile - 1]


def _card_for_foundation(position: Position, card: Card) -> tuple[Card, ...]:
    if position.fits_foundation(card):
        return (card,)
    below = max(height for height in position.heights(card.suit) if height < card.rank)
    raise IllegalMove(
        f"The {card.name} cannot go to a foundation yet: the {Card(below + 1, card.suit).name} must go first."
    )


def _with_card_home(foundations: tuple[tuple[int, int], ...], card: Card) -> tuple[tuple[int, int], ...]:
    suit = SUITS.index(card.suit)
    higher, lower = foundations[suit]
    heights = (card.rank, lower) if higher == card.rank - 1 else (higher, card.rank)
    return (*foundations[:suit], heights, *foundations[suit + 1 :])
