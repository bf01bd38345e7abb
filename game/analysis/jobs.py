"""Every search that the page can ask of the worker. Equal jobs have the same answer, so the page keeps it.

Every budget counts work and never time, so a slow or a locked device gives the same answer, only later.
A job imports its search only when it runs, since the page loads this module and none of the searches.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar, cast

from game.engine import Move, Position
from game.engine.steps import Stepped, at_share, telling

from .goals import Check, Goal, checked
from .guidance import Guidance
from .last_win import LastWin, reviewing
from .report import Judgement, Par, Report

# Of the solver, for one position: at most about 20 seconds on a desktop.
SOLVER_NODES = 800_000
# For a whole game. A losing move is proven soon or not at all, so the second is only for finding any win.
_NODES_FOR_A_GAME = 60_000, 240_000

Answer = TypeVar("Answer")
# Each step yields the share that is done, or a draft of the answer.
Steps = Generator[float | Answer, None, Answer]


@dataclass(frozen=True)
class Job(Generic[Answer]):
    position: Position
    moves: tuple[Move, ...] = ()

    def run(self) -> Steps[Answer]:
        raise NotImplementedError


class FindHint(Job[Guidance]):
    def run(self) -> Steps[Guidance]:
        return _up_to(lambda step: isinstance(step, Guidance), FindIdeas(self.position).run())


class FindIdeas(Job[Guidance]):
    def run(self) -> Steps[Guidance]:
        from .hints import guiding

        return guiding(self.position)


class FindFinish(Job[tuple[Move, ...]]):
    """A win that is certain from what the player sees, or no moves."""

    def run(self) -> Steps[tuple[Move, ...]]:
        from .finish import finishing

        return (yield from at_share(0, finishing(self.position))) or ()


class Solve(Job[tuple[str, tuple[Move, ...]]]):
    """The solver's verdict, and its winning line."""

    def run(self) -> Steps[tuple[str, tuple[Move, ...]]]:
        from .solver import solving

        result = yield from telling(
            lambda nodes: nodes / SOLVER_NODES, solving(self.position, None, SOLVER_NODES)
        )
        return result.verdict, tuple(result.line)


class FindLastWinnable(Job[LastWin]):
    def run(self) -> Steps[LastWin]:
        for nodes in _NODES_FOR_A_GAME:
            search = reviewing(self.position, self.moves, None, nodes)
            found = yield from telling(
                lambda so_far: so_far.nodes / (so_far.nodes + _NODES_FOR_A_GAME[0]), search
            )
            if found.last_winnable is not None or found.first_lost == 0:
                break
        return found


class FindPar(Job[Par]):
    def run(self) -> Steps[Par]:
        from .players import playing_par

        return playing_par(self.position)


@dataclass(frozen=True)
class Assess(Job[Report]):
    """The report on a game, up to a stage. A job that goes further finds those searches remembered."""

    par: Par | None = None  # if it is known already
    stage: Literal["verdict", "mistakes", "whole"] = "whole"
    ended: bool = False  # as a loss, though it could go on

    def run(self) -> Steps[Report]:
        from .review.assessment import assessing

        steps = assessing(self.position, self.moves, self.par, ended=self.ended)
        return _up_to(lambda step: isinstance(step, Report) and step.stage == self.stage, steps)


class Rescue(Job[int]):
    """How many moves to keep so that the hints then win, or -1."""

    def run(self) -> Steps[int]:
        from .way_back import rescuing

        kept = yield from rescuing(self.position, self.moves)
        return -1 if kept is None else kept


class JudgeTry(Job[Judgement]):
    """The first of the moves is a mistake, and the rest are what the player has tried in its place."""

    def run(self) -> Steps[Judgement]:
        from .review.tries import judging

        return judging(self.position, self.moves[0], self.moves[1:])


@dataclass(frozen=True)
class CheckMove(Job[Check]):
    aim: str = ""

    def run(self) -> Steps[Check]:
        yield 0
        return checked(Goal.parse(self.aim, self.position), self.moves)


def _up_to(is_enough: Callable[[object], bool], work: Steps[Answer]) -> Steps[Answer]:
    """Does some work until it gives a draft that will do for the answer."""
    for step in (steps := Stepped(work)):
        if is_enough(step):
            return cast(Answer, step)
        yield step
    return steps.found
