"""Picking cards up and putting them down, by pointer or by choosing one pile and then another."""

from dataclasses import dataclass, field
from math import dist

from game.engine import Card, IllegalMove, Move
from game.engine.moves import DEAL, STOCK
from game.table import handling, speech
from game.table.finder import Finds, find
from game.table.layout import Geometry, Point
from game.table.scene import Highlights
from game.table.slots import Grab, Slot, pile_of, stack

from .midend import App

# A press that strays further than this many pixels is a drag.
_TAP_SLOP = 7
# A tap this soon after one that moved a card, and this near, is the second half of a double tap.
_DOUBLE_TAP_SECONDS, _DOUBLE_TAP_SLOP = 0.35, 10


@dataclass
class Press:
    """One pointer on the table. Dropping this record cancels all that it was doing."""

    pointer: int
    start: Point
    grab: Grab
    offset: Point | None = None  # set once it is a drag
    options: list[Move] = field(default_factory=list)
    over: Slot | None = None
    lingered: bool = False


class Hands:
    def __init__(self, app: App, geometry: Geometry) -> None:
        self.app, self.geometry = app, geometry
        self.press: Press | None = None
        self.finds: Finds | None = None
        self.shaken: Grab | None = None  # for the page to take, once
        self._last_moving_tap: tuple[Point, float] | None = None
        app.watchers.append(self.cancel)

    def highlights(self, cursor: Grab | None) -> Highlights:
        app, press = self.app, self.press
        if press and press.offset:
            target = pile_of(press.over) if press.over else None
            over = next((move for move in press.options if move.target == target), None)
            return Highlights(options=press.options, over=over)
        if app.chosen:
            options = handling.moves_within(app.position, app.chosen)
            return Highlights(app.chosen, options, finds=self.finds, cursor=cursor)
        return Highlights(suggested=None if self.finds else app.suggested, finds=self.finds, cursor=cursor)

    def down(self, pointer: int, point: Point) -> None:
        if self.press and self.press.pointer != pointer:
            self.cancel()  # A second finger.
        elif grab := self.geometry.find(self.app.position, point):
            self.press = Press(pointer, point, grab)
        else:
            self.app.chosen = None

    def move(self, pointer: int, point: Point) -> bool:
        """Follow a pointer. True if more has changed than where the held cards are."""
        press = self.press
        if not press or press.pointer != pointer:
            return False
        beginning = press.offset is None
        if beginning and (dist(point, press.start) < _TAP_SLOP or press.grab.slot == STOCK):
            return False
        if beginning and not self._lift(press):
            return True
        press.offset = Point(point.x - press.start.x, point.y - press.start.y)
        rect = self.geometry.card_rect(self.app.position, press.grab)
        held = rect._replace(x=rect.x + press.offset.x, y=rect.y + press.offset.y)
        was_over, press.over = press.over, handling.drop_slot(self.geometry, press.grab, held, press.options)
        return beginning or press.over != was_over

    def linger(self) -> None:
        """A press has stayed put for a while: find its card."""
        press = self.press
        if press and not press.offset:
            cards, first_up, _ = stack(self.app.position, press.grab.slot)
            if press.grab.at >= first_up:
                press.lingered = True
                self.look_for({cards[press.grab.at]})

    def up(self, pointer: int, point: Point, seconds: float) -> None:
        self.move(pointer, point)
        press = self.press
        if not press or press.pointer != pointer:
            return
        self.cancel()
        if press.offset and press.over:
            try:
                self.app.play(handling.dropped_move(self.app.position, press.grab, press.over))
            except IllegalMove as error:
                self.app.refuse(error)
        elif not (press.offset or press.lingered):
            self._tap(press.grab, point, seconds)

    def cancel(self) -> None:
        self.press = self.finds = None

    def look_for(self, cards: set[Card]) -> None:
        self.finds = find(self.app.position, cards)
        self.app.spoken = self.finds.report()

    def choose(self, slot: Slot, at: int | None = None) -> None:
        """Pick up from a pile, or put down on it what was picked up. Twice on one pile is the best place."""
        app, chosen = self.app, self.app.chosen
        if slot == STOCK:
            app.play(DEAL)
        elif chosen and chosen.slot == slot:
            self._send(chosen, handling.moves_within(app.position, chosen))
        elif chosen:
            app.play(handling.placed_move(chosen, slot))
        else:
            grab = Grab(slot, stack(app.position, slot).first_movable if at is None else at)
            if self._is_movable(grab):
                app.chosen, app.remark = grab, None
                app.spoken = self._picked_up(grab)

    def _picked_up(self, grab: Grab) -> str:
        position = self.app.position
        head, *rest = stack(position, grab.slot).cards[grab.at :]
        options = "; ".join(
            speech.move_name(position, move) for move in handling.moves_within(position, grab)
        )
        cards = head.name + (f" and {len(rest)} more" if rest else "")
        return f"Picked up the {cards}. Moves: {options or 'none'}."

    def _lift(self, press: Press) -> bool:
        self.finds = self.app.chosen = None
        if press.grab.at < 0 or not self._is_movable(press.grab):
            self.press = None
            return False
        press.options = handling.moves_of(self.app.position, press.grab)
        return True

    def _tap(self, grab: Grab, point: Point, seconds: float) -> None:
        app, last = self.app, self._last_moving_tap
        self._last_moving_tap = None
        if grab.slot == STOCK:
            app.play(DEAL)
            return
        if last and seconds - last[1] < _DOUBLE_TAP_SECONDS and dist(point, last[0]) < _DOUBLE_TAP_SLOP:
            return
        before = app.position
        if app.chosen and app.chosen.slot == grab.slot:
            app.chosen = None
        elif app.chosen or (app.session.settings.tap_to_select and grab.at >= 0):
            self.choose(grab.slot, grab.at)
        elif grab.at >= 0 and self._is_movable(grab):
            self._send(grab, handling.moves_of(before, grab))
        if app.position is not before:
            self._last_moving_tap = point, seconds

    def _send(self, grab: Grab, options: list[Move]) -> None:
        try:
            self.app.play(handling.best_move(self.app.position, grab, options))
        except IllegalMove as error:
            self.app.refuse(error)
            self.shaken = grab

    def _is_movable(self, grab: Grab) -> bool:
        try:
            handling.check_movable(self.app.position, grab)
        except IllegalMove as error:
            self.app.refuse(error)
            return False
        return True
