"""Tunes the search's weights by paired random perturbation (SPSA), on node counts and not on time."""

import argparse
import re
from dataclasses import asdict
from functools import partial
from math import log
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean

from bench.solver.inputs import positive
from game.analysis.solver import quick_loss, weights
from game.analysis.solver.search import attempting
from game.analysis.solver.weights import SolverWeights
from game.commands.solve import cores
from game.engine import Position

FIRST_DEAL = 100_001  # well clear of the deals that the benchmarks report on
EASY_NODES, MOST_NODES = 4_000, 12_000
# Below about this many nodes a win costs mostly its setting up and shortening.
OVERHEAD_NODES = 400
FAILURE = 0.7  # added to the logarithm of the nodes
RATE = 0.002
BATCH = 16
AVERAGED_SHARE = 0.4  # The answer is the mean over this last part of the run.
# How far each weight is shaken.
STEPS = {
    "card": 0.6,
    "card_per_rank": 0.15,
    "face_down": 2,
    "floor": 2,
    "king_on_floor": 3,
    "link_over_own_suit": 1,
    "break_card": 2,
    "break_per_rank": 0.25,
    "break_per_run_below": 0.4,
    "break_per_rank_above_lowest": 0.25,
    "break_on_lower_card": 1.5,
    "break_per_rank_of_rise": 0.25,
    "break_over_last_copy": 2,
    "break_per_parent_below": 1.5,
    "break_king": 3,
    "break_delayed": 0.33,
    "covered_per_rank": 0.075,
    "covered_devils_twin": 1.3,
    "covered_urgent": 0.04,
    "devil_card": 4,
    "devil_gap": 0.8,
    "urgent_card_home": 0.07,
    "uneven_suit": 0.6,
    "short_of_parents": 10,
    "short_per_foundation": 6,
    "short_per_rank": 2,
    "spare_head": 5,
    "spare_head_doubt": 0.15,
    "stock_card": 1,
    "skipped": 3,
    "skipped_per_stock_card": 0.12,
    "family_crowding": 4,
    "endgame_family_crowding": 4,
    "likeness_crowding": 4,
    "sibling_crowding": 2,
    "turn": 1.5,
    "turn_per_deal": 0.4,
    "endgame_turn": 4,
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pairs", type=positive, default=30_000, help="of searches, about 0.4 s each")
    parser.add_argument("--deals", type=positive, default=30_000, help="to pick the hard ones from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true", help="put the answer in weights.py")


def run(args: argparse.Namespace) -> bool:
    tuned = tune(range(FIRST_DEAL, FIRST_DEAL + args.deals), args.pairs, Random(args.seed))
    path = Path(weights.__file__)
    text = with_weights(path.read_text(), tuned)
    if args.write:
        path.write_text(text)
    else:
        print(text)
    return True


def tune(deals: range, pairs: int, random: Random) -> dict[str, float]:
    """Better weights, starting from the present ones."""
    now: dict[str, float] = asdict(SolverWeights())
    history = []
    with Pool(cores()) as pool:
        hard = [deal for deal, is_hard in zip(deals, pool.map(_is_hard, deals), strict=True) if is_hard]
        if not hard:
            raise ValueError("None of those deals is hard enough to tune on: give more.")
        for done in range(0, pairs, BATCH):
            shakes = [
                {name: step * random.choice((-1, 1)) for name, step in STEPS.items()}
                for _ in range(min(BATCH, pairs - done))
            ]
            trials = [(random.choice(hard), shake) for shake in shakes]
            losses = pool.starmap(partial(_pair, now), trials, chunksize=1)
            for shake, (with_it, against_it) in zip(shakes, losses, strict=True):
                now = _moved(now, shake, RATE * (against_it - with_it))
            history.append(now)
    last = history[int(len(history) * (1 - AVERAGED_SHARE)) :]
    return {name: fmean(each[name] for each in last) for name in now}


def with_weights(source: str, values: dict[str, float]) -> str:
    return re.sub(r"(\w+): float = \S+", lambda match: f"{match[1]}: float = {values[match[1]]:.3g}", source)


def _is_hard(deal: int) -> bool:
    position = Position.deal(deal)
    return not quick_loss(position) and _nodes_to_win(position, SolverWeights(), EASY_NODES) is None


def _pair(now: dict[str, float], deal: int, shake: dict[str, float]) -> list[float]:
    losses = []
    for sign in (1, -1):
        nodes = _nodes_to_win(Position.deal(deal), SolverWeights(**_moved(now, shake, sign)), MOST_NODES)
        losses.append(log(OVERHEAD_NODES + (nodes or MOST_NODES)) + FAILURE * (nodes is None))
    return losses


def _moved(now: dict[str, float], shake: dict[str, float], times: float) -> dict[str, float]:
    return {name: value + times * shake.get(name, 0) for name, value in now.items()}


def _nodes_to_win(position: Position, trial: SolverWeights, most: int) -> int | None:
    steps, nodes = attempting(position, trial), 0
    try:
        while nodes < most:
            nodes += next(steps)
    except StopIteration as stop:
        return nodes if stop.value else None
    return None
