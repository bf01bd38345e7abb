"""The rules: where every card lies, which moves are legal, why the others are not, and what a move does."""

from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from game.language import tr

from . import position_json
from .cards import ACE, KING, SUITS, Card, rank_name
from .errors import IllegalMove
from .moves import DEAL, DEVIL, FOUNDATION, STOCK, Move, Pile
from .profile import CHURCHILL_1, Profile


class Column(NamedTuple):
    """Face-down cards under face-up ones, each from bottom to top. The last card is always face up."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.down + self.up

    def run(self, profile: Profile) -> tuple[Card, ...]:
        """The longest run at the end of the column, head first."""
        up = self.up
        head = len(up) - 1
        while head > 0 and profile.builds_on(up[head], up[head - 1]):
            head -= 1
        return up[head:]

    def takes(self, head: Card, profile: Profile) -> bool:
        """Whether a run with this head may move here."""
        return profile.builds_on(head, self.up[-1]) if self.up else head.rank == profile.base_rank

    def is_skipped(self, profile: Profile) -> bool:
        """Whether deals pass it by: it is, as a whole, one run headed by a King."""
        if self.down or not self.up or self.up[0].rank != profile.base_rank:
            return False
        return len(self.run(profile)) == len(self.up)

    def with_cards(self, cards: tuple[Card, ...]) -> "Column":
        return Column(self.down, self.up + cards)

    def without(self, count: int) -> "Column":
        """The column less its last cards, with a card that they uncover turned up."""
        if count < len(self.up):
            return Column(self.down, self.up[:-count])
        return Column(self.down[:-1], self.down[-1:])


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
        """The start of a numbered deal. Raises Refusal for a number out of range."""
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
        """The position that `to_dict` wrote. A Refusal names what is wrong with an impossible one."""
        columns, devil, stock, foundations = position_json.read(data, profile)
        return cls(tuple(Column(*column) for column in columns), devil, stock, foundations, profile)

    def to_dict(self) -> dict[str, Any]:
        """The position as plain data, ready for JSON."""
        return position_json.write(self.columns, self.devil, self.stock, self.foundations)

    def legal_moves(self) -> list[Move]:
        """Every move that `play` accepts here, each once."""
        profile, moves = self.profile, []
        # What each column takes, by the rank that a run's head must have.
        targets: dict[int, list[tuple[int, Column]]] = {}
        for number, column in enumerate(self.columns, 1):
            rank = column.up[-1].rank - 1 if column.up else profile.base_rank
            targets.setdefault(rank, []).append((number, column))
        for source, column in enumerate(self.columns, 1):
            if column.up and self.fits_foundation(column.up[-1]):
                moves.append(Move(source, FOUNDATION))
            for head in column.run(profile):
                for target, other in targets.get(head.rank, ()):
                    if target != source and other.takes(head, profile):
                        moves.append(Move(source, target))
        if self.devil and self.fits_foundation(self.devil[-1]):
            moves.append(Move(DEVIL, FOUNDATION))
        if self.stock:
            moves.append(DEAL)
        return moves

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises IllegalMove with the reason in a player's words."""
        cards = self.moved_cards(move)
        columns, devil, stock = list(self.columns), self.devil, self.stock
        foundations = self.foundations
        if move == DEAL:
            for number, card in zip(self.next_deal(), cards, strict=True):
                columns[number - 1] = columns[number - 1].with_cards((card,))
            return Position(tuple(columns), devil, stock[len(cards) :], foundations, self.profile)
        if isinstance(move.source, int):
            columns[move.source - 1] = columns[move.source - 1].without(len(cards))
        else:
            devil = devil[:-1]
        if isinstance(move.target, int):
            columns[move.target - 1] = columns[move.target - 1].with_cards(cards)
        else:
            foundations = self._with_card_home(cards[0])
        return Position(tuple(columns), devil, stock, foundations, self.profile)

    def moved_cards(self, move: Move) -> tuple[Card, ...]:
        """The cards that a move carries, head first. The one check of a move: it raises IllegalMove."""
        if not isinstance(move, Move):
            raise TypeError(f"Expected a Move, not {type(move).__name__}: read text with Move.parse.")
        if move == DEAL:
            if not self.stock:
                raise IllegalMove(tr("The stock is empty, and there is no redeal."))
            return self.stock[: len(self.next_deal())]
        if move.source == FOUNDATION:
            raise IllegalMove(tr("Nothing comes back from a foundation."))
        if move.target == DEVIL:
            raise IllegalMove(tr("Nothing can be put on the Devil's Six."))
        if move.target == STOCK:
            raise IllegalMove(tr("Nothing can be put on the stock."))
        if move.source == DEVIL:
            if not self.devil:
                raise IllegalMove(tr("The Devil's Six is empty."))
            if move.target != FOUNDATION:
                raise IllegalMove(tr("A Devil's card can only go to a foundation, never to a column."))
            return self._card_for_foundation(self.devil[-1])
        run = self._column(move.source).run(self.profile)
        if not run:
            raise IllegalMove(tr("Column {column} is empty.", column=move.source))
        if move.target == FOUNDATION:
            return self._card_for_foundation(run[-1])
        if move.target == move.source:
            raise IllegalMove(tr("Those cards are already in column {column}.", column=move.source))
        target = self._column(move.target)
        for at, head in enumerate(run):
            if target.takes(head, self.profile):
                return run[at:]
        raise why_not_on(run[0], target)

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
    def unseen(self) -> int:
        """How many cards are face down, or in the stock."""
        return len(self.stock) + sum(len(column.down) for column in self.columns)

    @property
    def is_won(self) -> bool:
        return all(lower == KING for _, lower in self.foundations)

    def _column(self, pile: Pile) -> Column:
        if not isinstance(pile, int) or not 1 <= pile <= len(self.columns):
            raise IllegalMove(f"There is no column {pile}.")
        return self.columns[pile - 1]

    def _card_for_foundation(self, card: Card) -> tuple[Card, ...]:
        if self.fits_foundation(card):
            return (card,)
        below = max(height for height in self.heights(card.suit) if height < card.rank)
        raise IllegalMove(
            tr(
                "The {card} cannot go to a foundation yet: the {needed} must go first.",
                card=card.name,
                needed=Card(below + 1, card.suit).name,
            )
        )

    def _with_card_home(self, card: Card) -> tuple[tuple[int, int], ...]:
        suit = SUITS.index(card.suit)
        higher, lower = self.foundations[suit]
        heights = (card.rank, lower) if higher == card.rank - 1 else (higher, card.rank)
        return (*self.foundations[:suit], heights, *self.foundations[suit + 1 :])


def why_not_on(head: Card, target: Column) -> IllegalMove:
    """Why a run with this head cannot move to a column that does not take it."""
    if not target.up:
        return IllegalMove(tr("Only a King, or a run headed by a King, can fill an empty column."))
    parent = target.up[-1]
    if parent.rank == ACE:
        return IllegalMove(tr("Nothing can be moved onto the {parent}.", parent=parent.name))
    names = {"card": head.name, "parent": parent.name, "rank": rank_name(parent.rank - 1)}
    if parent.is_red:
        return IllegalMove(tr("The {card} cannot go on the {parent}, which takes a black {rank}.", **names))
    return IllegalMove(tr("The {card} cannot go on the {parent}, which takes a red {rank}.", **names))
