"""A player's progress in puzzles and lessons.

It is worked out from a log of rows that never change, so that tabs and backups merge by union.
docs/school.md lists the kinds.
"""

import datetime
import re
from collections import defaultdict
from itertools import count
from math import log
from typing import Literal, NamedTuple

from ..player import Player
from .puzzle_book import Puzzle, daily_puzzle, puzzles
from .topics import IN_LESSONS, LESSON_PUZZLES, Topic

What = Literal[
    "solved", "missed", "nudged", "shown", "seen", "rated", "learned", "recalled", "forgot", "dropped"
]
# "seen" is in study mode or in a lesson, and "shown" is of the answer.
Deed = Literal["solved", "missed", "nudged", "shown", "seen"]
_TELLING: tuple[Deed, ...] = ("solved", "missed", "shown")  # The first of these decides a rated try.

_EVENT = re.compile(r"\d{6}\.(\d{1,20})\.([a-z]+)\.(\w{1,40})(?: (\d{1,7}))?", re.ASCII)
_EASIER_BY = 100  # The next puzzle is one that the player should solve about two times in three.


class Event(NamedTuple):
    time: int
    what: str
    which: str  # a puzzle's number, a lesson's topic or a mistake's key
    value: int  # the day, as an ordinal, or a score. Rows of release 1.0 about puzzles have 0.


def events(player: Player) -> list[Event]:
    """Oldest first. A row that is not understood is passed over."""
    found = (match.groups("0") for row in player.rows["school"].all() if (match := _EVENT.fullmatch(row)))
    return sorted(Event(int(time), what, which, int(value)) for time, what, which, value in found)


def write_event(player: Player, what: What, which: object, value: int) -> None:
    today = player.today()
    player.rows["school"].put(f"{today.year:04}{today.month:02}.{int(player.now())}.{what}.{which} {value}")


class Rating(NamedTuple):
    """A Glicko rating, with each puzzle a period of its own and its rating taken as exact."""

    points: float = 900
    deviation: float = 250

    def after(self, opponent: int, score: float) -> "Rating":
        q = log(10) / 400
        expected = 1 / (1 + 10 ** ((opponent - self.points) / 400))
        variance = 1 / (self.deviation**-2 + q * q * expected * (1 - expected))
        return Rating(self.points + q * variance * (score - expected), max(variance**0.5, 70))


class PuzzleTry(NamedTuple):
    """One day's work on one puzzle. It is over once the puzzle is solved or its answer is shown."""

    deeds: frozenset[str] = frozenset()

    @property
    def is_solved(self) -> bool:
        return "solved" in self.deeds

    @property
    def is_over(self) -> bool:
        return self.is_solved or "shown" in self.deeds

    @property
    def had_miss(self) -> bool:
        return "missed" in self.deeds

    @property
    def had_help(self) -> bool:
        return not self.deeds.isdisjoint(("nudged", "seen"))

    @property
    def stars(self) -> int:
        """Three for solving it, less one for a wrong move and one for help."""
        return 3 - self.had_miss - self.had_help if self.is_solved else 0


class Progress:
    """As the log now stands."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._read()

    def _read(self) -> None:
        self._events = events(self._player)
        self._done = {(each.what, each.which) for each in self._events}
        self._deeds: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
        for _, what, which, day in self._events:
            self._deeds[which, day].add(what)

    def has(self, what: What, which: int | Topic) -> bool:
        return (what, str(which)) in self._done

    def is_tried(self, number: int) -> bool:
        return any(self.has(deed, number) for deed in _TELLING)

    def is_rated(self, number: int) -> bool:
        """Whether the player's next try at this puzzle would count for their rating."""
        was_taught = number in IN_LESSONS and self.has("learned", puzzles()[number - 1].theme)
        return not (was_taught or self.is_tried(number) or self.has("seen", number))

    def try_at(self, number: int, day: datetime.date) -> PuzzleTry:
        return PuzzleTry(frozenset(self._deeds[str(number), day.toordinal()]))

    def note(self, deed: Deed, number: int, day: datetime.date) -> None:
        """Nothing that follows the end of a try counts, so playing out an answer solves nothing."""
        so_far = self.try_at(number, day)
        if so_far.is_over or deed in so_far.deeds:
            return
        if deed in _TELLING and self.is_rated(number):
            halves = 0 if deed != "solved" else 1 if self.has("nudged", number) else 2
            write_event(self._player, "rated", number, halves)
        write_event(self._player, deed, number, day.toordinal())
        self._read()

    def finish_lesson(self, topic: Topic) -> None:
        if not self.has("learned", topic):
            write_event(self._player, "learned", topic, self._player.today().toordinal())
            self._read()

    def lessons_left(self) -> list[Topic]:
        return [topic for topic in Topic if not self.has("learned", topic)]

    def lesson_step(self, topic: Topic) -> int | None:
        """Which of its puzzles a lesson that is half done has got to, from 0. None if it is not half done."""
        reached = [step for step, number in enumerate(LESSON_PUZZLES[topic]) if self.has("seen", number)]
        return reached[-1] if reached[:1] == [0] and not self.has("learned", topic) else None

    def next_lesson(self) -> Topic | None:
        """The one that was last left half done, or else the first that is not done."""
        seen = {each.which: each.time for each in self._events if each.what == "seen"}
        begun = {topic: step for topic in Topic if (step := self.lesson_step(topic)) is not None}
        latest = sorted(begun, key=lambda topic: -seen[str(LESSON_PUZZLES[topic][begun[topic]])])
        return next(iter(latest + self.lessons_left()), None)

    def solved(self) -> list[Puzzle]:
        return [puzzle for puzzle in puzzles() if self.has("solved", puzzle.number)]

    def daily(self, day: datetime.date) -> PuzzleTry:
        """How a day's puzzle went on that day."""
        return self.try_at(daily_puzzle(day).number, day)

    def streak(self) -> int:
        """Days in a row on which the day's puzzle was solved. Today does not break it until it is failed."""
        today = self._player.today()
        last = today if self.daily(today).is_over else today - datetime.timedelta(1)
        return next(days for days in count() if not self.daily(last - datetime.timedelta(days)).is_solved)

    def scores(self) -> dict[int, float]:
        """The first try at each rated puzzle, oldest first: 1 if solved, a half after a hint, or else 0."""
        scores: dict[int, float] = {}
        nudged = set()
        for _, what, which, value in self._events:
            if not (which.isdecimal() and 0 < int(which) <= len(puzzles())):
                continue
            if what == "rated":
                scores.setdefault(int(which), min(value / 2, 1))
            elif what == "nudged":
                nudged.add(which)
            elif what in ("solved", "missed") and not value:  # Release 1.0 wrote no score and no day.
                scores.setdefault(int(which), 0 if what == "missed" else 0.5 if which in nudged else 1)
        return scores

    def rating(self) -> int:
        return self._ratings()[-1]

    def rating_change(self, number: int, day: datetime.date) -> int | None:
        """What the day's try at a puzzle has done to the rating so far. None if that try is not rated."""
        rated, ratings = list(self.scores()), self._ratings()
        days = (each.value for each in self._events if each.which == str(number) and each.what in _TELLING)
        if number in rated and next(days, None) == day.toordinal():
            return ratings[rated.index(number) + 1] - ratings[rated.index(number)]
        return 0 if self.is_rated(number) else None

    def _ratings(self) -> list[int]:
        """At the start, and after each rated puzzle."""
        ratings = [Rating()]
        for number, score in self.scores().items():
            ratings.append(ratings[-1].after(puzzles()[number - 1].rating, score))
        return [round(each.points) for each in ratings]

    def next_puzzle(self, topic: Topic | None = None, other_than: int = 0) -> Puzzle:
        """An untried one if there is any, near the player's rating, and of a topic not just seen."""
        wanted, today = self.rating() - _EASIER_BY, self._player.today()
        recent = [puzzles()[number - 1].theme for number in list(self.scores())[-3:]]
        last_tried = {each.which: each.time for each in self._events}
        saved_up = IN_LESSONS | {daily_puzzle(today + datetime.timedelta(days)).number for days in range(14)}

        def unsuitability(puzzle: Puzzle) -> tuple[int, ...]:
            number = puzzle.number
            if self.is_tried(number):
                return 2 + self.has("solved", number), last_tried[str(number)]
            return number in saved_up, abs(puzzle.rating - wanted) + 100 * (puzzle.theme in recent)

        among = (each for each in puzzles() if topic in (None, each.theme) and each.number != other_than)
        return min(among, key=unsuitability)
