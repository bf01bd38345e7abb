"""The puzzles. `python -m bench.school mine` adds lines to puzzle_book.txt, which numbers them."""

import datetime
import pkgutil
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

from game.engine import Move, Position, Refusal
from game.language import tr

from .topics import IN_LESSONS, Topic

_FIRST_BOOK = 518  # Puzzles that are added later must not shift any date's.
_WEEKS = 70
_STRIDE = 27  # Shares no factor with _WEEKS, so a weekday has all of its puzzles before any comes again.

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


@dataclass(frozen=True)
class Puzzle:
    """A deal of `churchill/1`, the moves that lead to the puzzle, and a shortest line to its goal."""

    number: int
    theme: Topic
    aim: str  # the goal, as game.analysis.goals.Goal.parse reads it
    rating: int
    wins: int  # of 100 playouts, after the solution
    obvious_wins: int  # and after the obvious move
    deal: int
    path: str = field(repr=False)  # the moves and the solution, as `path_of` writes them

    @property
    def moves(self) -> tuple[Move, ...]:
        return self._line[: self.path.index(".")]

    @property
    def solution(self) -> tuple[Move, ...]:
        return self._line[self.path.index(".") :]

    @cached_property
    def _line(self) -> tuple[Move, ...]:
        return line_of(self.deal, self.path)


def path_of(deal: int, moves: Iterable[Move], solution: Iterable[Move]) -> str:
    """Two lines with a dot between. A move is a digit, its place among the legal ones, which packs well."""
    position, path = Position.deal(deal), ""
    for line in (moves, solution):
        for move in line:
            path += _DIGITS[_choices(position).index(move)]
            position = position.play(move)
        path += "."
    return path[:-1]


def line_of(deal: int, path: str) -> tuple[Move, ...]:
    """All the moves of a path. Raises Refusal if it has one that is not legal."""
    position, line = Position.deal(deal), list[Move]()
    for place in map(_DIGITS.find, path.replace(".", "")):
        if not 0 <= place < len(choices := _choices(position)):
            raise Refusal(tr("That saved position is damaged."))
        line.append(choices[place])
        position = position.play(line[-1])
    return tuple(line)


def _choices(position: Position) -> list[Move]:
    return sorted(position.legal_moves(), key=str)


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """Every puzzle, by number from 1."""
    lines = (pkgutil.get_data("game.player.school", "puzzle_book.txt") or b"").decode().splitlines()
    return tuple(
        Puzzle(number, Topic(theme), aim, int(rating), int(wins), int(obvious_wins), int(deal), path)
        for number, (theme, aim, rating, wins, obvious_wins, deal, path) in enumerate(
            map(str.split, lines), 1
        )
    )


def daily_puzzle(date: datetime.date) -> Puzzle:
    """The puzzle for a calendar date: easiest on Monday, hardest on Sunday, and none twice in 70 weeks.

    A date's puzzle is a promise: never change this arithmetic.
    """
    week, weekday = divmod(date.toordinal() - 1, 7)
    return _easiest_first()[weekday * _WEEKS + week * _STRIDE % _WEEKS]


@cache
def _easiest_first() -> list[Puzzle]:
    unspoiled = (each for each in puzzles()[:_FIRST_BOOK] if each.number not in IN_LESSONS)
    return sorted(unspoiled, key=lambda each: each.rating)
