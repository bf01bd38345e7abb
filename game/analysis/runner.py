"""Runs jobs in the worker, in short steps, so that a more urgent one can come first at any time.

A request lists every job that the page wants, the most urgent first, each with a number that only rises. A
job that is no longer listed is dropped, and one that has only been overtaken goes on later. An empty
request drops nothing: the worker rests, and can go on from where it was.
"""

import copyreg
import pickle
from collections.abc import Iterator
from time import perf_counter
from typing import Any, NamedTuple

from game.engine import Profile
from game.engine.steps import Stepped, collector_paused

from .jobs import Job

_SECONDS_BETWEEN_REPLIES = 0.25

copyreg.pickle(Profile, lambda profile: (Profile.named, (profile.name,)))


class JobNews(NamedTuple):
    number: int
    progress: float = 0
    answer: Any = None  # or a draft of it
    is_done: bool = False


def pack(value: list[tuple[int, Job[Any]]] | JobNews) -> str:
    """Both ends are this program, and nothing from a link, a file or storage is ever unpacked."""
    return pickle.dumps(value).hex()


def unpack(text: str) -> Any:
    return pickle.loads(bytes.fromhex(text))


class Runner:
    def __init__(self) -> None:
        self._running: dict[int, Iterator[JobNews]] = {}
        self._highest, self._is_resting = 0, False
        self._replied = perf_counter()

    def busy(self) -> bool:
        return bool(self._running) and not self._is_resting

    def receive(self, request: str) -> None:
        self._is_resting = not (jobs := unpack(request))
        if jobs:
            # A request may list a job whose answer is already on its way.
            self._running = {
                number: self._running.get(number) or _news_of(number, job)
                for number, job in jobs
                if number in self._running or number > self._highest
            }
            self._highest = max([self._highest, *self._running])

    def step(self) -> str | None:
        """Work for a moment, and give a reply if there is news."""
        with collector_paused():
            news = next(next(iter(self._running.values())))
        if news.is_done:
            del self._running[news.number]
        elif news.answer is None and perf_counter() - self._replied < _SECONDS_BETWEEN_REPLIES:
            return None
        self._replied = perf_counter()
        return pack(news)


def _news_of(number: int, job: Job[Any]) -> Iterator[JobNews]:
    for step in (steps := Stepped(job.run())):
        yield JobNews(number, min(step, 1)) if isinstance(step, float | int) else JobNews(number, answer=step)
    yield JobNews(number, 1, steps.found, is_done=True)
