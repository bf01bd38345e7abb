"""Deal numbers: the same number gives the same cards as PySolFC's Churchill. Never change this."""

from collections.abc import Iterator

from .cards import ACE, KING, Card

_FIRST_LONG_NUMBER = 32_000


def pysol_shuffle(number: int) -> list[Card]:
    """Two decks in the order that this deal number gives them, first card to be dealt first."""
    deck = [Card(rank, suit) for suit in "CSHD" for rank in range(ACE, KING + 1)] * 2
    swaps = _short_swaps if number < _FIRST_LONG_NUMBER else _long_swaps
    for i, j in swaps(number, len(deck)):
        deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]


def _short_swaps(state: int, size: int) -> Iterator[tuple[int, int]]:
    for i in range(size - 1, 0, -1):
        state = (state * 214013 + 2531011) % 2**31
        yield i, (state >> 16) % (i + 1)


def _long_swaps(number: int, size: int) -> Iterator[tuple[int, int]]:
    import random  # Most deals never need it, and the page starts sooner without.

    # Python promises the sequence of random() for an integer seed, but not that of shuffle().
    source = random.Random(number)
    for i in range(size - 1, 0, -1):
        yield i, int(source.random() * (i + 1))
