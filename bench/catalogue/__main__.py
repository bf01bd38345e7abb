"""Makes the catalogue of graded deals, and checks it. Every figure is the same on every machine."""

import argparse
from collections import Counter
from pathlib import Path
from statistics import median

from game.player import catalogue
from game.player.campaign import DEALS
from game.player.graded_deals import GRADES, numbers

from .making import LEAST_WINS, NODES, PLAYERS, count_wins, make, mark_for, nodes_to_win, play_deals, wins

# These had no part in the grading.
_FRESH_PLAYERS = range(len(PLAYERS), len(PLAYERS) + 4)
_DEALS_A_GRADE = 200
_CAMPAIGN_LEG = 25
_GRADES = {"e": "easy", "m": "medium", "h": "hard", "x": "expert"}


def prove() -> None:
    nodes = {entry.number: nodes_to_win(entry.number) for entry in catalogue()}
    found = [count for count in nodes.values() if count is not None]
    print(f"{len(found)} of {len(nodes)} won; nodes: median {median(found):.0f}, most {max(found)}")
    if missed := [number for number, count in nodes.items() if count is None]:
        raise SystemExit(f"No win within {NODES} nodes for deals {missed}.")


def regrade(every: int) -> None:
    entries = list(catalogue())[::every]
    changed = [
        entry.number for entry in entries if _GRADES[mark_for(count_wins(entry.number))] != entry.grade
    ]
    print(f"{len(entries) - len(changed)} of {len(entries)} deals get their released grade")
    if changed:
        raise SystemExit(f"The fair players now grade these deals otherwise: {changed}.")


def fresh() -> None:
    groups = {grade: numbers(grade)[:_DEALS_A_GRADE] for grade in GRADES[1:]}
    for first in range(0, len(DEALS), _CAMPAIGN_LEG):
        leg = DEALS[first : first + _CAMPAIGN_LEG]
        groups[f"campaign {first + 1}-{first + len(leg)}"] = tuple(entry.number for entry in leg)
    for name, deals in groups.items():
        games = [wins(number, player) for number in deals for player in _FRESH_PLAYERS]
        print(f"{name:>16}: {sum(games) / len(games):5.1%} of {len(games)} games", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.catalogue", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in (
        ("play", "the slow half of `make`: let the fair players try each deal"),
        ("make", "grade and prove deals, and write the catalogue"),
    ):
        command = commands.add_parser(name, help=purpose)
        command.add_argument("tally", type=Path, help="a file that keeps the players' results between runs")
        command.add_argument("--last", type=int, default=3200, help="the last deal number to try")
    commands.add_parser("prove", help="find and replay a win for every deal in the catalogue")
    command = commands.add_parser("regrade", help="grade the catalogue's deals again, and compare")
    command.add_argument("--every", type=int, default=1, help="take only one deal in so many")
    commands.add_parser("fresh", help="win rates of new players, by grade and along the campaign")
    options = parser.parse_args()
    if options.command == "play":
        print("deals by wins:", sorted(Counter(play_deals(options.last, options.tally).values()).items()))
    elif options.command == "make":
        marks = Counter(deal.mark for deal in make(options.last, options.tally))
        print(marks.total(), "deals:", {mark: marks[mark] for mark in LEAST_WINS})
    elif options.command == "prove":
        prove()
    elif options.command == "regrade":
        regrade(options.every)
    else:
        fresh()


if __name__ == "__main__":
    main()
