"""What the benchmarks are given: deals, and the prototype to compare with."""

import argparse
import json
import runpy
from collections.abc import Callable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from game.engine import Position

# Given a position as JSON, seconds and a dict that gets "lost", it returns a line in notation, or None.
Prototype = Callable[[dict[str, Any], float, dict[str, Any]], list[str] | None]


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def read_deals(path: Path | None, count: int) -> dict[int, Position]:
    """The first deals of a file of JSON lines with `seed` and `position`, or else our own from 1."""
    if path is None:
        return {number: Position.deal(number) for number in range(1, count + 1)}
    with path.open() as file:
        rows = [json.loads(line) for line in islice(file, count)]
    try:
        deals = {row["seed"]: Position.from_dict(row["position"]) for row in rows}
    except (KeyError, TypeError):
        raise ValueError(f'Each line of {path} must have a "seed" and a "position".') from None
    if not deals:
        raise ValueError(f"{path} holds no deals.")
    return deals


@cache
def load_prototype(path: Path) -> Prototype:
    solve: Prototype = runpy.run_path(str(path))["solve"]
    return solve
