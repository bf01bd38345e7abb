"""Where a lost game could be saved: the latest point found from which following the hints really wins.

Unlike the hints it knows the hidden cards, since it plays each try out on them.
"""

from collections.abc import Iterable

from game.engine import Move, Position
from game.engine.moves import DEAL
from game.engine.steps import MeasuredWork, Work, at_share, finished

from .autoplay import safe_move
from .hints.choice import choosing
from .hints.view import deduced, view_of
from .played_game import PlayedGame
from .solver import solving

# In the planner's steps, of which a whole game by the hints takes about 300,000. No try starts after the
# first limit, and the one in hand is dropped at the second.
_MOST_WORK, _LAST_WORK = 2_000_000, 3_000_000
_MOST_WORK_ON_LATER = 400_000  # once a point is found, for looking for a later one
# To rule out a try once the stock is gone. Before that, only the proofs that need no search pay.
_SOLVER_NODES = 1_500


def rescue(start: Position, moves: Iterable[Move]) -> int | None:
    """How many of the moves to keep so that following `hint` then wins, or None if no such point is found."""
    return finished(rescuing(start, moves))


def rescuing(start: Position, moves: Iterable[Move]) -> MeasuredWork[int | None]:
    """As `rescue`, in short steps."""
    game, hints = PlayedGame(start, moves), _Hints()
    last = len(game.moves)
    deals = [place for place, move in enumerate(game.moves) if move == DEAL]
    # The position after each deal is the likeliest. The others are for when none of those will do.
    likeliest = sorted({0, last, *(place + 1 for place in deals)}, reverse=True)
    others = sorted({segment.first for segment in game.segments} - set(likeliest), reverse=True)
    for kept in likeliest + others:
        if hints.work < _MOST_WORK and (yield from at_share(hints.share, hints.win(game.positions[kept]))):
            break
    else:
        return None

    failed = min((place for place in likeliest if place > kept), default=last + 1)
    enough = hints.work + _MOST_WORK_ON_LATER
    while True:
        # Wherever the game passed through the hints' own win, it was as good.
        kept = next(place for place in range(last, -1, -1) if hints.outcomes.get(game.positions[place]))
        if failed - kept <= 1 or hints.work >= min(enough, _MOST_WORK):
            return kept
        middle = (kept + failed) // 2
        if not (yield from at_share(hints.share, hints.win(game.positions[middle]))):
            failed = middle


class _Hints:
    """Follows the hints, and remembers how it ended from each position on the way."""

    def __init__(self) -> None:
        self.outcomes: dict[Position, bool] = {}
        self.work = 0

    @property
    def share(self) -> float:
        return self.work / (self.work + _MOST_WORK / 4)

    def win(self, position: Position) -> Work[bool]:
        path: list[Position] = []
        move: Move | None = DEAL
        while position not in self.outcomes:
            self.outcomes[position] = position.is_won
            path.append(position)
            nodes = 0 if position.stock else _SOLVER_NODES
            if move == DEAL and (yield from solving(position, None, nodes)).verdict == "lost":
                break
            if not (move := (yield from self._hint(position))) or self.work > _LAST_WORK:
                break
            position = position.play(move)
        self.outcomes |= dict.fromkeys(path, self.outcomes[position])
        return self.outcomes[position]

    def _hint(self, position: Position) -> Work[Move | None]:
        """As `hint`, but None once the game is proven lost, or is beyond the solver with nothing to learn."""
        if move := safe_move(position):
            return move
        choice = yield from choosing(view := view_of(position))
        self.work += choice.work
        is_hopeful = choice.worth == 1 if deduced(view) else choice.worth
        return choice.moves[0] if choice.moves and is_hopeful else None
