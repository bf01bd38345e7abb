"""The peak memory of a whole process that searches for 5, 10 and 20 s, each in a fresh one."""

import argparse
import json
import subprocess
import sys
from functools import reduce

from game.engine import Move, Position

TIMES = (5, 10, 20)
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
    met = True
    for name, (deal, moves) in HARD.items():
        position = reduce(Position.play, map(Move.parse, moves.split()), Position.deal(deal))
        for seconds in TIMES:
            command = [sys.executable, "-c", CHILD, str(seconds)]
            said = subprocess.check_output(command, input=json.dumps(position.to_dict()), text=True)
            verdict, kibibytes = said.split()
            megabytes = int(kibibytes) * 1024 / 1e6
            print(f"{name}, {seconds} s: {megabytes:.0f} MB ({verdict})")
            met = met and megabytes < MOST_MB and verdict == "unknown"
    return met
