"""Where each card lies, in pixels, given where the style sheet has put the slots."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from math import floor, inf
from typing import NamedTuple

from game.engine import Position
from game.engine.moves import DEVIL, STOCK

from .slots import COLUMNS, Grab, Slot, stack

# The least of a face-up card that shows. A column that needs more room than this leaves is folded.
LEAST_STRIP = 11
_LEAST_HIDDEN_STRIP = 3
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


class Spread(NamedTuple):
    """How much shows of each covered card in a column that has room, in card widths."""

    face_up: float
    face_down: float


class Geometry(NamedTuple):
    card_width: float
    card_height: float
    slots: Mapping[Slot, Rect]
    study: bool = False  # face-down cards need a readable strip too
    spread: Spread = Spread(0.5, 0.2)
    scrolled: int = 0  # how far the player has pulled folded columns open

    def corners(self) -> list[Point]:
        """Where the slots are, whatever room the columns have below."""
        return [Point(rect.x, rect.y) for rect in self.slots.values()]

    def spots(self, slot: Slot, count: int, first_up: int) -> tuple[Spot, ...]:
        rect = self.slots[slot]
        x, y = round(rect.x), round(rect.y)
        if slot in COLUMNS:
            return _column(x, y, self._fan(rect, count, first_up), self.scrolled)
        if slot == DEVIL:
            return self._devil(rect, count)
        rise = max(round(self.card_width / 45), 1) if slot == STOCK else 0
        return _squared_up(x, y, count, rise)

    def overflow(self, slot: Slot, count: int, first_up: int) -> int:
        """How much longer than its room a column is, even with its cards closed up."""
        return _overflow(self._fan(self.slots[slot], count, first_up))

    def card_rect(self, position: Position, grab: Grab) -> Rect:
        """Where a card lies, or where the first would lie in an empty slot."""
        cards, first_up, _ = stack(position, grab.slot)
        x, y, _ = self.spots(grab.slot, max(len(cards), 1), first_up)[max(grab.at, 0)]
        return Rect(x, y, self.card_width, self.card_height)

    def reach(self, slot: Slot) -> Rect:
        """The area that counts as a slot. A column with no pile below it runs on past the window's edge."""
        rect = self.slots[slot]
        if slot == STOCK:
            return rect._replace(y=rect.y - _STOCK_MARGIN, height=rect.height + _STOCK_MARGIN)
        runs_on = slot in COLUMNS and self.slots[DEVIL].y < rect.y + rect.height
        return rect._replace(height=inf) if runs_on else rect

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

    def _fan(self, rect: Rect, count: int, first_up: int) -> "_Fan":
        face_up, face_down = (round(share * self.card_width) for share in self.spread)
        room = max(floor(rect.height - self.card_height), count)
        countable = max(round(self.card_width / 8), _LEAST_HIDDEN_STRIP)
        return _Fan(room, count, 0 if self.study else first_up, face_up, face_down, countable)

    def _devil(self, rect: Rect, count: int) -> tuple[Spot, ...]:
        """Down a column, or along a row that ends beside the stock."""
        x, across, down = rect.x, (rect.width - self.card_width) / 5, (rect.height - self.card_height) / 5
        if self.slots[STOCK].x < rect.x:
            x, across = x + 5 * across, -across
        strip = floor(down) if 1 <= down < self.spread.face_up * self.card_width else 0
        return tuple(
            Spot(round(x + across * at), round(rect.y + down * at), strip if at < count - 1 else 0)
            for at in range(count)
        )


class _Fan(NamedTuple):
    """All that decides how a column lies. No other column is in it, so a move shifts only its own two."""

    room: int  # how far below the first card the last may begin
    cards: int
    hidden: int
    face_up: int
    face_down: int
    countable: int  # the least of a face-down card that shows while there is any room


@lru_cache(maxsize=256)
def _strips(fan: _Fan) -> tuple[int, ...]:
    """How much shows of each covered card. Face-down ones close up first, but can still be counted."""
    room, count, hidden, strip, hidden_strip, countable = fan
    shown = max(count - hidden - 1, 0)
    if shown:
        strip = max(min(strip, (room - hidden * countable) // shown), LEAST_STRIP)
    if hidden:
        hidden_strip = max(min(hidden_strip, (room - shown * strip) // hidden), _LEAST_HIDDEN_STRIP)
    return (hidden_strip,) * hidden + (strip,) * shown


def _overflow(fan: _Fan) -> int:
    return max(sum(_strips(fan)) - fan.room, 0)


@lru_cache(maxsize=256)
def _column(x: int, y: int, fan: _Fan, scrolled: int) -> tuple[Spot, ...]:
    strips = _strips(fan)
    drops = list(accumulate(strips, initial=0))[: fan.cards]
    if overflow := _overflow(fan):
        drops = _folded(drops, fan.room, max(overflow - scrolled, 0))
    squeezed = [strip if at >= fan.hidden and strip < fan.face_up else 0 for at, strip in enumerate(strips)]
    return tuple(Spot(x, y + drop, strip) for drop, strip in zip(drops, [*squeezed, 0], strict=False))


def _folded(drops: list[int], room: int, rise: int) -> list[int]:
    """Slide a column up. Cards that would leave its room gather at that end, so the last is always seen."""
    last = len(drops) - 1
    edge = 2 if last * 4 <= room else 1
    return [min(max(drop - rise, at * edge), room - (last - at) * edge) for at, drop in enumerate(drops)]


@lru_cache(maxsize=256)
def _squared_up(x: int, y: int, count: int, rise: int) -> tuple[Spot, ...]:
    return tuple(Spot(x, y - rise * (at // _STOCK_CARDS_A_LAYER), 0) for at in range(count))
