"""What can be proven of a view near the end of a game."""

from game.engine.steps import Work

from ..codes import Moves
from ..dealer import TurnSearch, WinSearch
from ..finish import MOST_NODES, MOST_UNSEEN
from .view import BACK, View, supposed, to_first_hidden

_MOST_NODES_TO_TURN = 20_000


class CertainWin:
    """Finish's search from a view, or from its next deal. It can be taken further later."""

    def __init__(self, view: View, *, after_a_deal: bool = False) -> None:
        some_order = supposed(view) if view.unseen <= MOST_UNSEEN else None
        self._view, self._search = view, some_order and WinSearch(some_order)
        self._is_waiting = after_a_deal or any(up == (BACK,) for _, up in view.columns)
        if self._search and after_a_deal:
            self._search.start = self._search.dealt(self._search.start)

    @property
    def nodes(self) -> int:
        return self._search.nodes if self._search else 0

    def within(self, dead_ends: int) -> Work[Moves | None]:
        """The moves that start it, up to the next hidden card, if it is found before this many dead ends."""
        if not (self._search and (yield from self._search.deciding(MOST_NODES, dead_ends))):
            return None
        return () if self._is_waiting else to_first_hidden(self._view, self._search.real_moves(self._view))


def way_to_turn(view: View) -> Work[tuple[Moves | None, int]]:
    """With no stock, moves that turn a card, and the nodes. Empty if none do, and None if not known."""
    search = TurnSearch(view)
    found = yield from search.deciding(_MOST_NODES_TO_TURN, _MOST_NODES_TO_TURN)
    moves = to_first_hidden(view, search.real_moves(view)) if found else ()
    return None if found is None else moves, search.nodes
