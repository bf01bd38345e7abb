"""The daily deal. A date's deal is a promise: never change this arithmetic or the pool."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from .catalogue_frozen import DAILY_POOL
from .graded_deals import Entry, promised

if TYPE_CHECKING:
    import datetime

# Shares no factor with the pool's size, so every deal comes once before any comes again.
_STRIDE = 1_237


def daily_deal(date: datetime.date) -> Entry:
    """The deal for a calendar date. None comes twice within five years."""
    pool = _pool()
    return promised(pool[date.toordinal() * _STRIDE % len(pool)])


@cache
def _pool() -> tuple[int, ...]:
    return tuple(number for number, mark in enumerate(DAILY_POOL, 1) if mark == "d")
