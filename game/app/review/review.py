"""The review of a game: its verdict, its chance move by move, and a careful player's win of the same deal."""

from game.analysis.codes import check_profile
from game.analysis.jobs import FindLastWinnable
from game.analysis.report import Report
from game.app.handlers import handles
from game.app.play.viewer import Viewer, moves_played
from game.app.state import Shown, State, leave_offer
from game.app.worker import Urgency
from game.engine import Move
from game.language import tr
from game.player.game import HINT, Game
from game.table import commands as do
from game.table.commands import Command, Do, Offer
from game.table.markup import Html
from game.table.review import overview, words
from game.table.view import Message

from .reports import SoFar, keep_report, report_on


@handles(Do.REVIEW, on=Shown)
def review_shown(state: State) -> None:
    assert state.shown.game
    review_game(state, state.shown.game.id)


@handles(do.ReviewGame)
def review_game(state: State, id_: str) -> None:
    in_hand = state.player.games.in_hand
    game = in_hand if id_ == in_hand.id else state.player.saved.find(id_)
    check_profile(game.history.position)
    state.show(Review(state, game))
    state.worker.try_again()


def back_offer() -> Offer:
    return Offer(tr("Back to the review"), Do.BACK_TO_REVIEW)


class Review(Viewer):
    aid = HINT

    def __init__(self, state: State, game: Game) -> None:
        super().__init__(state, game.history, moves_played(game), game=game)
        self.go_to(self.last)
        self.whole, self.is_theirs, self._id = self.history, not game.begun, game.id
        self._is_loss = game.has_ended and not (game.won or game.has_left_its_loss)
        self._found, self._solvers_line = SoFar(), ""
        self._drawn: tuple[object, Html] | None = None

    @property
    def label(self) -> str:
        return tr("Review")

    @property
    def opener(self) -> Command:
        return do.ReviewGame(self._id)

    @property
    def report(self) -> Report | None:
        """Once it is whole."""
        report = self._found.report
        return report if report and not report.is_draft else None

    def update(self) -> None:
        state, was_whole = self.state, self.report
        self._found = report_on(state.worker, self.whole, Urgency.AWAITED, self._is_loss)
        if self._found.report:
            state.speak_once(words.opening(self._found.report.summary, self.is_theirs))
        if not (report := self.report):
            return
        if not was_whole and self.game:
            keep_report(state.player, self.game, self.whole.moves, report)
        if not was_whole and self.history is self.whole:
            self.go_to(overview.first_place(report))
        if report.is_lost:
            found = state.worker.answer(FindLastWinnable(self.whole.positions[0], self.whole.moves))
            self._solvers_line = words.solver_line(found) if found else ""

    @property
    def warns(self) -> bool:
        return bool(self.report and self.history.can_redo and self.report.moves[self.history.place].cost)

    @property
    def message(self) -> Message:
        text = overview.at_place(self.report, self.history) if self.report else ""
        return Message(text, "", (self.try_offer, leave_offer()))

    @property
    def side_panel(self) -> Html:
        if not self._found.report or self._found.has_failed:
            return overview.waiting(self._found.has_failed)
        key = self._found.report.stage, self.history.place, self._solvers_line, self.label
        if not self._drawn or self._drawn[0] != key:
            drawn = overview.overview(self._found.report, self.history, self._solvers_line, self.is_theirs)
            self._drawn = key, drawn
        return self._drawn[1]

    def can(self, command: Command) -> bool:
        report = self.report
        if command == Do.WATCH_WIN:
            return bool(report and report.par and report.par.line)
        if isinstance(command, do.TryMistake):
            return bool(report and command.value < len(report.mistakes))
        return command != Do.REVIEW and super().can(command)

    @handles(Do.WATCH_WIN)
    def watch_win(self) -> None:
        assert self.report and self.report.par
        self.playing = False
        self.state.show(CarefulWin(self, self.report.par.line))


class WithinReview(Shown):
    """Something that a review has led to."""

    aid = HINT
    review: Review

    @property
    def label(self) -> str:
        return self.review.label

    @property
    def parent(self) -> Shown:
        return self.review

    def can(self, command: Command) -> bool:
        if isinstance(command, do.TryMistake):
            return self.review.can(command)
        return command != Do.REVIEW and super().can(command)

    @handles(Do.BACK_TO_REVIEW)
    def back_to_review(self) -> None:
        self.state.show(self.review)


class CarefulWin(WithinReview, Viewer):
    """It opens where the winner first played otherwise."""

    def __init__(self, review: Review, line: tuple[Move, ...]) -> None:
        self.review, played = review, review.whole.moves
        super().__init__(review.state, review.whole, line, game=review.game)
        pairs = enumerate(zip(line, played, strict=False))
        self._fork = next((place for place, (won, own) in pairs if won != own), None)
        self.go_to(self._fork or 0)

    @property
    def opener(self) -> Command:
        return Do.WATCH_WIN

    @property
    def message(self) -> Message:
        return Message(offers=(back_offer(), self.try_offer))

    @property
    def side_panel(self) -> Html:
        return overview.careful_win(self.history, self.review.whole, self._fork)
