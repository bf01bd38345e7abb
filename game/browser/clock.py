"""Counts the time that the player's game is on screen, by a clock that cannot be set."""

from collections.abc import Callable
from time import monotonic

import js

from game.app.midend import App

from .dom import Timer, listen

# A longer gap between ticks means that the device slept.
_LONGEST_TICK = 3


class Clock:
    def __init__(self, app: App, show: Callable[[], object]) -> None:
        self._app, self._show = app, show
        self._since: float | None = None
        self._next_tick = Timer(self._tick)
        listen(js.document, "visibilitychange", lambda _: self._tick())
        self._tick()

    def catch_up(self) -> None:
        now = monotonic()
        if self._since is not None and not self._app.aside:
            self._app.session.add_time(min(now - self._since, _LONGEST_TICK))
        self._since = None if js.document.hidden else now

    def _tick(self) -> None:
        self.catch_up()
        self._show()
        if self._since is not None:
            self._next_tick.start(1.01 - self._app.session.attempt.seconds % 1)
