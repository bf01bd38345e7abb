"""The table in words, for a screen reader and for the status line."""

from collections.abc import Iterable, Sequence

from game.engine import Card, Move, Position
from game.engine.cards import SUITS, suit_name
from game.engine.moves import DEAL, DEVIL, FOUNDATION, STOCK
from game.language import listed, sentences, tr, tr_context, tr_count, tr_name

from .slots import COLUMNS, FOUNDATIONS, Grab, Slot, stack


def slot_name(slot: Slot) -> str:
    if slot in COLUMNS:
        return tr("Column {number}", number=slot)
    if slot in FOUNDATIONS:
        suit, which = divmod(FOUNDATIONS.index(slot), 2)
        return tr("Foundation {number} of {suit}", suit=suit_name(SUITS[suit]), number=which + 1)
    return tr("Devil's Six") if slot == DEVIL else tr("Stock")


def slot_label(position: Position, slot: Slot) -> str:
    """Heard at each press of an arrow and after each move to the pile, so it has only the top card."""
    cards = stack(position, slot).cards
    if slot == STOCK:  # Its name must hold the number that is shown on it, even 0.
        top = tr_count("{count} card.", "{count} cards.", len(cards))
    else:
        top = tr("{cards}.", cards=cards[-1].name) if cards else tr("empty.")
    return f"{_heading(slot)} {top}"


def _contents(position: Position, slot: Slot) -> str:
    """One or two sentences, to follow the slot's name."""
    cards, first_up, _ = stack(position, slot)
    if slot == STOCK:
        count = tr_count("{count} card.", "{count} cards.", len(cards))
        return sentences(count, _next_deal(position) if cards else "")
    if not cards:
        return tr("empty.")
    if slot == DEVIL:
        return sentences(tr("from the top, {cards}.", cards=_names(reversed(cards))), _devil_ready(position))
    if slot in FOUNDATIONS:
        return tr("up to the {card}.", card=cards[-1].name)
    shown = _names(cards[first_up:])
    is_skipped = position.stock and position.columns[int(slot) - 1].is_skipped(position.profile)
    return sentences(
        tr_count(
            "{count} face down, then {cards}.", "{count} face down, then {cards}.", first_up, cards=shown
        )
        if first_up
        else tr("{cards}.", cards=shown),
        tr("Deals skip it.") if is_skipped else "",
    )


def _heading(slot: Slot) -> str:
    return tr("{pile}:", pile=slot_name(slot))


def read_slot(position: Position, slot: Slot) -> str:
    return f"{_heading(slot)} {_contents(position, slot)}"


def table_lines(position: Position) -> list[tuple[str, str]]:
    """Each pile's heading and contents. The foundations share one line."""
    tops = [card for slot in FOUNDATIONS for card in stack(position, slot).cards[-1:]]
    return [
        *((_heading(slot), _contents(position, slot)) for slot in (*COLUMNS, DEVIL, STOCK)),
        (tr("{pile}:", pile=tr("Foundations")), tr("{cards}.", cards=_names(tops)) if tops else tr("empty.")),
    ]


def read_card(position: Position, grab: Grab) -> str:
    cards, first_up, _ = stack(position, grab.slot)
    card = cards[grab.at].name if grab.at >= first_up else tr("Face down")
    return tr("{card}, {number} of {total}.", card=card, number=grab.at + 1, total=len(cards))


def move_name(position: Position, move: Move) -> str:
    """A legal move, before it is played: "9 of hearts and its run to column 4"."""
    if move == DEAL:
        return tr_context("verb", "Deal")
    head, *rest = position.moved_cards(move)
    if move.source == DEVIL:
        return tr("Devil's {card} to a foundation", card=head.name)
    card = head.name
    if rest:
        card = tr_name("card", "{card} and its run", card=card)
    if _twin_could_go(position, move, head):
        card = tr_name("card", "{card} from column {column}", card=card, column=move.source)
    if move.target == FOUNDATION:
        return tr("{card} to a foundation", card=card)
    return tr("{card} to column {column}", card=card, column=move.target)


def _twin_could_go(position: Position, move: Move, card: Card) -> bool:
    return any(
        card in (column.up[-1:] if move.target == FOUNDATION else column.run(position.profile))
        for number, column in enumerate(position.columns, 1)
        if number not in (move.source, move.target) and card in column.up
    )


def picked_up(position: Position, grab: Grab, moves: Sequence[Move]) -> str:
    """Where the cards can go, and then where the lower part of them can."""
    head = stack(position, grab.slot).cards[grab.at]
    whole = [move for move in moves if position.moved_cards(move)[0] == head]
    part = [move for move in moves if move not in whole]
    return sentences(
        tr("Holding {card}.", card=head.name),
        tr("Fits {places}.", places=_places(whole)) if whole else "",
        tr("Its end fits {places}.", places=_places(part)) if part else "",
        "" if moves else tr("There is no move from here."),
    )


def _places(moves: Sequence[Move]) -> str:
    columns = [str(move.target) for move in moves if move.target != FOUNDATION]
    places = [tr("column {numbers}", numbers=listed(columns, "or"))] if columns else []
    return listed(places + [tr("a foundation")] * (len(moves) - len(columns)), "or")


def keys_for(move: Move) -> str:
    if move == DEAL:
        return tr("Press S to deal.")
    return tr("Type {source}, {target}.", source=move.source, target=move.target)


def step_report(before: Position, step: tuple[Move, ...], after: Position) -> str:
    """What a step did: its move, the cards that it showed, and what it set off."""
    move, *following = step
    words = [_dealt(before, after) if move == DEAL else f"{move_name(before, move)}."]
    if following:
        words.append(tr_count("Then {count} more move.", "Then {count} more moves.", len(following)))
    for column, (old, new) in enumerate(zip(before.columns, after.columns, strict=True), 1):
        if new.up and len(new.down) < len(old.down):
            words.append(
                tr("Turned up the {card}.", card=new.up[0].name)
                if column == move.source
                else tr("Turned up the {card} in column {column}.", card=new.up[0].name, column=column)
            )
        elif old.up and not new.up:
            words.append(tr("Column {column} is empty.", column=column))
    if after.devil != before.devil or not _devil_ready(before):
        words.append(_devil_ready(after))
    return sentences(*words)


def _dealt(before: Position, after: Position) -> str:
    dealt = zip(before.stock, before.next_deal(), strict=False)
    cards = ", ".join(tr("{card} on {column}", card=card.name, column=column) for card, column in dealt)
    left = tr_count("{count} card left in the stock.", "{count} cards left in the stock.", len(after.stock))
    return sentences(tr("Dealt {cards}.", cards=cards), left)


def _next_deal(position: Position) -> str:
    columns = position.next_deal()
    if len(columns) == len(position.columns):
        return tr("The next deal lays a card on every column.")
    return tr_count(
        "The next deal lays {count} card, on column {columns}.",
        "The next deal lays {count} cards, on columns {columns}.",
        len(columns),
        columns=listed([str(column) for column in columns]),
    )


def _devil_ready(position: Position) -> str:
    if position.devil and position.fits_foundation(card := position.devil[-1]):
        return tr("The Devil's {card} can go to a foundation.", card=card.name)
    return ""


def _names(cards: Iterable[Card]) -> str:
    return listed([card.name for card in cards])
