"""The time of the same searches under Pyodide in Chromium and under CPython, and that they agree."""

import argparse
import io
import json
import zipfile
from pathlib import Path
from statistics import median
from typing import Any

import game
from bench.solver.inputs import positive

MOST_RATIO = 2
# As the page's worker runs it: in slices. Wins, and both kinds of search on a hopeless mid-game.
WORK = """
import json, time
from game.analysis.solver import solving
from game.engine import Move, Position

def work():
    positions = [Position.deal(number) for number in range(1, 21)]
    for position in positions[:4]:
        for _ in range(5):
            position = position.play(Move.parse("deal"))
        positions.append(position)
    began, results = time.perf_counter(), []
    for position in positions:
        steps = solving(position, None, 20_000)
        try:
            while True:
                next(steps)
        except StopIteration as stop:
            results.append(repr(stop.value))
    return json.dumps([time.perf_counter() - began, results])
"""
PAGE = (
    b'<!doctype html><title>Solver</title><link rel="icon" href="data:,"><script src="pyodide.js"></script>'
)
BOOT = """async (work) => {
  globalThis.python = await loadPyodide();
  python.unpackArchive(await (await fetch("game.zip")).arrayBuffer(), "zip");
  python.runPython(work);
}"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rounds", type=positive, default=5)


def run(args: argparse.Namespace) -> bool:
    # The other benchmarks must run without Playwright.
    from playwright.sync_api import sync_playwright

    from bench.startup.hosting import hosting, launch_chromium
    from game.site.packages import PYODIDE

    here: dict[str, Any] = {}
    exec(WORK, here)
    site = {**PYODIDE.unpack(), "index.html": PAGE, "game.zip": _zipped_game()}
    ratios, agree = [], True
    with hosting({"": site}) as host, sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page()
        page.goto(host.url)
        page.evaluate(BOOT, WORK)
        for _ in range(args.rounds):
            seconds, results = json.loads(here["work"]())
            seconds_there, results_there = json.loads(page.evaluate("python.runPython('work()')"))
            print(f"CPython {seconds:.2f} s, Pyodide {seconds_there:.2f} s")
            ratios.append(seconds_there / seconds)
            agree = agree and results == results_there
        print(f"Chromium {browser.version}: {median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})")
    print("Verdicts, lines and node counts", "agree." if agree else "DIFFER.")
    return agree and median(ratios) <= MOST_RATIO


def _zipped_game() -> bytes:
    package, data = Path(game.__file__).parent, io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in package.rglob("*.py"):
            archive.write(path, path.relative_to(package.parent))
    return data.getvalue()
