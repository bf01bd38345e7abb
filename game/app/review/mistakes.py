"""A review's mistakes: each can be tried again, and its better plan can be watched."""

from game.analysis.jobs import JudgeTry
from game.analysis.report import Judgement
from game.app.handlers import handles
from game.app.play.viewer import Viewer
from game.app.state import Shown, State, leave_offer
from game.app.worker import Urgency
from game.engine import IllegalMove, Move, Position
from game.language import tr
from game.table import commands as do
from game.table.commands import Command, Do
from game.table.markup import Html
from game.table.review import words
from game.table.review.mistakes import MistakePanels
from game.table.view import Message

from .review import Review, WithinReview, back_offer


@handles(do.TryMistake, on=Review)
@handles(do.TryMistake, on=WithinReview)
def try_mistake(state: State, rank: int) -> None:
    review = state.shown.review if isinstance(state.shown, WithinReview) else state.shown
    assert isinstance(review, Review)
    retry = Retry(review, rank)
    review.playing = False
    review.go_to(retry.history.place)
    review.state.show(retry)


class AtMistake(WithinReview):
    def _turn_to(self, review: Review, rank: int) -> None:
        assert review.report
        self.review, self._mistake = review, review.report.mistakes[rank]
        self._before = review.whole.at(self._mistake.number - 1)
        self._panels = MistakePanels(review.report, rank, self._before.position, review.is_theirs)

    @property
    def message(self) -> Message:
        return Message(offers=(back_offer(), leave_offer()))


class Retry(AtMistake):
    """The table before a mistake, for the player to find something better."""

    def __init__(self, review: Review, rank: int) -> None:
        super().__init__(review.state)
        self._turn_to(review, rank)
        self.history = self._before
        self._judgement: Judgement | None = None
        self.state.speak(self._panels.invitation())

    @property
    def opener(self) -> Command:
        return do.TryMistake(self._panels.rank)

    @property
    def _tried(self) -> tuple[Move, ...]:
        return self.history.moves[self._before.place :]

    def update(self) -> None:
        job = JudgeTry(self._before.position, (self._mistake.move, *self._tried))
        self._judgement = self.state.worker.answer(job, Urgency.AWAITED) if self._tried else None
        if self._judgement:
            self.state.speak_once(words.judgement_sentence(self._judgement))

    @property
    def suggested(self) -> Move | None:
        return None if self._tried else self._mistake.move

    @property
    def warns(self) -> bool:
        return True

    @property
    def side_panel(self) -> Html:
        return self._panels.retry(bool(self._tried), self._judgement)

    def can(self, command: Command) -> bool:
        return bool(self._tried) if command == Do.UNDO else super().can(command)

    def play(self, move: Move) -> None:
        # What comes after a new card is another question, so a try ends there.
        if _has_seen_more(self.history.position, self._before.position):
            raise IllegalMove(tr("This try has ended. Choose Try again for another."))
        self.history = self.history.play(move)

    def undo(self) -> None:
        self.history = self.history.undo()

    @handles(Do.BETTER_PLAN)
    def better_plan(self) -> None:
        self.state.show(BetterPlan(self))


class BetterPlan(AtMistake, Viewer):
    def __init__(self, retry: Retry) -> None:
        review, self._retry = retry.review, retry
        self._turn_to(review, retry._panels.rank)
        before, better = self._before, self._mistake.better
        super().__init__(review.state, before, (*before.moves, *better), before.place, review.game)
        self.state.speak(words.plan_sentence(before.position, better))

    @property
    def opener(self) -> Command:
        return Do.BETTER_PLAN

    @property
    def parent(self) -> Shown:
        return self._retry

    @property
    def side_panel(self) -> Html:
        return self._panels.better_plan(self.history.place - self.first)


def _has_seen_more(position: Position, other: Position) -> bool:
    columns = zip(position.columns, other.columns, strict=True)
    return len(position.stock) < len(other.stock) or any(len(a.down) < len(b.down) for a, b in columns)
