"""What the buttons and shortcuts do. Panels are imported when they are first opened."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.moves import DEAL
from game.table.markup import Html

from .dom import element

if TYPE_CHECKING:
    from game.app.oracle import Purpose
    from game.ui import Ui

Command = Callable[["Ui", str], object]


def run(ui: Ui, name: str, argument: str) -> None:
    if name in _COMMANDS:
        _COMMANDS[name](ui, argument)
    else:
        from .library import COMMANDS

        COMMANDS[name](ui, argument)


def _step(by: int) -> Command:
    def step(ui: Ui, _: str) -> None:
        if ui.viewer:
            ui.playback.go_to(ui.viewer.history.place + by)
        else:
            (ui.app.redo if by > 0 else ui.app.undo)()

    return step


def _consult(purpose: Purpose) -> Command:
    def consult(ui: Ui, _: str) -> None:
        ui.close_panel()
        ui.oracle.consult(purpose)

    return consult


def _menu(ui: Ui, _: str) -> None:
    from game.table.panels.menu import menu_panel

    ui.open_panel("Menu", menu_panel(ui.session.history))


def _settings(ui: Ui, _: str = "") -> None:
    from game.table.panels.settings import settings_panel

    ui.open_panel("Settings", settings_panel(ui.session.settings))


def _change_settings(ui: Ui, **changes: str | bool) -> None:
    ui.session.change_settings(**changes)
    ui.take_up_session()
    _settings(ui)


def _keys(ui: Ui, _: str) -> None:
    from game.table.panels.keys import keys_panel

    ui.open_panel("Keys", keys_panel())


def _read_table(ui: Ui, _: str) -> None:
    from game.table.panels.table_in_words import table_in_words_panel

    ui.open_panel("The table in words", table_in_words_panel(ui.app.position))


def _coming_deals(ui: Ui, _: str) -> None:
    from game.table.panels.coming_deals import coming_deals_panel

    ui.open_panel("Coming deals", coming_deals_panel(ui.app.position))


def _tutorial(ui: Ui, _: str) -> None:
    from game.app.tutorial import Tutorial

    ui.close_panel()
    ui.session.change_settings(tutorial_offered=True)
    ui.app.show(Tutorial())


_COMMANDS: dict[str, Command] = {
    "undo": _step(-1),
    "redo": _step(1),
    "deal": lambda ui, _: ui.app.play(DEAL),
    "hint": lambda ui, _: ui.app.hint(),
    "finish": lambda ui, _: ui.app.finish(),
    "close": lambda ui, _: ui.close_panel(),
    "dismiss": lambda ui, key: ui.session.dismiss(key),
    "menu": _menu,
    "guide": lambda ui, _: ui.open_panel("How to play", Html(element("guide").innerHTML)),
    "keys": _keys,
    "read-table": _read_table,
    "coming-deals": _coming_deals,
    "settings": _settings,
    "theme": lambda ui, theme: _change_settings(ui, theme=theme),
    "switch": lambda ui, name: _change_settings(ui, **{name: not getattr(ui.session.settings, name)}),
    "tutorial": _tutorial,
    "no-tutorial": lambda ui, _: ui.session.change_settings(tutorial_offered=True),
    "leave": lambda ui, _: ui.app.show(None),
    "ask": _consult("ask"),
    "show-win": _consult("show-win"),
    "take-back": _consult("take-back"),
    "cancel": lambda ui, _: ui.oracle.cancel(),
    "review": lambda ui, _: ui.review(ui.session.history),
    "play-pause": lambda ui, _: ui.playback.toggle(),
    "seek": lambda ui, place: ui.playback.go_to(int(place)),
    "winning-move": lambda ui, _: ui.playback.show_winning_move(),
    "try-from-here": lambda ui, _: ui.playback.try_from_here(),
}
