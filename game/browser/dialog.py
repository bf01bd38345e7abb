"""The one dialog that every panel is shown in."""

from typing import Any

import js

from .dom import element, listen, replace_markup


class Dialog:
    def __init__(self) -> None:
        self.element = element("panel")
        self._title, self._body, self._error = (
            element(f"panel-{part}") for part in ("title", "body", "error")
        )
        self._pressed_outside = False
        listen(self.element, "pointerdown", self._on_press)
        listen(self.element, "click", self._on_click)
        listen(self.element, "close", self._on_close)

    @property
    def is_open(self) -> bool:
        return bool(self.element.open)

    def open(self, title: str, body: str) -> None:
        is_redraw = self.is_open and self._title.textContent == title
        self._title.textContent, self._error.textContent = title, ""
        replace_markup(self._body, body)
        if not self.is_open:
            self.element.showModal()
        if not is_redraw:
            self._body.scrollTop = 0
        if not (is_redraw and self.element.contains(js.document.activeElement)):
            self._title.focus()

    def close(self) -> None:
        self.element.close()

    def show_error(self, text: str) -> None:
        self._error.textContent = text

    def _on_close(self, _: object) -> None:
        # A panel may have shown hidden cards. This event comes late, when another may be open already.
        if not self.is_open:
            self._body.replaceChildren()

    def _on_press(self, event: Any) -> None:
        self._pressed_outside = event.target == self.element

    def _on_click(self, event: Any) -> None:
        # Only the backdrop is the dialog itself. Selecting text and letting go out there must not close it.
        if self._pressed_outside and event.target == self.element:
            self.close()
