"""How many games the player wins, how that compares with par, and whether they are getting better.

All of it is worked out from the games that count, oldest first. No counter is stored anywhere.
"""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple

from ..game import SEEN_BEFORE, Game

MOST_COMPARED = 60
FEWEST_FOR_A_TREND = 20
# Looking again after every game makes a false trend likelier, so this is stricter than the usual 2.
_STANDARD_ERRORS = 2.5
_LEAST_CHANGE = 0.1


class Tally(NamedTuple):
    games: int
    wins: int
    saved: int  # of the games that were lost
    unfinished: int  # of the games that were not won
    streak: int
    best_streak: int
    best_time: float | None


def tally(games: Sequence[Game]) -> Tally:
    wins = [game for game in games if game.is_win]
    runs = "".join([" w"[game.is_win] for game in games]).split(" ")
    saved, unfinished = sum(game.is_saved for game in games), sum(not game.has_ended for game in games)
    best_time = min((game.seconds for game in wins), default=None)
    return Tally(len(games), len(wins), saved, unfinished, len(runs[-1]), max(map(len, runs)), best_time)


def first_tries(games: Sequence[Game]) -> list[Game]:
    """The latest games of deals that were new to the player, as every deal is to the careful players."""
    first = {game.deal: game for game in reversed(games) if SEEN_BEFORE not in game.aids}
    return [game for game in games if first.get(game.deal) is game][-MOST_COMPARED:]


def par_of(game: Game) -> float:
    """The share of the careful players who win its deal."""
    return game.review.par_won / game.review.par_played


def commonest_habit(games: Sequence[Game]) -> tuple[str, int] | None:
    """And in how many games. Once is no habit."""
    counts = Counter(game.review.habit for game in games if game.review.habit not in ("", "weaker-plan"))
    return next((each for each in counts.most_common(1) if each[1] > 1), None)


def trend(games: Sequence[Game]) -> Literal["", "level", "better", "worse"]:
    """The later half of games that all have par, against the earlier. Empty with too few."""
    if len(games) < FEWEST_FOR_A_TREND:
        return ""
    leads, half = [game.is_clean - par_of(game) for game in games], len(games) // 2
    earlier, later = leads[:half], leads[half:]
    change = _mean(later) - _mean(earlier)
    error = sqrt(_variance_of_mean(earlier) + _variance_of_mean(later))
    if abs(change) < max(_STANDARD_ERRORS * error, _LEAST_CHANGE):
        return "level"
    return "better" if change > 0 else "worse"


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)


def _variance_of_mean(values: list[float]) -> float:
    middle = _mean(values)
    return sum((value - middle) ** 2 for value in values) / (len(values) - 1) / len(values)
