"""The book's puzzles on the table, and the commands that choose one."""

from abc import ABC
from functools import partial, reduce

from game.analysis.goals import Goal, distinct_moves, way_home
from game.analysis.jobs import CheckMove
from game.app.handlers import handles
from game.app.state import State
from game.app.worker import Urgency
from game.engine import History, IllegalMove, Move, Position, Refusal
from game.engine.errors import quoted
from game.engine.moves import DEAL
from game.language import tr
from game.player.school.mistakes import OwnMistakes
from game.player.school.progress import Deed, Progress
from game.player.school.puzzle_book import Puzzle, daily_puzzle, puzzles
from game.player.school.topics import Topic
from game.table import commands as do
from game.table.commands import Command, Do, Offer
from game.table.markup import Html
from game.table.play.reasons import failure_sentence
from game.table.school import notes, panels, words
from game.table.school.titles import title
from game.table.slots import Grab
from game.table.view import Message, Panel

from .exercise import Checking, Exercise, Outcome, Solved, Wrong


@handles(Do.SCHOOL)
def school(state: State) -> None:
    body = panels.school_panel(Progress(state.player), OwnMistakes(state.player), state.player.today())
    state.panel = Panel(tr("Lessons and puzzles"), body, Do.SCHOOL)


@handles(Do.DAILY_PUZZLE)
def todays_puzzle(state: State) -> None:
    state.show(RatedPuzzle(state, daily_puzzle(state.player.today())))


@handles(do.NextPuzzleOn)
@handles(Do.NEXT_PUZZLE)
def next_puzzle(state: State, topic: Topic | None = None) -> None:
    shown = state.shown.puzzle.number if isinstance(state.shown, BookPuzzle) else 0
    state.show(RatedPuzzle(state, Progress(state.player).next_puzzle(topic, other_than=shown), topic))


@handles(do.OpenPuzzle)
def open_puzzle(state: State, number: int) -> None:
    state.show(RatedPuzzle(state, numbered(number)))


def numbered(number: int | str) -> Puzzle:
    """The number may be text from a link."""
    text, last = str(number), len(puzzles())
    if not (text.isdecimal() and len(text) < 10 and 0 < int(text) <= last):
        raise Refusal(
            tr("There is no puzzle {text}: they run from 1 to {last}.", text=quoted(text), last=last)
        )
    return puzzles()[int(text) - 1]


class BookPuzzle(Exercise, ABC):
    """Any line that reaches the goal solves it, and a move is wrong only if it leaves no such line."""

    def __init__(self, state: State, puzzle: Puzzle) -> None:
        super().__init__(state, History.replay(puzzle.deal, [puzzle.moves]), puzzle.solution)
        self.puzzle, self.goal = puzzle, Goal.parse(puzzle.aim, self.start)
        self.progress = Progress(state.player)

    @property
    def goal_sentence(self) -> str:
        return words.goal_sentence(self.goal)

    @property
    def opening(self) -> str:
        return tr("Your move. You need only the face-up cards, and no deal.")

    def goal_cards(self) -> frozenset[Grab]:
        return notes.goal_cards(self.goal, self.history.position)

    def make(self, move: Move) -> None:
        if move == DEAL and self.history.position.stock:
            raise IllegalMove(tr("There is no deal in a puzzle."))
        after = self.history.position.play(move)
        is_won = self.goal.kind == "win" and self.goal.is_reached(after)
        self.history = self.history.play(move, *(way_home(after) if is_won else ()))

    def judge(self) -> Outcome:
        tried, worker = self.tried, self.state.worker
        if self.goal.is_reached(self.history.position):
            return Solved()
        for count in range(1, len(tried) + 1):
            if tried[:count] not in self.ways:
                job = CheckMove(self.start, tried[:count], self.puzzle.aim)
                if (check := worker.answer(job)) is None:
                    return Checking(job)
                if check.failure:
                    return Wrong(count - 1, partial(failure_sentence, check.failure))
                self.learn_way(tried[:count], check.way)
        for move in distinct_moves(self.history.position):  # So the next move is judged at once.
            if (*tried, move) not in self.ways:
                worker.answer(CheckMove(self.start, (*tried, move), self.puzzle.aim), Urgency.LIKELY)
        return None

    def note(self, deed: Deed) -> None:
        self.progress = Progress(self.state.player)  # Another tab may have written since.
        self.progress.note(deed, self.puzzle.number, self.day)


class RatedPuzzle(BookPuzzle):
    """The day's puzzle is one of these, however it was opened."""

    def __init__(self, state: State, puzzle: Puzzle, topic: Topic | None = None) -> None:
        super().__init__(state, puzzle)
        self._keeps_topic = topic is not None

    @property
    def _is_daily(self) -> bool:
        return self.puzzle is daily_puzzle(self.day)

    @property
    def label(self) -> str:
        return tr("Puzzle {number}", number=self.puzzle.number)

    @property
    def opener(self) -> Command:
        return do.OpenPuzzle(self.puzzle.number)

    @property
    def fragment(self) -> str:
        return f"#puzzle={self.puzzle.number}"

    @property
    def bookmark(self) -> str:
        return "+" * self._keeps_topic + super().bookmark

    def restore(self, bookmark: str) -> None:
        self._keeps_topic = bookmark.startswith("+")
        super().restore(bookmark.removeprefix("+"))

    @property
    def side_panel(self) -> Html:
        try_ = self.progress.try_at(self.puzzle.number, self.day)
        has_result = self._is_daily and try_.is_over
        facts = notes.aside(
            # A title such as "Do not send it home yet" is half the answer.
            title(self.puzzle.theme) if self.is_solved or self._keeps_topic else "",
            tr("Difficulty: {rating}", rating=self.puzzle.rating),
            notes.rating(self.progress.rating(), self.progress.rating_change(self.puzzle.number, self.day)),
        )
        return notes.notes(
            tr("Puzzle of the day") if self._is_daily else self.label,
            self.goal_sentence,
            self.answer,
            notes.daily_result(try_, self.progress.streak()) if has_result else None,
            facts,
        )

    def ending(self) -> Message:
        command = do.NextPuzzleOn(self.puzzle.theme) if self._keeps_topic else Do.NEXT_PUZZLE
        onward = (Offer(tr("Next puzzle"), command, primary=True),)
        if not self.progress.has("solved", self.puzzle.number):
            return Message(
                tr("That is the answer. Solve it yourself on another day, and it will count."), "", onward
            )
        if self.shows_answer:
            return Message(tr("That is the answer."), "", onward)
        is_books_end = self.history.position == reduce(Position.play, self.puzzle.solution, self.start)
        return Message(words.solved_sentence(self.puzzle, is_books_end, len(self.tried)), "good", onward)

    def can(self, command: Command) -> bool:
        if command == Do.SHARE_PUZZLE:
            return self._is_daily and self.progress.daily(self.day).is_over
        return super().can(command)

    @handles(Do.SHARE_PUZZLE)
    def share(self) -> None:
        body = panels.share_panel(self.day, self.progress.daily(self.day), self.state.site + self.fragment)
        self.state.panel = Panel(tr("Share"), body, Do.SHARE_PUZZLE)
