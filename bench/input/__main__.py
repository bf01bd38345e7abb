"""How fast the table answers a hand, and whether long play leaks memory."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from bench.startup.hosting import hosting, launch_chromium
from game.analysis import solve
from game.engine import Move, Position
from game.engine.moves import DEAL
from game.site.bundle import build_site
from game.table.slots import lifted

Spot = tuple[float, float]

DESK, PHONE = ViewportSize(width=1440, height=900), ViewportSize(width=390, height=844)
DEAL_NUMBER, MOVES_TIMED, FRAME_MS = 1, 60, 1000 / 60
# By how many times the CPU is slowed: which percentile of the waits must be within how many milliseconds.
TARGETS = {1: (95, FRAME_MS), 4: (50, 50.0)}
# No win of this deal is known, so asking for one keeps the worker busy.
HARD_DEAL = "#deal=294"
SPOT = """(element) => {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + 6];
}"""
PYTHON_OBJECTS = "probe.python.runPython('import gc; gc.collect(); len(gc.get_objects())')"
TYPE = """(keys) => {
  for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}"""


class Timings(NamedTuple):
    """In milliseconds, for each move."""

    script: list[float]
    to_frame: list[float]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.input", description=__doc__)
    parser.add_argument("part", nargs="?", choices=["speed", "drag", "memory"], default="speed")
    parser.add_argument("--rounds", type=int, default=4, help="how many times the moves are timed")
    parser.add_argument("--against", type=Path, help="the built site of another release, to time beside it")
    parser.add_argument("--phone", action="store_true", help="time the moves in a phone's window")
    parser.add_argument("--slowdowns", type=int, nargs="+", choices=TARGETS, default=[*TARGETS])
    arguments = parser.parse_args()
    part, rounds = arguments.part, arguments.rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")
    line = solve(Position.deal(DEAL_NUMBER), None, nodes=200_000).line[:MOVES_TIMED]
    sites = {"game/": build_site(), "idle/": {"index.html": b"<!doctype html><title>Idle</title>"}}
    if other := arguments.against:
        files = (path for path in other.rglob("*") if path.is_file())
        sites = {"other/": {path.relative_to(other).as_posix(): path.read_bytes() for path in files}} | sites
    with hosting(sites) as host, sync_playwright() as playwright, launch_chromium(playwright) as browser:
        if part == "speed":
            pages = {name.rstrip("/"): host.url + name for name in sites}
            timer = partial(time_moves, browser, pages, line, PHONE if arguments.phone else DESK)
            return sum(not report_speed(timer, slowdown, rounds) for slowdown in arguments.slowdowns)
        if part == "drag":
            for slowdown in TARGETS:
                report_drag(browser, host.url, slowdown)
        else:
            report_memory(visit(browser, f"{host.url}game/#deal={DEAL_NUMBER}"), line)
    return 0


def visit(browser: Browser, address: str, window: ViewportSize = DESK) -> Page:
    page = browser.new_page(viewport=window, service_workers="block")
    page.add_init_script(path=Path(__file__).with_name("probe.js"))
    page.goto(address)
    page.wait_for_selector("html:not([data-state=loading])", state="attached")
    return page


@contextmanager
def slowed(page: Page, slowdown: int) -> Iterator[None]:
    """One page at a time: Chromium slows a page by keeping a core busy."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    yield
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()


def time_moves(
    browser: Browser, sites: dict[str, str], line: tuple[Move, ...], window: ViewportSize, slowdown: int
) -> dict[str, Timings]:
    """Each move is made on each page in turn, so that all meet the same machine."""
    pages = {name: visit(browser, f"{site}#deal={DEAL_NUMBER}", window) for name, site in sites.items()}
    position = Position.deal(DEAL_NUMBER)
    for move in line:
        for name, page in pages.items():
            if name != "idle":
                ends = gesture(page, position, move)
            with slowed(page, slowdown):
                drag(page, *ends)
        position = position.play(move)
    timings = {}
    for name, page in pages.items():
        if name != "idle" and page.inner_text("#moves") != f"{len(line)} moves":
            raise RuntimeError(f"the {name} did not take every move")
        timings[name] = Timings(*page.evaluate("[probe.script, probe.toFrame]"))
        page.close()
    return timings


def report_speed(timer: Callable[[int], dict[str, Timings]], slowdown: int, rounds: int) -> bool:
    """Rounds are pooled: the 95th percentile of a single one rests on its three slowest moves."""
    timed = [timer(slowdown) for _ in range(rounds)]
    print(f"\nCPU slowed {slowdown}x: median (95th percentile) of {rounds} x {MOVES_TIMED} moves")
    waits = {name: [ms for each in timed for ms in each[name].to_frame] for name in timed[0]}
    for name in waits:
        script = [ms for each in timed for ms in each[name].script]
        print(f"  {name:8} script {spread(script)}   letting go to the painted frame {spread(waits[name])}")
    if "other" in waits:
        ratios = (percentile(waits["game"], each) / percentile(waits["other"], each) for each in (50, 95))
        print("  game to other: {:.2f} ({:.2f})".format(*ratios))
    percent, target = TARGETS[slowdown]
    game = percentile(waits["game"], percent)
    is_met = game <= target
    verdict = f"{'within' if is_met else 'OVER'} {target:.1f}"
    print(f"  {percent}th percentile: {game:.1f} ms, {verdict}")
    print("  by round: " + ", ".join(f"{percentile(each['game'].to_frame, percent):.1f}" for each in timed))
    return is_met


def report_drag(browser: Browser, root: str, slowdown: int) -> None:
    print(f"\nCPU slowed {slowdown}x: frames dropped in a drag of 120 steps")
    game, idle = (visit(browser, f"{root}{name}/{HARD_DEAL}") for name in ("game", "idle"))
    start = game.locator('[data-in="5"].movable').last.evaluate(SPOT)
    print(f"  game {dropped(game, start, slowdown)}, idle page {dropped(idle, start, slowdown)}")
    game.keyboard.press("m")
    game.get_by_role("button", name="Can this be won?").click()
    game.wait_for_function("() => document.getElementById('searching').value > 0")
    frames = dropped(game, start, slowdown)
    caveat = "" if game.is_visible("#searching") else " (but the search ended before the drag did)"
    print(f"  while the solver searches: {frames}{caveat}")
    game.close()
    idle.close()


def gesture(page: Page, position: Position, move: Move) -> tuple[Spot, Spot]:
    end = page.eval_on_selector(f'[data-pile="{move.target}"]', SPOT)
    if move == DEAL:
        page.wait_for_timeout(500)  # Or two deals would be one double click.
        return end, end
    return page.eval_on_selector('[data-in="{}"][data-at="{}"]'.format(*lifted(position, move)), SPOT), end


def drag(page: Page, start: Spot, end: Spot) -> None:
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.wait_for_timeout(45)
    page.mouse.up()
    page.wait_for_timeout(20)
    page.wait_for_function("() => !document.getAnimations().some((each) => each.transitionProperty)")


def dropped(page: Page, start: Spot, slowdown: int) -> str:
    """Carry a card to and fro across the columns, and count the frames that never came."""
    page.mouse.move(*start)
    page.mouse.down()
    with slowed(page, slowdown):
        page.evaluate("probe.film()")
        for across in (400, -300, 400, 0):
            page.mouse.move(start[0] + across, start[1] + 40, steps=30)
        times = page.evaluate("(probe.filming = false, probe.frames)")
    page.mouse.up()
    due = [round((later - earlier) / FRAME_MS) for earlier, later in pairwise(times)]
    return f"{sum(max(frames - 1, 0) for frames in due)} of {sum(due)}"


def percentile(times: list[float], percent: int) -> float:
    return quantiles(times, n=100)[percent - 1]


def spread(times: list[float]) -> str:
    return f"{median(times):5.1f} ms ({percentile(times, 95):5.1f})"


def report_memory(page: Page, line: tuple[Move, ...]) -> None:
    print("\nMemory, after a collection: moves and undos, JS heap, wasm heap, Python objects, DOM nodes")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    readings = []
    for done in range(2 * len(line), 5041, 2 * len(line)):
        page.evaluate(TYPE, list("".join(f"{move} " for move in line)))
        assert page.inner_text("#moves") == f"{len(line)} moves"
        page.evaluate(TYPE, ["u"] * len(line))
        if done % 1200 == 240:
            objects = page.evaluate(PYTHON_OBJECTS)
            page.wait_for_timeout(500)
            devtools.send("HeapProfiler.collectGarbage")
            metrics = {
                each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]
            }
            wasm = page.evaluate("probe.python._module.HEAP8.length")
            readings.append((metrics["JSHeapUsedSize"] / 1e6, wasm / 1e6, objects, metrics["Nodes"]))
            print("  {:5}  {:6.2f} MB  {:6.2f} MB  {:7}  {:6}".format(done, *readings[-1]))
    ratios = (last / first for first, last in zip(readings[0], readings[-1], strict=True))
    print("  last to first: " + ", ".join(f"{ratio:.3f}" for ratio in ratios))


if __name__ == "__main__":
    sys.exit(main())
