"""A position with something to find in it: what every kind of puzzle shares.

How the try stands is worked out from its moves after every command, so Undo, Redo and a reload need no care.
"""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from game.analysis.goals import Line
from game.analysis.jobs import Job
from game.app.handlers import handles
from game.app.play.playing import Playing
from game.app.play.sandbox import Sandbox
from game.app.referee import is_dead
from game.app.state import Shown, State, leave_offer
from game.engine import History, IllegalMove, Move, Refusal
from game.engine.moves import DEAL, STOCK
from game.language import tr
from game.player.school.progress import Deed
from game.table.commands import Command, Do, Offer
from game.table.markup import Html
from game.table.play.plan_chips import steps
from game.table.school import words
from game.table.slots import Grab, Marks, lifted, top
from game.table.speech import move_name
from game.table.view import Message


class Solved(NamedTuple):
    pass


class Wrong(NamedTuple):
    good_moves: int  # before the one that failed
    why: Callable[[], str]


class Checking(NamedTuple):
    job: Job[Any]


# None while the try goes on, with nothing wrong in it.
Outcome = Solved | Wrong | Checking | None


class Exercise(Sandbox, ABC):
    """A wrong move stays on the table, with its reason, until it is undone."""

    asks_which_move = True

    def __init__(self, state: State, history: History, solution: Line) -> None:
        super().__init__(state, history)
        self.start = history.position
        self.day = state.player.today()  # which the try counts for
        self.outcome: Outcome = None
        self.shows_answer = False
        self.ways: dict[Line, Line] = {}  # for moves that are known to be right, how they can go on
        self.learn_way((), solution)
        self._hinted: Line | None = None  # the moves after which the hint was asked for
        self._noted: set[Deed] = set()

    @property
    @abstractmethod
    def goal_sentence(self) -> str: ...

    @abstractmethod
    def judge(self) -> Outcome:
        """Of the moves tried. It may read the worker's answers, and does not search."""

    @abstractmethod
    def note(self, deed: Deed) -> None:
        """Keep what the player did. After a reload it is told again, which must change nothing."""

    @abstractmethod
    def ending(self) -> Message:
        """What is said once it is solved."""

    def goal_cards(self) -> frozenset[Grab]:
        return frozenset()

    def learn_way(self, tried: Line, way: Line) -> None:
        for count in range(len(way) + 1):
            self.ways.setdefault(tried + way[:count], way[count:])

    @property
    def tried(self) -> Line:
        return tuple(step[0] for step in self.history.steps[self.first : self.history.place])

    @property
    def is_solved(self) -> bool:
        return isinstance(self.outcome, Solved)

    @property
    def _next_move(self) -> Move | None:
        return None if self.outcome is not None else next(iter(self.ways.get(self.tried, ())), None)

    @property
    def _hint(self) -> Move | None:
        return self._next_move if self._hinted == self.tried and not self.shows_answer else None

    @property
    def suggested(self) -> Move | None:
        return self._next_move if self.shows_answer else None

    @property
    def marked(self) -> Marks:
        position, move = self.history.position, self._hint
        hinted = move and (top(position, STOCK) if move == DEAL else lifted(position, move))
        return Marks(self.goal_cards(), hinted=hinted)

    @property
    def message(self) -> Message:
        text, tone, offers = self._message()
        return Message(text, tone, (*offers, leave_offer()))

    def _message(self) -> Message:
        position = self.history.position
        match self.outcome:
            case Solved():
                text, tone, offers = self.ending()
                return Message(text, tone, (*offers, Offer(tr("Play on"), Do.PLAY_OUT)))
            case Wrong(good_moves, why):
                is_last = len(self.tried) == good_moves + 1
                label = tr("Undo that move") if is_last else tr("Undo to before that")
                return Message(why(), "bad", (Offer(label, Do.UNDO_MISTAKE, primary=True),))
            case Checking(job) if self.state.worker.has_failed(job):
                return Message(tr("That move could not be checked just now."), "bad")
            case Checking():
                return Message(tr("Checking…"))
        if move := self.suggested:
            text = tr("Follow the arrow: {move}.", move=move_name(position, move))
            return Message(text, "", (Offer(tr("Next move"), Do.STEP, primary=True),))
        if move := self._hint:
            return Message(
                words.hint_sentence(position, move), "", (Offer(tr("Show the answer"), Do.SHOW_ANSWER),)
            )
        return Message(tr("Go on.") if self.tried else self.opening)

    @property
    def opening(self) -> str:
        return tr("Your move.")

    @property
    def answer(self) -> Html | None:
        """The moves made and those to come, once the answer has been asked for."""
        tried = self.tried
        if not (self.shows_answer and tried in self.ways):
            return None
        return steps(self.start, tried + self.ways[tried], len(tried), most=8)

    @property
    def bookmark(self) -> str:
        helped = "answer" if self.shows_answer else "hint" if self._hint else "-"
        return f"{self.day} {helped} {_write_moves(self.tried)}"

    def restore(self, bookmark: str) -> None:
        try:
            day, helped, moves = bookmark.split(" ")
            self.day = datetime.date.fromisoformat(day)
        except ValueError as error:
            raise Refusal(str(error)) from None
        self.shows_answer = helped == "answer"
        for move in _read_moves(moves):
            self.make(move)
        self._hinted = self.tried if helped == "hint" else None
        self.outcome = self.judge()

    def update(self) -> None:
        self.outcome = self.judge()
        self._hinted = self._hinted if self._hinted == self.tried else None
        deeds: dict[Deed, object] = {
            "seen": self.state.player.settings.study,
            "nudged": self._hint,
            "shown": self.shows_answer,
            "missed": isinstance(self.outcome, Wrong),
            "solved": self.is_solved and not self.shows_answer,
        }
        for deed, is_done in deeds.items():
            if is_done and deed not in self._noted:
                self._noted.add(deed)
                self.note(deed)
                if deed == "solved" and self.history.position.is_won:
                    self.state.cue("won")

    def can(self, command: Command) -> bool:
        match command:
            case Do.HINT:
                return not self.is_solved
            case Do.SHOW_ANSWER:
                return self._hint is not None
            case Do.UNDO_MISTAKE:
                return isinstance(self.outcome, Wrong)
            case Do.PLAY_OUT:
                return self.is_solved and not self.history.position.is_won
            case Do.STEP:
                return self.suggested is not None
        return super().can(command)

    def play(self, move: Move) -> None:
        if self.is_solved:
            raise IllegalMove(tr("This one is solved."))
        self.make(move)

    def make(self, move: Move) -> None:
        self.history = self.history.play(move)

    def undo_mistake(self) -> None:
        assert isinstance(self.outcome, Wrong)
        self.go_back(self.first + self.outcome.good_moves)

    def hint(self) -> None:
        """Points out the card to move, at the last position from which a way on is known."""
        outcome, tried = self.judge(), self.tried
        if isinstance(outcome, Checking) and not self.state.worker.has_failed(outcome.job):
            self.state.wait_for(outcome.job, lambda _: self.hint())
        elif not isinstance(outcome, Solved):
            good = outcome.good_moves if isinstance(outcome, Wrong) else len(tried)
            kept = next(count for count in range(good, -1, -1) if self.ways.get(tried[:count]))
            if kept < len(tried):
                self.go_back(self.first + kept)
            self._hinted, self.state.here.feedback, self.state.here.chosen = self.tried, None, None

    @handles(Do.SHOW_ANSWER)
    def show_answer(self) -> None:
        self.shows_answer, self.state.here.feedback, self.state.here.chosen = True, None, None

    @handles(Do.STEP)
    def step(self) -> None:
        assert self.suggested
        self.state.play(self.suggested)

    @handles(Do.PLAY_OUT)
    def play_out(self) -> None:
        self.state.show(PlayOut(self))


class PlayOut(Sandbox, Playing):
    """Playing on from a solved puzzle, with Hint and Finish. None of it is saved."""

    def __init__(self, puzzle: Shown) -> None:
        super().__init__(puzzle.state, History.replay(puzzle.history.deal, [puzzle.history.moves]))
        self._puzzle = puzzle

    @property
    def label(self) -> str:
        return tr("Playing on")

    @property
    def opener(self) -> Command:
        return Do.PLAY_OUT

    @property
    def parent(self) -> Shown:
        return self._puzzle

    @property
    def bookmark(self) -> str:
        return _write_moves(self.history.moves[len(self.history.steps[0]) :])

    def restore(self, bookmark: str) -> None:
        for move in _read_moves(bookmark):
            self.make_step(move)

    @property
    def message(self) -> Message:
        position, offers = self.history.position, (Offer(tr("Next puzzle"), Do.NEXT_PUZZLE), leave_offer())
        if position.is_won:
            return Message(tr("You won. All 104 cards are home."), "good", offers)
        if is_dead(position):
            return Message(tr("No useful move is left."), "bad", offers)
        is_new = self.history.place == self.first
        return Message(tr("This is not saved, and does not count.") if is_new else "", "", offers)

    def play(self, move: Move) -> None:
        self.make_step(move)

    def make_step(self, *moves: Move) -> None:
        self.history = self.history.play(*moves)


def _write_moves(moves: tuple[Move, ...]) -> str:
    """As one word of a bookmark."""
    return ",".join(map(str, moves))


def _read_moves(text: str) -> list[Move]:
    return [Move.parse(each) for each in text.split(",") if each]
