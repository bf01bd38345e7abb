"""A position: where every card lies."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from . import position_json, rules
from .cards import KING, SUITS, Card
from .column import Column
from .moves import Move
from .profile import CHURCHILL_1, Profile


@dataclass(frozen=True, slots=True)
class Position:
    """Immutable and hashable. Get one from `deal`, `from_dict` or `play`: the constructor checks nothing."""

    columns: tuple[Column, ...]
    devil: tuple[Card, ...]  # top card last
    stock: tuple[Card, ...]  # next card first
    foundations: tuple[tuple[int, int], ...]  # for each suit of `CDHS`, two heights, the higher first
    profile: Profile = CHURCHILL_1

    @classmethod
    def deal(cls, number: int, profile: Profile = CHURCHILL_1) -> "Position":
        """The start of a numbered deal. Raises ValueError for a number out of range."""
        deck = iter(profile.deck(number))
        hidden: list[list[Card]] = [[] for _ in profile.column_heights]
        for row in range(1, max(profile.column_heights)):
            for pile, height in zip(hidden, profile.column_heights, strict=True):
                if row < height:
                    pile.append(next(deck))
        devil = tuple(islice(deck, profile.devil_size))
        columns = tuple(Column(tuple(pile), (next(deck),)) for pile in hidden)
        return cls(columns, devil, tuple(deck), ((0, 0),) * len(SUITS), profile)

    @classmethod
    def from_dict(cls, data: object, profile: Profile = CHURCHILL_1) -> "Position":
        """The position that `to_dict` wrote. ValueError names what is wrong with an impossible one."""
        return cls(*position_json.read(data, profile), profile)

    def to_dict(self) -> dict[str, Any]:
        """The position as plain data, ready for JSON."""
        return position_json.write(self)

    def legal_moves(self) -> list[Move]:
        """Every move that `play` accepts here, each once."""
        return rules.legal_moves(self)

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMove with the reason in a player's words."""
        return Position(*rules.play(self, move), self.profile)

    def moved_cards(self, move: Move) -> tuple[Card, ...]:
        """The cards that a move carries, head first. Raises IllegalMove as `play` does."""
        return rules.moved_cards(self, move)

    def next_deal(self) -> tuple[int, ...]:
        """The numbers of the columns that a deal would now lay a card on."""
        open_columns = (
            number for number, column in enumerate(self.columns, 1) if not column.is_skipped(self.profile)
        )
        return tuple(islice(open_columns, len(self.stock)))

    def heights(self, suit: str) -> tuple[int, int]:
        """How far a suit's two foundations are built, the higher first."""
        return self.foundations[SUITS.index(suit)]

    def fits_foundation(self, card: Card) -> bool:
        return card.rank - 1 in self.heights(card.suit)

    @property
    def is_won(self) -> bool:
        return all(lower == KING for _, lower in self.foundations)
