"""Times the game's start against a stock Pyodide page, in pairs, and checks each target."""

import argparse
import sys
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from bench.startup.hosting import hosting
from bench.startup.network import Link, handler_for
from bench.startup.visits import Round, game_round, stock_round, stock_site
from game.site.bundle import ONE_FILE, build_site

# Bits a second, seconds for a round trip, and how many times the page's CPU is slowed.
CONDITIONS = {"loopback": (0, 0, 1), "slow-link": (10e6, 0.06, 1), "slow-cpu": (0, 0, 4)}
# They apply on loopback; the other conditions are reported.
TARGETS = {
    "input, first visit": 0.5,
    "input, later visit": 0.6,
    "input, later, no snapshot": 0.6,
    "table, first visit": 0.1,
    "table, later visit": 0.1,
}
WIRE_TARGET_MB, ONE_FILE_TARGET_MB = 4.6, 6.5


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.startup", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=list(CONDITIONS))
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    sites = {"stock/": stock_site(), "game/": build_site()}
    met = []
    with sync_playwright() as playwright:
        for condition in args.conditions:
            pairs = list(measure(playwright, sites, condition, args.rounds))
            print(f"\n{condition}, {args.rounds} rounds: game, stock, median of paired ratios (range)")
            met += [report(name, pairs, judged=condition == "loopback") for name in TARGETS]
    print()
    wire, stock_wire = (max(each.first_bytes for each in side) for side in zip(*pairs, strict=True))
    met.append(report_size(f"over the wire (stock {stock_wire / 1e6:.2f})", wire, WIRE_TARGET_MB))
    met.append(report_size(ONE_FILE, len(sites["game/"][ONE_FILE]), ONE_FILE_TARGET_MB))
    return 0 if all(met) else 1


def measure(
    playwright: Playwright, sites: dict[str, dict[str, bytes]], condition: str, rounds: int
) -> Iterator[tuple[Round, Round]]:
    rate, round_trip, slowdown = CONDITIONS[condition]
    link = Link(rate, round_trip)
    files = [file for site in sites.values() for file in site.items() if file[0] != ONE_FILE]
    with hosting(sites, handler_for(link, files)) as host:
        for number in range(rounds):
            turns = [("game/", game_round), ("stock/", stock_round)][:: -1 if number % 2 else 1]
            results = {
                folder: visit(playwright, host.url + folder, link, slowdown) for folder, visit in turns
            }
            yield results["game/"], results["stock/"]


def paired_times(game: Round, stock: Round) -> dict[str, tuple[float, float]]:
    """Each of the game's times, with the stock page's time to be ready on the same kind of visit."""
    assert game.later_without_snapshot
    return {
        "input, first visit": (game.first.ready, stock.first.ready),
        "input, later visit": (game.later.ready, stock.later.ready),
        "input, later, no snapshot": (game.later_without_snapshot.ready, stock.later.ready),
        "table, first visit": (game.first.table, stock.first.ready),
        "table, later visit": (game.later.table, stock.later.ready),
    }


def report(name: str, pairs: list[tuple[Round, Round]], *, judged: bool) -> bool:
    times = [paired_times(*pair)[name] for pair in pairs]
    ratios = [game / stock for game, stock in times]
    game_ms, stock_ms = map(median, zip(*times, strict=True))
    met = median(ratios) <= TARGETS[name]
    print(
        f"  {name:28}{game_ms:7.0f} ms{stock_ms:7.0f} ms"
        f"  {median(ratios):.3f} ({min(ratios):.3f}-{max(ratios):.3f})",
        verdict(met, TARGETS[name]) if judged else "",
        flush=True,
    )
    return met or not judged


def report_size(name: str, size: int, target_mb: float) -> bool:
    met = size <= target_mb * 1e6
    print(f"{name:30}{size / 1e6:7.2f} MB", verdict(met, target_mb))
    return met


def verdict(met: bool, target: float) -> str:
    return f" {'within' if met else 'OVER'} {target}"


if __name__ == "__main__":
    sys.exit(main())
