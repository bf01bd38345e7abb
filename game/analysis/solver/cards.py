"""Cards as small numbers, and the tables that the solver looks them up in.

A card is `13 * suit + rank - 1`. Its kind, `2 * rank + is_red`, is all that matters in a column.
A set of cards, or of kinds, is an int with one bit for each.
"""

from collections.abc import Iterable

from game.engine import Card, Position
from game.engine.cards import DECK, KING

CARDS = range(len(DECK))
RANK = [card.rank for card in DECK]
RED = [card.is_red for card in DECK]
# Foundations are numbered two to a suit, the higher first: this is the card's higher one.
FOUNDATION = [card // KING * 2 for card in CARDS]
FOUNDATIONS_OF_COLOUR = ((0, 1, 6, 7), (2, 3, 4, 5))  # black, red

KIND = [2 * RANK[card] + RED[card] for card in CARDS]
PARENT_KIND = [(kind ^ 1) + 2 for kind in KIND]  # what the card may lie on
# By colour and rank, the two cards of that kind.
OF_COLOUR = [
    [tuple(card for card in CARDS if KIND[card] == 2 * rank + red) for rank in range(KING + 1)]
    for red in (0, 1)
]

BIT = [1 << card for card in CARDS]
KIND_BIT = [1 << kind for kind in KIND]
CHILD_KIND_BIT = [1 << (kind ^ 1) - 2 for kind in KIND]  # what may lie on the card
KING_KINDS = 0b11 << 2 * KING

_NUMBER = {card: number for number, card in enumerate(DECK)}


def numbers(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(_NUMBER[card] for card in cards)


def heights_and_devil(position: Position) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The eight foundations' heights, and the Devil's cards in the order of play."""
    heights = tuple(height for pair in position.foundations for height in pair)
    return heights, numbers(reversed(position.devil))


def card_of(foundation: int, rank: int) -> int:
    """The card of this rank that goes on this foundation."""
    return foundation // 2 * KING + rank - 1


def card_set(cards: Iterable[int]) -> int:
    return sum(BIT[card] for card in set(cards))
