"""Watching a game move by move: a win that the solver found, a replay, or a review."""

from collections.abc import Iterable

from game.analysis.review_result import Review
from game.engine import History, IllegalMove, Move

from .asides import Aside
from .messages import Message, Offer

_LEAVE = Offer("Leave", "leave")
_TRY = Offer("Try from here", "try-from-here")


class Viewer(Aside):
    """A game's moves, one a step, shown from `first` on."""

    def __init__(self, game: History, moves: Iterable[Move], title: str, first: int = 0) -> None:
        self.history = History.replay(game.deal, ((move,) for move in moves), game.profile).at(first)
        self.title, self.first, self.playing = title, first, False

    @property
    def last(self) -> int:
        return len(self.history.steps)

    @property
    def verdicts(self) -> tuple[str, ...]:
        return ()

    @property
    def points_at_loss(self) -> bool:
        """Whether the move that the table points at is the one that let the last known win go."""
        return False

    @property
    def message(self) -> Message:
        return Message(self.title, "", (_LEAVE,))

    @property
    def suggested(self) -> Move | None:
        return self.history.steps[self.history.place][0] if self.history.can_redo else None

    def go_to(self, place: int) -> None:
        self.history = self.history.at(min(max(place, self.first), self.last))
        self.playing = self.playing and self.history.can_redo

    def play(self, move: Move) -> None:
        raise IllegalMove("You are watching, so the cards cannot be moved. Choose Leave to play.")


class Reviewer(Viewer):
    """A viewer that the solver's review fills in."""

    def __init__(self, game: History) -> None:
        super().__init__(game, game.moves, "Reviewing, with every card in sight…")
        self.review: Review | None = None
        self.go_to(self.last)
        self._shows_win = False
        self._steered = False

    def take(self, review: Review) -> None:
        self.review = review
        if review.done and not self._steered and not self.history.position.is_won:
            self.go_to(review.last_winnable or 0)

    def go_to(self, place: int) -> None:
        super().go_to(place)
        self._shows_win, self._steered = False, True

    def show_winning_move(self) -> None:
        if self.review and self.review.last_winnable is not None:
            self.go_to(self.review.last_winnable)
            self.playing, self._shows_win = False, True

    @property
    def verdicts(self) -> tuple[str, ...]:
        return self.review.verdicts if self.review else ("pending",) * (self.last + 1)

    @property
    def points_at_loss(self) -> bool:
        review = self.review
        return bool(
            review and review.done and review.last_winnable == self.history.place and not self._shows_win
        )

    @property
    def suggested(self) -> Move | None:
        return self.review.line[0] if self.review and self._shows_win else super().suggested

    @property
    def message(self) -> Message:
        review, offers = self.review, [_LEAVE]
        if not self.history.position.is_won:
            offers.insert(0, _TRY)
        if review is None or not review.done:
            return Message(self.title, "", tuple(offers))
        if review.line and not self._shows_win:
            offers.insert(0, Offer("Show a winning move", "winning-move", primary=True))
        return Message(f"{review.headline} {review.explanation}", "", tuple(offers))
