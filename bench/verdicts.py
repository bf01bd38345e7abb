"""Can the verdict be trusted? `python -m bench.verdicts MEASURE`.

`verdicts` has each deal played greedily, carelessly and by the hints, and sets each loss's verdict beside
how many of 32 careful players win the deal. Their seeds are not par's. `rescue` looks for a way back in
careless losses of Easy deals, and follows the hints from it. `reasons` counts the mistakes that get a reason
in cards, in greedy, careless and nearly perfect games.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import chain, count, islice
from random import Random
from statistics import fmean, median
from time import process_time

from game.analysis import par, rescue
from game.analysis.hints.choice import forget_choices
from game.analysis.players import playing
from game.analysis.report import Mistake, Par, Report
from game.analysis.review.assessment import assessing
from game.analysis.solver import quick_loss
from game.engine import Move, Position
from game.engine.steps import finished
from game.player import catalogue

from .hints import FIRST_DEAL, share
from .players import STYLES, careless, following_hints

_OTHERS = 32
_FIRST_DEAL_FOR_REASONS = 610_000  # The reasons were tuned on deals from 41,000.
_FIRST_EASY_DEAL = 2_000  # The limits were tuned on Easy deals below this.


def draft_of(start: Position, moves: Iterable[Move], stage: str, known: Par | None = None) -> Report:
    steps = assessing(start, moves, known)
    return next(step for step in steps if isinstance(step, Report) and step.stage == stage)


def verdicts(deals: int) -> None:
    """Only every third deal that under 60% of them win is played, since those are the most."""
    found: dict[tuple[str, str], Counter[str]] = {}
    errors, harder = [], count()
    numbers = (number for number in count(FIRST_DEAL) if not quick_loss(Position.deal(number)))
    for number in islice(numbers, deals):
        start = Position.deal(number)
        others = fmean(
            finished(playing(start, f"other {number}", each)) is not None for each in range(_OTHERS)
        )
        if others < 0.6 and next(harder) % 3:
            continue
        own = par(start)
        errors.append(abs(own.won / own.played - others))
        band = "60% or more" if others >= 0.6 else "some" if others else "none"
        for style, moves in STYLES.items():
            report = draft_of(start, moves(number), "verdict", own)
            found.setdefault((band, style), Counter())[report.verdict] += 1
    print(f"par is off the others' share by {fmean(errors):.3f} on average, over {len(errors)} deals")
    for (band, style), counts in sorted(found.items()):
        print(f"won by {band:>11}, {style:>8}: {dict(sorted(counts.items()))}")


def rescues(losses: int) -> None:
    easy = (each.number for each in catalogue() if each.grade == "easy" and each.number >= _FIRST_EASY_DEAL)
    games = ((Position.deal(number), tuple(STYLES["careless"](number))) for number in easy)
    kept, seconds = [], []
    for start, moves in islice((game for game in games if not _wins(*game)), losses):
        forget_choices()
        began, found = process_time(), rescue(start, moves)
        seconds.append(process_time() - began)
        if found is not None:
            position = reduce(Position.play, moves[:found], start)
            if not _wins(position, following_hints(position)):
                raise SystemExit(f"The hints do not win from {position.to_dict()}.")
            kept.append(found / len(moves))
    print(f"rescued {share(len(kept), losses)}, keeping {median(kept):.0%} of the moves at the median")
    print(f"{median(seconds):.1f} s at the median, {max(seconds):.1f} s at worst")


def reasons(deals: int) -> None:
    styles: dict[str, Callable[[int], Iterable[Move]]] = {
        "greedy": STYLES["greedy"],
        "careless": STYLES["careless"],
        "nearly perfect": lambda deal: careless(Position.deal(deal), Random(deal), 0.05),
    }
    numbers = (number for number in count(_FIRST_DEAL_FOR_REASONS) if not quick_loss(Position.deal(number)))
    found: dict[str, list[Mistake]] = {style: [] for style in styles}
    for number in islice(numbers, deals):
        for style, moves in styles.items():
            # Par has no bearing on the mistakes.
            found[style] += draft_of(
                Position.deal(number), moves(number), "mistakes", Par(8, 16, ())
            ).mistakes
    for style, mistakes in (*found.items(), ("all", [*chain(*found.values())])):
        if not mistakes:
            continue
        causes = Counter(each.why.fact.cause for each in mistakes)
        print(
            f"{style}: a reason for {share(len(mistakes) - causes['other'], len(mistakes))}, {dict(causes)}"
        )
        lengths, goals = (
            [len(each.better) for each in mistakes],
            sum(bool(each.why.goal) for each in mistakes),
        )
        print(f"  {goals} with a goal; better lines: median {median(lengths)}, longest {max(lengths)}")


def _wins(start: Position, moves: Iterable[Move]) -> bool:
    return reduce(Position.play, moves, start).is_won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("verdicts", "rescue", "reasons"))
    parser.add_argument("--count", type=int, help="of deals (100, or 40 for reasons) or of losses (20)")
    options = parser.parse_args()
    measure, usual = {"verdicts": (verdicts, 100), "rescue": (rescues, 20), "reasons": (reasons, 40)}[
        options.measure
    ]
    measure(options.count or usual)


if __name__ == "__main__":
    main()
