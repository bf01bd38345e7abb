"""Drives the DOM. Every event goes to the `App`, and the view that comes back is drawn."""

from collections import deque
from typing import Any

import js
from pyodide.ffi import create_proxy

from game.app.dispatch import App
from game.app.events import Event, Pointer, Window
from game.app.referee import is_dead
from game.browser import dom
from game.browser.around_table import AroundTableView
from game.browser.dialog import Dialog
from game.browser.effects import Effects
from game.browser.key_input import KeyInput
from game.browser.language import follow_language
from game.browser.page_history import PageHistory
from game.browser.page_input import PageInput
from game.browser.pointer_input import PointerInput
from game.browser.storage import open_journal
from game.browser.table_view import TableView
from game.engine.steps import Work, finished
from game.player.player import Player
from game.table import commands as do
from game.table.commands import Do
from game.table.look import Device
from game.table.view import Browser, View

_DEVICE_QUERIES = ("prefers-color-scheme: light", "prefers-contrast: more", "prefers-reduced-motion: reduce")


def main() -> None:
    """Called once by static/boot.js. The listeners keep the page's objects alive."""
    Ui()


class Ui:
    def __init__(self) -> None:
        follow_language(self.send, lambda: self._table.forget())
        journal, location = open_journal(), js.location
        # The address of a file on disk is of no use to anyone else, and may hold the player's name.
        site = location.origin + location.pathname if location.protocol.startswith("http") else ""
        self._app = App(Player(journal, is_dead), journal, site)
        self._table, self._around_table, self._dialog = TableView(), AroundTableView(), Dialog(self.send)
        self._effects = Effects(self.send, self._table)
        self._history = PageHistory(self.send)
        self._queries = [js.matchMedia(f"({query})") for query in _DEVICE_QUERIES]
        self._waiting: deque[Event] = deque()
        self._is_busy = self._is_reloading = False
        self._view: View | None = None
        self._paused: Work[View] | None = None
        self._next_frame = dom.NextFrame(self._work)

        opened = self._app.dispatch(self._history.arrival()).effects
        js.document.documentElement.className = self._look = self._app.look(self._device())
        self._measure()
        self._effects.carry_out(opened)
        self.send(Do.HIDE if js.document.hidden else Do.TICK)

        dom.report_faults_to(self._recover)
        PointerInput(self.send, self._table)
        KeyInput(self.send, self._table)
        PageInput(self.send)
        for query in self._queries:
            dom.listen(query, "change", lambda _: self._measure())
        js.ResizeObserver.new(dom.guarded(lambda *_: self._measure())).observe(self._table.table)
        dom.listen(self._table.table, "scroll", lambda _: self._measure())
        dom.listen(js.window, "beforeunload", self._ask_before_leaving)
        js.churchill.mayUpdate = create_proxy(self._ask_before_updating)
        if getattr(js.navigator, "standalone", False):
            self.send(Do.INSTALLED)

    def send(self, event: Event) -> bool:
        """True if the event was a key of ours. One that drawing sets off waits until that is done."""
        self._waiting.append(event)
        return self._work()

    def _work(self) -> bool:
        if self._is_busy:
            return False
        self._is_busy, is_handled = True, False
        try:
            if paused := self._paused:
                self._paused = None
                self._draw(finished(paused))
            while self._waiting:
                if view := self._dispatch(self._waiting.popleft()):
                    is_handled |= Browser("handled") in view.effects
                    self._draw(view)
        finally:
            self._is_busy = False
        return is_handled

    def _dispatch(self, event: Event) -> View | None:
        """The cards that a hand has moved set off at once. All else waits a frame, or for the next event."""
        steps, is_release = self._app.dispatching(event), isinstance(event, Pointer) and event.phase == "up"
        if self._waiting or not (is_release and (scene := next(steps))):
            return finished(steps)
        self._table.move_cards(scene)
        if self._app.state.player.settings.sound:
            from game.browser import sound

            sound.wake()
        self._paused = steps
        self._next_frame.start()
        return None

    def _draw(self, view: View) -> None:
        old, self._view = self._view, view
        if (look := view.look + view.scene.look) != self._look:
            js.document.documentElement.className = self._look = look
            self._measure()
        self._table.draw(view)
        if not old or view.around_table is not old.around_table:
            self._draw_the_rest(view)

    def _draw_the_rest(self, view: View) -> None:
        had_focus = js.document.activeElement != js.document.body
        if (self._around_table.draw(view.around_table) | self._dialog.draw(view.panel)) and had_focus:
            self._table.rescue_focus()
        self._history.draw(view.path)
        self._is_reloading |= Browser("reload") in view.effects
        self._effects.carry_out(view.effects)

    def _device(self) -> Device:
        light, more_contrast, reduced_motion = (query.matches for query in self._queries)
        return Device(light, more_contrast, reduced_motion, self._table.browser_font_size())

    def _measure(self) -> None:
        self.send(Window(self._table.measure(), self._device()))

    def _ask_before_leaving(self, event: Any) -> None:
        """Unless the player has just been asked by the page itself."""
        if self._app.state.player.has_unsaved_moves and not self._is_reloading:
            event.preventDefault()

    def _ask_before_updating(self) -> bool:
        self.send(Do.RELOAD)
        return False  # The command reloads, if nothing would be lost.

    def _recover(self, details: str) -> None:
        """Forget what was drawn, since any part of it may be wrong, and draw it all again."""
        self._waiting.clear()
        self._view = None
        for part in (self._table, self._around_table, self._dialog):
            part.forget()
        self.send(do.Fault(f"{details}\n{js.navigator.userAgent}"))
        self.send(Do.HIDE if js.document.hidden else Do.TICK)
