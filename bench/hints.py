"""How often the hints alone win random deals, those lost from the start included: `python -m bench.hints`."""

import argparse
import subprocess
import tempfile
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from math import sqrt
from pathlib import Path
from time import process_time

from game.analysis.solver.proofs import quick_loss
from game.engine import Move, Position

from .players import following_hints

# No deal from here on had any part in choosing the planner's weights, the network or their limits.
FIRST_DEAL = 500_001

_IN_NODE = """
const [project, code] = process.argv.slice(1);
require("./pyodide.js").loadPyodide({ indexURL: process.cwd() }).then((python) => {
  python.mountNodeFS("/project", project);
  python.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/project')");
  python.runPython(code);
});
"""


def under_pyodide(code: str) -> str:
    """What Python code prints when Node runs it on the page's runtime, with the project to import."""
    from game.site.packages import PYODIDE

    with tempfile.TemporaryDirectory() as folder:
        for name, data in PYODIDE.unpack().items():
            Path(folder, name).write_bytes(data)
        command = ["node", "-e", _IN_NODE, str(Path(__file__).resolve().parents[1]), code]
        return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def share(count: int, of: int) -> str:
    """With its margin at 95% confidence."""
    return f"{count} of {of} ({count / of:.1%} ± {1.96 * sqrt(count * (of - count) / of**3):.1%})"


def report_wins(deals: range) -> None:
    won = 0
    for played, number in enumerate(deals, 1):
        start = Position.deal(number)
        won += not quick_loss(start) and reduce(Position.play, following_hints(start), start).is_won
        if played % 50 == 0 or played == len(deals):
            print(f"won {share(won, played)}; {process_time():.0f} s", flush=True)


def padded(start: Position, moves: Sequence[Move], length: int) -> list[Move]:
    """A game made about this long by moving a run to and fro wherever one can be."""
    shuttles = [
        next(
            (
                (move, back)
                for move in position.legal_moves()
                if (back := Move(move.target, move.source)) in position.play(move).legal_moves()
                and position.play(move).play(back) == position
            ),
            (),
        )
        for position in accumulate(moves[:-1], Position.play, initial=start)
    ]
    times = (length - len(moves)) // sum(map(len, shuttles))
    return [each for shuttle, move in zip(shuttles, moves, strict=True) for each in (*shuttle * times, move)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--deals", type=int, default=500)
    options = parser.parse_args()
    report_wins(range(options.first, options.first + options.deals))


if __name__ == "__main__":
    main()
