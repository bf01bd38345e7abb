"""The commands about the game's place on this device: installing it, keeping its data, and its licences."""

from game.app.handlers import handles
from game.engine import Refusal
from game.language import tr
from game.table import commands as do
from game.table.commands import Do, Licences
from game.table.menu.device import (
    about_panel,
    install_panel,
    licences_panel,
    newly_installed,
    no_licences,
    no_one_file,
)
from game.table.view import Browser, Panel

from ..state import State


@handles(Do.ABOUT)
def about(state: State) -> None:
    state.panel = Panel(tr("About"), about_panel(state.position.profile.name), Do.ABOUT)


@handles(Do.INSTALL)
def install(state: State) -> None:
    state.panel = Panel(tr("Install the game"), install_panel(), Do.INSTALL, Do.ABOUT)


@handles(Do.INSTALLED)
def installed(state: State) -> None:
    """The page has started as an app on an Apple device, where it has none of what Safari kept."""
    player = state.player
    if not (player.games.in_hand.begun or state.here.feedback or player.saved.results()):
        state.here.feedback = newly_installed()


@handles(do.Licences)
def licences(state: State, text: str) -> None:
    """This and the next ask the browser, which sends the same command back with its answer."""
    if not text:
        state.effects.append(Browser("licences"))
    elif text == "no":
        raise Refusal(no_licences())
    elif state.panel:
        state.panel = Panel(tr("Licences"), licences_panel(text), Licences(), Do.ABOUT, can_reopen=False)


@handles(do.OneFile)
def one_file(state: State, answer: str) -> None:
    if answer:
        raise Refusal(no_one_file(answer == "offline"))
    state.effects.append(Browser("one-file"))
