"""Playing by keyboard: a cursor that walks the piles, and moves typed a key at a time."""

from game.engine import Card, Move
from game.engine.cards import SUITS
from game.engine.moves import DEAL, DEVIL, STOCK
from game.table import speech
from game.table.keyboard import RANK_KEYS, read_typed
from game.table.slots import COLUMNS, FOUNDATIONS, SLOTS, Grab, Slot, pile_of, stack, top

from .hands import Hands

_LEFT_HANDED_ORDER = (*COLUMNS, *FOUNDATIONS, STOCK, DEVIL)


class Keys:
    def __init__(self, hands: Hands) -> None:
        self.hands, self.app = hands, hands.app
        self.slot: Slot = COLUMNS[0]
        self._at: int | None = None  # a card that the arrows went to within the slot
        self._typed = ""
        self._just_typed_a_move = False
        self.app.watchers.append(self._forget)

    @property
    def cursor(self) -> Grab:
        return top(self.app.position, self.slot) if self._at is None else Grab(self.slot, self._at)

    @property
    def shown_cursor(self) -> Grab | None:
        """The cursor, once it has left the pile as a whole, which the focus ring shows."""
        return None if self._at is None else self.cursor

    @property
    def is_waiting(self) -> bool:
        """Whether what was typed is a move already, unless a 0 follows."""
        typed = read_typed(self._typed)
        return bool(typed and typed.may_go_on)

    def began_with(self, key: str) -> bool:
        """Whether this key is all that has been typed, and so may yet turn out to be held for the finder."""
        return self._typed == key

    def go_to(self, slot: Slot) -> None:
        if slot != self.slot:
            self.slot, self._at = slot, None

    def press(self, key: str) -> bool:
        """Act on a key, named as the browser names it but in lower case. False if it means nothing here."""
        if self.is_waiting and key != "0":
            self.settle()
        ends_typed_move, self._just_typed_a_move = self._just_typed_a_move, False
        if key in ("enter", " "):
            # People end a typed move with Enter, which must not then pick a card up.
            if not ends_typed_move:
                self.choose()
        elif len(key) == 1 and self._type(key):
            pass
        elif key in RANK_KEYS:
            self.hold(key)
        elif key in ("arrowleft", "arrowright"):
            order = _LEFT_HANDED_ORDER if self.app.session.settings.left_handed else SLOTS
            self.go_to(order[(order.index(self.slot) + (1 if key == "arrowright" else -1)) % len(order)])
        elif key in ("arrowup", "arrowdown"):
            self._walk(1 if key == "arrowdown" else -1)
        elif key == "escape":
            self.hands.cancel()
            self.app.spoken = "Put back." if self.app.chosen else ""
            self.app.chosen, self._typed = None, ""
        elif key == "c":
            self.app.spoken = speech.read_slot(self.app.position, self.slot)
        elif key == "b":
            self.app.spoken = speech.read_table(self.app.position)
        else:
            return False
        return True

    def choose(self) -> None:
        self._typed = ""
        self.hands.choose(self.slot, self._at)

    def hold(self, key: str) -> None:
        """A rank key is held down. A digit then names a rank, and not the column that it first picked up."""
        if self.began_with(key):
            self.app.chosen, self.app.remark, self._typed = None, None, ""
        self.hands.look_for({Card(RANK_KEYS[key], suit) for suit in SUITS})

    def settle(self) -> None:
        """Play what was typed, if it is a whole move."""
        typed = read_typed(self._typed)
        if typed and typed.target:
            self._typed, self._just_typed_a_move = "", True
            if typed.target == typed.source and self.app.chosen:
                self.hands.choose(typed.source)
            else:
                self.app.play(Move(pile_of(typed.source), pile_of(typed.target)))

    def _type(self, key: str) -> bool:
        """Add a key to the move being typed, or begin a new one with it."""
        return self._go_on(self._begun(key) + key) or self._go_on(key)

    def _begun(self, key: str) -> str:
        typed, chosen = self._typed, self.app.chosen
        if chosen and not typed:
            return {"10": "0", "1": "1-" if key == "0" else "1"}.get(chosen.slot, chosen.slot.lower())
        # After a pile that could not be picked up, a bare digit starts afresh.
        return typed if chosen or not key.isdigit() or "-" in typed or typed + key == "10" else ""

    def _go_on(self, text: str) -> bool:
        if len(text) > 1 and "deal".startswith(text):
            self.app.chosen, self.app.remark, self._typed = None, None, text
            if text == "deal":
                self._typed, self._just_typed_a_move = "", True
                self.app.play(DEAL)
            return True
        typed = read_typed(text)
        if not typed:
            return False
        self._typed = text
        if typed.target and not typed.may_go_on:
            self.settle()
        elif "-" not in text:
            self.app.chosen = None
            self.go_to(typed.source)
            self.hands.choose(typed.source)
        return True

    def _walk(self, step: int) -> None:
        position = self.app.position
        count = len(stack(position, self.slot).cards)
        if count and self.slot in (*COLUMNS, DEVIL):
            self._at = min(max(self.cursor.at + step, 0), count - 1)
            self.app.spoken = speech.read_card(position, self.cursor)
        else:
            self.app.spoken = speech.read_slot(position, self.slot)

    def _forget(self) -> None:
        self._at, self._typed = None, ""
