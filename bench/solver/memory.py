"""The peak memory of a whole process that searches for 5, 20 and 60 s."""

import argparse
import json
import subprocess
import sys
from functools import reduce
from multiprocessing.pool import ThreadPool

from game.commands.solve import cores
from game.engine import Move, Position

TIMES = (5, 20, 60)
MOST_MB = 100
# Positions that stay unknown, so that the search runs to its limit: a deal, and moves from it.
HARD = {"a fresh deal": (294, ""), "after four deals": (1, "deal deal deal deal")}
# Linux's own high-water mark, since getrusage would count what the parent held when it forked.
CHILD = """
import json, re, sys
from game.analysis import solve
from game.engine import Position
result = solve(Position.from_dict(json.load(sys.stdin)), float(sys.argv[1]))
print(result.verdict, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> bool:
    trials = [(name, seconds) for seconds in reversed(TIMES) for name in HARD]
    with ThreadPool(cores()) as pool:
        peaks = pool.starmap(_peak, trials, chunksize=1)
    for (name, seconds), (verdict, megabytes) in sorted(zip(trials, peaks, strict=True)):
        print(f"{name}, {seconds} s: {megabytes:.0f} MB ({verdict})")
    return all(megabytes < MOST_MB for _, megabytes in peaks)


def _peak(name: str, seconds: float) -> tuple[str, float]:
    deal, moves = HARD[name]
    position = reduce(Position.play, map(Move.parse, moves.split()), Position.deal(deal))
    command = [sys.executable, "-c", CHILD, str(seconds)]
    verdict, kibibytes = subprocess.check_output(
        command, input=json.dumps(position.to_dict()), text=True
    ).split()
    return verdict, int(kibibytes) * 1024 / 1e6
