"""How well, and how quickly, honest hints play: `python -m bench.hints wins` or `... time`.

`wins` follows hints alone through random deals, those lost from the start included. `time` times every
hint of some games, beside a baseline: playing every legal move of the same position through the rules.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from statistics import fmean, quantiles
from time import perf_counter, process_time

from game.analysis.hints import advice, hint
from game.analysis.solver.proofs import quick_loss
from game.engine import Position

# No deal from here on had any part in choosing the planner's weights or limits.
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


def following_hints(number: int) -> Iterator[Position]:
    """Every position of a game played by hints alone."""
    position = Position.deal(number)
    seen = {position}
    yield position
    while move := hint(position):
        position = position.play(move)
        if position in seen:
            raise SystemExit(f"The hints for deal {number} went round in a circle.")
        seen.add(position)
        yield position


def report_wins(deals: range) -> None:
    won = hopeless = 0
    for played, number in enumerate(deals, 1):
        if quick_loss(Position.deal(number)):
            hopeless += 1
        else:
            *_, end = following_hints(number)
            won += end.is_won
        if played % 100 == 0 or played == len(deals):
            share = won / played
            margin = 1.96 * sqrt(share * (1 - share) / played)
            print(
                f"deals {deals.start}-{number}: won {won} ({share:.1%} ± {margin:.1%}), "
                f"{hopeless} lost from the start; {process_time():.0f} s of CPU",
                flush=True,
            )


def report_time(deals: range) -> None:
    hints, baselines = [], []
    for number in deals:
        position = Position.deal(number)
        while True:
            began = perf_counter()
            for move in position.legal_moves():
                position.play(move)
            between = perf_counter()
            given = advice(position)
            hints.append(perf_counter() - between)
            baselines.append(between - began)
            if not given:
                break
            position = position.play(given.move)
    baseline, centiles = fmean(baselines), quantiles(hints, n=100)
    print(f"{len(hints)} hints in {len(deals)} games; baseline {baseline * 1000:.3f} ms")
    figures = {
        "median": centiles[49],
        "mean": fmean(hints),
        "99th centile": centiles[98],
        "worst": max(hints),
    }
    for name, seconds in figures.items():
        print(f"{name:>12}: {seconds * 1000:6.1f} ms, {seconds / baseline:6.0f} times the baseline")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("wins", "time"))
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--deals", type=int, help="how many (1,000 for wins, 40 for time)")
    parser.add_argument("--pyodide", action="store_true", help="run on the page's runtime, in Node")
    options = parser.parse_args()
    report, count = (report_wins, 1000) if options.measure == "wins" else (report_time, 40)
    deals = range(options.first, options.first + (options.deals or count))
    if options.pyodide:
        print(under_pyodide(f"import bench.hints; bench.hints.{report.__name__}({deals})"), end="")
    else:
        report(deals)


if __name__ == "__main__":
    main()
