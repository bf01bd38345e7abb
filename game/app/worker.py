"""The page's side of the worker. To read a job's answer is to ask for it.

After each event, whatever is shown reads the answers that it needs. The worker is then set to those that
were missing, and to nothing else. So no search outlives its purpose, and no answer reaches the wrong table.
"""

from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import count
from typing import Any

from game.analysis.jobs import Answer, Job
from game.analysis.runner import JobNews, pack, unpack
from game.table.view import Ask

_MOST_ANSWERS_OF_A_KIND = 80


class Urgency(IntEnum):
    AWAITED = auto()  # the player is waiting, and sees its progress
    SHOWN = auto()
    LIKELY = auto()  # the player may well ask for it


@dataclass
class _Running:
    number: int
    progress: float = 0
    draft: Any = None
    has_crashed: bool = False


class Worker:
    def __init__(self) -> None:
        self._answers: dict[type, dict[Job[Any], Any]] = defaultdict(dict)
        self._wanted: dict[Job[Any], Urgency] = {}
        self._running: dict[Job[Any], _Running] = {}
        self._failed: set[Job[Any]] = set()
        self._numbers = count(1)
        self.is_resting = False  # while the page is hidden: no job starts, and one under way waits
        self._sent: list[int] | None = []  # None once the worker has gone, and must be told again

    def answer(self, job: Job[Answer], urgency: Urgency = Urgency.SHOWN) -> Answer | None:
        """None until the worker has it."""
        found: Answer | None = self._answers[type(job)].get(job)
        # A worker that has failed is started again only for something that is needed.
        if found is None and job not in self._failed and not (self._failed and urgency > Urgency.SHOWN):
            self._wanted[job] = min(urgency, self._wanted.get(job, urgency))
        return found

    def answer_so_far(self, job: Job[Answer], urgency: Urgency = Urgency.SHOWN) -> Answer | None:
        """The answer, or else the latest draft of it."""
        running = self._running.get(job)
        return self.answer(job, urgency) or (running.draft if running else None)

    def learn(self, job: Job[Answer], answer: Answer) -> None:
        kept = self._answers[type(job)]
        kept[job] = answer
        if len(kept) > _MOST_ANSWERS_OF_A_KIND:
            del kept[next(iter(kept))]

    def has_failed(self, job: Job[Any]) -> bool:
        return job in self._failed

    def try_again(self) -> None:
        self._failed.clear()

    @property
    def progress(self) -> float | None:
        """Of the job that the player is waiting for."""
        awaited = (job for job, urgency in self._wanted.items() if urgency == Urgency.AWAITED)
        return next((self._running[job].progress if job in self._running else 0 for job in awaited), None)

    def request(self) -> Ask | None:
        """What to tell the worker, if what is wanted has changed since the last call."""
        is_needed = any(urgency <= Urgency.SHOWN for urgency in self._wanted.values())
        jobs, self._wanted = sorted(self._wanted, key=self._wanted.__getitem__), {}
        self._running = {job: self._running.get(job) or _Running(next(self._numbers)) for job in jobs}
        listed = {} if self.is_resting else {each.number: job for job, each in self._running.items()}
        sent, self._sent = self._sent, list(listed)
        return None if sent == self._sent else Ask(pack(list(listed.items())), bool(listed), is_needed)

    def receive(self, text: str) -> None:
        reply: JobNews = unpack(text)
        for job, running in self._running.items():
            if running.number != reply.number:
                continue
            if reply.is_done:
                self.learn(job, reply.answer)
            elif reply.answer is None:
                running.progress = reply.progress
            else:
                running.draft = reply.answer

    def crashed(self) -> None:
        """The next request starts another worker. The job that was running gets one more try."""
        self._sent = None
        for job, running in list(self._running.items())[:1]:
            if running.has_crashed:
                self._failed.add(job)
            running.has_crashed = True
