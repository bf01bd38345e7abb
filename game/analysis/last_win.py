"""How long a game could still be won with every card in view, by as few searches as can be.

Every position before a winnable one is winnable, and every one after a lost one is lost. So all that
is known about a game is two bounds, and the work is to push them together.
"""

from collections.abc import Generator, Iterable, Iterator
from functools import reduce
from itertools import accumulate
from math import inf
from time import perf_counter
from typing import NamedTuple

from game.engine import IllegalMove, Move, Position
from game.engine.steps import Stepped

from . import solver
from .codes import Moves

# Each round may spend this many times the nodes of the last on one position.
_FIRST_NODES, _GROWTH = 2_000, 4
_NODES_TO_MEND = 50  # what it costs to try a line again after another move


class LastWin(NamedTuple):
    """Position 0 is the start, and position n is the one after move n."""

    verdicts: tuple[str, ...]  # for each position: "winnable", "lost", "unknown", or "pending" until done
    last_winnable: int | None  # the last position with a known win
    first_lost: int | None  # the first position proven lost
    line: Moves  # a win from the last winnable position
    done: bool = True
    nodes: int = 0

    @property
    def losing_move(self) -> int | None:
        """The number, from 1, of the move that is proven to have lost the game."""
        is_proven = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.first_lost if is_proven else None


def reviewing(
    start: Position, moves: Iterable[Move], seconds: float | None = 20, nodes: int | None = None
) -> Generator[LastWin, None, LastWin]:
    """Yields what it knows so far, every few hundredths of a second, and returns all that it has found.

    It stops at whichever limit comes first. With `seconds=None`, the result is the same on every machine.
    """
    bounds = _Bounds(
        start, tuple(moves), inf if seconds is None else seconds, inf if nodes is None else nodes
    )
    yield from (bounds.found(done=False) for _ in bounds.close_in())
    return bounds.found(done=True)


class _Bounds:
    """What is known of a game's positions. The generators yield between short steps."""

    def __init__(self, start: Position, moves: Moves, seconds: float, most_nodes: float) -> None:
        self._deadline, self._most_nodes = perf_counter() + seconds, most_nodes
        self._positions, self._moves = tuple(accumulate(moves, Position.play, initial=start)), moves
        self._winnable, self._lost = -1, len(self._positions)
        self._line: Moves = ()  # a win from the last winnable position
        self._spent, self._nodes = 0, _FIRST_NODES
        # A position that comes again has the same verdict, and so has all that lies between.
        self._last_visit = {position: index for index, position in enumerate(self._positions)}
        self._undecided: set[int] = set()  # tried in this round

    def found(self, done: bool) -> LastWin:
        won, lost, count = self._winnable, self._lost, len(self._positions)
        return LastWin(
            ("winnable",) * (won + 1)
            + ("unknown" if done else "pending",) * (lost - won - 1)
            + ("lost",) * (count - lost),
            won if won >= 0 else None,
            lost if lost < count else None,
            self._line,
            done,
            self._spent,
        )

    @property
    def _goes_on(self) -> bool:
        is_open = self._lost > self._winnable + 1
        return is_open and self._spent < self._most_nodes and perf_counter() < self._deadline

    def close_in(self) -> Iterator[object]:
        """Searches, ever harder, until the bounds meet or the budget is spent."""
        while self._goes_on:
            yield from self._probe(self._lost - 1)
            yield from self._gallop(+1)
            yield from self._gallop(-1)
            self._nodes *= _GROWTH
            self._undecided.clear()

    def _gallop(self, direction: int) -> Iterator[object]:
        """Pushes one bound inwards by doubling strides and then, after a miss, by halving ones."""
        stride, missed = 1, False
        while stride and self._goes_on:
            stride = min(stride, self._lost - self._winnable - 1)
            index = (self._winnable if direction > 0 else self._lost) + direction * stride
            yield from self._probe(index)
            hit = self._winnable >= index if direction > 0 else self._lost <= index
            missed = missed or not hit
            if not missed:
                stride *= 2
            elif stride > 1 or not hit:
                stride //= 2

    def _probe(self, index: int) -> Iterator[object]:
        if index in self._undecided:
            return
        yield None
        seconds, nodes = (
            max(self._deadline - perf_counter(), 0),
            min(self._nodes, self._most_nodes - self._spent),
        )
        before, search = self._spent, Stepped(solver.solving(self._positions[index], seconds, int(nodes)))
        for done in search:
            self._spent = before + done
            yield None
        self._spent = before + (result := search.found).nodes
        if result.verdict == "winnable":
            self._winnable, self._line = index, result.line
            yield from self._carry_line_on()
        elif result.verdict == "lost":
            self._lost = index
        else:
            self._undecided.add(index)

    def _carry_line_on(self) -> Iterator[object]:
        """Follows the game for as long as the known win survives its moves, which needs no search."""
        while True:
            self._winnable = self._last_visit[self._positions[self._winnable]]
            if not self._goes_on:
                return
            move, after = self._moves[self._winnable], self._positions[self._winnable + 1]
            line: Moves | None = self._line[1:]
            if self._line[0] != move:
                line = next((each for each in _mended(self._line, move) if _wins(after, each)), None)
                self._spent += _NODES_TO_MEND
                yield None
            if line is None:
                return
            self._winnable, self._line = self._winnable + 1, line


def _mended(line: Moves, move: Move) -> Iterator[Moves]:
    """Lines that may still win after another move than their first: it came early, or can be taken back."""
    if move in line:
        at = line.index(move)
        yield line[:at] + line[at + 1 :]
    if isinstance(move.source, int) and isinstance(move.target, int):
        yield (Move(move.target, move.source), *line)


def _wins(position: Position, line: Moves) -> bool:
    try:
        return reduce(Position.play, line, position).is_won
    except IllegalMove:
        return False
