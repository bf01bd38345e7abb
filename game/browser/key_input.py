"""The keyboard."""

from typing import Any, Literal

import js

from game.app.events import Key, Send
from game.table import commands as do

from .dom import element, guarded, listen
from .table_view import TableView

_INPUT_METHOD = 229
_PAGES = {"pageup": -0.8, "pagedown": 0.8}


class KeyInput:
    def __init__(self, send: Send, table: TableView) -> None:
        self._send, self._table = send, table
        self._pressed_on: Any = None
        # On the way down, before a dialog can act on the key, close, and leave it looking like the table's.
        js.document.documentElement.addEventListener("keydown", guarded(self._on_down), True)
        listen(js.document.documentElement, "keyup", self._on_up)
        listen(js.window, "blur", lambda _: send(Key("up", "")))
        listen(table.table, "focusin", self._on_focus)

    def _on_down(self, event: Any) -> None:
        key = _name(event)
        if not key or event.altKey or key in ("shift", "control", "meta", "tab") or _is_composing(event):
            return
        if not event.repeat:
            self._pressed_on = event.target
        if key in ("enter", " ") and event.target != self._pressed_on:
            event.preventDefault()  # It is being held, and has already acted on something else.
        elif element("panel").open and key != "escape":
            _submit_on_enter(event)
        elif key in _PAGES and self._focus(event) == "table" and _scroll_notes(_PAGES[key]):
            event.preventDefault()
        else:
            is_chord, focus = event.ctrlKey or event.metaKey, self._focus(event)
            if self._send(Key("down", key, focus, is_chord, event.shiftKey, event.repeat, _code(event))):
                event.preventDefault()

    def _on_up(self, event: Any) -> None:
        if _name(event) == " " and self._table.has_focus():
            event.preventDefault()  # Firefox would click the pile as well.
        self._send(Key("up", _name(event), code=_code(event)))

    def _focus(self, event: Any) -> Literal["table", "control", "field"]:
        if self._table.has_focus() or event.target == js.document.body:
            return "table"
        return "field" if event.target.tagName in ("INPUT", "TEXTAREA", "SELECT") else "control"

    def _on_focus(self, event: Any) -> None:
        slot = event.target.id.removeprefix("pile-")
        if slot in self._table.slots and slot != self._table.tab_stop:
            self._send(do.Focus(slot))


def _submit_on_enter(event: Any) -> None:
    """A field is a textarea so that a pasted record keeps its lines, but Enter should still send it."""
    if event.key == "Enter" and not event.shiftKey and event.target.matches("form[data-submit] textarea"):
        event.preventDefault()
        event.target.form.requestSubmit()


def _scroll_notes(pages: float) -> bool:
    """The table keeps the focus while the side panel is open, so the browser would not scroll that."""
    notes = element("side-panel")
    before = notes.scrollTop
    notes.scrollTop += pages * notes.clientHeight
    return bool(notes.scrollTop != before)


def _is_composing(event: Any) -> bool:
    """Safari has ended the composition before it sends the Enter that did so, and only the code tells."""
    return bool(event.isComposing or (event.keyCode == _INPUT_METHOD and event.key == "Enter"))


def _name(event: Any) -> str:
    return (getattr(event, "key", "") or "").lower()


def _code(event: Any) -> str:
    return getattr(event, "code", "") or ""
