"""A scene: all that the page needs to draw the table, with no rule left for it to know."""

from collections import defaultdict
from collections.abc import Sequence
from math import atan2, cos, hypot, sin
from typing import NamedTuple

from game.engine import Card, Move, Position
from game.engine.moves import DEAL, DEVIL, STOCK

from .input.finder import Finds
from .layout import Geometry, Spot
from .slots import COLUMNS, IN_PLAY, SLOTS, Grab, Marks, Slot, Stack, landing, lifted, stack, top


class Highlights(NamedTuple):
    """What the hands, the hint and the finder are pointing at."""

    chosen: Grab | None = None
    options: Sequence[Move] = ()  # the chosen cards' moves
    over: Move | None = None  # the one of them that a drop would now make
    suggested: Move | None = None
    finds: Finds | None = None
    cursor: Grab | None = None
    marked: Marks = Marks()  # what a puzzle, a lesson or a review names


class PileView(NamedTuple):
    stack: Stack
    spots: tuple[Spot, ...]
    study: bool

    def unchanged_from(self, old: "PileView | None") -> int:
        """A count of the lowest cards that surely lie where they did, and the same way up."""
        if not old:
            return 0
        count = min(len(self.spots), len(old.spots))
        if self.stack.first_up != old.stack.first_up:
            count = min(count, self.stack.first_up, old.stack.first_up)
        same_cards = self.stack.cards[:count] == old.stack.cards[:count]
        return count if same_cards and self.spots[:count] == old.spots[:count] else 0


class Scene(NamedTuple):
    position: Position
    piles: dict[Slot, PileView]
    card_marks: dict[Grab, str]  # CSS classes
    slot_marks: dict[Slot, str]
    coming: dict[Slot, Card]  # in study mode, what the next deal lays on each column
    arrow: str  # an SVG path
    overflow: int  # how far the table scrolls, to open its most folded column

    def structure(self, slot: Slot) -> list[str]:
        """Each card's CSS classes: whether it can move, follows the card under it, and is covered."""
        (cards, first_up, first_movable), follows = self.piles[slot].stack, self.position.profile.builds_on
        last = len(cards) - 1 if slot in COLUMNS else 0
        return [
            (" movable" if at >= first_movable else " blocked" if slot in IN_PLAY else "")
            + (" break" if slot in COLUMNS and at > first_up and not follows(card, cards[at - 1]) else "")
            + (" covered" if at < last else "")
            for at, card in enumerate(cards)
        ]

    @property
    def look(self) -> str:
        """Classes for <html>, by which the columns take the room of piles that have emptied."""
        return "" if self.position.devil else " no-devil" if self.position.stock else " no-devil no-stock"


def scene_of(position: Position, geometry: Geometry, highlights: Highlights) -> Scene:
    piles = {}
    for slot in SLOTS:
        cards = stack(position, slot)
        spots = geometry.spots(slot, len(cards.cards), cards.first_up)
        piles[slot] = PileView(cards, spots, geometry.study and slot in COLUMNS)
    marks = _Marks(position, piles)
    dealt = [str(number) for number in position.next_deal()]
    marks.add_state(dealt)
    marks.add_highlights(highlights)
    overflows = {
        slot: geometry.overflow(slot, len(piles[slot].spots), piles[slot].stack.first_up) for slot in COLUMNS
    }
    for slot in filter(overflows.get, COLUMNS):
        marks.slots[slot] += " folded"
    return Scene(
        position,
        piles,
        dict(marks.cards),
        dict(marks.slots),
        dict(zip(dealt, position.stock, strict=False)) if geometry.study else {},
        _arrow(position, geometry, highlights.suggested),
        max(overflows.values()),
    )


class _Marks:
    def __init__(self, position: Position, piles: dict[Slot, PileView]) -> None:
        self.position, self.piles = position, piles
        self.cards: defaultdict[Grab, str] = defaultdict(str)
        self.slots: defaultdict[Slot, str] = defaultdict(str)

    def add_state(self, dealt: list[Slot]) -> None:
        position = self.position
        for slot, pile in self.piles.items():
            if not pile.spots:
                self.slots[slot] += " empty"
        for slot, column in zip(COLUMNS, position.columns, strict=True):
            if slot in dealt:
                self.slots[slot] += " dealt last-deal" if len(dealt) == len(position.stock) else " dealt"
            elif position.stock and column.is_skipped(position.profile):
                self.slots[slot] += " skipped"
        self.slots[DEVIL] += f" holds-{len(position.devil)}"
        if position.devil and position.fits_foundation(position.devil[-1]):
            self._mark_top(DEVIL, " ready")

    def add_highlights(self, highlights: Highlights) -> None:
        chosen, options, over, suggested, finds, cursor, marked = highlights
        for grab in marked.cards:
            self.cards[grab] += " marked"
        if marked.hinted:
            self.cards[marked.hinted] += " hinted"
        if chosen:
            self._select(chosen)
        for move in options:
            self._mark_top(landing(self.position, move), " target over" if move == over else " target")
        if suggested == DEAL:
            self._mark_top(STOCK, " target")
        elif suggested:
            self._select(lifted(self.position, suggested))
            self._mark_top(landing(self.position, suggested), " target")
        if finds:
            self._show_finds(finds)
        elif cursor:
            self.cards[cursor] += " cursor"

    def _select(self, grab: Grab) -> None:
        for at in range(grab.at, len(self.piles[grab.slot].spots)):
            self.cards[Grab(grab.slot, at)] += " selected"

    def _mark_top(self, slot: Slot, mark: str) -> None:
        if count := len(self.piles[slot].spots):
            self.cards[Grab(slot, count - 1)] += mark
        else:
            self.slots[slot] += mark

    def _show_finds(self, finds: Finds) -> None:
        for slot in IN_PLAY:
            for grab in (Grab(slot, at) for at in range(len(self.piles[slot].spots))):
                if not (grab in finds.sought or grab in finds.parents or grab == finds.held):
                    self.cards[grab] += " dimmed"
        for grab in finds.sought | finds.parents:
            self.cards[grab] += " found" if grab in finds.sought else " target"


def _arrow(position: Position, geometry: Geometry, move: Move | None) -> str:
    """A bowed arrow from a move's cards to their place."""
    if move is None or move == DEAL:
        return ""
    source = geometry.card_rect(position, lifted(position, move))
    target = geometry.card_rect(position, top(position, landing(position, move)))
    width = geometry.card_width
    x1, y1 = source.x + width / 2, source.y + source.height * 0.55
    x2, y2 = target.x + width / 2, target.y + target.height * 0.55
    bow = min(hypot(x2 - x1, y2 - y1) * 0.3, width * 1.6)
    bend_x, bend_y = (x1 + x2) / 2, (y1 + y2) / 2 + bow
    heading, barb = atan2(y2 - bend_y, x2 - bend_x), max(9, width * 0.22)
    left, right = (
        f"{x2 - barb * cos(heading + t):.0f} {y2 - barb * sin(heading + t):.0f}" for t in (-0.5, 0.5)
    )
    tip = f"{x2:.0f} {y2:.0f}"
    return f"M{x1:.0f} {y1:.0f}Q{bend_x:.0f} {bend_y:.0f} {tip}M{left}L{tip}L{right}"
