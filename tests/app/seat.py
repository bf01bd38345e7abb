"""A player at the mid-end, with no browser."""

from dataclasses import replace

from game.app.desk import desk_of
from game.app.hands import Hands
from game.app.keys import Keys
from game.app.midend import App
from game.engine import History, Move
from game.player.session import Session
from game.player.storage import MemoryStorage
from game.table.layout import Geometry, Point, Rect
from game.table.scene import scene_of
from game.table.slots import COLUMNS, FOUNDATIONS, Grab, top


def geometry(width=100, room=700):
    height, pitch = width * 1.4, width * 1.1
    slots = {slot: Rect(pitch * index, 4 * width, width, room) for index, slot in enumerate(COLUMNS)}
    slots |= {slot: Rect(pitch * index, 2 * width, width, height) for index, slot in enumerate(FOUNDATIONS)}
    slots |= {"D": Rect(0, 0, width * 5.5, height), "S": Rect(pitch * 9, 0, width, height)}
    return Geometry(width, height, slots)


class Seat:
    def __init__(self, start=1, **settings):
        """`start` is a deal number, a Game or a Position."""
        self.session = Session(MemoryStorage())
        self.session.start(f"#deal={start if isinstance(start, int) else getattr(start, 'deal', 1)}")
        self.session.change_settings(**settings)
        if hasattr(start, "moves"):
            self.session.record(start.history)
        elif not isinstance(start, int):
            self.session.attempt = replace(self.session.attempt, history=History(1, (), 0, (start,)))
        self.app = App(self.session)
        self.hands = Hands(self.app, geometry())
        self.keys = Keys(self.hands)
        self._seconds = 0

    @property
    def moves(self):
        return " ".join(map(str, self.app.history.moves))

    @property
    def says(self):
        return self.app.message.text

    @property
    def desk(self):
        return desk_of(self.app, None)

    @property
    def scene(self):
        return scene_of(self.app.position, self.hands.geometry, self.hands.highlights(None))

    def marked(self, mark):
        """The cards, as (slot, at), and the empty slots that have this mark."""
        marks = self.scene.card_marks | self.scene.slot_marks
        return {place for place, classes in marks.items() if mark in classes.split()}

    def point(self, slot, at=None):
        grab = top(self.app.position, slot) if at is None else Grab(slot, at)
        rect = self.hands.geometry.card_rect(self.app.position, grab)
        return Point(rect.x + 50, rect.y + 5)

    def tap(self, slot, at=None):
        self.tap_at(self.point(slot, at))

    def tap_at(self, point, after=1.0):
        self._seconds += after
        self.hands.down(1, point)
        self.hands.up(1, point, self._seconds)

    def drag(self, start, end):
        self.hands.down(1, start)
        self.hands.move(1, end)
        self.hands.up(1, end, 0)

    def press(self, *keys):
        for key in keys:
            self.keys.press(key)

    def play(self, moves):
        for move in moves.split():
            assert self.app.play(Move.parse(move)), self.says
