"""Whatever would end a clean game says so first."""

from game.app.state import State
from game.language import tr
from game.table.commands import Command, Do, Offer
from game.table.view import Message


def may_help(state: State, command: Command, deal: int) -> bool:
    """True if help on this deal costs nothing, or the player has been warned and sends the command again."""
    warning = Message(
        tr("This counts as help, so a win would no longer be clean."),
        offers=(Offer(tr("Go ahead"), command, primary=True), Offer(tr("Not now"), Do.CANCEL)),
    )
    state.panel = None
    if state.here.feedback == warning or not state.player.games.is_clean(deal):
        state.here.feedback = None
        return True
    state.here.feedback = warning
    return False
