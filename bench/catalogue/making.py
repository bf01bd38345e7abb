"""Grades deals, proves them winnable, and writes the modules that the game ships."""

import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.analysis import solve
from game.analysis.players import playing
from game.analysis.solver.proofs import quick_loss
from game.engine import Position
from game.engine.steps import finished
from game.player.catalogue_data import MARKS

PLAYERS = range(12)
# The fewest of those players that must win a deal for each mark: easy, medium, hard, expert.
LEAST_WINS = {"e": 7, "m": 4, "h": 1, "x": 0}
# The page searches this many positions in two or three seconds.
NODES = 30_000
CAMPAIGN_DEALS_A_GRADE = 50

_PACKAGE = Path(__file__).parents[2] / "game/player"
_WIDTH = 100


class Graded(NamedTuple):
    number: int
    wins: int
    nodes: int

    @property
    def mark(self) -> str:
        return mark_for(self.wins)


def mark_for(won: int) -> str:
    return next(mark for mark, least in LEAST_WINS.items() if won >= least)


def wins(number: int, player: int) -> bool:
    """Whether a careful player wins the deal. The same pair always gives the same game."""
    return finished(playing(Position.deal(number), str(number), player)) is not None


def count_wins(number: int) -> int:
    return sum(wins(number, player) for player in PLAYERS)


def nodes_to_win(number: int) -> int | None:
    """What it took the solver to find a win, which is replayed here. None if it found none in its budget."""
    position = Position.deal(number)
    result = solve(position, None, nodes=NODES)
    for move in result.line:
        position = position.play(move)
    return result.nodes if position.is_won else None


def play_deals(last: int, tally: Path) -> dict[int, int]:
    """How many players win each deal up to the last. The tally file lets a run go on where it stopped."""
    tally.touch()
    counts = {int(number): int(won) for number, won in map(str.split, tally.read_text().splitlines())}
    with tally.open("a") as file:
        for number in range(1, last + 1):
            if number not in counts and not quick_loss(Position.deal(number)):
                counts[number] = count_wins(number)
                print(number, counts[number], file=file, flush=True)
    return {number: counts[number] for number in sorted(counts) if number <= last}


def make(last: int, tally: Path) -> list[Graded]:
    """A better solver wins more deals, so of those already marked, the marks say which are in."""
    deals = []
    for number, won in play_deals(last, tally).items():
        released = MARKS[number - 1 : number]
        nodes = None if released == "." else nodes_to_win(number)
        if nodes is not None or released not in ("", "."):
            deals.append(Graded(number, won, nodes or NODES))
    marks = {deal.number: deal.mark for deal in deals}
    (_PACKAGE / "catalogue_data.py").write_text(
        '"""Written by `python -m bench.catalogue make`."""\n\n'
        "# A mark for each deal from 1: e easy, m medium, h hard, x expert, or a dot if no win was found.\n"
        f"MARKS = {_string(marks.get(number, '.') for number in range(1, last + 1))}\n"
    )
    if not (frozen := _PACKAGE / "catalogue_frozen.py").exists():
        frozen.write_text(_daily_and_campaign(deals))
    return deals


def _daily_and_campaign(deals: list[Graded]) -> str:
    """The campaign takes even steps through each grade, and the daily deals are all the rest."""
    campaign = []
    for mark in LEAST_WINS:
        rising = sorted((deal for deal in deals if deal.mark == mark), key=lambda d: (-d.wins, d.nodes))
        steps = range(CAMPAIGN_DEALS_A_GRADE)
        campaign += [rising[step * len(rising) // len(steps)].number for step in steps]
    daily = {deal.number: "d" if deal.mark in "em" else "c" for deal in deals if deal.number not in campaign}
    listed = textwrap.indent(textwrap.fill(", ".join(map(str, campaign)) + ",", _WIDTH), "    ")
    return (
        '"""Written once by `python -m bench.catalogue make`. Players rely on it: never change it."""\n\n'
        "# A mark for each deal from 1: d for an Easy or Medium daily deal, and c for a harder one, "
        "a day's challenge.\n"
        f"DAILY_POOL = {_string(daily.get(number, '.') for number in range(1, max(daily) + 1))}\n\n"
        f"CAMPAIGN = (\n{listed}\n)  # fmt: skip\n"
    )


def _string(marks: Iterable[str]) -> str:
    return "(\n" + "".join(f'    "{row}"\n' for row in textwrap.wrap("".join(marks), _WIDTH)) + ")"
