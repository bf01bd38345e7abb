"""Slow work is a generator of short steps, so that the worker can report on it or drop it between two."""

from collections.abc import Generator
from contextlib import closing
from typing import TypeVar

_Found = TypeVar("_Found")

# What it yields means nothing.
Work = Generator[object, None, _Found]
# It yields the share done, from 0 to 1.
MeasuredWork = Generator[float, None, _Found]


def finished(work: Work[_Found]) -> _Found:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            found: _Found = stop.value
            return found


def at_share(share: float, work: Work[_Found]) -> MeasuredWork[_Found]:
    """Does some work, and reports this share after each of its steps."""
    with closing(work):
        while True:
            try:
                next(work)
            except StopIteration as stop:
                found: _Found = stop.value
                return found
            yield share
