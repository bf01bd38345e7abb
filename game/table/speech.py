"""The table in words, for a screen reader and for the status line."""

from collections.abc import Iterable

from game.engine import Card, Move, Position
from game.engine.cards import SUIT_NAMES, SUITS
from game.engine.moves import DEAL, DEVIL, FOUNDATION, STOCK

from .slots import COLUMNS, FOUNDATIONS, SLOTS, Grab, Slot, stack


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def slot_name(slot: Slot) -> str:
    if slot in COLUMNS:
        return f"Column {slot}"
    if slot in FOUNDATIONS:
        suit, which = divmod(FOUNDATIONS.index(slot), 2)
        return f"{SUIT_NAMES[SUITS[suit]].capitalize()} foundation {which + 1}"
    return "Devil's Six" if slot == DEVIL else "Stock"


def slot_contents(position: Position, slot: Slot) -> str:
    cards, first_up, _ = stack(position, slot)
    if slot == STOCK:
        return counted(len(cards), "card") + (f". {next_deal(position)}" if cards else "")
    if not cards:
        return "empty"
    if slot == DEVIL:
        ready = ". The top card can go to a foundation" if position.fits_foundation(cards[-1]) else ""
        return f"from the top, {_names(reversed(cards))}{ready}"
    if slot in FOUNDATIONS:
        return f"up to the {cards[-1].name}"
    hidden = f"{first_up} face down, then " if first_up else ""
    skipped = position.stock and position.columns[int(slot) - 1].is_skipped(position.profile)
    return hidden + _names(cards[first_up:]) + (". Deals skip it" if skipped else "")


def read_slot(position: Position, slot: Slot) -> str:
    return f"{slot_name(slot)}: {slot_contents(position, slot)}."


def read_table(position: Position) -> str:
    return " ".join(read_slot(position, slot) for slot in SLOTS)


def read_card(position: Position, grab: Grab) -> str:
    cards, first_up, _ = stack(position, grab.slot)
    return f"{cards[grab.at].name if grab.at >= first_up else 'Face down'}, {grab.at + 1} of {len(cards)}."


def next_deal(position: Position) -> str:
    columns = position.next_deal()
    where = "every column" if len(columns) == len(position.columns) else _columns(columns)
    return f"The next deal lays {counted(len(columns), 'card')}, on {where}"


def move_name(position: Position, move: Move) -> str:
    """A legal move, before it is played: "9 of hearts and 2 more to column 4"."""
    if move == DEAL:
        return "Deal"
    head, *rest = position.moved_cards(move)
    cards = f"Devil's {head.name}" if move.source == DEVIL else head.name
    cards += f" and {len(rest)} more" if rest else ""
    return f"{cards} to {'a foundation' if move.target == FOUNDATION else f'column {move.target}'}"


def step_report(before: Position, step: tuple[Move, ...], after: Position) -> str:
    """What a step did: its move, the cards that it showed, and what it set off."""
    move, *following = step
    if move == DEAL:
        dealt = zip(before.stock, before.next_deal(), strict=False)
        words = ["Dealt " + ", ".join(f"{card.name} on {number}" for card, number in dealt)]
        words.append(f"{counted(len(after.stock), 'card')} left in the stock")
    else:
        words = [move_name(before, move)]
    if following:
        words.append(f"Then {counted(len(following), 'more move')}")
    for number, (old, new) in enumerate(zip(before.columns, after.columns, strict=True), 1):
        if new.up and len(new.down) < len(old.down):
            words.append(f"Turned up the {new.up[0].name} in column {number}")
        elif old.up and not new.up:
            words.append(f"Column {number} is empty")
    if _devil_ready(after) and (after.devil != before.devil or not _devil_ready(before)):
        words.append(f"The Devil's {after.devil[-1].name} can go to a foundation")
    return ". ".join(words) + "."


def _devil_ready(position: Position) -> bool:
    return bool(position.devil) and position.fits_foundation(position.devil[-1])


def _names(cards: Iterable[Card]) -> str:
    return ", ".join(card.name for card in cards)


def _columns(numbers: tuple[int, ...]) -> str:
    *most, last = numbers
    return f"columns {', '.join(map(str, most))} and {last}" if most else f"column {last}"
