"""Mouse, touch and pen, all as Pointer Events."""

from __future__ import annotations

from math import dist
from typing import TYPE_CHECKING, Any

import js

from game.table.layout import Point

from .dom import Timer, listen

if TYPE_CHECKING:
    from game.ui import Ui

_LONG_PRESS_SECONDS = 0.5


class PointerInput:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._hands, self._table = ui, ui.hands, ui.table.table
        self._long_press = Timer(lambda: ui.act(self._hands.linger))
        self._origin = Point(0, 0)
        self._was_pressed = False
        listen(self._table, "pointerdown", self._on_down)
        listen(self._table, "pointermove", self._on_move)
        listen(self._table, "pointerup", self._on_up)
        listen(self._table, "click", self._on_click)
        listen(self._table, "contextmenu", self._on_context_menu)
        listen(self._table, "scroll", self._on_scroll)
        listen(self._table, "pointercancel", self._on_cancel)
        listen(self._table, "lostpointercapture", self._on_capture_lost)
        # Or Chromium takes a flicked card for a fling, and swallows the next tap on a button to stop it.
        listen(ui.table.cards.layer, "touchmove", lambda event: event.cancelable and event.preventDefault())
        listen(js.window, "blur", self._on_cancel)

    def _point(self, event: Any) -> Point:
        return Point(event.clientX - self._origin.x, event.clientY - self._origin.y)

    def _on_down(self, event: Any) -> None:
        if event.button != 0 or not event.isPrimary:
            self._on_cancel(event)
            return
        self._origin, self._was_pressed = self._ui.table.origin(), not _is_activation(event)
        if not self._was_pressed:
            return
        self._ui.act(self._hands.down, event.pointerId, self._point(event))
        if self._hands.press:
            if event.isTrusted:  # A scripted event has no pointer to capture.
                self._table.setPointerCapture(event.pointerId)
            self._long_press.start(_LONG_PRESS_SECONDS)

    def _on_move(self, event: Any) -> None:
        if not self._hands.press:
            return
        if event.pointerType == "mouse" and not event.buttons:
            self._on_cancel(event)  # It was let go where the page could not see.
        elif self._hands.move(event.pointerId, self._point(event)):
            self._ui.draw()
        else:
            self._ui.draw_held_cards()

    def _on_up(self, event: Any) -> None:
        self._long_press.stop()
        if not self._hands.press:
            return
        if 0 <= event.clientX <= js.innerWidth and 0 <= event.clientY <= js.innerHeight:
            self._ui.act(self._hands.up, event.pointerId, self._point(event), event.timeStamp / 1000)
        else:
            self._on_cancel(event)

    def _on_click(self, event: Any) -> None:
        """A screen reader or a voice command clicks a pile with no pointer."""
        was_pressed, self._was_pressed = self._was_pressed, False
        place = event.target.closest("[data-pile], [data-in]")
        if place and not (was_pressed and event.detail):
            slot = place.getAttribute("data-in") or place.id.removeprefix("pile-")
            self._ui.act(self._hands.choose, slot)

    def _on_context_menu(self, event: Any) -> None:
        if self._hands.press:
            event.preventDefault()  # A long press is the card finder.

    def _on_scroll(self, _: object) -> None:
        self._origin = self._ui.table.origin()

    def _on_capture_lost(self, event: Any) -> None:
        # A touch is first captured by the card under it, which loses it to the table.
        if event.target == self._table:
            self._on_cancel(event)

    def _on_cancel(self, _: object) -> None:
        if self._hands.press or self._hands.finds:
            self._ui.act(self._hands.cancel)


def _is_activation(event: Any) -> bool:
    """A screen reader presses the very middle of a pile, and means the pile, whatever card lies there."""
    if not event.target.matches('[data-pile]:not([data-pile="S"])'):
        return False
    box = event.target.getBoundingClientRect()
    return dist((event.clientX, event.clientY), (box.x + box.width / 2, box.y + box.height / 2)) < 1.5
