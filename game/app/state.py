"""All that the page holds between two commands. It changes only inside `App.dispatch`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.analysis.jobs import Answer, Job
from game.app.handlers import handles
from game.engine import History, IllegalMove, Move, Position, Refusal
from game.engine.moves import DEAL, FOUNDATION
from game.language import tr
from game.player.game import PEEK, SEEN_BEFORE, Game
from game.player.player import Player
from game.table import speech, status
from game.table.commands import Command, Do, Offer
from game.table.look import Device
from game.table.markup import Html
from game.table.slots import Grab, Marks
from game.table.view import NOTHING, Cue, Effect, Message, Panel, Speak, Timeline

from .long_work import LongWork
from .referee import HelpWarning, Referee
from .worker import Urgency, Worker


def leave_offer() -> Offer:
    return Offer(tr("Leave"), Do.LEAVE)


class Waiting(NamedTuple):
    """A job that the player has asked for, and what is to be done with its answer."""

    job: Job[Any]
    then: Callable[[Any], object]


class Hint(NamedTuple):
    """Advice on the position that is shown, which lasts until that changes."""

    move: Move
    side_panel: Html = NOTHING
    beside: Html = NOTHING  # the message


@dataclass
class Here:
    """All that is about the position on the table. It goes when the table shows another."""

    key: object
    position: Position | None
    feedback: Message | None = None
    hint: Hint | None = None
    chosen: Grab | None = None
    waiting: Waiting | None = None
    warned_of: Command | None = None  # as help, so that it goes ahead if it is sent again
    redo_to: int = 0  # the place that was left for this one, if that is several steps on


class Shown:
    """What is on the table. A kind of thing to show is a subclass, with a method for each of its commands."""

    history: History
    aid = PEEK  # what seeing it counts as, in any unfinished game of its deal
    asks_which_move = False  # a tap on a card with several moves picks it up

    def __init__(self, state: State) -> None:
        self.state = state

    @property
    def label(self) -> str:
        """What stands beside the deal's number."""
        return ""

    @property
    def opener(self) -> Command | None:
        """Shows this again, at once, when its parent is on the table: for Forward and a reload."""
        return None

    @property
    def parent(self) -> Shown | None:
        """Where Back leads, if not to the player's own game."""
        return None

    @property
    def fragment(self) -> str:
        """Its own link, such as "#puzzle=12"."""
        return ""

    @property
    def bookmark(self) -> str:
        """How far the player has got in it, for `restore`."""
        return ""

    def restore(self, bookmark: str) -> None:
        """Go on from a bookmark, just after the opener has run. It may raise Refusal."""

    @property
    def marked(self) -> Marks:
        return Marks()

    @property
    def game(self) -> Game | None:
        """The player's game that this is of, which can then be shared and reviewed."""
        return None

    @property
    def message(self) -> Message:
        """What the status bar says while nothing else is being said, with the way out among its offers."""
        return Message(offers=(leave_offer(),))

    @property
    def suggested(self) -> Move | None:
        """The move that the table points at."""
        return None

    @property
    def warns(self) -> bool:
        """Whether that move is pointed at as a bad one."""
        return False

    @property
    def side_panel(self) -> Html:
        """Markup that shares the screen with the table."""
        return NOTHING

    @property
    def timeline(self) -> Timeline | None:
        return None

    def update(self) -> None:
        """Called after every command while this is shown. It is the place to read the worker's answers."""

    def can(self, command: Command) -> bool:
        """Whether a command makes sense just now. A subclass that allows one of these has its method."""
        if command in (Do.REVIEW, Do.SHARE, Do.DOWNLOAD_RECORD):
            return self.game is not None
        return command not in (Do.UNDO, Do.UNDO_MISTAKE, Do.REDO, Do.HINT, Do.FINISH)

    def play(self, move: Move) -> None:
        """Take the player's move, or raise IllegalMove."""
        raise IllegalMove(status.watching())

    @handles(Do.DEAL)
    def deal(self) -> None:
        self.state.play(DEAL)

    @handles(Do.UNDO)
    def undo(self) -> None:
        raise NotImplementedError

    @handles(Do.UNDO_MISTAKE)
    def undo_mistake(self) -> None:
        """Back to before the move that the message says was wrong."""
        raise NotImplementedError

    @handles(Do.REDO)
    def redo(self) -> None:
        raise NotImplementedError

    @handles(Do.HINT)
    def hint(self) -> None:
        raise NotImplementedError

    @handles(Do.FINISH)
    def finish(self) -> None:
        raise NotImplementedError

    @handles(Do.LEAVE)
    def leave(self) -> None:
        self.state.show(self.state.own_game)


class State:
    def __init__(
        self,
        player: Player,
        own_game: Callable[[State], Shown],
        is_offered: Callable[[Command], bool],
        run: Callable[[Command], None],
        site: str,
    ) -> None:
        self.is_offered, self.run = is_offered, run
        self.player, self.worker, self.referee = player, Worker(), Referee(player)
        self.site = site  # the page's address, if it is of use to anyone else
        self.shown = self.own_game = own_game(self)
        self.device = Device(False, False, False)
        self.panel: Panel | None = None
        self.has_read_record = False  # Until then, the page reads no more of storage than it needs.
        self.long_work = LongWork()
        self.effects: list[Effect] = []
        self.link: tuple[str, object] | None = None  # the address's fragment, and the id of its game
        self._here = Here(None, None)

    @property
    def here(self) -> Here:
        if (self._here.key, self._here.position) != (self.key, self.position):
            self._here = Here(self.key, self.position)
        return self._here

    @property
    def position(self) -> Position:
        return self.shown.history.position

    @property
    def suggested(self) -> Move | None:
        return self.here.hint.move if self.here.hint else self.shown.suggested

    @property
    def key(self) -> object:
        """What tells one thing on the table from another."""
        return self.player.games.in_hand.id if self.shown is self.own_game else self.shown

    def show(self, shown: Shown) -> None:
        """Raises HelpWarning."""
        if shown is not self.own_game:
            deal = shown.history.deal
            is_in_view = self.shown is not self.own_game and self.shown.history.deal == deal
            self.referee.admit(deal, shown.aid, shown.game is not None, is_in_view)
        self.shown, self.panel = shown, None

    def practise(self, history: History, is_own: bool) -> None:
        """Raises HelpWarning."""
        self.referee.help(history.deal, SEEN_BEFORE)
        self.player.games.practise(history, is_own)
        self.show_new_game()
        self.here.feedback = status.practice()

    def warn(self, warning: HelpWarning, command: Command) -> None:
        """Settings stays open, and shows the question itself."""
        offers = Offer(tr("Go ahead"), command, primary=True), Offer(tr("Not now"), Do.CANCEL)
        self.here.feedback, self.here.warned_of = Message(str(warning), "", offers), command
        if self.panel and self.panel.command == Do.SETTINGS:
            self.redraw_panel()
        else:
            self.panel = None

    def redraw_panel(self) -> None:
        """As after a change of language. A panel that cannot be drawn again is closed."""
        if self.panel and self.panel.can_reopen:
            self.run(self.panel.command)
        else:
            self.panel = None

    def show_new_game(self) -> None:
        """Another game has just come to hand."""
        self.show(self.own_game)
        self.here.feedback = None

    def say(self, text: str, tone: str = "", *offers: Offer) -> None:
        self.here.feedback = Message(text, tone, offers)

    def tell(self, text: str) -> None:
        """Say how a command went, wherever the player can see and hear it."""
        if self.panel:
            self.panel = self.panel._replace(status=text, error="")
        else:
            self.say(text)

    def refuse(self, error: Refusal) -> None:
        if self.panel:
            self.panel = self.panel._replace(error=str(error), status="")
        else:
            self.say(str(error), "bad")
            self.here.chosen = None
            self.cue("refused")

    def speak(self, words: str) -> None:
        self.effects.append(Speak(words))

    def wait_for(self, job: Job[Answer], then: Callable[[Answer], object]) -> None:
        """Show the job's progress until it is done or cancelled, or the table changes."""
        self.worker.try_again()
        self.panel = None
        self.here.waiting, self.here.feedback = Waiting(job, then), None
        self.go_on()

    def go_on(self) -> None:
        """Act on the answer that the player is waiting for, unless a panel covers the table."""
        if not (waiting := self.here.waiting):
            return
        if self.worker.has_failed(waiting.job):
            self.here.waiting = None
            self.say(tr("The analysis could not run just now. The game goes on."), "bad")
        elif (answer := self.worker.answer(waiting.job, Urgency.AWAITED)) is not None and not self.panel:
            self.here.waiting = None
            waiting.then(answer)

    @handles(Do.CANCEL)
    def cancel(self) -> None:
        self.here.waiting = self.here.feedback = self.here.warned_of = None
        self.redraw_panel()

    def cue(self, name: str) -> None:
        self.effects.append(Cue(name, self.player.settings.sound))

    def play(self, move: Move) -> bool:
        """Make a move on whatever is shown, and tell whether it was made. If not, the status bar says why."""
        before = self.position
        self.here.feedback = self.here.chosen = None
        try:
            self.shown.play(move)
        except IllegalMove as error:
            self.refuse(error)
            return False
        self.report_step(before)
        return True

    def report_step(self, before: Position) -> None:
        """Speak and sound the last step, if that is what led from `before` to the position now shown."""
        history = self.shown.history
        if history.can_undo and history.positions[history.place - 1] == before:
            step = history.steps[history.place - 1]
            self.speak(speech.step_report(before, step, self.position))
            if (
                before.devil
                and not (self.position.devil or self.position.is_won)
                and self.shown is self.own_game
            ):
                self.say(tr("The Devil's Six is free."), "good")
            if self.position.is_won and self.shown is self.own_game:
                self.cue("won")
            else:
                self.cue("dealt" if step[0] == DEAL else "home" if step[-1].target == FOUNDATION else "moved")
