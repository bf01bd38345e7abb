"""The review of a game, and what it leads to: trying other moves, and a careful player's win."""

from functools import reduce

from game.analysis.codes import check_profile
from game.analysis.jobs import FindLastWinnable, JudgeTry
from game.analysis.report import Mistake, Report
from game.app.handlers import handles
from game.app.play.viewer import Viewer, moves_played
from game.app.state import Shown, State, leave_offer
from game.app.worker import Urgency
from game.engine import History, Move, Position
from game.language import tr
from game.player.game import HINT, PEEK, Game
from game.table import commands as do
from game.table.commands import Command, Do, Offer, TryAt
from game.table.markup import Html
from game.table.play.reasons import reason
from game.table.review import overview, words
from game.table.slots import Marks
from game.table.view import NOTHING, Message, Timeline

from .reports import SoFar, is_newcomer, keep_report, report_on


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


class Review(Viewer):
    aid = HINT

    def __init__(self, state: State, game: Game) -> None:
        super().__init__(state, game.history, moves_played(game), game=game)
        self.go_to(self.last)
        self.whole, self.is_theirs, self._id = self.history, not game.begun, game.id
        self._is_loss = game.has_ended and not (game.won or game.has_left_its_loss)
        self._found, self._solvers_line = SoFar(), ""
        self._is_new = is_newcomer(state.player)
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
        return Message(offers=(leave_offer(),))

    @property
    def timeline(self) -> Timeline:
        timeline = super().timeline
        if not self.report:
            return timeline
        chance = words.chance_text(self.report.chance_at(timeline.place))
        said = tr("{done} of {total}, chance {chance}", done=timeline.place, total=self.last, chance=chance)
        return timeline._replace(words=said)

    @property
    def marked(self) -> Marks:
        if mistake := self.mistake_at(self.history.place):
            return Marks(reason(self.history.position, mistake.why).cards)
        if self.report and self.report.is_lost and not self.history.can_redo:
            return Marks(words.how_it_ended(self.report, self.history.position).cards)
        return Marks()

    def mistake_at(self, place: int) -> Mistake | None:
        mistakes = self.report.mistakes if self.report else ()
        return next((each for each in mistakes if each.number == place + 1), None)

    @property
    def side_panel(self) -> Html:
        if not self._found.report or self._found.has_failed:
            return overview.waiting(self._found.has_failed)
        key = self._found.report.stage, self.history.place, self._solvers_line, self.label
        if not self._drawn or self._drawn[0] != key:
            drawn = overview.overview(
                self._found.report, self.history, self._solvers_line, self.is_theirs, self._is_new
            )
            self._drawn = key, drawn
        return self._drawn[1]

    def can(self, command: Command) -> bool:
        report = self.report
        if command == Do.WATCH_WIN:
            return bool(report and report.par and report.par.line)
        return command != Do.REVIEW and super().can(command)

    def play(self, move: Move) -> None:
        self.history.position.moved_cards(move)  # A move that is refused opens no try.
        self.try_at(self.history.place)
        self.state.shown.play(move)

    @handles(TryAt)
    def try_at(self, place: int) -> None:
        self.playing = False
        self.go_to(place)
        self.state.show(Try(self, self.history.place))

    @handles(do.PlayFrom)
    def watch_stretch(self, place: int) -> None:
        self.seek(place)
        self.play_pause()
        self.stop = self.report.slipped.last if self.report and self.report.slipped else None

    @handles(Do.WATCH_WIN)
    def watch_win(self) -> None:
        assert self.report and self.report.par
        self.playing = False
        self.state.show(CarefulWin(self, self.report.par.line))


class WithinReview(Viewer):
    """Another line than the game's, on the same deal."""

    aid = HINT

    def __init__(self, review: Review, line: tuple[Move, ...], first: int = 0) -> None:
        super().__init__(review.state, review.whole, line, first, review.game)
        self.review = review

    @property
    def label(self) -> str:
        return self.review.label

    @property
    def parent(self) -> Shown:
        return self.review

    @property
    def message(self) -> Message:
        return Message(offers=(Offer(tr("Back to the review"), Do.BACK_TO_REVIEW),))

    def can(self, command: Command) -> bool:
        return command != Do.REVIEW and super().can(command)

    @handles(Do.BACK_TO_REVIEW)
    def back_to_review(self) -> None:
        self.state.show(self.review)


class Try(WithinReview):
    """The player's own moves in the place of the game's, or a mistake's better line. Nothing is saved."""

    def __init__(self, review: Review, place: int) -> None:
        super().__init__(review, review.whole.moves[:place], place)
        self._before, self._shows_better = review.whole.at(place), False
        self._played = review.whole.steps[place][0] if self._before.can_redo else None
        self._figures, self._is_better = NOTHING, False

    @property
    def opener(self) -> Command:
        return TryAt(self.first)

    @property
    def bookmark(self) -> str:
        return " ".join(map(str, self._tried))

    def restore(self, bookmark: str) -> None:
        for move in bookmark.split():
            self.play(Move.parse(move))

    @property
    def _mistake(self) -> Mistake | None:
        return self.review.mistake_at(self.first)

    @property
    def _tried(self) -> tuple[Move, ...]:
        return self.history.moves[self.first :]

    @property
    def suggested(self) -> Move | None:
        return super().suggested if self._tried or self._shows_better else self._played

    @property
    def warns(self) -> bool:
        return bool(self._mistake and not (self._tried or self._shows_better))

    @property
    def marked(self) -> Marks:
        return Marks() if self._tried else self.review.marked

    @property
    def timeline(self) -> Timeline:
        return super().timeline._replace(words=tr("Move {number}", number=self.first + 1))

    def can(self, command: Command) -> bool:
        if command == Do.BETTER_PLAN:
            return self._mistake is not None
        return command != Do.TRY_FROM_HERE and super().can(command)

    def play(self, move: Move) -> None:
        if self._shows_better and move == self.suggested:
            self.go_to(self.history.place + 1)
        else:
            self.history, self._shows_better = self.history.play(move), False
        self.playing = False

    @handles(TryAt)
    def try_at(self, place: int) -> None:
        self.review.try_at(place)

    @handles(Do.BETTER_PLAN)
    def show_better(self) -> None:
        assert self._mistake
        self.history = reduce(History.play, self._mistake.better, self._before).at(self.first)
        self._shows_better, self.playing = True, False
        self.state.speak(words.plan_sentence(self._before.position, self._mistake.better))

    def update(self) -> None:
        """A try is weighed from the last card that it brought, and against the game only before any."""
        state, history, start = self.state, self.history, self.history.place - 1
        self.review.update()
        if _has_seen_more(history.position, self.review.whole.position):
            state.referee.note_help(history.deal, PEEK)
        self._figures, self._is_better = NOTHING, self._shows_better and not history.can_redo
        if self._shows_better or not self._tried:
            return
        while start > self.first and history.positions[start - 1].unseen == history.positions[start].unseen:
            start -= 1
        position, tried = history.positions[start], history.moves[start:]
        played = self._played if start == self.first else None
        found = state.worker.answer(JudgeTry(position, (played or tried[0], *tried)), Urgency.AWAITED)
        if (mistake := self._mistake if played else None) and found:
            self._is_better = tried == mistake.better or found.outcome == "better"
            found = found._replace(
                outcome="better" if self._is_better else found.outcome, best=mistake.better[0]
            )
        self._figures = overview.compared(position, tried, played, found, mistake is not None)

    @property
    def side_panel(self) -> Html:
        review, position, mistake = self.review, self._before.position, self._mistake
        if not (mistake and review.report):
            return overview.a_try(self._figures)
        middle = self._figures or overview.explained(
            position, mistake, len(self._tried) if self._shows_better else None
        )
        is_stepping = self._shows_better and self.history.can_redo
        return overview.at_a_mistake(
            review.report, mistake, review.is_theirs, middle, is_stepping, self._is_better
        )


class CarefulWin(WithinReview):
    """It opens where the winner first played otherwise."""

    aid = PEEK

    def __init__(self, review: Review, line: tuple[Move, ...]) -> None:
        super().__init__(review, line)
        pairs = enumerate(zip(line, review.whole.moves, strict=False))
        self._fork = next((place for place, (won, own) in pairs if won != own), None)
        self.go_to(self._fork or 0)

    @property
    def opener(self) -> Command:
        return Do.WATCH_WIN

    @property
    def side_panel(self) -> Html:
        return overview.careful_win(self.history, self.review.whole, self._fork)


def _has_seen_more(position: Position, other: Position) -> bool:
    columns = zip(position.columns, other.columns, strict=True)
    return len(position.stock) < len(other.stock) or any(len(a.down) < len(b.down) for a, b in columns)
