"""The share of positions from lost games that are decided in 1 s, by the number of deals left."""

import argparse
from collections import Counter, defaultdict
from functools import partial
from itertools import groupby
from multiprocessing import Pool
from pathlib import Path
from typing import Any

from bench.solver.inputs import load_prototype, positive
from game.analysis import hint, solve
from game.analysis.solver import quick_loss
from game.commands.solve import cores
from game.engine import Position

SECONDS = 1
MOST_DEALS_LEFT = 6  # and more are counted with it
MOST_MOVES = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--count", type=positive, default=100, help="deals, from 1, to play by the hints")
    parser.add_argument("--prototype", type=Path, help="its solver.py")


def run(args: argparse.Namespace) -> bool:
    with Pool(cores()) as pool:
        games = [game for game in pool.map(_lost_game, range(1, args.count + 1), chunksize=1) if game]
        samples = [(left, position) for game in games for left, position in enumerate(reversed(game))]
        verdicts = pool.map(partial(_verdicts, args.prototype), [each for _, each in samples], chunksize=1)
    rows: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for (left, _), (ours, prototype_decided) in zip(samples, verdicts, strict=True):
        rows[min(left, MOST_DEALS_LEFT)].update({"all": 1, ours: 1, "prototype": prototype_decided})
    print(f"{len(games)} lost games")
    print("deals left  positions  winnable  lost  decided  by the prototype")
    for left, row in sorted(rows.items()):
        name = f"{left}+" if left == MOST_DEALS_LEFT else str(left)
        decided = 1 - row["unknown"] / row["all"]
        beside = f"{row['prototype'] / row['all']:.0%}" if args.prototype else "-"
        print(
            f"{name:>10}  {row['all']:9}  {row['winnable']:8}  {row['lost']:4}  {decided:7.0%}  {beside:>16}"
        )
    return True


def _lost_game(deal: int) -> list[Position]:
    """The position halfway between each two deals, if the hints lose a deal that was not plainly lost."""
    game = [Position.deal(deal)]
    if quick_loss(game[0]):
        return []
    while len(game) < MOST_MOVES and (move := hint(game[-1])):
        game.append(game[-1].play(move))
    if game[-1].is_won or game[-1].stock:
        return []
    stages = [list(stage) for _, stage in groupby(game, key=lambda position: len(position.stock))]
    return [stage[len(stage) // 2] for stage in stages]


def _verdicts(prototype: Path | None, position: Position) -> tuple[str, bool]:
    stats: dict[str, Any] = {}
    decided = prototype and (load_prototype(prototype)(position.to_dict(), SECONDS, stats) or stats["lost"])
    return solve(position, SECONDS).verdict, bool(decided)
