"""Where each card lies, in pixels, given where the style sheet has put the slots."""

from collections.abc import Mapping
from functools import lru_cache
from math import floor, inf
from typing import NamedTuple

from game.engine import Position
from game.engine.moves import DEVIL, STOCK

from .slots import COLUMNS, Grab, Slot, stack

# The least of a face-up card that shows. A column that needs more room than this leaves is scrolled.
LEAST_STRIP = 11
_LEAST_HIDDEN_STRIP = 3
# From this width up a card has pips and a smaller index; static/cards.css has the same figure.
_ROOMY_CARD = 62
_STOCK_CARDS_A_LAYER = 14
_STOCK_MARGIN = 8


class Point(NamedTuple):
    x: float
    y: float


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def contains(self, point: Point) -> bool:
        return 0 <= point.x - self.x <= self.width and 0 <= point.y - self.y <= self.height

    def overlap(self, other: "Rect") -> float:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return across * down if across > 0 and down > 0 else 0


class Spot(NamedTuple):
    """A card's top left corner, and the strip that its index must shrink to: 0 where there is room."""

    x: float
    y: float
    strip: float


class Geometry(NamedTuple):
    card_width: float
    card_height: float
    slots: Mapping[Slot, Rect]
    study: bool = False  # face-down cards need a readable strip too

    def corners(self) -> list[Point]:
        """Where the slots are, whatever room the columns have below."""
        return [Point(rect.x, rect.y) for rect in self.slots.values()]

    def spots(self, slot: Slot, count: int, first_up: int) -> tuple[Spot, ...]:
        hidden = 0 if self.study else first_up
        return _spots(slot, self.slots[slot], self.card_width, self.card_height, count, hidden)

    def card_rect(self, position: Position, grab: Grab) -> Rect:
        """Where a card lies, or where the first would lie in an empty slot."""
        cards, first_up, _ = stack(position, grab.slot)
        x, y, _ = self.spots(grab.slot, max(len(cards), 1), first_up)[max(grab.at, 0)]
        return Rect(x, y, self.card_width, self.card_height)

    def reach(self, slot: Slot) -> Rect:
        """The area that counts as a slot. A column's runs on below the window, and the stock stands proud."""
        rect = self.slots[slot]
        if slot == STOCK:
            return rect._replace(y=rect.y - _STOCK_MARGIN, height=rect.height + 2 * _STOCK_MARGIN)
        return rect._replace(height=inf) if slot in COLUMNS else rect

    def find(self, position: Position, point: Point) -> Grab | None:
        """The card under a point, with `at` -1 for a bare part of a slot. Cards in flight count as landed."""
        for slot in self.slots:
            if self.reach(slot).contains(point):
                cards, first_up, _ = stack(position, slot)
                spots = self.spots(slot, len(cards), first_up)
                under = (
                    at
                    for at, (x, y, _) in enumerate(spots)
                    if Rect(x, y, self.card_width, self.card_height).contains(point)
                )
                return Grab(slot, max(under, default=-1))
        return None


@lru_cache(maxsize=256)
def _spots(slot: Slot, rect: Rect, width: float, height: float, count: int, hidden: int) -> tuple[Spot, ...]:
    x, y = round(rect.x), round(rect.y)
    if slot in COLUMNS:
        spots = []
        for at, strip in enumerate(_strips(rect.height - height, width, count, hidden)):
            spots.append(Spot(x, y, _squeeze(strip, width) if at >= hidden else 0))
            y += strip
        return (*spots, Spot(x, y, 0))[:count]
    if slot == DEVIL:
        across, down = (rect.width - width) / 5, (rect.height - height) / 5
        strips = [_squeeze(floor(down), width)] * (count - 1) + [0]
        return tuple(Spot(x + round(across * at), y + round(down * at), strips[at]) for at in range(count))
    if slot == STOCK:
        rise = 1 if width < _ROOMY_CARD else 2
        return tuple(Spot(x, y - rise * (at // _STOCK_CARDS_A_LAYER), 0) for at in range(count))
    return (Spot(x, y, 0),) * count


def _squeeze(strip: int, width: float) -> int:
    return strip if strip < (width * 0.3 if width >= _ROOMY_CARD else width * 0.39 + 3) else 0


def _strips(room: float, width: float, count: int, hidden: int) -> list[int]:
    """How much shows of each covered card. Face-down cards close up first, then the others."""
    shown = max(count - hidden - 1, 0)
    strip = round(width * (0.32 if width >= _ROOMY_CARD else 0.6))
    hidden_strip = round(width * 0.15)
    if hidden:
        hidden_strip = max(min(hidden_strip, floor((room - shown * strip) / hidden)), _LEAST_HIDDEN_STRIP)
    if shown:
        strip = max(min(strip, floor((room - hidden * hidden_strip) / shown)), LEAST_STRIP)
    return [hidden_strip] * hidden + [strip] * shown
