"""Mouse, touch and pen, all as Pointer Events."""

from math import dist
from typing import Any, Literal

import js

from game.app.events import Pointer, Send
from game.table import commands as do
from game.table.commands import Do
from game.table.layout import Point

from .dom import element, listen
from .table_view import TableView


class PointerInput:
    def __init__(self, send: Send, view: TableView) -> None:
        self._send, self._view, self._table = send, view, view.table
        self._origin = Point(0, 0)
        self._down: set[int] = set()
        self._was_pressed = True  # A press may have begun before the game was ready.
        listen(self._table, "pointerdown", self._on_down)
        listen(self._table, "pointermove", self._on_move)
        listen(self._table, "pointerup", self._on_up)
        listen(self._table, "click", self._on_click)
        listen(self._table, "contextmenu", self._on_context_menu)
        listen(self._table, "pointercancel", self._on_cancel)
        listen(self._table, "lostpointercapture", self._on_capture_lost)
        listen(element("cards"), "touchmove", _stop_fling)
        listen(js.window, "blur", self._let_go)

    def _pointer(self, phase: Literal["down", "move", "up", "cancel"], event: Any) -> Pointer:
        point = Point(event.clientX - self._origin.x, event.clientY - self._origin.y)
        return Pointer(phase, event.pointerId, point, event.timeStamp / 1000, event.pointerType == "pen")

    def _on_down(self, event: Any) -> None:
        if event.button != 0:
            self._let_go(event)
            return
        self._origin, self._was_pressed = self._view.origin(), not _is_activation(event)
        if not self._was_pressed:
            return
        self._down.add(event.pointerId)
        self._send(self._pointer("down", event))
        if event.isTrusted:  # A scripted event has no pointer to capture.
            self._table.setPointerCapture(event.pointerId)

    def _on_move(self, event: Any) -> None:
        if not self._down:
            return
        if event.pointerType == "mouse" and not event.buttons:
            self._on_cancel(event)  # It was let go where the page could not see.
        else:
            self._send(self._pointer("move", event))

    def _on_up(self, event: Any) -> None:
        if event.pointerId in self._down:
            self._down.remove(event.pointerId)
            is_inside = 0 <= event.clientX <= js.innerWidth and 0 <= event.clientY <= js.innerHeight
            self._send(self._pointer("up" if is_inside else "cancel", event))

    def _on_click(self, event: Any) -> None:
        """A screen reader or a voice command clicks a pile with no pointer."""
        was_pressed, self._was_pressed = self._was_pressed, False
        if not (was_pressed and event.detail) and (place := event.target.closest("[data-pile], [data-in]")):
            slot = place.getAttribute("data-in") or place.id.removeprefix("pile-")
            self._send(do.Choose(slot))

    def _on_context_menu(self, event: Any) -> None:
        if self._down:
            event.preventDefault()  # A long press is the card finder.

    def _on_capture_lost(self, event: Any) -> None:
        # A touch is first captured by the card under it, which loses it to the table.
        if self._down and event.target == self._table:
            self._on_cancel(event)

    def _on_cancel(self, event: Any) -> None:
        if event.pointerId in self._down:
            self._down.remove(event.pointerId)
            self._send(self._pointer("cancel", event))

    def _let_go(self, _: object) -> None:
        if self._down:
            self._down.clear()
            self._send(Do.LET_GO)


def _is_activation(event: Any) -> bool:
    """A screen reader presses the very middle of a pile, and means the pile, whatever card lies there."""
    if not event.target.matches('[data-pile]:not([data-pile="S"])'):
        return False
    box = event.target.getBoundingClientRect()
    return dist((event.clientX, event.clientY), (box.x + box.width / 2, box.y + box.height / 2)) < 1.5


def _stop_fling(event: Any) -> None:
    """Or Chromium takes a flicked card for a fling, and swallows the next tap on a button to stop it."""
    scrolls = event.touches.length > 1 or event.target.matches(
        ":is(.folding, [data-pans]) .card:not(.movable)"
    )
    if event.cancelable and not scrolls:
        event.preventDefault()
