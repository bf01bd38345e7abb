"""How bad a position looks: a sum over its cards, and a term for its foundations.

Only + - * / and sqrt touch a cost, in a fixed order, since those round alike on every machine.
(`sum` of floats does not: it changed in Python 3.12.)
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Position
from game.engine.cards import ACE, KING

from ..codes import (
    BIT,
    CARDS,
    FOUNDATIONS_OF_COLOUR,
    HIGHER_FOUNDATION,
    LOWER_IN_SUIT,
    PARENTS,
    RANK,
    RED,
    Cards,
    Heights,
    card_of,
    card_set,
    heights_and_devil,
)
from .devil import Moment, lowest_heights, moments
from .weights import SolverWeights

_MIDDLE_RANK = 7


class ScoredColumn:
    """A card on a smaller column. The fields are set once, by `ScoredColumns`."""

    __slots__ = (
        *("below", "card", "bit", "is_up", "key"),
        *("head_key", "head_kind", "run", "run_cards", "runs", "is_skipped", "offers", "takes"),
        *("cards", "pairs", "lowest", "burden", "cost"),
    )

    below: "ScoredColumn"
    card: int
    bit: int  # the last card as a set; 0 for an empty column
    is_up: bool
    key: int  # tells columns apart

    head_key: int  # the key of the column that ends at the head of the last run
    head_kind: int  # as a set
    run: int  # the length of the last run
    run_cards: int  # as a set
    runs: int  # how many runs there are, a face-down card being one
    is_skipped: bool  # by deals
    offers: int  # the kinds in the last run
    takes: int  # the kinds that may be put here

    cards: int  # the set of its cards
    pairs: int  # those that are here twice
    lowest: int  # rank
    burden: float  # what it costs to cover these cards
    cost: float


class Spare(NamedTuple):
    """What must not lie under a card, if it is to wait without a parent until some Devil's card goes up."""

    never: int  # the set of cards that must all be on the foundations by then
    not_twice: int  # those of which one copy must


class Outlook:
    """Each list has an entry for every card."""

    def __init__(self, position: Position) -> None:
        heights, devil = heights_and_devil(position)
        self.in_devil = card_set(devil)
        # The ranks that later Devil's cards fall short of one that needs this card.
        self.urgency = [0] * len(CARDS)
        # The ranks that a Devil's card under this one in its suit falls short of an earlier one.
        self.delay = [0] * len(CARDS)
        for turn, devils in enumerate(devil):
            rank = RANK[devils]
            holds_up = sum(max(0, rank - RANK[later]) for later in devil[turn + 1 :])
            held_up = max(RANK[earlier] for earlier in devil[: turn + 1]) - rank
            for card in CARDS:
                if HIGHER_FOUNDATION[card] == HIGHER_FOUNDATION[devils] and card < devils:
                    self.urgency[card] = max(self.urgency[card], holds_up)
                elif HIGHER_FOUNDATION[card] == HIGHER_FOUNDATION[devils] and card > devils:
                    self.delay[card] = max(self.delay[card], held_up)

        to_come = moments(heights, devil)
        self.ceilings = [moment.ceilings() for moment in to_come]
        self.spares: list[Spare | None] = [None] * len(CARDS)
        for moment in to_come:
            self._find_spares(moment)

    def _find_spares(self, moment: Moment) -> None:
        unattached = [0] * len(CARDS)
        if not (missing := moment.missing_parents(unattached)):
            return
        spare = Spare(
            never=card_set(card for card in CARDS if moment.most[card] == 0),
            not_twice=card_set(card for card in CARDS if moment.most[card] == 1) & ~self.in_devil,
        )
        for card in CARDS:
            if moment.most[card] and RANK[card] < RANK[missing[-1]]:
                unattached[card] = 1
                if len(moment.missing_parents(unattached)) < len(missing):
                    self.spares[card] = spare
                unattached[card] = 0


class Evaluation:
    """The costs for one attempt. `extra` is added to each card's cost as a break."""

    def __init__(
        self, outlook: Outlook, weights: SolverWeights, extra: Sequence[float] = (0,) * len(CARDS)
    ) -> None:
        self.weights, self._outlook = weights, outlook
        self._card_cost = [weights.card + weights.card_per_rank * (rank - _MIDDLE_RANK) for rank in RANK]
        self._break_cost = [
            weights.break_card
            + weights.break_per_rank * (RANK[card] - _MIDDLE_RANK)
            + weights.break_king * (RANK[card] == KING)
            + weights.break_delayed * outlook.delay[card]
            + extra[card]
            for card in CARDS
        ]
        self.burden = [
            weights.covered_per_rank * (RANK[card] - _MIDDLE_RANK)
            + weights.covered_devils_twin * bool(outlook.in_devil & BIT[card])
            + weights.covered_urgent * outlook.urgency[card]
            for card in CARDS
        ]
        self._colour_costs: dict[tuple[bool, Heights, int], tuple[float, bool]] = {}

    def link_cost(self, below: ScoredColumn, card: int) -> float:
        """A card that lies on its parent."""
        if below.cards & LOWER_IN_SUIT[card]:
            return self._card_cost[card] + self.weights.link_over_own_suit
        return self._card_cost[card]

    def head_cost(self, below: ScoredColumn, card: int, is_up: bool) -> float:
        """A card that starts a run."""
        weights, outlook, rank = self.weights, self._outlook, RANK[card]
        cost = self._card_cost[card] if is_up else self._card_cost[card] + weights.face_down
        if spare := outlook.spares[card]:
            cost += self._spare_cost(below, card, spare)
        if not below.bit:
            return cost + (weights.king_on_floor if is_up and rank == KING else weights.floor)
        cost += self._break_cost[card] + below.burden + weights.break_per_run_below * below.runs
        if rank > below.lowest:
            cost += weights.break_per_rank_above_lowest * (rank - below.lowest)
            if rank > RANK[below.card]:
                cost += weights.break_on_lower_card + weights.break_per_rank_of_rise * (
                    rank - RANK[below.card]
                )
            if below.cards & LOWER_IN_SUIT[card] & (below.pairs | outlook.in_devil):
                cost += weights.break_over_last_copy
        if parents := below.cards & PARENTS[card]:
            cost += weights.break_per_parent_below * parents.bit_count()
        return cost

    def _spare_cost(self, below: ScoredColumn, card: int, spare: Spare) -> float:
        if below.cards & spare.never or (below.pairs | below.cards & BIT[card]) & spare.not_twice:
            return 0
        cost = self.weights.spare_head
        for _ in range((below.cards & spare.not_twice).bit_count()):
            cost *= self.weights.spare_head_doubt
        return cost

    def home_cost(self, heights: Heights, devil: Cards) -> float:
        black, black_is_short = self._colour_cost(False, heights[:2] + heights[6:], heights, devil)
        red, red_is_short = self._colour_cost(True, heights[2:6], heights, devil)
        cost = black + red + self.weights.devil_card * len(devil)
        return cost + self.weights.short_of_parents if black_is_short or red_is_short else cost

    def _colour_cost(self, red: bool, own: Heights, heights: Heights, devil: Cards) -> tuple[float, bool]:
        """The cost of one colour's four foundations, and whether they will leave too few parents."""
        key = red, own, len(devil)
        if key in self._colour_costs:
            return self._colour_costs[key]
        weights, outlook, foundations = self.weights, self._outlook, FOUNDATIONS_OF_COLOUR[red]
        cost = weights.uneven_suit * (own[0] - own[1] + own[2] - own[3])
        for higher in foundations[::2]:
            ace = card_of(higher, ACE)
            cost += weights.urgent_card_home * sum(outlook.urgency[ace : ace + heights[higher]])

        overshoot = [0] * len(own)  # of the ceilings, by the lowest foundation to the highest
        ceilings = outlook.ceilings[len(outlook.ceilings) - len(devil) :]
        for built, by_colour in zip(lowest_heights(heights, devil), ceilings, strict=True):
            needed = sorted(built[2:6] if red else built[:2] + built[6:])
            for place, ceiling in enumerate(by_colour[red]):
                if needed[place] - ceiling > overshoot[place]:
                    overshoot[place] = needed[place] - ceiling
        if devil:
            gap = sum(needed) - sum(own) - sum(RED[card] == red for card in devil[:-1])
            cost += weights.devil_gap * gap + weights.short_per_rank * sum(overshoot)
            cost += weights.short_per_foundation * (len(own) - overshoot.count(0))
        self._colour_costs[key] = cost, any(overshoot)
        return self._colour_costs[key]
