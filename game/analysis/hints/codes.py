"""Cards as small numbers and sets of cards as bit masks, which is what makes the planner quick."""

from collections.abc import Iterable

from game.engine import Card
from game.engine.cards import DECK, KING

# A card's code is its place in DECK: 13 for each earlier suit, plus its rank, less one.
CODE = {card: code for code, card in enumerate(DECK)}
RANK = [card.rank for card in DECK]
RED = [card.is_red for card in DECK]


def mask(cards: Iterable[Card]) -> int:
    return sum({1 << CODE[card] for card in cards})


_OF_RANK = [mask(card for card in DECK if card.rank == rank) for rank in range(KING + 2)]
_REDS = mask(card for card in DECK if card.is_red)
_OTHER_COLOUR = [~_REDS if card.is_red else _REDS for card in DECK]

KINGS = _OF_RANK[KING]
# For each card: those that it may lie on, those that may lie on it, and those of lower rank.
PARENTS = [_OF_RANK[card.rank + 1] & _OTHER_COLOUR[code] for card, code in CODE.items()]
CHILDREN = [_OF_RANK[card.rank - 1] & _OTHER_COLOUR[code] for card, code in CODE.items()]
LOWER = [sum(_OF_RANK[: card.rank]) for card in DECK]
LOWER_IN_SUIT = [(1 << code) - (1 << code - card.rank + 1) for card, code in CODE.items()]
