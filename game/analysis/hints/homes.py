"""The foundations and the Devil's Six, as the planner sees them."""

from game.engine.cards import KING

from ..codes import RANK, RED, Cards, Heights, codes
from .view import View
from .weights import Weights


class SeenHome:
    """Immutable. Within one search equal homes are one object, so each is scored only once."""

    __slots__ = ("after", "devil", "doomed", "heights", "idle", "score", "takes")

    def __init__(self, heights: Heights, devil: Cards, weights: Weights) -> None:
        self.heights, self.devil = heights, devil
        self.after: dict[int, SeenHome] = {}  # by a card from a column
        self.takes = 0  # the cards that fit
        self.idle = 0  # those of them that are of no more use in the columns
        red, black = min(heights[3], heights[5]), min(heights[1], heights[7])
        for foundation, height in enumerate(heights):
            if height < KING:
                card = foundation // 2 * KING + height
                self.takes |= 1 << card
                if foundation % 2 and (black if RED[card] else red) >= height - 1:
                    self.idle |= 1 << card
        devil_score = _devil_score(heights, devil, weights)
        self.doomed = devil_score is None
        self.score = _foundation_score(heights, weights) + (devil_score or 0)


class SeenHomes:
    """Makes the homes of one search."""

    def __init__(self, view: View, weights: Weights) -> None:
        self._weights, self.first = weights, SeenHome(sum(view.foundations, ()), codes(view.devil), weights)
        self._made: dict[tuple[Heights, int], SeenHome] = {}

    def with_card(self, home: SeenHome, card: int) -> SeenHome:
        """After a card from a column has gone up."""
        if card not in home.after:
            home.after[card] = self.raised(home, card, home.devil)
        return home.after[card]

    def raised(self, home: SeenHome, card: int, devil: Cards) -> SeenHome:
        raised, higher = list(home.heights), card // KING * 2
        raised[higher if raised[higher] == RANK[card] - 1 else higher + 1] += 1
        if (key := (tuple(raised), len(devil))) not in self._made:
            self._made[key] = SeenHome(key[0], devil, self._weights)
        return self._made[key]


def _foundation_score(heights: Heights, weights: Weights) -> int:
    a, b, c, d, e, f, g, h = heights  # Each suit's higher and lower, with the red suits in the middle.
    return (
        weights.least_higher * min(a, c, e, g)
        + weights.least_lower * min(b, d, f, h)
        + weights.higher * (a + c + e + g)
        + weights.higher_squared * (a * a + c * c + e * e + g * g)
        + weights.lower * (b + d + f + h)
        + weights.lower_squared * (b * b + d * d + f * f + h * h)
        + weights.colours_apart * abs(a + b - c - d - e - f + g + h)
    )


def _devil_score(heights: Heights, devil: tuple[int, ...], weights: Weights) -> int | None:
    """What the Devil's cards still ask for, or None if they can no longer all go up."""
    reached, score, gaps = list(heights), 0, []
    for card in reversed(devil):
        foundation = card // KING * 2
        needs_lower = reached[foundation] >= RANK[card]
        foundation += needs_lower
        gap = RANK[card] - 1 - reached[foundation]
        if gap < 0:
            return None
        reached[foundation] = RANK[card]
        gaps.append(gap)
        score += weights.devil_card + weights.devil_gap * gap
        if needs_lower:
            score += weights.devil_on_lower + weights.devil_gap_on_lower * gap
    if gaps:
        score += weights.devil_first_gap * gaps[0] + weights.devil_widest_gap * max(gaps)
    return score
