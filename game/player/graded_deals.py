"""Deals that are proven winnable, graded by how often fair players win them.

The catalogue has four grades, by careful play. Below them is Beginner, which simple play often wins.
"""

from functools import cache
from typing import NamedTuple

from game.engine import Refusal

from .catalogue_beginner import KINDEST_FIRST
from .catalogue_data import MARKS

BEGINNER = "beginner"
GRADES = (BEGINNER, "easy", "medium", "hard", "expert")
HARD_GRADES = GRADES[-2:]  # Careful play loses most of these at the first try.
_GRADE_BY_MARK = dict(zip("emhx", GRADES[1:], strict=True))


class Entry(NamedTuple):
    """A winnable deal of `churchill/1`, and one of GRADES."""

    number: int
    grade: str


@cache
def catalogue() -> tuple[Entry, ...]:
    """Every deal from Easy to Expert, by rising number."""
    return tuple(Entry(number, _GRADE_BY_MARK[mark]) for number, mark in enumerate(MARKS, 1) if mark != ".")


def beginner_deals() -> tuple[Entry, ...]:
    """The deals below Easy, kindest first."""
    return tuple(Entry(number, BEGINNER) for number in KINDEST_FIRST)


def grade_of(number: int) -> str | None:
    if number in KINDEST_FIRST:
        return BEGINNER
    return _GRADE_BY_MARK.get(MARKS[number - 1]) if 1 <= number <= len(MARKS) else None


def numbers(grade: str) -> tuple[int, ...]:
    """The deals of one grade: Beginner deals kindest first, and others by rising number."""
    if grade not in GRADES:
        raise Refusal(f"There is no grade {grade!r}: the grades are {', '.join(GRADES)}.")
    return (
        KINDEST_FIRST
        if grade == BEGINNER
        else tuple(number for number, mark in enumerate(MARKS, 1) if _GRADE_BY_MARK.get(mark) == grade)
    )


def promised(number: int) -> Entry:
    """The entry of a daily or campaign deal. These stay on offer even if the catalogue were to drop one."""
    return Entry(number, grade_of(number) or GRADES[-1])
