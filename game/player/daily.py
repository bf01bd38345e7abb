"""The deals of the day. A date's deals are a promise: never change this arithmetic or the pool.

`daily_deal` goes through the whole pool. When that gives a Hard or Expert deal, the page calls it the day's
challenge, and the day's deal is `gentle_deal`.
"""

import datetime
from collections.abc import Iterable
from functools import cache

from .campaign import stage_of
from .catalogue_frozen import DAILY_POOL
from .game import Game
from .graded_deals import Entry, promised

DAY = datetime.timedelta(days=1)
# Shares no factor with the pool's size, so every deal comes once before any comes again.
_STRIDE = 1_237


def daily_deal(date: datetime.date) -> Entry:
    """The deal for a calendar date. None comes twice within five years."""
    return promised(_cycle()[date.toordinal() % len(_cycle())])


def gentle_deal(date: datetime.date) -> Entry | None:
    """An Easy or Medium deal beside a date's Hard or Expert one."""
    harder, gentler = _by_grade()
    number = daily_deal(date).number
    if number not in harder:
        return None
    # Each gentler daily serves twice more, a third of the cycle apart.
    place = harder.index(number)
    return promised(
        gentler[(place * len(gentler) // len(harder) + len(gentler) // 3 * (1 + place % 2)) % len(gentler)]
    )


def deals_of(date: datetime.date) -> dict[str, Entry]:
    """By their origins: the day's deal, and then its challenge if it has one."""
    both = {f"gentle:{date}": gentle_deal(date), f"daily:{date}": daily_deal(date)}
    return {origin: deal for origin, deal in both.items() if deal}


def daily_origin(number: int, date: datetime.date) -> str:
    """The origin of a game of this deal, if it is one of the date's, and else nothing."""
    return next((origin for origin, deal in deals_of(date).items() if deal.number == number), "")


def origin_of(deal: int, today: datetime.date) -> str:
    """What a deal counts as however it was opened: its stage, a daily of today or yesterday, or nothing."""
    if stage := stage_of(deal):
        return f"campaign:{stage}"
    return daily_origin(deal, today) or daily_origin(deal, today - DAY)


def date_of(origin: str) -> datetime.date | None:
    """The date whose deal or challenge a game was."""
    try:
        return (
            datetime.date.fromisoformat(origin.partition(":")[2])
            if origin.startswith(("daily", "gentle"))
            else None
        )
    except ValueError:  # Storage can be edited to hold 31 February.
        return None


def is_open(date: datetime.date, today: datetime.date) -> bool:
    """Tomorrow's is, since it is already today for a friend further east."""
    return date - today <= DAY


class Days:
    """How a player's daily deals went. A win counts for the date of its deal, whenever it was won."""

    def __init__(self, results: Iterable[Game]) -> None:
        self._won: dict[str, bool] = {}
        for result in results:
            if result.origin.startswith(("daily", "gentle")) and result.counts:
                self._won[result.origin] = result.won or self._won.get(result.origin, False)

    def has_won(self, origin: str) -> bool | None:
        """None if that deal has not been played to an end."""
        return self._won.get(origin)

    def is_won(self, date: datetime.date) -> bool:
        return bool(self._won.get(f"daily:{date}") or self._won.get(f"gentle:{date}"))

    def is_played(self, date: datetime.date) -> bool:
        return f"daily:{date}" in self._won or f"gentle:{date}" in self._won

    def is_habit(self, today: datetime.date) -> bool:
        """Whether any deal of the past two weeks was played."""
        return any(self.is_played(today - back * DAY) for back in range(15))

    def streak(self, today: datetime.date) -> int:
        """Days won in a row. Until today's is won, the run that ends yesterday stands."""
        day, streak = today if self.is_won(today) else today - DAY, 0
        while self.is_won(day):
            day, streak = day - DAY, streak + 1
        return streak

    @property
    def wins(self) -> int:
        return len({origin.partition(":")[2] for origin, won in self._won.items() if won})


@cache
def _by_grade() -> tuple[list[int], list[int]]:
    """The harder dailies and the gentler ones, each in the order of their dates."""
    harder, gentler = ([n for n in _cycle() if DAILY_POOL[n - 1] == mark] for mark in "cd")
    return harder, gentler


@cache
def _cycle() -> list[int]:
    pool = [number for number, mark in enumerate(DAILY_POOL, 1) if mark != "."]
    return [pool[day * _STRIDE % len(pool)] for day in range(len(pool))]
