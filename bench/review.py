"""How soon the page answers: `python -m bench.review`. From the press of Review to its first sentence.

Each game is a careless player's, and is opened in a new browser with no snapshot and no worker, which is the
slowest case. The baseline is the same page's start-up.
"""

import argparse
import random
import sys
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from game.analysis import hint
from game.engine import Move, Position
from game.site.bundle import build_site

from .hints import FIRST_DEAL, careless_move
from .startup.hosting import hosting, launch_chromium

TARGET_MS = 3000
_TIME_REVIEW = """(button) => new Promise((resolve) => {
  const [sheet, began, found] = [document.getElementById("sheet"), performance.now(), { pause: 0 }];
  let last = began;
  const frame = () => {
    const now = performance.now();
    [found.pause, last] = [Math.max(found.pause, now - last), now];
    if (sheet.querySelector(".opening")) found.sentence ??= now - began;
    if (!sheet.querySelector(".graph")) return requestAnimationFrame(frame);
    const start = performance.getEntriesByName("churchill-ready")[0].startTime;
    resolve({ ...found, whole: now - began, start });
  };
  button.click();
  requestAnimationFrame(frame);
})"""
_FIGURES = {
    "sentence": "first sentence",
    "whole": "whole review",
    "pause": "longest frame",
    "start": "start-up",
}


def careless_game(deal: int) -> list[Move]:
    rng, position, moves = random.Random(deal), Position.deal(deal), []
    while move := hint(position):
        moves.append(careless_move(position, move, rng))
        position = position.play(moves[-1])
    return moves


def timed(browser: Browser, site: str, deal: int) -> dict[str, float]:
    moves = ",".join(map(str, careless_game(deal)))
    with browser.new_page(service_workers="block") as page:
        page.goto(f"{site}#deal={deal}&moves={moves}")
        page.wait_for_selector("html[data-state=ready]", state="attached")
        page.get_by_role("button", name="Menu").click()
        found: dict[str, float] = page.locator("#panel [data-do=review]").evaluate(_TIME_REVIEW)
        return found


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.review", description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    deals = range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals)
    with (
        hosting({"": build_site()}) as host,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        games = [timed(browser, host.url, deal) for deal in deals]
    for key, name in _FIGURES.items():
        times, ratios = [game[key] for game in games], [game[key] / game["start"] for game in games]
        print(
            f"{name:>15}: median {median(times):5.0f} ms ({median(ratios):.2f}), worst {max(times):5.0f} ms"
        )
    return median(game["sentence"] for game in games) > TARGET_MS


if __name__ == "__main__":
    sys.exit(main())
