import argparse
import gzip
import re
import sys
from pathlib import Path
from statistics import mean

from game.player import puzzles
from game.player.school.topics import Topic
from game.site.bundle import ONE_FILE, build_site
from game.site.sources import Sources
from training import native

from . import advice, kind_deals, mining, newcomers, proof

_SCHOOL = re.compile("school|goals")


def target(text: str) -> tuple[str, int]:
    theme, _, count = text.partition("=")
    if theme not in tuple(Topic):
        raise argparse.ArgumentTypeError(f"the themes are {', '.join(Topic)}")
    return theme, int(count)


def mine(options: argparse.Namespace) -> None:
    with mining.BOOK.open("a") as book:
        for line in mining.mine(dict(options.targets), options.last_deal):
            print(line, file=book, flush=True)


def prove(options: argparse.Namespace) -> None:
    chosen, flaws = puzzles()[:: options.every], 0
    for puzzle in chosen:
        try:
            proof.prove(puzzle)
        except proof.Flaw as flaw:
            flaws += 1
            print(f"Puzzle {puzzle.number}: {flaw}.")
    print(f"{len(chosen) - flaws} of {len(chosen)} puzzles are proven.")
    sys.exit(flaws > 0)


def second_opinion(options: argparse.Namespace) -> None:
    """The miner kept what did well in its own playouts, so its figures are a little hopeful."""
    chosen = [puzzle for puzzle in puzzles() if puzzle.aim != "win"][:: options.every]
    style = native.Style(300, 30, False)
    found = [proof.worth(proof.goal_of(puzzle), puzzle.solution, 400, style) for puzzle in chosen]
    said = mean(puzzle.wins - puzzle.obvious_wins for puzzle in chosen)
    print(
        f"Points gained in {len(chosen)} puzzles: {said:.1f} in the book, {mean(a - b for a, b in found):.1f}"
    )
    print(f"by a stronger player, for whom the solution does better in {sum(a > b for a, b in found)}.")


def search(options: argparse.Namespace) -> None:
    with options.tally.open("a") as tally:
        for deal in kind_deals.search(options.first, options.last):
            print(*deal, file=tally, flush=True)


def beginner_deals(options: argparse.Namespace) -> None:
    deals = kind_deals.make(options.tally)
    shares = [deal.wins / kind_deals.GAMES for deal in deals]
    print(f"{len(deals)} deals, won from {shares[0]:.0%} to {shares[-1]:.0%}, and {mean(shares):.0%} in all.")
    print(f"The Devil's Six matters in {sum(deal.devil_matters for deal in deals)}.")


def first_deals(options: argparse.Namespace) -> None:
    for number, opening, won in kind_deals.first_deals(options.tally, options.among):
        print(f"{number}: {won / kind_deals.GAMES:.0%} after", *opening)


def size(_: argparse.Namespace) -> None:
    """The one file holds all that the page loads, so emptying the school's files shows their share."""
    files = Sources.read().files
    without = {name: b"" if _SCHOOL.search(name) else data for name, data in files.items()}
    whole, rest = (len(gzip.compress(build_site(Sources(each))[ONE_FILE])) for each in (files, without))
    print(f"The school adds {(whole - rest) / 1000:.0f} KB, compressed.")


parser = argparse.ArgumentParser(prog="python -m bench.school")
commands = parser.add_subparsers(required=True)
command = commands.add_parser("mine", help="add puzzles to the book")
command.add_argument("targets", type=target, nargs="+", help="how many a theme is to have, such as devil=60")
command.add_argument("--last-deal", type=int, default=999_999, help="stop after this deal in any case")
command.set_defaults(run=mine)
for name, run, words in (
    ("prove", prove, "prove the book again"),
    ("second-opinion", second_opinion, "play the puzzles out with the network's player"),
):
    command = commands.add_parser(name, help=words)
    command.add_argument("--every", type=int, default=1, help="take one puzzle in this many")
    command.set_defaults(run=run)
command = commands.add_parser("advice", help="measure the guide's advice")
command.add_argument("games", type=int)
command.set_defaults(run=lambda options: advice.report(options.games))
command = commands.add_parser("search", help="add to a tally the deals that simple players often win")
command.add_argument("tally", type=Path)
command.add_argument("--first", type=int, default=kind_deals.FIRST_DEAL)
command.add_argument("--last", type=int, default=10_000_000)
command.set_defaults(run=search)
command = commands.add_parser("beginner-deals", help="prove the tally's kindest deals, and write their list")
command.add_argument("tally", type=Path)
command.set_defaults(run=beginner_deals)
command = commands.add_parser("first-deals", help="list the tally's deals that would suit the tutorial")
command.add_argument("tally", type=Path)
command.add_argument("--among", type=int, default=100, help="look at so many of the kindest")
command.set_defaults(run=first_deals)
command = commands.add_parser("newcomers", help="measure how often other players win each grade")
command.add_argument("games", type=int)
command.add_argument("groups", nargs="*", help="such as tutorial or easy; all, if none is named")
command.set_defaults(run=lambda options: newcomers.report(options.games, options.groups))
commands.add_parser("size", help="weigh the school's download").set_defaults(run=size)
options = parser.parse_args()
options.run(options)
