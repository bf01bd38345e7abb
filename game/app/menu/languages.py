"""Changing the language. The browser keeps the choice, since the page needs it before Python starts."""

from game.app.handlers import handles
from game.table import commands as do
from game.table.commands import Do
from game.table.view import LoadLanguage

from ..state import State


@handles(do.ChooseLanguage)
def choose(state: State, code: str) -> None:
    state.effects.append(LoadLanguage(code))


@handles(Do.LANGUAGE_CHANGED)
def changed(state: State) -> None:
    state.here.feedback = None
    state.redraw_panel()
