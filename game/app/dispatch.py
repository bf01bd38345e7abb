"""The one way through the program: an event goes in, and a view comes out."""

from collections.abc import Callable, Generator

from game.app.record.storage import StorageWatch
from game.engine import Refusal
from game.engine.steps import finished
from game.language import tr
from game.player.notices import Kind
from game.player.player import Player
from game.player.saves.journal import Journal
from game.table import commands as do
from game.table import status, status_bar
from game.table.commands import Command, Do, Offer
from game.table.look import Device, look
from game.table.markup import button, join
from game.table.record.notices import notice_markup
from game.table.scene import Scene, scene_of
from game.table.view import NOTHING, After, AroundTable, Message, View

from . import links
from .events import Event, Key, Pointer, Visit, Window
from .handlers import handler_of
from .housekeeping import Housekeeping
from .input.keyboard import Keyboard
from .input.pointers import Pointers
from .menu import device, menu
from .messages import Messages
from .places import Visits
from .play import solver
from .play.own_game import OwnGame
from .record.backups import Importer
from .record.friends import tell_of_friend
from .record.tabs import RecordTabs
from .referee import HelpWarning
from .result import ResultRegion
from .review import review
from .school import lessons, own_mistakes, tutorial
from .state import Here, State

# Importing these registers their handlers, which nothing here calls by name.
_COMMANDS = links, device, menu, solver, review, lessons, own_mistakes, tutorial
_BUTTONS = (Do.UNDO, Do.UNDO_DEAL, Do.REDO, Do.HINT, Do.FINISH, Do.SEND_HOME)
# These come by themselves, again and again, and seldom change anything.
_ROUTINE = (Do.TICK, Do.IDLE, Do.WORK_ON, Do.REFRESH)
_SECONDS_BEFORE_IDLE = 0.3


class App:
    def __init__(self, player: Player, journal: Journal | None = None, site: str = "") -> None:
        self.state = state = State(player, OwnGame, self._is_offered, self._carry_out, site)
        assert isinstance(state.own_game, OwnGame)
        self._own_game = state.own_game
        self.pointers = Pointers(state)
        self.keyboard = Keyboard(state, self.pointers)
        self.housekeeping = Housekeeping(state, journal, StorageWatch(state))
        self._visits, self._messages, self._importer = Visits(state), Messages(state), Importer(state)
        self._result, self._record = ResultRegion(state), RecordTabs(state)
        tell_of_friend(player)
        self._here: Here | None = None  # as the last event left it
        self._scene: tuple[object, Scene] | None = None
        self._view: View | None = None

    def look(self, wishes: Device) -> str:
        """The page needs its classes before it can measure the table for the first event."""
        return look(self.state.player.settings, wishes)

    def dispatch(self, event: Event) -> View:
        return finished(self.dispatching(event))

    def dispatching(self, event: Event) -> Generator[Scene | None, None, View]:
        """All that an event does, in order. It pauses once, so that the page may set the cards off first."""
        state, before, pointers = self.state, self.state.here, self.pointers
        if isinstance(event, Pointer) and event.phase == "move" and self._view and not pointers.move(event):
            return self._view._replace(held=pointers.held, effects=())

        # Read what another tab wrote.
        self.housekeeping.count_time()
        state.player.refresh()
        if state.here is not before:
            state.panel = None  # It may speak of a game that has gone.
            pointers.let_go()

        # Run the event, which saves any move.
        try:
            self._carry_out(event, is_stale=state.key != before.key)
        except Refusal as error:
            state.refuse(error)
        state.go_on()
        self._visits.go_on()

        # Drop what belonged to the last position.
        has_moved, self._here = state.here is not self._here, state.here
        if has_moved:
            pointers.let_go()
            self.keyboard.forget()
        if state.link and state.link[1] != state.player.games.in_hand.id:
            state.link = None
        if has_moved or not (event in _ROUTINE or isinstance(event, do.Reply)):
            state.effects.append(After(_SECONDS_BEFORE_IDLE, Do.IDLE))
        goes_on = state.position.stock or state.position.legal_moves()
        yield self._make_scene() if has_moved and state.key == before.key and goes_on else None

        # Bring each part up to date.
        state.referee.watch(state.shown.history)
        for part in state.shown, pointers, self.keyboard, self._result, self._record:
            part.update()
        self._messages.update(has_moved)
        self._view = self._make_view()
        return self._view

    def _carry_out(self, event: Event, is_stale: bool = False) -> None:
        """What was meant for one game must not fall on another, which this tab had not yet shown."""
        match event:
            case Window():
                self.pointers.resize(event.geometry)
                self.state.device = event.device
            case Visit():
                self._visits.visit(event)
            case Pointer():
                if not is_stale:
                    self.pointers.point(event)
            case Key():
                if not is_stale and (command := self.keyboard.take(event)):
                    self._carry_out(command)
            case _:
                if handler := self._handler(event, is_stale):
                    self._run(event, handler)
                elif refusal := status.not_now(event):
                    self.state.speak(refusal)

    def _run(self, command: Command, handler: Callable[[], object]) -> None:
        state, referee = self.state, self.state.referee
        was_agreed = referee.is_agreed
        if command == state.here.warned_of:
            state.here.warned_of, state.here.feedback, referee.is_agreed = None, None, True
        try:
            handler()
        except HelpWarning as warning:
            state.warn(warning, command)
        finally:
            referee.is_agreed = was_agreed

    def _handler(self, command: Command, is_stale: bool = False) -> Callable[[], object] | None:
        state = self.state
        shown = state.shown if not is_stale and state.shown.can(command) else None
        parts = self.pointers, self.keyboard, self.housekeeping, self._messages, self._importer
        return handler_of(command, state, (shown, state, *parts, self._record))

    def _is_offered(self, command: Command) -> bool:
        return self._handler(command) is not None

    def _make_scene(self) -> Scene:
        state, pointers = self.state, self.pointers
        inputs = state.position, pointers.geometry, pointers.highlights(self.keyboard.shown_cursor)
        if not self._scene or self._scene[0] != inputs:
            self._scene = inputs, scene_of(*inputs)
        return self._scene[1]

    def _make_view(self) -> View:
        state, pointers = self.state, self.pointers
        scene, classes, around_table = self._make_scene(), self.look(state.device), self._make_around_table()
        self.housekeeping.picture = scene, pointers.geometry, classes
        if request := state.worker.request():
            state.effects.append(request)
        if state.long_work.jobs:
            state.effects.append(After(0, Do.WORK_ON))
        effects, state.effects = tuple(state.effects), []
        deal = state.shown.history.deal
        slot, path = self.keyboard.slot, self._visits.update()
        return View(classes, scene, deal, pointers.held, slot, around_table, state.panel, path, effects)

    def _make_around_table(self) -> AroundTable:
        state, own = self.state, self._own_game
        shown, player = state.shown, state.player
        notice, message = self._messages.choose(self._message())
        is_own = shown is own
        extras = join(
            self.keyboard.offers(),
            state.here.hint.beside if state.here.hint and not state.here.waiting else None,
        )
        side_panel = (
            self.keyboard.reading or (state.here.hint and state.here.hint.side_panel) or shown.side_panel
        )
        kept = player.board.get(Kind.KEPT) or player.board.get(Kind.OTHER_TAB)
        if is_own and kept and kept.about and kept is not notice:
            extras = join(
                extras, button(tr("Back to your game of deal {deal}", deal=kept.deal), do.Resume(kept.about))
            )
        is_free = is_own and not (message.offers or extras or side_panel)
        invitation = own.invitations(self._messages.invitation) if is_free else None
        offered = frozenset(filter(self._is_offered, _BUTTONS))
        return AroundTable(
            deal=status_bar.heading(shown.history.deal, shown.label),
            moves=own.move_count if is_own else "",
            clock=own.clock if is_own else "",
            message=message,
            offers=join(status_bar.offer_buttons(message.offers), extras, invitation),
            notices=notice_markup(notice) if notice else NOTHING,
            ending=self._result.ending,
            side_panel=side_panel,
            timeline=shown.timeline,
            progress=state.worker.progress,
            # The two together would take a second row, and the cards would move to make room.
            offered=offered - {Do.SEND_HOME} if self._messages.is_inviting else offered,
            is_saving=player.is_saving,
            update_words=status_bar.update_words(player.is_saving),
            arrow_warns=shown.warns and not state.here.hint,
            outcome=own.outcome,
        )

    def _message(self) -> Message:
        if self.state.here.waiting and not self.state.here.feedback:
            return Message(tr("Searching…"), "", (Offer(tr("Cancel"), Do.CANCEL),))
        here, usual = self.state.here, self.state.shown.message
        feedback = (
            None if self.state.panel and here.warned_of else here.feedback
        )  # Settings shows that itself.
        message = feedback._replace(offers=feedback.offers or usual.offers) if feedback else usual
        return message._replace(
            offers=tuple(each for each in message.offers if self._is_offered(each.command))
        )
