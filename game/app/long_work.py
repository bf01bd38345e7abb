"""Work on many games, done a moment at a time so that the page stays alive."""

from enum import IntEnum, auto
from time import perf_counter

from game.engine.steps import Work

_SECONDS_A_TURN = 0.04  # and less in the background, where it must not hold up a move


class Priority(IntEnum):
    """The most urgent first."""

    PANEL = auto()
    BACKGROUND = auto()


class LongWork:
    def __init__(self) -> None:
        self.jobs: dict[Priority, Work[None]] = {}

    def start(self, job: Priority, work: Work[None]) -> None:
        self.jobs[job] = work
        self.go_on()

    def go_on(self) -> None:
        began = perf_counter()
        while self.jobs:
            work = self.jobs[job := min(self.jobs)]
            # Work that has raised is at its end, and so goes at its next turn.
            if next(work, job) == job and self.jobs.get(job) is work:
                del self.jobs[job]
            if perf_counter() - began > _SECONDS_A_TURN / (4 if job == Priority.BACKGROUND else 1):
                break
