"""Columns as the planner sees them, and what each is worth.

A *break* is a face-up card that lies on a card it does not build on. A card's *parents* are the four
cards that it could be moved onto.
"""

from functools import reduce
from itertools import chain, count

from game.engine.cards import KING

from ..codes import (
    BIT,
    CHILDREN,
    KIND,
    KINGS,
    LOWER,
    LOWER_IN_SUIT,
    PARENT_KIND,
    PARENTS,
    RANK,
    card_set,
    codes,
)
from .view import BACK, View
from .weights import Weights

_MIDDLE_RANK = 7


class SeenColumn:
    """An immutable column. Within one search equal columns are one object, so each is scored only once."""

    __slots__ = (
        "below", "bit", "breaks", "card", "cards", "carried", "face_down", "head", "key", "king_break",
        "lowest", "run", "score", "skipped", "takes", "twins",
    )  # fmt: skip
    below: "SeenColumn"  # this column less its last card
    bit: int  # the last card as a mask: 0 if there is none, or it has yet to be seen
    breaks: int
    card: int  # the last card
    cards: int  # all that are face up
    carried: int  # the part of the score that stays when it is covered
    face_down: int
    head: int  # of the run at the end, as a mask: 0 if that is a King's on the floor
    key: int  # with a card added, it names the column that has that card too
    king_break: bool  # whether a King is among the breaks
    lowest: int  # the lowest rank face up
    run: int  # the cards of the run at the end
    score: int
    skipped: bool  # whether deals pass it by
    takes: int  # the cards that may be moved here
    twins: int  # the cards whose twin is here too, or is the Devil's


class SeenColumns:
    """Makes the columns of one search. Their scores take what is known of each card at its start as fixed."""

    def __init__(self, view: View, weights: Weights) -> None:
        self._weights, self._keys = weights, count(step=len(BIT))
        self._made: dict[int, SeenColumn] = {}
        self._shifted: dict[tuple[SeenColumn, SeenColumn], tuple[SeenColumn, SeenColumn]] = {}
        devil, self._twin_home = codes(view.devil), 0
        piles = [
            (len(down) + 1, ()) if up == (BACK,) else (len(down), codes(up)) for down, up in view.columns
        ]
        self._in_devil = card_set(devil)
        # These count cards by kind. There are four of each.
        self._home = [0] * (2 * KING + 4)
        for suit, heights in enumerate(view.foundations):
            self._twin_home |= (1 << heights[0]) - 1 << suit * KING
            for height in heights:
                for kind in KIND[suit * KING : suit * KING + height]:
                    self._home[kind] += 1
        self._seen = self._home[:]
        for card in chain(devil, *(up for _, up in piles)):
            self._seen[KIND[card]] += 1
        empty = self._floor(0)
        self.first = tuple(
            [reduce(self._add, up, self._floor(down) if down else empty) for down, up in piles]
        )

    def shift(self, source: SeenColumn, target: SeenColumn) -> tuple[SeenColumn, SeenColumn]:
        """Both columns, after the cards that fit have moved from one to the other."""
        if both := self._shifted.get((source, target)):
            return both
        left, grown = (
            (source.below, target) if source.bit & target.takes else self.shift(source.below, target)
        )
        both = self._shifted[source, target] = left, self._add(grown, source.card)
        return both

    def _floor(self, face_down: int) -> SeenColumn:
        """A column with no card in sight: it is empty, or one of its face-down cards is about to turn up."""
        column, weights = SeenColumn(), self._weights
        column.key = next(self._keys)
        column.bit = column.breaks = column.cards = column.head = column.run = column.twins = 0
        column.king_break = column.skipped = False
        column.face_down, column.lowest, column.takes = face_down, KING, 0 if face_down else KINGS
        column.carried = weights.face_down * face_down
        column.score = column.carried + (weights.turned_up if face_down else weights.empty)
        return column

    def _add(self, below: SeenColumn, card: int) -> SeenColumn:
        made, weights = self._made, self._weights
        if below.key + card in made:
            return made[below.key + card]
        column = SeenColumn()
        column.key, made[below.key + card] = next(self._keys), column
        bit, rank = BIT[card], RANK[card]
        height = rank - _MIDDLE_RANK
        score = (
            below.carried + weights.card + (weights.card_rank + weights.card_rank_squared * height) * height
        )
        column.run = column.head = column.bit = bit
        column.skipped, column.breaks, column.king_break = False, below.breaks, below.king_break
        if below.bit and below.takes & bit:
            column.run, column.head, column.skipped = below.run | bit, below.head, below.skipped
            if below.skipped:
                score += weights.in_king_run
            if below.twins & LOWER_IN_SUIT[card]:
                score += weights.run_over_twins
        elif below.bit or below.face_down:
            column.breaks += 1
            column.king_break |= rank == KING
            score += self._break_score(below, card)
        elif rank == KING:
            column.skipped, column.head = True, 0
        else:
            score += weights.on_floor + weights.on_floor_rank * height
        column.below, column.card, column.takes = below, card, CHILDREN[card]
        column.cards, column.twins = below.cards | bit, below.twins | (below.cards | self._in_devil) & bit
        column.face_down, column.lowest = below.face_down, rank if rank < below.lowest else below.lowest
        column.carried, column.score = score, score + weights.skipped if column.skipped else score
        return column

    def _break_score(self, below: SeenColumn, card: int) -> int:
        """The cost of this card as a break: what it buries, and how hard it is to move."""
        rank, beneath = RANK[card], below.cards
        weights, height = self._weights, rank - _MIDDLE_RANK
        score = weights.a_break + (weights.break_rank + weights.break_rank_squared * height) * height
        score += weights.over_break * below.breaks + weights.over_face_down * below.face_down
        buried = (beneath & PARENTS[card]).bit_count()
        buried += (below.twins & ~self._in_devil & PARENTS[card]).bit_count()
        if rank == KING:
            score += weights.king_break
        else:
            gone = self._home[PARENT_KIND[card]]
            score += weights.parent_home * gone + weights.parent_unseen * (4 - self._seen[PARENT_KIND[card]])
            if buried + gone >= 3:
                score += weights.last_parent
        if not beneath:
            return score + weights.on_face_down + weights.on_face_down_rank * height

        score += weights.over_parent * buried + weights.over_lower * (beneath & LOWER[card]).bit_count()
        if buried > 1:
            score += weights.over_two_parents
        if rank > below.lowest:
            score += weights.above_lowest * (rank - below.lowest)
        if below.twins & LOWER_IN_SUIT[card]:
            score += weights.over_twins
        if beneath & LOWER_IN_SUIT[card] and self._twin_home >> card & 1:
            score += weights.over_own_way_home
        if beneath >> card & 1:
            score += weights.over_own_twin
        if below.king_break:
            score += weights.over_king_break
        return score
