"""Events from outside the table: buttons, forms, files, the address, and other tabs."""

from typing import Any

import js

from game.app.events import MOST_FILE_BYTES, Send
from game.table import commands as do
from game.table.commands import Do

from .dom import listen


class PageInput:
    def __init__(self, send: Send) -> None:
        self._send = send
        page = js.document.documentElement  # Unlike the document, it hears only of events on elements.
        listen(page, "click", self._on_click)
        listen(page, "submit", self._on_submit)
        listen(page, "change", lambda event: self._on_value(event.target, "data-change"))
        listen(page, "input", lambda event: self._on_value(event.target, "data-input"))
        listen(page, "dragover", lambda event: event.preventDefault())
        listen(page, "drop", self._on_drop)
        listen(page, "paste", self._on_paste)
        listen(
            js.document, "visibilitychange", lambda _: self._send(Do.HIDE if js.document.hidden else Do.TICK)
        )
        listen(js.window, "pagehide", lambda _: self._send(Do.HIDE))
        listen(js.window, "storage", lambda _: self._send(Do.REFRESH))

    def _on_click(self, event: Any) -> None:
        # An offer gives way to the next one, which the second half of a double tap was not meant for.
        is_second_tap = event.detail == 2 and event.target.closest("#offers")
        if not is_second_tap and (control := event.target.closest("[data-do]")):
            if control.tagName == "A":
                event.preventDefault()
            self._send(
                do.read_command(control.getAttribute("data-do"), control.getAttribute("data-arg") or "")
            )

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        self._send(
            do.read_command(event.target.getAttribute("data-submit"), event.target.elements.item(0).value)
        )

    def _on_value(self, field: Any, attribute: str) -> None:
        name = field.getAttribute(attribute)
        if name and field.type != "file":
            self._send(do.read_command(name, field.value))
        elif name and field.files.length:
            self._read(field.files.item(0), name)
            field.value = ""  # or choosing the same file again would be no change

    def _on_drop(self, event: Any) -> None:
        event.preventDefault()
        if event.dataTransfer.files.length:
            self._read(event.dataTransfer.files.item(0), do.name_of(do.Open))
        elif text := event.dataTransfer.getData("text/plain"):
            self._send(do.Open(text))

    def _on_paste(self, event: Any) -> None:
        if js.document.activeElement.tagName not in ("INPUT", "TEXTAREA"):
            self._send(do.Open(event.clipboardData.getData("text")))

    def _read(self, file: Any, name: str) -> None:
        from . import files

        files.read(
            file,
            MOST_FILE_BYTES,
            lambda data: self._send(do.read_command(name, data)),
            lambda cause: self._send(do.Refuse(cause)),
        )
