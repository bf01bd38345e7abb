"""Slow work is a generator of short steps, so that it can be reported on, or dropped, between two."""

import gc
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

_Step = TypeVar("_Step")
_Told = TypeVar("_Told")
_Found = TypeVar("_Found")

# What it yields means nothing.
Work = Generator[object, None, _Found]
# It yields the share done, from 0 to 1.
MeasuredWork = Generator[float, None, _Found]


class Stepped(Generic[_Step, _Found]):
    """Work that a loop can step through. Once the loop has ended, `found` is what the work returned."""

    found: _Found

    def __init__(self, work: Generator[_Step, None, _Found]) -> None:
        self._work = work

    def __iter__(self) -> Iterator[_Step]:
        self.found = yield from self._work


@contextmanager
def collector_paused() -> Iterator[None]:
    """Searches make many objects and few cycles, so looking for those would take much of their time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def finished(work: Work[_Found]) -> _Found:
    """Does the work all at once."""
    with collector_paused():
        for _ in (steps := Stepped(work)):
            pass
    return steps.found


def telling(
    tell: Callable[[_Step], _Told], work: Generator[_Step, None, _Found]
) -> Generator[_Told, None, _Found]:
    """Does some work, and yields what `tell` makes of each step."""
    yield from map(tell, steps := Stepped(work))
    return steps.found


def at_share(share: float, work: Work[_Found]) -> MeasuredWork[_Found]:
    """Does some work, and reports this share after each of its steps."""
    return telling(lambda _: share, work)


def between(least: float, most: float, work: MeasuredWork[_Found]) -> MeasuredWork[_Found]:
    """Work whose own shares, from 0 to 1, are this part of the whole."""
    return telling(lambda share: least + (most - least) * share, work)
