"""What a hand means: which move a tap or a drop asks for. The engine then checks it like any other."""

from game.engine import Card, IllegalMove, Move, Position
from game.engine.moves import DEVIL, FOUNDATION
from game.engine.rules import why_not_on
from game.language import tr

from ..layout import Geometry, Rect
from ..slots import COLUMNS, FOUNDATIONS, Grab, Slot, lifted, pile_of, stack, top


def check_movable(position: Position, grab: Grab) -> None:
    """Raises IllegalMove if these cards cannot be picked up at all."""
    cards, first_up, first_movable = stack(position, grab.slot)
    if grab.slot in FOUNDATIONS:
        raise IllegalMove(tr("Nothing comes back from a foundation."))
    if not cards:
        raise IllegalMove(
            tr("The Devil's Six is empty.")
            if grab.slot == DEVIL
            else tr("Column {column} is empty.", column=grab.slot)
        )
    if grab.at < first_up:
        raise IllegalMove(tr("That card is face down. It turns up once the cards on it have gone."))
    if grab.at < first_movable and grab.slot == DEVIL:
        raise IllegalMove(tr("The Devil's cards go in order, and the {card} is next.", card=cards[-1].name))
    if grab.at < first_movable:
        raise IllegalMove(
            tr(
                "The {card} is buried: only cards that go down by one, in alternating colours, "
                "move together.",
                card=cards[grab.at].name,
            )
        )


def is_movable(position: Position, grab: Grab) -> bool:
    if grab.at < 0:
        return False
    cards, _, first_movable = stack(position, grab.slot)
    return first_movable <= grab.at < len(cards)


def face_at(position: Position, grab: Grab) -> Card | None:
    """The card at a place, if there is one and it is face up."""
    cards, first_up, _ = stack(position, grab.slot)
    return cards[grab.at] if first_up <= grab.at < len(cards) else None


def moves_within(position: Position, grab: Grab) -> list[Move]:
    """The legal moves of these cards, or of any tail of them."""
    source = pile_of(grab.slot)
    return [m for m in position.legal_moves() if m.source == source and lifted(position, m).at >= grab.at]


def moves_of(position: Position, grab: Grab) -> list[Move]:
    """The legal moves that carry exactly these cards."""
    return [move for move in moves_within(position, grab) if lifted(position, move) == grab]


def best_move(position: Position, grab: Grab, moves: list[Move]) -> Move:
    """Where one tap sends the cards, among these moves of theirs. Raises IllegalMove if there is none."""
    if moves:
        return max(moves, key=lambda move: _appeal(position, move))
    if grab.slot == DEVIL:
        position.play(Move(DEVIL, FOUNDATION))  # Its refusal says what the card is waiting for.
    raise IllegalMove(
        tr("The {card} has nowhere to go.", card=stack(position, grab.slot).cards[grab.at].name)
    )


def _appeal(position: Position, move: Move) -> tuple[bool, bool, int, int]:
    """A foundation, else a column that deals skip, else the one that buries least."""
    if not isinstance(move.target, int):
        return True, True, 0, 0
    column = position.columns[move.target - 1]
    run = len(column.run(position.profile))
    return False, column.is_skipped(position.profile), run - len(column.cards), run


def drop_slot(geometry: Geometry, grab: Grab, held: Rect, moves: list[Move]) -> Slot | None:
    """The slot that a held card is over: the legal one that it overlaps most, else any. None is back home."""
    overlaps = {slot: area for slot in geometry.slots if (area := held.overlap(geometry.reach(slot)))}
    most = max(overlaps, key=overlaps.__getitem__, default=grab.slot)
    if most == grab.slot:
        return None
    targets = {move.target for move in moves}
    return max((s for s in overlaps if pile_of(s) in targets), key=overlaps.__getitem__, default=most)


def dropped_move(position: Position, grab: Grab, slot: Slot) -> Move:
    """The move of exactly these cards to a slot. Raises IllegalMove if there is none."""
    cards = stack(position, grab.slot).cards[grab.at :]
    if slot in FOUNDATIONS and len(cards) > 1:
        raise IllegalMove(tr("Cards go to a foundation one at a time."))
    if grab.slot in COLUMNS and slot in COLUMNS:
        column = position.columns[int(slot) - 1]
        if not column.takes(cards[0], position.profile):
            raise why_not_on(cards[0], column)
    move = Move(pile_of(grab.slot), pile_of(slot))
    position.moved_cards(move)
    return move


def placed_move(position: Position, grab: Grab, slot: Slot) -> Move:
    """The move of these cards, or of a tail of them, to a slot. Raises IllegalMove if there is none."""
    move = Move(pile_of(grab.slot), pile_of(slot))
    if move in moves_within(position, grab):
        return move
    return dropped_move(position, top(position, grab.slot) if slot in FOUNDATIONS else grab, slot)
