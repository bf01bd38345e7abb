"""The page's end of the line to the worker, which is started by the first request."""

from typing import Any

import js
from pyodide.ffi import JsException

from game.app.events import Send
from game.table import commands as do
from game.table.commands import Do
from game.table.view import Ask

from .dom import Timer, guarded

# A working worker replies several times a second; this leaves it time to start on a slow phone.
# It is counted a second at a time, so that a browser that was suspended has missed only one.
_SILENT_SECONDS = 45
# Work that is only done in case starts the worker in a pause, so that it slows no start and no move.
_QUIET_SECONDS = 2


class WorkerLink:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._worker: Any = None
        self._latest = Ask("", has_work=False, is_needed=False)
        self._on_message = guarded(self._take)
        self._on_error = guarded(self._take_error)
        self._post_soon = Timer(self._post)
        self._watchdog, self._silence = Timer(lambda: self._watch(self._silence + 1)), 0

    def ask(self, request: Ask) -> None:
        """Each request replaces the one before. It leaves after the table has been drawn."""
        self._latest = request
        self._post_soon.start(0 if self._worker or request.is_needed else _QUIET_SECONDS)

    def _post(self) -> None:
        try:
            if self._latest.has_work and not self._worker:
                self._worker = js.churchill.startWorker()
                self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error
            if self._worker:
                self._worker.postMessage(self._latest.request)
        except JsException:
            self._fail()
        else:
            self._watch()

    def _watch(self, silence: int = 0) -> None:
        self._watchdog.stop()
        self._silence = silence
        if silence >= _SILENT_SECONDS:
            self._fail()
        elif self._latest.has_work:
            self._watchdog.start(1)

    def _take(self, event: Any) -> None:
        if isinstance(event.data, str):
            self._watch()
            self._send(do.Reply(event.data))
        else:
            self._fail()

    def _take_error(self, event: Any) -> None:
        event.preventDefault()
        self._fail()

    def _fail(self) -> None:
        self._watchdog.stop()
        if self._worker:
            self._worker.terminate()
            self._worker = None
        self._send(Do.WORKER_CRASHED)
