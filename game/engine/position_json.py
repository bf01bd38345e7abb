"""A position as plain data, and the checks that keep an impossible one out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from .cards import DECK, KING, SUIT_NAMES, SUITS, Card
from .column import Column
from .profile import Profile
from .rules import Piles

if TYPE_CHECKING:
    from .position import Position

_DECKS = 2
_ALL_CARDS = _DECKS * len(DECK)


def write(position: Position) -> dict[str, Any]:
    return {
        "columns": [{"down": _notation(down), "up": _notation(up)} for down, up in position.columns],
        "devil": _notation(position.devil),
        "stock": _notation(position.stock),
        "foundations": {suit: list(position.heights(suit)) for suit in SUITS},
    }


def read(data: object, profile: Profile) -> Piles:
    listed = _field(data, "columns", "A position")
    count = len(profile.column_heights)
    if not isinstance(listed, list | tuple) or len(listed) != count:
        raise ValueError(f'"columns" must be a list of {count} columns.')
    columns = tuple(_column(column, number) for number, column in enumerate(listed, 1))
    devil = _cards(_field(data, "devil", "A position"), "The Devil's Six", profile.devil_size)
    stock = _cards(_field(data, "stock", "A position"), "The stock")
    foundations = tuple(_heights(_field(data, "foundations", "A position"), suit) for suit in SUITS)
    piles = columns, devil, stock, foundations
    _check_two_decks(piles)
    return piles


def _notation(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _field(data: object, key: str, owner: str) -> object:
    if not isinstance(data, Mapping):
        raise ValueError(f'{owner} must be an object with "{key}".')
    if key not in data:
        raise ValueError(f'{owner} needs "{key}".')
    return data[key]


def _cards(data: object, owner: str, most: int = _ALL_CARDS) -> tuple[Card, ...]:
    if not isinstance(data, list | tuple):
        raise ValueError(f"{owner} must be a list of cards.")
    if len(data) > most:
        raise ValueError(f"{owner} has {len(data)} cards, and can hold at most {most}.")
    try:
        return tuple(Card.parse(card) for card in data)
    except ValueError as error:
        raise ValueError(f"{owner}: {error}") from None


def _column(data: object, number: int) -> Column:
    owner = f"Column {number}"
    down, up = (_cards(_field(data, side, owner), f'{owner} ("{side}")') for side in ("down", "up"))
    if down and not up:
        raise ValueError(
            f"{owner} ends in a face-down card, but the last card of a column is always face up."
        )
    return Column(down, up)


def _heights(data: object, suit: str) -> tuple[int, int]:
    pair = _field(data, suit, '"foundations"')
    if (
        not isinstance(pair, list | tuple)
        or len(pair) != _DECKS
        or not all(type(height) is int and 0 <= height <= KING for height in pair)
    ):
        raise ValueError(f"The foundations of {SUIT_NAMES[suit]} must be two heights from 0 to {KING}.")
    return max(pair), min(pair)


def _check_two_decks(piles: Piles) -> None:
    columns, devil, stock, foundations = piles
    counts = Counter(devil + stock)
    for column in columns:
        counts.update(column.cards)
    for suit, heights in zip(SUITS, foundations, strict=True):
        counts.update(Card(rank, suit) for height in heights for rank in range(1, height + 1))
    wrong = [f"{counts[card]} of {card} ({card.name})" for card in DECK if counts[card] != _DECKS]
    if wrong:
        raise ValueError(
            f"A position has {_ALL_CARDS} cards, two of each, but this has {counts.total()}, "
            f"with {', '.join(wrong[:3])}{' and more' if wrong[3:] else ''}."
        )
