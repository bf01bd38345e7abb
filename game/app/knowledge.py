"""What the solver has shown about positions, kept so that it is not searched for again."""

from collections.abc import Sequence
from itertools import accumulate

from game.engine import Move, Position

_MOST_POSITIONS = 5000


class Knowledge:
    def __init__(self) -> None:
        # Each move leads to a won position or to another key, so following them always ends in a win.
        self._wins: dict[Position, Move] = {}
        self._losses: dict[Position, str] = {}

    def verdict(self, position: Position) -> str | None:
        if position.is_won or position in self._wins:
            return "winnable"
        return "lost" if position in self._losses else None

    def line(self, position: Position) -> list[Move]:
        line = []
        while move := self._wins.get(position):
            line.append(move)
            position = position.play(move)
        return line

    def reason(self, position: Position) -> str:
        return self._losses[position]

    def learn_win(self, start: Position, line: Sequence[Move]) -> None:
        """Every position along a line that wins from `start` is winnable."""
        self._make_room()
        positions = list(accumulate(line, Position.play, initial=start))
        if positions.pop().is_won:
            for position, move in zip(reversed(positions), reversed(line), strict=True):
                self._wins.setdefault(position, move)

    def learn_loss(self, position: Position, reason: str) -> None:
        self._make_room()
        self._losses[position] = reason

    def follow(self, before: Position, after: Position) -> None:
        """What follows a lost position is lost."""
        if before in self._losses and after not in self._losses:
            self.learn_loss(after, "It was already lost before the last move.")

    def _make_room(self) -> None:
        for known in (self._wins, self._losses):
            if len(known) > _MOST_POSITIONS:
                known.clear()
