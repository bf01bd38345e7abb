"""The one dialog that every panel is shown in."""

from typing import Any

import js

from game.app.events import Send
from game.table.commands import Do, name_of
from game.table.view import Panel

from .dom import element, listen, replace_markup


class Dialog:
    def __init__(self, send: Send) -> None:
        self._send, self._element = send, element("panel")
        self._title, self._body, self._error = (
            element(f"panel-{part}") for part in ("title", "body", "error")
        )
        self._drawn: Panel | None = None
        self._pressed_outside = False
        listen(self._element, "pointerdown", self._on_press)
        listen(self._element, "click", self._on_click)
        listen(self._element, "cancel", self._on_cancel)
        listen(self._element, "close", self._on_close)

    def draw(self, panel: Panel | None) -> bool:
        """True if it has just closed."""
        old, self._drawn = self._drawn, panel
        if panel is None:
            if old:
                self.forget()
            return old is not None
        if panel is old:
            return False
        is_redraw = old is not None and old.command == panel.command
        # A tab, or a button that turns the page, keeps the focus.
        is_akin = old is not None and (
            name_of(old.command) == name_of(panel.command)
            or bool(self._body.querySelector("[aria-pressed]:focus"))
        )
        controlled = js.document.activeElement.getAttribute("aria-controls") or ""
        if not old or old._replace(error=panel.error, status=panel.status) != panel:
            self._title.textContent = panel.title
            replace_markup(self._body, element("guide").innerHTML if panel.body is None else panel.body)
            if question := self._body.querySelector("[role=alert]"):
                question.scrollIntoView(block="center")
        self._error.textContent, self._error.hidden = panel.error, not panel.error
        if status := element("panel-status"):
            status.textContent = panel.status
        if not self._element.open:
            self._element.showModal()
        if not is_redraw:
            self._body.scrollTop = 0
        if not (is_akin and self._element.contains(js.document.activeElement)):
            (element(controlled) or self._title).focus()
        return False

    def forget(self) -> None:
        self._drawn = None
        self._element.close()
        self._body.replaceChildren()  # It may have shown hidden cards.

    def _on_cancel(self, event: Any) -> None:
        """Android's Back. A file input's picker sends this event too."""
        if event.target == self._element and event.cancelable and self._drawn:
            event.preventDefault()
            self._send(self._drawn.parent or Do.CLOSE)

    def _on_close(self, _: object) -> None:
        # A second Back cannot be cancelled. This event comes late, when another panel may be open already.
        if self._drawn and not self._element.open:
            self._send(self._drawn.parent or Do.CLOSE)

    def _on_press(self, event: Any) -> None:
        self._pressed_outside = event.target == self._element

    def _on_click(self, event: Any) -> None:
        # Only the backdrop is the dialog itself. Selecting text and letting go out there must not close it.
        if self._pressed_outside and event.target == self._element:
            self._send(Do.CLOSE)
