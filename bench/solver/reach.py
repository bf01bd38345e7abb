"""How many deals are decided, and how soon, with the prototype beside the solver."""

import argparse
from functools import partial, reduce
from math import inf, sqrt
from multiprocessing import Pool
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from bench.solver.inputs import load_prototype, positive, read_deals
from game.analysis import solve
from game.analysis.solver.proofs import devil_out_of_order
from game.commands.solve import cores
from game.engine import Move, Position

TIMES = (0.05, 0.25, 1, 5, 20)
COMPARED_AT = (0.25, 1)
MOST_UNKNOWN = 30 / 2000  # at 20 s


class Run(NamedTuple):
    verdict: str
    seconds: float
    moves: int


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deals", type=Path, help="JSON lines with seed and position (default: our own)")
    parser.add_argument("--count", type=positive, default=2000)
    parser.add_argument("--seconds", type=positive, default=20)
    parser.add_argument("--prototype", type=Path, help="its solver.py, which runs for 1 s a deal")


def run(args: argparse.Namespace) -> bool:
    deals = read_deals(args.deals, args.count)
    if args.prototype:
        load_prototype(args.prototype)
    with Pool(cores()) as pool:
        pairs = pool.map(partial(_both, args.seconds, args.prototype), deals.values(), chunksize=4)
    ours, theirs = [run for run, _ in pairs], [run for _, run in pairs if run]

    print(f"{len(deals)} deals. Our times include shortening and replay; the prototype's do not.")
    print("seconds     won    lost  unknown  prototype won")
    for limit in sorted({*(time for time in TIMES if time < args.seconds), args.seconds}):
        won, lost = _count(ours, "winnable", limit), _count(ours, "lost", limit)
        beside = f"{_count(theirs, 'winnable', limit) / len(deals):.2%}" if theirs and limit <= 1 else "-"
        unknown = len(deals) - won - lost
        print(f"{limit:7}  {won / len(deals):6.2%}  {lost / len(deals):6.2%}  {unknown:7}  {beside:>13}")
    for name, runs in ("solver", ours), ("prototype", theirs):
        if wins := [run for run in runs if run.verdict == "winnable"]:
            seconds, moves = median(run.seconds for run in wins), median(run.moves for run in wins)
            print(f"The {name}'s median win: {seconds:.3f} s, {moves:g} moves.")
    out_of_order = sum(bool(devil_out_of_order(position)) for position in deals.values())
    print(f"Lost by the order of the Devil's Six: {out_of_order}; otherwise: {lost - out_of_order}.")
    print(f"Longest run: {max(run.seconds for run in ours):.3f} s.")
    print("Unknown:", *(deal for deal, run in zip(deals, ours, strict=True) if run.verdict == "unknown"))
    low, high = _wilson(won, len(deals))[0], _wilson(won + unknown, len(deals))[1]
    print(f"Winnable, at 95% confidence, however the unknown deals fall: {low:.1%} to {high:.1%}.")

    met = all(_count(ours, "winnable", limit) >= _count(theirs, "winnable", limit) for limit in COMPARED_AT)
    return met and (args.seconds < TIMES[-1] or unknown <= MOST_UNKNOWN * len(deals))


def _both(seconds: float, prototype: Path | None, position: Position) -> tuple[Run, Run | None]:
    began = perf_counter()
    result = solve(position, seconds)
    ours = Run(result.verdict, perf_counter() - began, len(result.line))
    if prototype is None:
        return ours, None
    search, data = load_prototype(prototype), position.to_dict()
    began = perf_counter()
    line = search(data, max(COMPARED_AT), {})
    taken = perf_counter() - began
    if line and reduce(Position.play, map(Move.parse, line), position).is_won:
        return ours, Run("winnable", taken, len(line))
    return ours, Run("unknown", inf, 0)


def _count(runs: list[Run], verdict: str, limit: float) -> int:
    return sum(run.verdict == verdict and run.seconds <= limit for run in runs)


def _wilson(hits: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    middle, spread = hits + z * z / 2, z * sqrt(hits * (trials - hits) / trials + z * z / 4)
    return (middle - spread) / (trials + z * z), (middle + spread) / (trials + z * z)
