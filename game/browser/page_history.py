"""The browser's history, kept like the view's path: an entry for the table and for each place over it."""

import json
from collections import deque
from contextlib import suppress
from time import monotonic, time
from typing import NamedTuple

import js
from pyodide.ffi import JsException

from game.app.events import Event, Send, Visit
from game.table import commands as do
from game.table.view import Place

from .dom import Timer, listen

Path = tuple[Place, ...]

# Safari allows a page 100 changes in 30 seconds, and dragging through a review could use them all.
_MOST_BOOKMARKS, _IN_SECONDS = 50, 30
# Chromium tells a screen reader nothing while it goes back, so it must first have told where the focus is.
_SECONDS_BEFORE_GOING_BACK = 0.12


class _Entry(NamedTuple):
    """What `history.state` holds."""

    run: float  # the same for entries over one table entry. A link put in the address bar begins another run.
    path: Path
    still_open: int  # how many of the places a reload opens. The rest were closed, and are there for Forward.


class PageHistory:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._entry = _current_entry() or _Entry(time(), (), 0)
        self._wanted: Path = ()
        self._is_going_back = False
        self._later = Timer(lambda: self.draw(self._wanted, may_go_back=True))
        self._written: deque[float] = deque(maxlen=_MOST_BOOKMARKS)
        listen(js.window, "popstate", self._on_pop)

    def arrival(self) -> Event:
        """Where the page was before a reload, or else the link that it was opened with."""
        _, path, still_open = self._entry
        return Visit(path[:still_open], "load") if path else do.Address(js.location.hash)

    def draw(self, path: Path, may_go_back: bool = False) -> None:
        self._wanted = path
        if not self._is_going_back:
            with suppress(JsException):  # The browser has had too many changes. The next view tries again.
                self._catch_up(may_go_back)

    def _catch_up(self, may_go_back: bool) -> None:
        wanted, held = self._wanted, self._entry.path
        if wanted == held and self._entry.still_open == len(held):
            return
        if _without_bookmarks(wanted) == _without_bookmarks(held) and self._is_hurried():
            return
        same = 1
        while same < min(len(wanted), len(held)) and wanted[same].opener == held[same].opener:
            same += 1
        depth = min(same + 1, len(wanted), len(held) or 1)  # of the first entry to write
        if depth < len(held) and len(held) - depth < js.history.length:
            # Going back takes a moment, in which the page might be reloaded.
            if may_go_back:
                self._is_going_back = True
                js.history.go(depth - len(held))
            elif (closed := _Entry(self._entry.run, wanted[:same] + held[same:], same)) != self._entry:
                self._write("replaceState", closed.path, same)
                self._later.start(_SECONDS_BEFORE_GOING_BACK)
            return
        self._write("replaceState", wanted[:depth], depth)
        for deeper in range(depth + 1, len(wanted) + 1):
            self._write("pushState", wanted[:deeper], deeper)

    def _is_hurried(self) -> bool:
        return len(self._written) == _MOST_BOOKMARKS and monotonic() - self._written[0] < _IN_SECONDS

    def _write(self, method: str, path: Path, still_open: int) -> None:
        entry = _Entry(self._entry.run, path, still_open)
        address = js.location.href.partition("#")[0] + path[still_open - 1].fragment
        getattr(js.history, method)(json.dumps(entry), "", address)
        self._entry = entry
        self._written.append(monotonic())

    def _on_pop(self, _: object) -> None:
        was_going_back, self._is_going_back = self._is_going_back, False
        left, entry = self._entry, _current_entry()
        self._entry = entry or _Entry(time(), (), 0)
        if not entry:
            self._send(do.Address(js.location.hash))
        elif was_going_back:
            self.draw(self._wanted)
        else:
            self._send(Visit(entry.path, "step" if entry.run == left.run else "other-game"))


def is_about_to_go_back() -> bool:
    entry = _current_entry()
    return entry is not None and entry.still_open < len(entry.path)


def _current_entry() -> _Entry | None:
    try:
        run, path, still_open = json.loads(js.history.state)
        return _Entry(run, tuple(Place(*place) for place in path), still_open)
    except (TypeError, ValueError):  # It is new, or another build's.
        return None


def _without_bookmarks(path: Path) -> list[Place]:
    return [place._replace(bookmark="") for place in path]
