"""Spends a budget on the search for a win and on the proof of a loss, and checks what they find."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from math import ceil, inf
from time import perf_counter
from typing import Literal

from game.engine import Move, Position, Refusal
from game.engine.steps import Stepped, collector_paused, finished

from ..codes import check_profile
from .blur import refuting
from .losses import Loss
from .proofs import evident_loss
from .search import attempting
from .shorten import shortening
from .weights import SolverWeights

_SECONDS_BETWEEN_REPORTS = 0.02
# Kept back from the search, to shorten and replay a line or to free the memory.
_SHARE_KEPT_BACK = 0.02
_HEAD_START = 300  # nodes, for the search
# The proof's nodes for each of the search's, by the rows of ten left in the stock.
_PROOF_SHARES = (1, 3, 3, 1.5, 0.3, 0.1, 0.03)
# With more stock than this, a proof that is not short will never end, and would only take memory.
_EARLY_STOCK, _MOST_EARLY_PROOF_NODES = 50, 6_000


@dataclass(frozen=True, slots=True)
class Result:
    """A verdict, with the winning moves if "winnable" and a reason for the player if "lost"."""

    verdict: Literal["winnable", "lost", "unknown"]
    line: tuple[Move, ...] = ()
    reason: str = ""
    nodes: int = 0
    loss: Loss | None = None  # the fact that `reason` words


def solve(position: Position, seconds: float | None = 5, *, nodes: int | None = None) -> Result:
    """Whether the position can be won, seeing every card. It stops at whichever limit comes first.

    With `seconds=None`, the result is the same on every machine. A limit of 0 leaves only the
    proofs that need no search. Raises Refusal for a negative limit, NaN, or no limit at all.
    """
    return finished(solving(position, seconds, nodes))


def solving(
    position: Position, seconds: float | None = 5, nodes: int | None = None
) -> Generator[int, None, Result]:
    """As `solve`, but yields the nodes so far about every 20 ms. Closing it frees all its memory."""
    check_profile(position)
    if seconds is None and nodes is None:
        raise Refusal("The solver needs a limit, in seconds or in nodes.")
    for name, limit in (("seconds", seconds), ("nodes", nodes)):
        if limit is not None and not limit >= 0:
            raise Refusal(f"The solver's limit in {name} must be 0 or more, not {limit}.")
    return _in_slices(
        _deciding(position, inf if seconds is None else seconds, inf if nodes is None else nodes)
    )


def _in_slices(work: Generator[int, None, Result]) -> Generator[int, None, Result]:
    each_step = iter(steps := Stepped(work))
    while True:
        with collector_paused():
            until = perf_counter() + _SECONDS_BETWEEN_REPORTS
            nodes = next((nodes for nodes in each_step if perf_counter() >= until), None)
        if nodes is None:
            return steps.found
        yield nodes


def _deciding(position: Position, seconds: float, most_nodes: float) -> Generator[int, None, Result]:
    began = perf_counter()
    if position.is_won:
        return Result("winnable")
    if loss := evident_loss(position):
        return _lost(loss, 0)
    result = yield from _racing(position, began + seconds * (1 - _SHARE_KEPT_BACK), most_nodes)
    if result.verdict != "winnable":
        return result
    line: Sequence[Move] = result.line
    for shorter in shortening(position, line):
        line = shorter
        if perf_counter() >= began + seconds:
            break
        yield result.nodes
    if not reduce(Position.play, line, position).is_won:
        raise RuntimeError("The solver's line does not win.")
    return replace(result, line=tuple(line))


def _racing(position: Position, deadline: float, most_nodes: float) -> Generator[int, None, Result]:
    """Takes turns between the search and the proof, by their nodes, until one of them decides."""
    search, proof = Stepped(attempting(position, SolverWeights())), Stepped(refuting(position))
    searching, proving = iter(search), iter(proof)
    share = _PROOF_SHARES[min(ceil(len(position.stock) / 10), len(_PROOF_SHARES) - 1)]
    most_proved = _MOST_EARLY_PROOF_NODES if len(position.stock) > _EARLY_STOCK else inf
    searched = proved = 0
    while searched + proved < most_nodes and perf_counter() < deadline:
        if proved < min((searched - _HEAD_START) * share, most_proved):
            if (nodes := next(proving, None)) is not None:
                proved += nodes
            elif proof.found:
                return _lost(Loss("exhausted"), searched + proved)
            else:
                share = 0
        elif (nodes := next(searching, None)) is not None:
            searched += nodes
        elif search.found is None:
            return _lost(Loss("exhausted"), searched + proved)
        else:
            return Result("winnable", search.found, nodes=searched + proved)
        yield searched + proved
    return Result("unknown", nodes=searched + proved)


def _lost(loss: Loss, nodes: int) -> Result:
    return Result("lost", reason=loss.worded(), nodes=nodes, loss=loss)
