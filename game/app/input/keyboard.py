"""Playing by keyboard and by ear: shortcuts, a cursor that walks the piles, and which keys to press."""

from game.app.handlers import handles
from game.engine import Card, Position
from game.engine.cards import SUITS
from game.engine.moves import DEVIL, STOCK
from game.language import sentences, tr
from game.table import commands as do
from game.table import speech, status
from game.table.commands import Command, Do
from game.table.input.keyboard import RANK_KEYS, SHORTCUTS, chord, key_name
from game.table.markup import Html, tag
from game.table.slots import COLUMNS, FOUNDATIONS, SLOTS, Grab, Slot, stack, top
from game.table.view import NOTHING, After, Browser, FollowCursor, Message, Speak

from ..events import Key
from ..state import State
from . import placing
from .pointers import Pointers
from .typed_moves import TypedMoves

_LEFT_HANDED_ORDER = (*COLUMNS, *FOUNDATIONS, STOCK, DEVIL)
_HOLD_SECONDS = 0.4
# How long `31` waits to see whether it is `310`, and how long a typed move then waits for its Enter.
_SETTLE_SECONDS = 0.7
_ARROWS = {"arrowleft": -1, "arrowright": 1, "arrowup": -1, "arrowdown": 1}
_CONTROLS_KEYS = ("enter", " ", "arrowup", "arrowdown")  # They press a button, or scroll round it.
_MODIFIERS = ("shift", "control", "meta", "alt", "capslock")
_TIMELINE_KEYS = {"arrowleft": Do.UNDO, "arrowright": Do.REDO, " ": Do.PLAY_PAUSE}


class Keyboard:
    def __init__(self, state: State, pointers: Pointers) -> None:
        self.state, self._pointers = state, pointers
        self._typed = TypedMoves(state)
        self.slot: Slot = COLUMNS[0]
        self._walked_to: tuple[Position, Grab] | None = None  # a card, by the up and down arrows
        self._held = ""  # the key that is down
        self._types_digits = False  # the last digit came as one, and not as the mark that shares its key
        self._reads = ""  # "pile" or "table", while that is shown in words
        self._greeted: object = None  # what was on the table when the player last had it in view
        self._heard: Message | None = None

    @property
    def shown_cursor(self) -> Grab | None:
        """The cursor, once it has left the pile as a whole, which the focus ring shows."""
        position, grab = self._walked_to or (None, None)
        return grab if position is self.state.position else None

    @property
    def reading(self) -> Html:
        """The table in words, for the side panel."""
        if self._reads != "table":
            return NOTHING
        from game.table.input.keyboard import table_in_words

        return tag("div", table_in_words(self.state.position), tabindex=0)

    def offers(self) -> tuple[Html, ...]:
        if self._reads != "pile":
            return ()
        return (tag("p", speech.read_slot(self.state.position, self.slot), class_="note"),)

    def update(self) -> None:
        state, here = self.state, self.state.here
        if here.hint:
            self.forget()
        if state.panel:
            return
        if state.key != self._greeted:
            self._greet()
        if here.feedback and here.feedback is not self._heard:  # Even if it has the same words as the last.
            state.speak(here.feedback.text)
            if here.warned_of == Do.HINT:
                state.speak(tr("Press H again to go ahead."))
            elif here.hint and not self._pointers.finds:
                state.speak(speech.keys_for(here.hint.move))
        self._heard = here.feedback

    def _greet(self) -> None:
        """Whatever comes to the table gets the keys, and says which to use."""
        state, shown = self.state, self.state.shown
        if shown is state.own_game:
            state.effects.insert(0, Speak(status.arrived(deal=shown.history.deal)))
        elif shown.timeline:
            keys = tr("The left and right arrows step through the moves, and Escape leaves.")
            state.effects[:0] = Speak(shown.label), Speak(keys)
        if self._greeted is None and not shown.timeline:
            state.speak(
                tr("The arrows go from pile to pile. Enter picks up and puts down. B reads the table.")
            )
        if self._greeted is None or shown is state.own_game:
            state.speak(tr("Question mark lists the keys."))
        self._greeted = state.key
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        rect = self._pointers.geometry.card_rect(self.state.position, self._grab())
        self.state.effects.append(FollowCursor(rect))

    def forget(self) -> None:
        """What was shown in words is out of date, or in the way."""
        self._reads = ""

    @handles(do.Focus)
    def go_to(self, slot: Slot) -> None:
        if slot != self.slot:
            self.slot, self._walked_to = slot, None

    def take(self, event: Key) -> Command | None:
        """Act on a key, or give the command that it stands for."""
        key = self._name(event)
        if key in _MODIFIERS:
            return None
        if event.phase == "up":
            self._held = ""
            if key in RANK_KEYS or not key:
                self._pointers.finds = None
            return None
        if not self._is_heard(event, key):
            return None
        self._held = key
        if key != "escape" and not event.repeat:
            self._pointers.finds = None
        timeline_keys = _TIMELINE_KEYS if self.state.shown.timeline else {}
        command = chord(key, event.shift) if event.ctrl else SHORTCUTS.get(key) or timeline_keys.get(key)
        if event.ctrl and not command:
            return None
        if event.repeat and not (command in (Do.UNDO, Do.REDO) or key in _ARROWS):
            is_ours = bool(command) or key in ("enter", " ") or key in RANK_KEYS
            command = None
        elif key == "escape":
            is_ours, command = True, self._escape()
        elif command:
            is_ours = True
            self._typed.settle()
            self._typed.forget()
        else:
            is_ours = self._press(key)
        if is_ours:
            self.state.effects.append(Browser("handled"))
        return command

    @handles(Do.HOLD_KEY)
    def hold(self) -> None:
        """A digit that is still down names a rank, and not the column that it first picked up."""
        if self._held in RANK_KEYS and self._held == self._typed.first_key:
            self.state.here.chosen = self.state.here.feedback = None
            self._typed.forget()
            self._find(self._held)

    @handles(Do.SETTLE_KEYS)
    def pause(self) -> None:
        """No key has come for a while."""
        if self._typed.is_waiting:
            self._typed.settle()
            self.state.effects.append(After(_SETTLE_SECONDS, Do.SETTLE_KEYS))
        elif self._typed.has_ended:
            self._typed.forget()

    def _name(self, event: Key) -> str:
        """AZERTY has the dash on the key for 6. It is a dash to whoever has just used Shift for a digit."""
        if event.key == "-" and self._typed.first_key and self._types_digits:
            return "-"
        name = key_name(event.key, event.code)
        if name.isdigit() and event.phase == "down":
            self._types_digits = event.key.isdigit()
        return name

    def _is_heard(self, event: Key, key: str) -> bool:
        if self.state.panel:
            return key == "escape" and not event.ctrl
        if event.focus == "table" or event.ctrl or key == "escape":
            return True
        is_for_the_control = event.focus == "field" or key in _CONTROLS_KEYS
        return self.state.player.settings.keys_anywhere and not is_for_the_control

    def _escape(self) -> Do | None:
        """One step back: let go, stop a search, close the side panel, or leave what is shown."""
        state = self.state
        self._typed.forget()
        if state.panel:
            return Do.CANCEL if state.here.warned_of and state.panel.command == Do.SETTINGS else Do.CLOSE
        if state.here.chosen or self._pointers.press or self._pointers.finds or self._reads:
            placing.put_back(state)
            self.forget()
            self._pointers.let_go()
        elif state.here.waiting or state.here.warned_of:
            return Do.CANCEL
        elif state.here.hint and state.here.hint.side_panel:
            return Do.CLOSE_IDEAS
        elif parent := state.shown.parent:
            state.show(parent)
        elif state.is_offered(Do.LEAVE):
            return Do.LEAVE
        return None

    def _press(self, key: str) -> bool:
        """False if the key means nothing here, and is left to the browser."""
        typed = self._typed
        if typed.take(key):
            self._follow_typing()
        elif self._use(key):
            typed.forget()
        else:
            return False
        self._reads = {"c": "pile", "b": "table"}.get(key, "")
        self._follow_cursor()
        return True

    def _follow_typing(self) -> None:
        state, typed = self.state, self._typed
        if typed.is_waiting or typed.has_ended:
            state.effects.append(After(_SETTLE_SECONDS, Do.SETTLE_KEYS))
        elif typed.first_key:
            state.effects.append(After(_HOLD_SECONDS, Do.HOLD_KEY))

    def _use(self, key: str) -> bool:
        state = self.state
        if self._typed.first_key:  # Not before now, or a screen reader would read each pile that is typed.
            self.go_to(self._typed.first_slot)
        if key in ("enter", " "):
            if not self._typed.has_ended:
                placing.choose(state, self.slot, self.shown_cursor.at if self.shown_cursor else None)
        elif key in RANK_KEYS:
            self._find(key)
        elif key in ("arrowleft", "arrowright"):
            order = _LEFT_HANDED_ORDER if state.player.settings.left_handed else SLOTS
            self.go_to(order[(order.index(self.slot) + _ARROWS[key]) % len(order)])
        elif key in _ARROWS:
            self._walk(_ARROWS[key])
        elif key == "c":
            state.speak(speech.read_slot(state.position, self.slot))
        elif key == "b":
            state.speak(sentences(*map(" ".join, speech.table_lines(state.position))))
        elif key == "v":
            self._pointers.ask_devil(self._grab().at if self.slot == DEVIL else None)
        else:
            return False
        return True

    def _grab(self) -> Grab:
        return self.shown_cursor or top(self.state.position, self.slot)

    def _find(self, key: str) -> None:
        self._pointers.look_for({Card(RANK_KEYS[key], suit) for suit in SUITS})

    def _walk(self, step: int) -> None:
        position = self.state.position
        count = len(stack(position, self.slot).cards)
        if count and self.slot in (*COLUMNS, DEVIL):
            self._walked_to = position, Grab(self.slot, min(max(self._grab().at + step, 0), count - 1))
            self.state.speak(speech.read_card(position, self._grab()))
        else:
            self.state.speak(speech.read_slot(position, self.slot))
