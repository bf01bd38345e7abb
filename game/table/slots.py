"""The places on the table. The engine has one pile `F`; the table has eight places for it."""

from typing import NamedTuple

from game.engine import Card, Move, Position
from game.engine.cards import DECK, KING, SUITS
from game.engine.moves import DEVIL, FOUNDATION, STOCK, Pile

Slot = str

COLUMNS = tuple(str(number) for number in range(1, 11))
FOUNDATIONS = tuple(f"{FOUNDATION}{index}" for index in range(8))
SLOTS = (*COLUMNS, DEVIL, STOCK, *FOUNDATIONS)
# Cards in the stock and on the foundations are spoken for by their piles.
IN_PLAY = frozenset((*COLUMNS, DEVIL))


class Grab(NamedTuple):
    """A card and all that lies on it. `at` counts from 0 at the bottom, face-down cards too."""

    slot: Slot
    at: int


class Marks(NamedTuple):
    """The cards that a goal or a reason is about, and the one that a puzzle's hint names."""

    cards: frozenset[Grab] = frozenset()
    hinted: Grab | None = None


class Stack(NamedTuple):
    """The cards in a slot, bottom first, and where the face-up and the movable ones begin."""

    cards: tuple[Card, ...]
    first_up: int
    first_movable: int


def pile_of(slot: Slot) -> Pile:
    return int(slot) if slot in COLUMNS else slot[0]


def stack(position: Position, slot: Slot) -> Stack:
    if slot in COLUMNS:
        column = position.columns[int(slot) - 1]
        cards = column.cards
        return Stack(cards, len(column.down), len(cards) - len(column.run(position.profile)))
    if slot == DEVIL:
        return Stack(position.devil, 0, max(len(position.devil) - 1, 0))
    if slot == STOCK:
        return Stack(position.stock[::-1], len(position.stock), len(position.stock))
    suit, which = divmod(FOUNDATIONS.index(slot), 2)
    height = position.foundations[suit][which]
    return Stack(DECK[suit * KING : suit * KING + height], 0, height)


def showing(position: Position) -> dict[Grab, Card]:
    """Every card whose face shows: in the columns, in the Devil's Six, and on top of the foundations."""
    stacks = {slot: stack(position, slot) for slot in (*COLUMNS, DEVIL, *FOUNDATIONS)}
    return {
        Grab(slot, at): card
        for slot, (cards, first_up, _) in stacks.items()
        for at, card in enumerate(cards)
        if at >= (len(cards) - 1 if slot in FOUNDATIONS else first_up)
    }


def top(position: Position, slot: Slot) -> Grab:
    """A slot's last card; `at` is -1 if it has none."""
    return Grab(slot, len(stack(position, slot).cards) - 1)


def lifted(position: Position, move: Move) -> Grab:
    """The head of the cards that a legal move carries."""
    slot = str(move.source)
    return Grab(slot, len(stack(position, slot).cards) - len(position.moved_cards(move)))


def landing(position: Position, move: Move) -> Slot:
    """Where the cards of a legal move come to lie."""
    if move.target != FOUNDATION:
        return str(move.target)
    (card,) = position.moved_cards(move)
    return FOUNDATIONS[2 * SUITS.index(card.suit) + position.heights(card.suit).index(card.rank - 1)]
