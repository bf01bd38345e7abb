"""A player at the app, with no browser. All that it does goes through `dispatch`."""

import re
from html import unescape
from html.parser import HTMLParser

from game.analysis.jobs import FindFinish
from game.analysis.runner import JobNews, Runner, pack, unpack
from game.app.dispatch import App
from game.app.events import Key, Pointer, Visit, Window
from game.app.handlers import HANDLERS
from game.app.state import Shown
from game.engine import History, Move
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from game.table.layout import Geometry, Point, Rect
from game.table.look import Device
from game.table.slots import COLUMNS, FOUNDATIONS, Grab, top
from game.table.view import After, Ask, Cue, Download, Speak
from tests.player.visits import visit


def _kinds(kind):
    return [kind, *(each for child in kind.__subclasses__() for each in _kinds(child))]


_SHOWN = {kind.__name__ for kind in _kinds(Shown)}
# The commands that act on what is shown.
ON_THE_TABLE = [
    *(
        command
        for command in Do
        if any(on or function.__qualname__.partition(".")[0] in _SHOWN for function, on in HANDLERS[command])
    ),
    do.Seek(1),
]
ANSWERS = {}


def geometry(width=100, room=700):
    height, pitch = width * 1.4, width * 1.1
    slots = {slot: Rect(pitch * index, 4 * width, width, room) for index, slot in enumerate(COLUMNS)}
    slots |= {slot: Rect(pitch * index, 2 * width, width, height) for index, slot in enumerate(FOUNDATIONS)}
    slots |= {"D": Rect(0, 0, width * 5.5, height), "S": Rect(pitch * 9, 0, width, height)}
    return Geometry(width, height, slots)


def text_of(markup):
    return " ".join(unescape(re.sub("<[^>]*>", " ", markup or "")).split())


class _Buttons(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.found, self._open = [], None
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        if "data-do" in (attributes := dict(attributes)):
            self._open = attributes | {"text": ""}

    def handle_data(self, data):
        if self._open:
            self._open["text"] += data

    def handle_endtag(self, tag):
        if tag == "button" and (button := self._open):
            name = button.get("aria-label") or button["text"].strip()
            self.found.append((name, do.read_command(button["data-do"], button.get("data-arg", ""))))
            self._open = None


class Seat:
    def __init__(self, start=1, *, storage=None, clock=None, journal=None, **settings):
        """`start` is a deal number, a Game, a Position, an address's fragment, or None to resume."""
        self.storage, self._clock = journal or storage or MemoryStorage(), clock
        self.player = visit(self.storage, clock=clock)
        self.games, self.referee = self.player.games, self.player.referee
        if settings:
            self.player.preferences.change(**settings)
        if start is not None and not isinstance(start, str):
            self.player.open(
                str(start if isinstance(start, int) else start.deal if hasattr(start, "moves") else 1)
            )
        if hasattr(start, "moves"):
            self.referee.record(start if isinstance(start, History) else start.history)
        elif hasattr(start, "columns"):
            self.games.in_hand = self.games.in_hand._replace(replayed=History(1, (), 0, (start,)))
        self.app = App(self.player, journal, "https://example.org/")
        self.state = self.app.state
        self.effects, self.jobs, self._runner, self._seconds = [], {}, Runner(), 0
        if isinstance(start, str):
            self.run(do.Address(start))
        self.send(Window(geometry(), Device(False, False, False)))
        self.run(Do.REFRESH)

    def send(self, event):
        self.view = self.app.dispatch(event)
        self.effects += self.view.effects
        for effect in self.view.effects:
            if isinstance(effect, Ask):
                self.jobs = dict(unpack(effect.request))
                self._runner.receive(effect.request)
        if isinstance(next(iter(self.jobs.values()), None), FindFinish):
            self.step()

    def run(self, command):
        """A command, and all that it leaves to be done at once, such as an import."""
        self.send(command)
        while due := [
            each.command for each in self.view.effects if isinstance(each, After) and not each.seconds
        ]:
            self.send(min(due))

    def step(self):
        """The worker's next reply, from its real jobs stepped here. No job is worked out twice in one run."""
        number, job = next(iter(self.jobs.items()))
        reply = pack(JobNews(number, 1, ANSWERS[job], is_done=True)) if job in ANSWERS else None
        while not reply:
            reply = self._runner.step()
        if (read := unpack(reply)).is_done:
            ANSWERS[job] = read.answer
        self.send(do.Reply(reply))

    def finish(self, answer=None):
        """The job that comes first, with this answer or else its real one."""
        number = next(iter(self.jobs))
        if answer is not None:
            self.send(do.Reply(pack(JobNews(number, 1, answer, is_done=True))))
        while number == next(iter(self.jobs), None):
            self.step()

    def wait(self, until=lambda: False):
        """Until the worker has nothing left to do."""
        while self.jobs and not until():
            self.step()

    def ask(self, command):
        """A command that counts as help: agree to that, and wait while its progress shows."""
        self.run(command)
        if "Go ahead" in self.names:
            self.click("Go ahead")
        self.wait(lambda: self.around_table.progress is None)

    def crash_worker(self):
        self.jobs, self._runner = {}, Runner()
        self.send(Do.WORKER_CRASHED)

    # The browser's history

    def back(self):
        *path, _ = self._ahead = self.view.path
        assert path, "Back would leave the site"
        self.send(Visit(tuple(path), "step"))

    def forward(self):
        """To where the last Back came from."""
        self.send(Visit(self._ahead, "step"))

    def reload_page(self):
        """Gives the new page's seat."""
        self.run(Do.HIDE)
        seat = Seat(None, storage=self.storage, clock=self._clock)
        seat.send(Visit(self.view.path, "load"))
        return seat

    # What is on the page

    @property
    def buttons(self):
        """Each button in reach but those of index.html, as its name and its command."""
        around_table, panel = self.around_table, self.view.panel
        return _Buttons(
            panel.body or ""
            if panel
            else around_table.notices
            + around_table.ending.markup
            + around_table.side_panel
            + around_table.offers
        ).found

    @property
    def names(self):
        return [name for name, _ in self.buttons]

    def click(self, *names):
        """Press the first button whose name holds each of these in turn."""
        for wanted in names:
            found = [command for name, command in self.buttons if wanted in name]
            assert found, f"no {wanted!r} among {self.names}"
            self.run(found[0])

    def menu(self, *names):
        self.run(Do.MENU)
        self.click(*names)

    @property
    def around_table(self):
        return self.view.around_table

    @property
    def scene(self):
        return self.view.scene

    @property
    def position(self):
        return self.state.position

    @property
    def moves(self):
        return " ".join(map(str, self.state.shown.history.moves))

    @property
    def says(self):
        return self.around_table.message.text

    @property
    def panel(self):
        panel = self.view.panel
        return f"{panel.error} {text_of(panel.body)} {panel.status}".strip() if panel else ""

    @property
    def notices(self):
        return text_of(self.around_table.notices)

    @property
    def result(self):
        return text_of(self.around_table.ending.markup)

    def last(self, kind):
        return next((effect for effect in reversed(self.effects) if isinstance(effect, kind)), None)

    @property
    def spoken(self):
        return self.last(Speak).words

    @property
    def cue(self):
        return self.last(Cue).name

    def marked(self, mark):
        """The cards, as (slot, at), and the empty slots that have this mark."""
        marks = self.scene.card_marks | self.scene.slot_marks
        return {place for place, classes in marks.items() if mark in classes.split()}

    # Hands and keys

    def point(self, slot, at=None):
        grab = top(self.position, slot) if at is None else Grab(slot, at)
        rect = self.app.pointers.geometry.card_rect(self.position, grab)
        return Point(rect.x + 50, rect.y + 5)

    def pointer(self, phase, point, id_=1, after=0, is_pen=False):
        self._seconds += after
        self.send(Pointer(phase, id_, point, self._seconds, is_pen))

    def tap(self, slot, at=None):
        self.tap_at(self.point(slot, at))

    def tap_at(self, point, after=1.0):
        self.pointer("down", point, after=after)
        self.pointer("up", point)

    def drag(self, start, end):
        self.pointer("down", start)
        self.pointer("move", end)
        self.pointer("up", end)

    def press(self, *keys):
        for key in keys:
            self.send(Key("down", key))

    def play(self, moves):
        """Type moves, each of which must be made."""
        for move in map(Move.parse, moves.split()) if isinstance(moves, str) else moves:
            before = self.position
            self.press(*str(move).lower(), "enter")
            assert self.position != before, self.says

    # Backups

    def export(self):
        self.run(Do.EXPORT_BACKUP)
        return self.last(Download).text

    def import_(self, backup):
        """Give the preview's words, and import if there is anything to."""
        self.run(do.ImportBackup(backup))
        preview = self.panel
        if "Import" in self.names:
            self.click("Import")
        self.report = self.panel
        self.run(Do.CLOSE)
        return preview
