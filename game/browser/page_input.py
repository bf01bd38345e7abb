"""Events from outside the table: buttons, forms, files, the address, and other tabs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import js

from .dom import listen

if TYPE_CHECKING:
    from game.ui import Ui


class PageInput:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        listen(js.document, "click", self._on_click)
        listen(js.document, "submit", self._on_submit)
        listen(js.document, "change", lambda event: self._on_value(event, "data-change"))
        listen(js.document, "input", lambda event: self._on_value(event, "data-input"))
        listen(js.document, "dragover", lambda event: event.preventDefault())
        listen(js.document, "drop", self._on_drop)
        listen(js.document, "paste", self._on_paste)
        listen(js.document, "visibilitychange", self._on_visibility)
        listen(js.window, "pagehide", lambda _: ui.leave())
        listen(js.window, "storage", self._on_storage)
        listen(js.window, "hashchange", self._on_address)
        listen(ui.dialog.element, "close", lambda _: ui.rescue_focus())

    def _on_click(self, event: Any) -> None:
        control = event.target.closest("[data-do]")
        if control:
            self._ui.run(control.getAttribute("data-do"), control.getAttribute("data-arg") or "")

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        self._ui.run(event.target.getAttribute("data-submit"), event.target.elements.item(0).value)

    def _on_value(self, event: Any, attribute: str) -> None:
        if command := event.target.getAttribute(attribute):
            self._ui.run(command, event.target.value)

    def _on_drop(self, event: Any) -> None:
        from .library import dropped

        event.preventDefault()
        self._ui.act(dropped, self._ui, event.dataTransfer)

    def _on_paste(self, event: Any) -> None:
        if js.document.activeElement.tagName not in ("INPUT", "TEXTAREA"):
            from .library import pasted

            self._ui.act(pasted, self._ui, event.clipboardData.getData("text"))

    def _on_visibility(self, event: Any) -> None:
        if js.document.hidden:
            self._ui.leave()
        else:
            self._on_storage(event)

    def _on_storage(self, _: object) -> None:
        # Drawing writes the preview, which would call the other tab back for ever: draw only on news.
        if self._ui.session.refresh():
            self._ui.act(self._ui.take_up_session)

    def _on_address(self, _: object) -> None:
        self._ui.act(self._ui.address.open)
        self._ui.game_changed()
