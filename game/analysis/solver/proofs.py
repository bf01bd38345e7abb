"""Proofs of a loss that need no search."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from game.engine import Card, Column, Position
from game.engine.cards import DECK, KING

from ..codes import (
    CARDS,
    HIGHER_FOUNDATION,
    KIND,
    OF_COLOUR,
    PARENT_KIND,
    RANK,
    RED,
    Cards,
    Heights,
    card_of,
    check_profile,
    codes,
    heights_and_devil,
)
from .devil import Moment, lowest_heights, moments, rivals
from .losses import Loss


def quick_loss(position: Position) -> str | None:
    """Why the position is lost, in words, if that shows without a search. It sees the hidden cards too."""
    loss = evident_loss(position)
    return loss.worded() if loss else None


def evident_loss(position: Position) -> Loss | None:
    """The fact behind `quick_loss`."""
    check_profile(position)
    if not (position.is_won or position.legal_moves()):
        return Loss("no_move")
    return devil_out_of_order(position) or _card_never_freed(position) or _too_few_parents(position)


def visible_loss(position: Position) -> Loss | None:
    """Why the position is lost however the unseen cards lie, if that shows without a search."""
    check_profile(position)
    # The proofs take every stock card to be to hand, so the face-down cards join those.
    unseen = sum((down for down, _ in position.columns), position.stock)
    seen = replace(position, columns=tuple(Column((), up) for _, up in position.columns), stock=unseen)
    if loss := devil_out_of_order(seen) or _card_never_freed(seen) or _too_few_parents(seen):
        return loss
    if unseen and not position.stock:
        left = _Digging(replace(seen, stock=())).columns
        if all(cards for cards, (down, _) in zip(left, position.columns, strict=True) if down):
            return Loss("nothing_turns")
    return None


def devil_out_of_order(position: Position) -> Loss | None:
    """The Devil's cards of a suit do not fit on its two foundations."""
    heights, devil = heights_and_devil(position)
    for turn, first in enumerate(devil):
        foundation = HIGHER_FOUNDATION[first]
        lower = [
            card for card in devil[turn + 1 :] if HIGHER_FOUNDATION[card] == foundation and card <= first
        ]
        if pairs := rivals(lower):
            return Loss("three_foundations", _cards(first, *pairs[0]))
        if lower and heights[foundation] >= RANK[first]:
            return Loss("place_taken", _cards(first, lower[0]))
    return None


def _too_few_parents(position: Position) -> Loss | None:
    """Cards that must wait for a Devil's card would have nothing to lie on."""
    if not (tight := _tight_moments(*heights_and_devil(position))):
        return None
    in_stock = [0] * len(CARDS)
    for card in codes(position.stock):
        in_stock[card] += 1
    columns = [codes(column.cards) for column in position.columns]
    for moment in tight:
        # A card waits without a parent only where it was dealt, over cards that can all wait too.
        unattached = in_stock[:]
        for cards in columns:
            for at, card in enumerate(cards):
                if cards[: at + 1].count(card) > moment.most[card]:
                    break
                unattached[card] += not at or KIND[cards[at - 1]] != PARENT_KIND[card]
        if missing := moment.missing_parents(unattached):
            parent = missing[0]
            child = OF_COLOUR[not RED[parent]][RANK[parent] - 1][0]
            return Loss("too_few_parents", _cards(moment.card, parent, child))
    return None


@lru_cache(64)
def _tight_moments(heights: Heights, devil: Cards) -> list[Moment]:
    """Those at which there would be too few parents if every waiting card needed one."""
    return [moment for moment in moments(heights, devil) if moment.missing_parents([0] * len(CARDS))]


def _card_never_freed(position: Position) -> Loss | None:
    """Some card stays put even with the whole stock to hand, and parents that hold any number of cards."""
    digging = _Digging(position)
    if digging.devil:
        return Loss("devil_blocked", _cards(digging.devil[0], digging.lacking_for_devil()[0]))
    for number, column in enumerate(digging.columns, 1):
        if len(column) > 1:
            card = column[-1]
            needed = digging.lacking_for(card)[0]
            if RANK[card] == KING:
                return Loss("king_blocked", _cards(card, needed), number)
            parent = OF_COLOUR[not RED[card]][RANK[card] + 1][0]
            return Loss("card_blocked", _cards(card, needed, parent), number)
    return None


def _cards(*cards: int) -> tuple[Card, ...]:
    return tuple(DECK[card] for card in cards)


class _Digging:
    """An optimist's game, in which no move ever spoils another. What stays covered here stays so in any game.

    It takes cards off the columns and the Devil's Six for as long as any might be able to leave.
    """

    def __init__(self, position: Position) -> None:
        self._heights, devil = heights_and_devil(position)
        self.devil = list(devil)
        self._devil_needs = list(lowest_heights(self._heights, devil))
        self.columns = [list(codes(column.cards)) for column in position.columns]
        self._copies_reached = [0] * len(CARDS)
        self._parents: set[int] = set()
        for card in (*codes(position.stock), *(column[-1] for column in self.columns if column)):
            self._reach(card)
        self._dig()

    def _dig(self) -> None:
        moved = True
        while moved:
            moved = False
            while self.devil and not self.lacking_for_devil():
                self._copies_reached[self.devil.pop(0)] += 1
                del self._devil_needs[0]
            for column in self.columns:
                while column and self._may_leave(column):
                    column.pop()
                    moved = True
                    if column:
                        self._reach(column[-1])

    def lacking_for(self, card: int) -> list[int]:
        """The cards not yet reached that must go up before this one."""
        return self._lacking(HIGHER_FOUNDATION[card], next(lowest_heights(self._heights, [card])))

    def lacking_for_devil(self) -> list[int]:
        return self._lacking(HIGHER_FOUNDATION[self.devil[0]], self._devil_needs[0])

    def _lacking(self, higher: int, wanted: Sequence[int]) -> list[int]:
        heights, lower = self._heights, higher + 1
        return [
            card_of(higher, rank)
            for rank in range(heights[lower] + 1, wanted[higher] + 1)
            if self._copies_reached[card_of(higher, rank)]
            < (heights[higher] < rank) + (rank <= wanted[lower])
        ]

    def _may_leave(self, column: list[int]) -> bool:
        card = column[-1]
        return (
            PARENT_KIND[card] in self._parents
            or (len(column) > 1 and KIND[column[-2]] == PARENT_KIND[card])  # its run may move as one
            or (RANK[card] == KING and not all(self.columns))
            or not self.lacking_for(card)
        )

    def _reach(self, card: int) -> None:
        self._copies_reached[card] += 1
        self._parents.add(KIND[card])
