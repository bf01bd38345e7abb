"""What the analysis costs, as ratios to an earlier release in the same run: `python -m bench.speed MEASURE`.

`python` is the CPU of each answer, and `command` that of `churchill review`. `game` is the worker's CPU for a
whole game with no help, with its Result. `page` is the time to each answer in a new browser that has worked
out nothing ahead. The two versions take turns, game by game, each in a process or a page of its own.
"""

import argparse
import io
import json
import resource
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from game.analysis.solver import quick_loss
from game.engine import Position

from .hints import FIRST_DEAL
from .players import STYLES
from .startup.hosting import hosting, launch_chromium

RELEASE = "6269b2c"
_PROJECT = Path(__file__).resolve().parents[1]

Figures = dict[str, float]
Measure = Callable[[Path, str], Figures]  # of a tree, and a game's link

# These run in either tree, so they use only what both have.
_READ_THE_GAME = """
import json, sys
from time import process_time
from game.engine.reading import read_game
game, found = read_game(sys.argv[1]), {}
start = game.positions[0]
"""
_TIME_THE_ANSWERS = """
import os
from game.analysis import assess, hint, par, rescue
asked = {"hint": lambda: [hint(each) for each in game.positions[::10]], "par": lambda: par(start)}
asked["assess"] = lambda: assess(start, game.moves)
if not game.position.is_won:
    asked["rescue"] = lambda: rescue(start, game.moves)
for name, answer in asked.items():
    if not os.fork():  # No answer may gain from what another has left in a cache.
        began, given = process_time(), answer()
        found[name] = process_time() - began
        if name == "rescue":
            found["ways back"] = given is not None
        print(json.dumps(found), flush=True)
        os._exit(0)
    os.wait()
"""
_TIME_THE_GAME = """
from game.analysis.runner import Runner
from tests.app.seat import Seat
step, name = Runner.step, "won game" if game.position.is_won else "lost game"
def timed(runner):
    began, reply = process_time(), step(runner)
    found[name] = found.get(name, 0) + process_time() - began
    return reply
Runner.step, seat = timed, Seat(game.deal)
for move in game.moves:
    if not seat.result:
        seat.play([move])
        seat.wait()
print(json.dumps(found))
"""
_TIME_THE_PAGE = """async () => {
  const found = { frame: 0, start: performance.getEntriesByName("churchill-ready")[0].startTime };
  let last = performance.now();
  const until = async (selector) => {
    while (!document.querySelector(selector)) {
      await new Promise(requestAnimationFrame);
      [found.frame, last] = [Math.max(found.frame, performance.now() - last), performance.now()];
    }
    return performance.now();
  };
  const press = async (selector) => {
    await until(selector);
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    last = performance.now();
    document.querySelector(selector).click();
    return performance.now();
  };
  await press("[data-do=menu]");
  const asked = await press("#panel [data-do=review]");
  found.verdict = (await until(".opening")) - asked;
  found.whole = (await until(".graph")) - asked;
  await press("[data-do=leave]");
  if (document.documentElement.dataset.outcome === "won") return found;
  const hinted = await press("#hint");
  found.hint = (await until("#searching[hidden]")) - hinted;
  const ideas = document.querySelector("[data-do=ideas]");
  if (!ideas) return found;
  ideas.click();
  found.ideas = (await until("#searching[hidden]")) - hinted - found.hint;
  return found;
}"""


def links(games: int, first: int) -> Iterator[str]:
    """A newcomer's games, a careless player's and the hints', on deals that are not lost from the start."""
    deals = (deal for deal in count(first) if not quick_loss(Position.deal(deal)))
    for deal, style in islice(zip(deals, cycle(STYLES.values())), games):
        yield f"#deal={deal}&moves={','.join(map(str, style(deal)))}"


def _python(tree: Path, *arguments: str, given: str = "") -> str:
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=tree, input=given, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def _by_script(script: str) -> Measure:
    def measure(tree: Path, link: str) -> Figures:
        lines = _python(tree, "-c", _READ_THE_GAME + script, link).splitlines()
        return {name: value for line in lines for name, value in json.loads(line).items()}

    return measure


def _command(tree: Path, link: str) -> Figures:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    _python(tree, "-m", "game.cli", "review", "-", given=link)
    return {"churchill review": sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before}


@contextmanager
def _in_the_page(trees: list[Path], scratch: Path) -> Iterator[Measure]:
    def measure(tree: Path, link: str) -> Figures:
        with browser.new_page(service_workers="block") as page:
            page.goto(f"{host.url}{trees.index(tree)}/{link}")
            page.wait_for_selector("html[data-state=ready]", state="attached")
            return {name: ms / 1000 for name, ms in page.evaluate(_TIME_THE_PAGE).items()}

    sites = {}
    for number, tree in enumerate(trees):
        _python(tree, "build.py", "--out", str(out := scratch / f"site-{number}"))
        files = (path for path in out.rglob("*") if path.is_file())
        sites[f"{number}/"] = {path.relative_to(out).as_posix(): path.read_bytes() for path in files}
    with hosting(sites) as host, sync_playwright() as playwright, launch_chromium(playwright) as browser:
        yield measure


def report(pairs: list[list[Figures]]) -> None:
    print(f"{'seconds, then and now':>22} {'in all':>21} {'median':>21} {'worst':>21}")
    for name in dict.fromkeys(name for then, _ in pairs for name in then):
        both = [(then[name], now.get(name, 0)) for then, now in pairs if name in then]
        old, new = zip(*both, strict=True)
        if name == "ways back":
            print(f"{name:>22} {sum(old):6} {sum(new):6} of {len(both)}")
        else:
            cells = (
                f"{of(old):6.2f} {of(new):6.2f} ({of(new) / of(old):4.2f}x)" for of in (sum, median, max)
            )
            print(f"{name:>22}", *cells)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.speed", description=__doc__)
    parser.add_argument("measure", choices=("python", "command", "game", "page"))
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="deal")
    parser.add_argument("--links", type=Path, help="a file of links, such as tests/cases.txt")
    parser.add_argument("--release", default=RELEASE, help="the commit to compare with")
    options = parser.parse_args()
    games = links(options.games, options.first)
    if options.links:
        games = (word for word in options.links.read_text("utf-8").split() if word.startswith("#deal="))
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        trees = [Path(folder, "release"), _PROJECT]
        archive = subprocess.run(
            ["git", "archive", options.release], cwd=_PROJECT, check=True, stdout=subprocess.PIPE
        )
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(trees[0], filter="data")
        for tree in trees:
            _python(tree, "-m", "compileall", "-q", "game")
        measure = {
            "python": _by_script(_TIME_THE_ANSWERS),
            "game": _by_script(_TIME_THE_GAME),
            "command": _command,
        }.get(options.measure) or stack.enter_context(_in_the_page(trees, Path(folder)))
        report([[measure(tree, link) for tree in trees] for link in games])


if __name__ == "__main__":
    main()
