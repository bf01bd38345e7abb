"""The review of a game: where it was lost, and whether that was the cards or the player."""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate
from time import perf_counter

from game.engine import Move, Position

from . import review_words as words
from .hints import hint
from .review_bounds import Bounds, search
from .review_result import Judgement, Review, Verdict

__all__ = ["Review", "reviewing"]

# The rest of the time is kept for asking what the hint would have done.
_SHARE_FOR_BOUNDS = 0.85
_MOST_HINTS_FOLLOWED = 12
_SECONDS_BETWEEN_REPORTS = 0.02


def reviewing(start: Position, moves: Iterable[Move], seconds: float = 20) -> Generator[Review, None, Review]:
    """Reviews a game, seeing every card. Yields what it knows so far, every few hundredths of a second.

    It yields the same object while nothing has changed, and returns the finished review.
    """
    began, moves = perf_counter(), tuple(moves)
    bounds = Bounds(tuple(accumulate(moves, Position.play, initial=start)), moves)
    review, reported = _so_far(bounds), began
    yield review
    for _ in bounds.close_in(began + seconds * _SHARE_FOR_BOUNDS):
        if perf_counter() - reported >= _SECONDS_BETWEEN_REPORTS:
            if (latest := _so_far(bounds)) != review:
                review = latest
            yield review
            reported = perf_counter()

    if (latest := _so_far(bounds)) != review:
        review = latest
    trial = _HintTrial(bounds)
    if 0 <= bounds.winnable < len(moves):
        for _ in trial.run(began + seconds):
            yield review
    headline, explanation = words.summary(bounds, trial.judgement, trial.line)
    return replace(
        review,
        verdicts=_verdicts(bounds, between="unknown"),
        line=trial.line,
        judgement=trial.judgement,
        headline=headline,
        explanation=explanation,
        done=True,
    )


class _HintTrial:
    """What a player who followed the honest hints would have done at the last winnable position."""

    def __init__(self, bounds: Bounds) -> None:
        self._position, self._played = bounds.positions[bounds.winnable], bounds.moves[bounds.winnable :]
        self.judgement: Judgement | None = None
        self.line = bounds.line

    def run(self, deadline: float) -> Iterator[None]:
        # Hints are followed up to the next hidden card, lest a harmless first one get credit for the win.
        position, hidden = self._position, _hidden(self._position)
        hints: list[Move] = []
        while len(hints) < _MOST_HINTS_FOLLOWED and _hidden(position) == hidden:
            yield
            move = hint(position)
            if move == self._played[0] and not hints:
                self.judgement = "bad luck" if hidden else "hard to see"
                return
            if perf_counter() >= deadline:
                return
            if move is None:
                break
            hints.append(move)
            position = position.play(move)
        if hints:
            result = yield from search(position, deadline, nodes=None)
            if result.verdict == "winnable":
                self.judgement, self.line = "mistake", (*hints, *result.line)
            elif result.verdict == "lost":
                self.judgement = "hints lose too"


def _so_far(bounds: Bounds) -> Review:
    return Review(
        verdicts=_verdicts(bounds, between="pending"),
        last_winnable=bounds.winnable if bounds.winnable >= 0 else None,
        first_lost=bounds.lost if bounds.lost < len(bounds.positions) else None,
        line=bounds.line,
        judgement=None,
        headline="Reviewing the game…",
        explanation=words.progress(bounds),
        done=False,
    )


def _verdicts(bounds: Bounds, between: Verdict) -> tuple[Verdict, ...]:
    return tuple(
        "winnable" if index <= bounds.winnable else "lost" if index >= bounds.lost else between
        for index in range(len(bounds.positions))
    )


def _hidden(position: Position) -> int:
    return len(position.stock) + sum(len(column.down) for column in position.columns)
