"""The moves that the planner considers. Each makes progress, which is why hints never go round in circles.

Compare positions by these counts, in this order: cards in the stock, cards not home, face-down cards,
runs that are not a King's on the floor, and columns whose last card cannot go home. A deal lowers the
first, a foundation move the second, and moving a whole run the third or fourth. A run is split only to
uncover a card that can go home, and never onto another such card, which lowers the fifth.
"""

from game.engine import Move
from game.engine.cards import KING
from game.engine.moves import DEVIL, FOUNDATION

from .codes import RANK
from .homes import Home
from .piles import Pile

Moves = tuple[Move, ...]
# The moves, the home that they leave, and the source's and the target's index and new pile.
# A foundation move has no target, so it names its source twice.
Step = tuple[Moves, Home, int, Pile, int, Pile]

_NUMBERS = range(1, 11)
_FROM_DEVIL = (Move(DEVIL, FOUNDATION),)
_GO_HOME: list[Moves] = [(Move(source, FOUNDATION),) for source in _NUMBERS]
_SHIFT: list[list[Moves]] = [[(Move(source, target),) for target in _NUMBERS] for source in _NUMBERS]
_SPLIT = [[shift + go_home for shift in shifts] for shifts, go_home in zip(_SHIFT, _GO_HOME, strict=True)]


def steps_from(piles: tuple[Pile, ...], home: Home, stock: int) -> list[Step]:
    steps: list[Step] = []
    fitting = home.takes
    if home.devil and fitting >> (card := home.devil[-1]) & 1:
        steps.append((_FROM_DEVIL, home.with_devils_card(), 0, piles[0], 0, piles[0]))
        if home.heights[card // KING * 2 + 1] == RANK[card] - 1:  # Its twin keeps a place.
            return steps

    wanted = 0
    for source, pile in enumerate(piles):
        wanted |= pile.takes
        if pile.bit & fitting:
            step = _GO_HOME[source], home.with_card(pile.card), source, pile.below, source, pile.below
            if pile.bit & home.idle and not stock:
                return [step]
            steps.append(step)

    for source, pile in enumerate(piles):
        heads = pile.run & wanted
        if not heads:
            continue
        cards, rest = [], pile
        while heads:
            head, splits = rest.bit, rest.run != rest.bit
            cards.append(rest.card)
            rest = rest.below
            if not heads & head:
                continue
            heads ^= head
            if splits and rest.bit & fitting:
                moves, left, new_home = _SPLIT[source], rest.below, home.with_card(rest.card)
            elif not splits and not pile.skipped:
                moves, left, new_home = _SHIFT[source], rest, home
            else:
                continue
            for target, grown in enumerate(piles):
                if grown.takes & head and not (splits and grown.bit & fitting):
                    for card in reversed(cards):
                        grown = grown.add(card)
                    steps.append((moves[target], new_home, source, left, target, grown))
                    if not stock and not piles[target].bit:  # With no deal to come, empty columns are alike.
                        break
    return steps
