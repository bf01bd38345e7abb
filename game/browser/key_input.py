"""The keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import js

from game.table.keyboard import RANK_KEYS, SHORTCUTS, chord

from .dom import Timer, listen

if TYPE_CHECKING:
    from game.ui import Ui

_HOLD_SECONDS = 0.4
# How long `3-1` waits to see whether it is `3-10`.
_SETTLE_SECONDS = 0.7
_ARROWS = ("arrowleft", "arrowright", "arrowup", "arrowdown")
_VIEWER_KEYS = {"arrowleft": "undo", "arrowright": "redo", " ": "play-pause", "escape": "leave"}


class KeyInput:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._keys = ui, ui.keys
        self._held = ""
        self._hold = Timer(lambda: ui.act(self._keys.hold, self._held))
        self._settle = Timer(lambda: ui.act(self._keys.settle))
        listen(js.document, "keydown", self._on_down)
        listen(js.document, "keyup", self._on_up)
        listen(js.window, "blur", lambda _: self._hold.stop())
        listen(ui.table.table, "focusin", self._on_focus)

    def _on_down(self, event: Any) -> None:
        ui, key = self._ui, (getattr(event, "key", "") or "").lower()
        if ui.dialog.is_open or event.altKey or key in ("shift", "control", "meta", "tab"):
            return
        on_table = ui.table.has_focus() or event.target == js.document.body
        is_for_a_control = not on_table and (key in ("enter", " ") or event.target.tagName == "INPUT")
        if event.ctrlKey or event.metaKey:
            command = chord(key, event.shiftKey)
        elif (is_for_a_control and key != "escape") or not (on_table or ui.session.settings.keys_anywhere):
            return
        else:
            command = SHORTCUTS.get(key) or (_VIEWER_KEYS.get(key) if ui.viewer else None)
            if command is None and self._press(key, event.repeat):
                event.preventDefault()
        if command:
            event.preventDefault()
            if not event.repeat or command in ("undo", "redo"):
                ui.act(self._keys.settle)
                ui.run(command)

    def _press(self, key: str, is_repeat: bool) -> bool:
        if is_repeat and key not in _ARROWS:
            return key in ("enter", " ") or key in RANK_KEYS
        self._hold.stop()
        self._settle.stop()
        if not self._ui.act(self._keys.press, key):
            return False
        if key.isdigit() and key in RANK_KEYS and self._keys.began_with(key):
            self._held = key
            self._hold.start(_HOLD_SECONDS)
        if self._keys.is_waiting:
            self._settle.start(_SETTLE_SECONDS)
        if key != "escape":
            self._ui.follow_cursor()
        return True

    def _on_up(self, event: Any) -> None:
        key = (getattr(event, "key", "") or "").lower()
        if key == " " and self._ui.table.has_focus():
            event.preventDefault()  # Firefox would click the pile as well.
        if key in RANK_KEYS:
            self._hold.stop()
            if self._ui.hands.finds:
                self._ui.act(self._ui.hands.cancel)

    def _on_focus(self, event: Any) -> None:
        slot = event.target.id.removeprefix("pile-")
        if slot in self._ui.table.slots and slot != self._keys.slot:
            self._keys.go_to(slot)
            self._ui.draw()
