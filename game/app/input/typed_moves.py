"""Moves typed a key at a time: `37`, `3-7`, `10-f`, `610`, `d-f` and `deal`. `0` is short for column 10."""

from game.engine import Move
from game.engine.moves import DEAL, DEVIL
from game.language import tr
from game.table.slots import FOUNDATIONS, Grab, Slot

from ..state import State
from . import placing

_SLOTS = {key: key for key in "123456789"} | {"0": "10", "d": DEVIL, "f": FOUNDATIONS[0]}
_TO_ONE, _DONE = "to 1", "done"


class TypedMoves:
    """The first pile is picked up as it is typed, so a move can be begun by key and ended by any means."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._last = ""  # the first pile's key, "-", a start of "deal", _TO_ONE or _DONE
        self._bound_for_one: Grab | None = None

    @property
    def first_key(self) -> str:
        """The key that named the first pile, if that was the last one typed."""
        return self._last if self._last in _SLOTS else ""

    @property
    def first_slot(self) -> Slot:
        return _SLOTS[self._last]

    @property
    def is_waiting(self) -> bool:
        """Whether a move to column 1 has been typed, which a 0 would make one to column 10."""
        return self._last == _TO_ONE

    @property
    def has_ended(self) -> bool:
        """People end a typed move with Enter, which must not then pick a card up."""
        return self._last == _DONE

    def take(self, key: str) -> bool:
        """False if the key is no part of a move."""
        state = self._state
        if key != "0":
            self.settle()
        last, chosen = self._last, state.here.chosen
        if self.is_waiting:
            self._put_down(self._bound_for_one, "10")
        elif last and len(key) == 1 and "deal".startswith(last + key):
            state.here.chosen, state.here.feedback, self._last = None, None, last + key
            if self._last == "deal":
                self._last = _DONE
                state.play(DEAL)
        elif key == "-" and (chosen or self.first_key):
            self._last = key
        elif key not in _SLOTS:
            return False
        elif key == "d" or (last, key) == ("1", "0") or not (chosen or last == "-" or key == "f"):
            self._last, state.here.chosen = key, None
            placing.choose(self._state, _SLOTS[key])
            if last == "1" and key == "0" and Move(1, 10) in state.position.legal_moves():
                state.say(tr("10 picks up column 10. To move column 1 onto it, type 1-0."))
        elif key == "1":
            self._last, self._bound_for_one = _TO_ONE, chosen
        else:
            self._put_down(chosen, _SLOTS[key])
        return True

    def settle(self) -> None:
        """No 0 is coming."""
        if self.is_waiting:
            self._put_down(self._bound_for_one, "1")

    def forget(self) -> None:
        self._last = ""

    def _put_down(self, grab: Grab | None, slot: Slot) -> None:
        """Nothing moves if the first pile was refused, or has been let go of since."""
        self._last = _DONE
        if grab and grab == self._state.here.chosen:
            placing.choose(self._state, slot)
