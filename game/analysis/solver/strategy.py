"""Spends a budget on proofs and searches, and checks what they find."""

from collections.abc import Generator
from dataclasses import dataclass
from time import perf_counter
from typing import Any, Literal

from game.engine import Move, Position

from . import search
from .proofs import quick_loss


@dataclass(frozen=True, slots=True)
class Result:
    """A verdict, with its winning line or the reason for the loss."""

    verdict: Literal["winnable", "lost", "unknown"]
    line: tuple[Move, ...] = ()
    reason: str = ""
    nodes: int = 0


def solve(position: Position, seconds: float | None = 5, *, nodes: int | None = None) -> Result:
    """Whether the position can be won. With `seconds=None` and `nodes`, the result is repeatable."""
    steps = solving(position, seconds, nodes=nodes)
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: Result = stop.value
            return result


def solving(
    position: Position, seconds: float | None = 5, nodes: int | None = None
) -> Generator[int, None, Result]:
    """As `solve`, but yields the nodes so far about every 20 ms."""
    if position.is_won:
        return Result("winnable")
    if reason := quick_loss(position):
        return Result("lost", reason=reason)
    began = reported = perf_counter()
    stats, pruned, attempt = {"nodes": 0}, True, 0
    attempt_at: Any = search.search
    while True:
        steps = attempt_at(position.to_dict(), pruned, attempt, stats)
        try:
            while True:
                next(steps)
                now = perf_counter()
                if (seconds is not None and not now - began < seconds) or (
                    nodes is not None and stats["nodes"] >= nodes
                ):
                    return Result("unknown", nodes=stats["nodes"])
                if now - reported > 0.02:
                    yield stats["nodes"]
                    reported = perf_counter()
        except StopIteration as stop:
            found = stop.value
        if found is False:
            if not pruned:
                reason = "Every way to play on was tried, and none wins."
                return Result("lost", reason=reason, nodes=stats["nodes"])
            pruned = False
        elif found is not None:
            line, end = tuple(map(Move.parse, found)), position
            for move in line:
                end = end.play(move)
            if not end.is_won:
                line += _finish(end)
            return Result("winnable", line, nodes=stats["nodes"])
        attempt += 1


def _finish(position: Position) -> tuple[Move, ...]:
    line = []
    while not position.is_won:
        move = next(move for move in position.legal_moves() if move.target == "F")
        line.append(move)
        position = position.play(move)
    return tuple(line)
