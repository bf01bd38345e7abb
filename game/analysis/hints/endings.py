"""What can be proven of a view near the end of a game. Each search also returns its count of nodes."""

from game.engine.steps import Work

from ..codes import Moves
from ..dealer import TurnSearch, WinSearch
from ..finish import MOST_NODES, MOST_UNSEEN
from .view import BACK, View, hidden_in, supposed, to_first_hidden

_MOST_NODES_TO_TURN = 20_000


def certain_win(view: View, *, after_a_deal: bool = False) -> Work[tuple[Moves | None, int]]:
    """The moves, up to the next hidden card, that start a win which Finish's search shows to be certain."""
    if hidden_in(view) > MOST_UNSEEN or not (some_order := supposed(view)):
        return None, 0
    search = WinSearch(some_order)
    if after_a_deal:
        search.start = search.dealt(search.start)
    if not (yield from search.deciding(MOST_NODES)):
        return None, search.nodes
    is_waiting = after_a_deal or any(up == (BACK,) for _, up in view.columns)
    return () if is_waiting else to_first_hidden(view, search.real_moves(view)), search.nodes


def way_to_turn(view: View) -> Work[tuple[Moves | None, int]]:
    """With no stock, moves that turn a card. Empty if it is proven that none do, and None if not known."""
    search = TurnSearch(view)
    found = yield from search.deciding(_MOST_NODES_TO_TURN)
    moves = to_first_hidden(view, search.real_moves(view)) if found else ()
    return None if found is None else moves, search.nodes
