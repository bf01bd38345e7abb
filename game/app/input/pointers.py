"""Telling what a press on the table is: a tap, a drag, a long press, or nothing that was meant."""

from math import dist
from typing import NamedTuple

from game.app.handlers import handles
from game.engine import Card, Move, Position
from game.engine.moves import DEVIL, STOCK
from game.language import tr
from game.table.commands import Do
from game.table.input import gestures
from game.table.input.finder import Finds, awaited, find
from game.table.layout import Geometry, Point, Rect
from game.table.scene import Highlights
from game.table.slots import FOUNDATIONS, SLOTS, Grab, Slot, pile_of
from game.table.view import After

from ..events import Pointer
from ..state import State
from . import placing

# A press that strays this many pixels, or half a card's width if that is less, is no longer a tap.
_SLIP = 16
# A tap that begins this soon after another, and this near, is the second half of a double tap.
_DOUBLE_TAP_SECONDS, _DOUBLE_TAP_SLOP = 0.5, 24
_LONG_PRESS_SECONDS = 0.5
_RESTING_SECONDS = 2  # A slow press on the stock still deals, but not one as long as this.
_BAIZE = Grab("", -1)


class Press:
    """One pointer on the table. Dropping this record cancels all that it was doing."""

    def __init__(self, down: Pointer, grab: Grab) -> None:
        self.down, self.grab = down, grab
        self.offset: Point | None = None  # set once its cards follow it
        self.options: list[Move] = []
        self.over: Slot | None = None
        self.has_strayed = self.is_long = False

    @property
    def is_resting(self) -> bool:
        """As a thumb does, while another finger plays."""
        return not self.offset and (self.grab.at < 0 or self.is_long)


class Tap(NamedTuple):
    grab: Grab
    point: Point
    seconds: float
    led_to: Position
    has_moved: bool


class Pointers:
    def __init__(self, state: State) -> None:
        self.state = state
        self.finds: Finds | None = None  # what the card finder has lit
        self._measured = Geometry(0, 0, dict.fromkeys(SLOTS, Rect(0, 0, 0, 0)))
        self.press: Press | None = None
        self._last_tap: Tap | None = None

    @property
    def geometry(self) -> Geometry:
        return self._measured._replace(study=self.state.player.settings.study)

    @property
    def held(self) -> tuple[Grab, Point] | None:
        return (self.press.grab, self.press.offset) if self.press and self.press.offset else None

    def resize(self, geometry: Geometry) -> None:
        # A press outlasts a message that takes some room from the table, but not a window that is turned.
        shifts = map(dist, geometry.corners()[:10], self._measured.corners()[:10])
        if self.press and not self.press.is_resting and max(shifts) > geometry.card_width:
            self.let_go()
        self._measured = geometry

    def update(self) -> None:
        if self.state.panel:
            self.let_go()

    @handles(Do.LET_GO)
    def let_go(self) -> None:
        self.press = self.finds = None

    def highlights(self, cursor: Grab | None) -> Highlights:
        state, press, finds = self.state, self.press, self.finds
        plain = Highlights(cursor=cursor, finds=finds, marked=state.shown.marked)
        if press and press.offset:
            target = pile_of(press.over) if press.over else None
            over = next((move for move in press.options if move.target == target), None)
            return plain._replace(options=press.options, over=over, cursor=None)
        if chosen := state.here.chosen:
            return plain._replace(chosen=chosen, options=gestures.moves_within(state.position, chosen))
        if finds:
            return plain._replace(options=press.options if press else ())
        return plain._replace(suggested=state.suggested)

    def point(self, event: Pointer) -> None:
        if event.phase == "down":
            self._down(event)
        elif event.phase == "up":
            self._up(event)
        elif event.phase == "cancel" and self._press_of(event):
            self.let_go()

    def move(self, event: Pointer) -> bool:
        """Follow a pointer. True if more has changed than where the held cards are."""
        if not (press := self._press_of(event)):
            return False
        position, geometry, grab = self.state.position, self.geometry, press.grab
        offset = Point(event.point.x - press.down.point.x, event.point.y - press.down.point.y)
        distance, slip = dist(offset, (0, 0)), min(_SLIP, geometry.card_width / 2)
        was = press.offset is None, press.has_strayed, press.over
        if distance >= slip and not press.has_strayed:
            press.has_strayed, self.state.here.chosen = True, None
        if press.offset is None:
            if distance < slip / 2 or not gestures.is_movable(position, grab):
                return press.has_strayed != was[1]
            press.options = gestures.moves_of(position, grab)
            self.finds = awaited(position, grab.at) if grab.slot == DEVIL and not press.options else None
        press.offset, rect = offset, geometry.card_rect(position, grab)
        held = rect._replace(x=rect.x + offset.x, y=rect.y + offset.y)
        press.over = gestures.drop_slot(geometry, grab, held, press.options)
        return was != (False, press.has_strayed, press.over)

    @handles(Do.LINGER)
    def linger(self) -> None:
        """A press has stayed put for a while: find its card."""
        press, position = self.press, self.state.position
        if press and not (press.offset or press.has_strayed):
            press.is_long = True
            if press.grab.at >= 0 and (card := gestures.face_at(position, press.grab)):
                press.options = gestures.moves_of(position, press.grab)
                if press.grab.slot == DEVIL:
                    self.ask_devil(press.grab.at)
                else:
                    self.look_for({card}, () if press.grab.slot in FOUNDATIONS else SLOTS)

    def look_for(self, cards: set[Card], goes_to: tuple[Slot, ...] = SLOTS) -> None:
        self.finds = find(self.state.position, cards, goes_to)
        self.state.speak(self.finds.words)

    def ask_devil(self, at: int | None = None) -> None:
        """Light what a Devil's card is waiting for: the next one, unless its place is given."""
        devil = self.state.position.devil
        self.finds = awaited(self.state.position, len(devil) - 1 if at is None else at) if devil else None
        self.state.say(self.finds.words if self.finds else tr("The Devil's Six is empty."))

    def _press_of(self, event: Pointer) -> Press | None:
        return self.press if self.press and self.press.down.id == event.id else None

    def _down(self, event: Pointer) -> None:
        press, grab = self.press, self.geometry.find(self.state.position, event.point) or _BAIZE
        # Whatever came down before a pen is the hand that holds it.
        if not press or press.is_resting or press.down.id == event.id or event.is_pen:
            self.press, self.finds = Press(event, grab), None
            self.state.effects.append(After(_LONG_PRESS_SECONDS, Do.LINGER))
        elif press.offset or grab.at >= 0:
            self.let_go()  # A second finger.

    def _up(self, event: Pointer) -> None:
        self.move(event)
        if not (press := self._press_of(event)):
            return
        self.let_go()
        if press.has_strayed and press.over:
            placing.drop(self.state, press.grab, press.over)
        elif press.has_strayed and press.grab.at >= 0 and press.grab.slot != STOCK:
            placing.can_lift(self.state, press.grab)  # Only now: a swipe that scrolls is never released.
        elif self._is_tap(press, event):
            before = self.state.position
            placing.tap(self.state, press.grab)
            after = self.state.position
            self._last_tap = Tap(press.grab, event.point, event.seconds, after, after is not before)

    def _is_tap(self, press: Press, up: Pointer) -> bool:
        down, slot, geometry = press.down, press.grab.slot, self.geometry
        # By the events' own times: on a busy device the timer can come before a quick release is heard.
        seconds = up.seconds - down.seconds
        is_slow = (
            seconds >= _RESTING_SECONDS if slot == STOCK else press.is_long and seconds >= _LONG_PRESS_SECONDS
        )
        # On narrow columns, a drag from the edge of one to the next is as short as a slip.
        is_far = dist(down.point, up.point) > geometry.card_width / 3
        has_left = is_far and slot and not geometry.reach(slot).contains(up.point)
        return not (press.has_strayed or is_slow or has_left or self._is_second_tap(press))

    def _is_second_tap(self, press: Press) -> bool:
        last, down, position = self._last_tap, press.down, self.state.position
        if not last or last.led_to is not position or down.seconds - last.seconds >= _DOUBLE_TAP_SECONDS:
            return False
        is_near = dist(down.point, last.point) < _DOUBLE_TAP_SLOP
        if last.has_moved and last.grab.slot == press.grab.slot:
            return is_near or last.grab.slot == STOCK
        # A message that the first tap brought up may have scaled the table, and put another card there.
        return is_near and last.grab != self.geometry.find(position, last.point) == press.grab
