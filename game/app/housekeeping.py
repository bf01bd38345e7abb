"""What the page does by itself: the clock, the journal, the next visit's picture, and faults."""

from collections.abc import Callable
from time import monotonic

from game.app.handlers import handles
from game.app.record.storage import StorageWatch
from game.engine import Refusal
from game.player.notices import Kind, Notice
from game.player.saves.journal import Journal
from game.table import commands as do
from game.table.commands import Do
from game.table.layout import Geometry
from game.table.preview import preview
from game.table.scene import Scene
from game.table.view import After

from .referee import is_dead
from .state import State

# A longer gap between ticks means that the device slept.
_LONGEST_TICK = 3


class Housekeeping:
    def __init__(self, state: State, journal: Journal | None, storage: StorageWatch) -> None:
        self.state, self._journal, self._storage, games = state, journal, storage, state.player.games
        self.clock: Callable[[], float] = monotonic  # one that cannot be set
        self.since: float | None = None  # None while the page is hidden
        self.picture: tuple[Scene, Geometry, str] | None = None
        if journal:
            games.add_time(journal.seconds_of(games.in_hand.id) - games.in_hand.seconds)

    @handles(Do.TICK)
    def tick(self) -> None:
        """Comes once a second, from when the page is shown until it is hidden."""
        self.since, self.state.worker.is_resting = self.clock(), False
        self.commit_journal()
        self.state.effects.append(After(1.01 - self.state.player.games.in_hand.seconds % 1, Do.TICK))

    @handles(Do.IDLE)
    def idle(self) -> None:
        self.keep_preview()
        self.commit_journal()
        self._storage.look_when_idle()

    @handles(Do.HIDE)
    def hide(self) -> None:
        """The page may never be shown again."""
        self.since, self.state.worker.is_resting = None, True
        self.state.player.games.flush()
        self.keep_preview()
        self.commit_journal(is_last=True)

    def count_time(self) -> None:
        """Only time with a live game on screen, and no panel over it, is playing time."""
        if self.since is not None:
            state, since, self.since = self.state, self.since, self.clock()
            if state.shown is state.own_game and not (state.panel or is_dead(state.position)):
                state.player.games.add_time(min(self.since - since, _LONGEST_TICK))

    def commit_journal(self, is_last: bool = False) -> None:
        player = self.state.player
        if self._journal:
            self._journal.commit(player.games.in_hand.id, player.games.in_hand.seconds, player.now())
            if is_last:
                self._journal.close()

    def keep_preview(self) -> None:
        state = self.state
        if self.picture and state.shown is state.own_game and self.picture[0].position == state.position:
            state.player.keep_preview(preview(*self.picture, state.link[0] if state.link else ""))


@handles(Do.REFRESH)
def refresh(state: State) -> None:
    """Another tab has written something, and every command begins by taking that up."""


@handles(Do.CLOSE)
def close(state: State) -> None:
    if state.here.warned_of and state.panel and state.panel.command == Do.SETTINGS:
        state.here.warned_of = state.here.feedback = None
    state.panel = None


@handles(do.Dismiss)
def dismiss(state: State, kind: str) -> None:
    state.player.dismiss(kind)


@handles(do.Refuse)
def refuse(state: State, cause: str) -> None:
    state.refuse(Refusal(cause))


@handles(do.Fault)
def fault(state: State, details: str) -> None:
    """Drop all that could be half done. The game is safe: each move is saved before it is drawn."""
    state.show(state.own_game)
    state.here.feedback = state.here.hint = state.here.chosen = None
    state.here.waiting = None
    state.player.board.post(Notice(Kind.FAULT, about=details))


@handles(do.Reply)
def take_reply(state: State, text: str) -> None:
    state.worker.receive(text)


@handles(Do.WORKER_CRASHED)
def worker_crashed(state: State) -> None:
    state.worker.crashed()


@handles(Do.WORK_ON)
def work_on(state: State) -> None:
    state.long_work.go_on()
