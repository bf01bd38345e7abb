"""Drives the DOM: events in, scenes out. Every event goes through `act`: commit, save, then draw."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import js
from pyodide.ffi import create_proxy

from game.app.desk import clock, desk_of
from game.app.hands import Hands
from game.app.keys import Keys
from game.app.midend import App
from game.app.playback import Playback
from game.app.viewer import Viewer
from game.browser import commands
from game.browser.address import Address
from game.browser.clock import Clock
from game.browser.desk_view import DeskView
from game.browser.dialog import Dialog
from game.browser.dom import Timer, listen
from game.browser.key_input import KeyInput
from game.browser.page_input import PageInput
from game.browser.pointer_input import PointerInput
from game.browser.storage import ask_to_persist, open_storage
from game.browser.table_view import TableView
from game.engine import History
from game.player.session import Session
from game.table.look import Device, look
from game.table.markup import Html
from game.table.preview import preview
from game.table.scene import scene_of

if TYPE_CHECKING:
    from game.app.oracle import Oracle

_DEVICE_QUERIES = ("prefers-color-scheme: light", "prefers-contrast: more", "prefers-reduced-motion: reduce")
_SECONDS_A_PLAYED_MOVE = 0.6
_SECONDS_BEFORE_PREVIEW = 0.4


def main() -> None:
    """Called once by static/boot.js. The listeners keep the page's objects alive."""
    Ui()


class Ui:
    def __init__(self) -> None:
        self.session: Session = Session(open_storage())
        self.address = Address(self.session)
        self.address.open()
        self.app: App = App(self.session)
        self.table, self.desk, self.dialog = TableView(), DeskView(), Dialog()
        self._device = [js.matchMedia(f"({query})") for query in _DEVICE_QUERIES]
        self._apply_look()
        self.hands = Hands(self.app, self.table.measure(self.session.settings.study))
        self.keys = Keys(self.hands)
        self._oracle: Oracle | None = None
        self._next_played_move = Timer(lambda: self.act(self.playback.step))
        self.playback: Playback = Playback(
            self.app, lambda: self._next_played_move.start(_SECONDS_A_PLAYED_MOVE)
        )
        self._preview_soon = Timer(self._keep_preview)
        self._clock = Clock(self.app, lambda: self.desk.write("clock", clock(self.app)))
        self._start_live_verdict()
        self.draw()

        PointerInput(self)
        KeyInput(self)
        PageInput(self)
        for query in self._device:
            listen(query, "change", lambda _: self.act(self._apply_look))
        js.ResizeObserver.new(create_proxy(lambda *_: self._refit())).observe(self.table.table)

    @property
    def oracle(self) -> Oracle:
        """Loaded by the first question."""
        if self._oracle is None:
            from game.app.oracle import Oracle
            from game.browser.solver_link import SolverLink

            self._oracle = Oracle(
                self.app, SolverLink(lambda reply: self.act(self.oracle.receive, reply)).send
            )
        return self._oracle

    @property
    def viewer(self) -> Viewer | None:
        return self.app.aside if isinstance(self.app.aside, Viewer) else None

    # Events in

    def act(self, action: Callable[..., object], *arguments: object) -> object:
        self._clock.catch_up()
        if self.session.refresh():
            self.take_up_session()
        result = action(*arguments)
        self.draw()
        return result

    def run(self, command: str, argument: str = "") -> None:
        self.act(commands.run, self, command, argument)

    def take_up_session(self) -> None:
        """The session's game or settings are not what the page last showed."""
        self._apply_look()
        self.hands.geometry = self.table.measure(self.session.settings.study)
        self.app.arrive()
        self._start_live_verdict()

    def leave(self) -> None:
        """The page is being hidden, and may never be shown again."""
        self._clock.catch_up()
        self.session.flush()
        self._keep_preview()

    # What commands may ask: see game.browser.page.Page

    def open_panel(self, title: str, body: Html) -> None:
        self.hands.cancel()
        self.dialog.open(title, body)

    def close_panel(self) -> None:
        self.dialog.close()

    def panel_error(self, text: str) -> None:
        if self.dialog.is_open:
            self.dialog.show_error(text)
        else:
            self.app.say(text, "bad")
            self.draw()

    def say(self, text: str) -> None:
        self.app.say(text)
        self.draw()

    def game_changed(self) -> None:
        self.close_panel()
        self.app.aside = None
        self.take_up_session()
        self.app.spoken = f"Deal {self.session.history.deal} is on the table."
        self.draw()

    def review(self, history: History) -> None:
        self.close_panel()
        self.oracle.review(history)

    def replay(self, history: History) -> None:
        self.close_panel()
        self.app.show(Viewer(history, history.moves, "A replay. Your own game is as you left it."))

    # Scenes out

    def draw(self, at_once: bool = False) -> None:
        app, hands, table = self.app, self.hands, self.table
        app.keep_up()
        cue, spoken, shaken = app.cue, app.spoken, hands.shaken
        app.cue, app.spoken, hands.shaken = "", "", None
        if cue == "refused":
            self.desk.repeat_message()
        if not (hands.press and hands.press.offset):
            table.cards.let_go()
        self._scene = scene_of(app.position, hands.geometry, hands.highlights(self.keys.shown_cursor))
        table.draw(self._scene, app.history.deal, at_once)
        table.keep_tab_stop(self.keys.slot)
        self.draw_held_cards()
        focused = js.document.activeElement
        if self.desk.draw(desk_of(app, self._oracle)) and focused != js.document.body:
            self.rescue_focus()
        if spoken:
            self.desk.announce(spoken)
        if shaken:
            table.cards.shake(shaken)
        if cue:
            self._give_cue(cue)
        self.address.follow()
        self._preview_soon.start(_SECONDS_BEFORE_PREVIEW)

    def draw_held_cards(self) -> None:
        if (press := self.hands.press) and press.offset:
            self.table.cards.hold(press.grab, press.offset)

    def follow_cursor(self) -> None:
        self.table.focus()
        self.table.scroll_to(self.hands.geometry.card_rect(self.app.position, self.keys.cursor))

    def _give_cue(self, cue: str) -> None:
        if self.session.settings.sound:
            from game.browser import sound

            sound.play(cue)
        if cue == "won":
            self.table.celebrate(self.hands.geometry)
            ask_to_persist()

    def rescue_focus(self) -> None:
        """A control that had the focus may be gone: the table then takes it."""
        focused = js.document.activeElement
        if focused == js.document.body or focused.closest("[hidden], dialog:not([open])"):
            self.table.focus()

    def _refit(self) -> None:
        geometry = self.table.measure(self.session.settings.study)
        if geometry != self.hands.geometry:
            has_shifted = geometry.corners() != self.hands.geometry.corners()
            if has_shifted:
                self.hands.cancel()
            self.hands.geometry = geometry
            self.draw(at_once=has_shifted)

    def _apply_look(self) -> None:
        self._look = look(self.session.settings, Device(*(query.matches for query in self._device)))
        js.document.documentElement.className = self._look

    def _start_live_verdict(self) -> None:
        if self.session.settings.live_verdict and self._oracle is None:
            self.oracle.position_changed()

    def _keep_preview(self) -> None:
        if not self.app.aside:
            self.session.keep_preview(preview(self._scene, self.hands.geometry, self._look, js.location.hash))
