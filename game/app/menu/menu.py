"""The commands of the menu and the settings, and reloading."""

from game.app.handlers import handles
from game.app.state import State
from game.language import tr
from game.player.game import PEEK
from game.player.notices import Kind
from game.table import commands as do
from game.table.commands import Do
from game.table.input.keyboard import shortcuts_panel, table_in_words
from game.table.look import in_force
from game.table.menu.menu import (
    coming_deals_panel,
    fault_panel,
    menu_panel,
    unsaved_panel,
)
from game.table.menu.settings import settings_panel
from game.table.panel_parts import restart_note
from game.table.view import Browser, LoadLanguage, Panel


@handles(Do.MENU)
def menu(state: State) -> None:
    cost = restart_note(state.player.games.in_hand)
    state.panel = Panel(tr("Menu"), menu_panel(state.is_offered, cost), Do.MENU)


@handles(Do.GUIDE)
def guide(state: State) -> None:
    state.panel = Panel(tr("How to play"), None, Do.GUIDE)


@handles(Do.SHORTCUTS)
def shortcuts(state: State) -> None:
    state.panel = Panel(tr("Keys"), shortcuts_panel(), Do.SHORTCUTS)


@handles(Do.READ_TABLE)
def read_table(state: State) -> None:
    state.panel = Panel(tr("The table in words"), table_in_words(state.position), Do.READ_TABLE)


@handles(Do.COMING_DEALS)
def coming_deals(state: State) -> None:
    if state.player.settings.study:
        state.panel = Panel(tr("Coming deals"), coming_deals_panel(state.position), Do.COMING_DEALS)


@handles(Do.SETTINGS)
def settings(state: State) -> None:
    warning = state.here.feedback if state.here.warned_of == do.Switch("study") else None
    body = settings_panel(in_force(state.player.settings, state.device), warning)
    state.panel = Panel(tr("Settings"), body, Do.SETTINGS)


@handles(do.Theme)
def choose_theme(state: State, name: str) -> None:
    _choose(state, theme=name)


@handles(do.Baize)
def choose_baize(state: State, name: str) -> None:
    _choose(state, baize=name)


@handles(do.CardBack)
def choose_card_back(state: State, name: str) -> None:
    _choose(state, card_back=name)


def _choose(state: State, **choice: str) -> None:
    state.player.preferences.change(**choice)
    settings(state)


@handles(do.Switch)
def switch(state: State, name: str) -> None:
    player, is_on = state.player, not getattr(in_force(state.player.settings, state.device), name)
    if name == "study" and is_on:
        state.referee.ask(player.games.in_hand.deal, PEEK)
    player.preferences.change(**{name: is_on})
    settings(state)


@handles(Do.FAULT_DETAILS)
def fault_details(state: State) -> None:
    if notice := state.player.board.get(Kind.FAULT):
        state.panel = Panel(tr("Something went wrong"), fault_panel(notice.about), Do.FAULT_DETAILS)


@handles(Do.RELOAD)
def reload(state: State) -> None:
    """Into the newest build, if one waits. What is not saved goes only with the player's word."""
    state.player.games.flush()
    if state.player.is_saving:
        reload_anyway(state)
    else:
        state.panel = Panel(tr("Your game is not saved"), unsaved_panel(), Do.RELOAD, can_reopen=False)


@handles(Do.RELOAD_ANYWAY)
def reload_anyway(state: State) -> None:
    state.effects.append(Browser("reload"))


@handles(do.ChooseLanguage)
def choose_language(state: State, code: str) -> None:
    """The browser keeps the choice, since the page needs it before Python starts."""
    state.effects.append(LoadLanguage(code))


@handles(Do.LANGUAGE_CHANGED)
def language_changed(state: State) -> None:
    state.here.feedback = state.here.hint = state.here.warned_of = None  # Their words are in the old one.
    state.redraw_panel()
