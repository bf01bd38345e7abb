"""Looks for the best table that can be reached before the next deal.

The search is best-first, and is limited by a count rather than a clock. It uses whole numbers only and
keeps nothing between calls, so a view gets the same plan on every machine. A card that a plan turns up
stays unknown for the rest of that plan: nothing moves onto it or off it.
"""

from heapq import heappop, heappush
from math import inf

from game.engine import Move
from game.engine.moves import DEAL

from ..autoplay import safe_move
from .codes import CODE
from .homes import Home
from .piles import Pile, piles_of
from .steps import steps_from
from .view import View
from .weights import Weights

# A hint's search stops when it has tried this many steps without finding a better table.
PATIENCE = 1_200
# With no deal to fall back on, it pays to look this many times as long.
_ENDING_PATIENCE = 3
# No search tries more steps than this, which is what bounds a hint's time.
MOST_STEPS = 9_000

# The last moves of a plan, and the trail that led to them.
Trail = tuple[tuple[Move, ...], "Trail"] | None
# A table to go on from: its priority, a tie-break, its score, its credit for depth, and the table itself.
_Entry = tuple[int, int, int, int, tuple[Pile, ...], Home, Trail]


def choose(view: View) -> Move | None:
    if move := safe_move(view):
        return move
    moves = plan(view, Weights(len(view.stock)), PATIENCE)
    return moves[0] if moves else None


def plan(view: View, weights: Weights, patience: int) -> tuple[Move, ...]:
    """The moves to the best table found, and then the deal, if any. Empty if there is nothing to do."""
    stock, piles = len(view.stock), piles_of(view, weights)
    heights = tuple(height for suit in view.foundations for height in suit)
    home = Home(heights, tuple(CODE[card] for card in view.devil), weights, {})
    doomed = home.doomed

    # Scores count from the present table. With no deal to fall back on, any move is better than none.
    best: Trail = None
    best_score = 0 if stock else -inf
    queue: list[_Entry] = [(0, 0, 0, 0, piles, home, None)]
    seen = {(piles, home)}
    patience *= 1 if stock else _ENDING_PATIENCE
    tried = improved = 0
    while queue and tried < MOST_STEPS and tried - improved < patience:
        _, _, score, depth, piles, home, trail = heappop(queue)
        if (
            not stock
            and not home.devil
            and trail
            and not any(pile.breaks or pile.face_down for pile in piles)
        ):
            return _moves(trail)  # Nothing is left but to send the cards home.
        depth += weights.persistence
        for moves, new_home, source, left, target, grown in steps_from(piles, home, stock):
            tried += 1
            if new_home.doomed and not doomed:
                continue
            changed = list(piles)
            new_score = score + new_home.score - home.score + left.score - changed[source].score
            changed[source] = left
            new_score += grown.score - changed[target].score
            changed[target] = grown
            table = tuple(changed), new_home
            if table in seen:
                continue
            seen.add(table)
            new_trail = moves, trail
            heappush(queue, (-new_score - depth, -tried, new_score, depth, *table, new_trail))
            if new_score > best_score:
                best, best_score, improved = new_trail, new_score, tried
    return (*_moves(best), DEAL) if stock else _moves(best)


def _moves(trail: Trail) -> tuple[Move, ...]:
    moves: tuple[Move, ...] = ()
    while trail:
        last, trail = trail
        moves = last + moves
    return moves
