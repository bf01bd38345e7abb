"""The worker's side of analysis: one job at a time, done in short steps so that it can be replaced.

A request is JSON: `job` ("solve", "review" or "cancel"), `number`, `seconds`, `profile`, `position`, and for
a review `moves`. A reply has the request's `number`, `kind` ("progress" or "done") and `progress` (0 to 1).
"""

import json
from collections.abc import Generator
from time import perf_counter
from typing import Any

from game.engine import Move, Position, Profile

from .review import reviewing
from .solver import solving

_SECONDS_BETWEEN_REPORTS = 0.2

_Replies = Generator[str | None, None, None]


class Jobs:
    def __init__(self) -> None:
        self._replies: _Replies | None = None

    def busy(self) -> bool:
        return self._replies is not None

    def receive(self, text: str) -> None:
        """Give up the job in hand for this one."""
        if self._replies:
            self._replies.close()
        request = json.loads(text)
        self._replies = None if request["job"] == "cancel" else _replies(request)

    def step(self) -> str | None:
        """Work for a moment, and give a reply if there is news."""
        if self._replies:
            for reply in self._replies:
                return reply
        self._replies = None
        return None


def _replies(request: dict[str, Any]) -> _Replies:
    position = Position.from_dict(request["position"], Profile.named(request["profile"]))
    seconds, began = request["seconds"], perf_counter()
    is_review = request["job"] == "review"
    work: Generator[Any, None, Any] = (
        reviewing(position, map(Move.parse, request["moves"]), seconds)
        if is_review
        else solving(position, seconds)
    )

    def reply(kind: str, **news: object) -> str:
        progress = min((perf_counter() - began) / seconds, 1)
        return json.dumps({"number": request["number"], "kind": kind, "progress": progress, **news})

    reported = began
    try:
        while True:
            so_far = next(work)
            if perf_counter() - reported < _SECONDS_BETWEEN_REPORTS:
                yield None
                continue
            reported = perf_counter()
            yield reply("progress", review=so_far.to_dict()) if is_review else reply("progress")
    except StopIteration as stop:
        found = stop.value
    finally:
        work.close()
    if is_review:
        yield reply("done", review=found.to_dict())
    else:
        yield reply(
            "done", verdict=found.verdict, line=[str(move) for move in found.line], reason=found.reason
        )
