"""Picking cards up and putting them down, whichever pointer or key asks for it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.app.handlers import handles
from game.engine import IllegalMove, Move
from game.engine.moves import DEAL, STOCK
from game.language import tr
from game.table import speech
from game.table.commands import Choose
from game.table.input import gestures
from game.table.slots import Grab, Slot, lifted, pile_of, stack
from game.table.view import Shake

from ..state import State


def tap(state: State, grab: Grab) -> None:
    """`grab.at` is -1 where there is no card, and `grab.slot` is empty on the baize."""
    chosen = state.here.chosen
    if grab.slot == STOCK:
        state.play(DEAL)
    elif chosen and grab.slot and _is_target(state, chosen, grab):
        place(state, chosen, grab.slot)
    elif grab.at < 0 or grab == chosen:
        put_back(state)
    elif state.player.settings.tap_to_select:
        pick_up(state, grab)
    elif can_lift(state, grab):
        _send(state, grab, gestures.moves_of(state.position, grab))


@handles(Choose)
def choose(state: State, slot: Slot, at: int | None = None) -> None:
    """Pick up from a pile, or put down on it what was picked up. Twice on one pile is the best place."""
    chosen = state.here.chosen
    if slot == STOCK:
        state.play(DEAL)
    elif chosen and chosen.slot != slot:
        place(state, chosen, slot)
    elif chosen and at in (None, chosen.at):
        _send(state, chosen, gestures.moves_within(state.position, chosen))
    else:
        pick_up(state, Grab(slot, stack(state.position, slot).first_movable if at is None else at))


def pick_up(state: State, grab: Grab) -> None:
    if can_lift(state, grab):
        state.here.chosen, state.here.feedback = grab, None
        state.speak(speech.picked_up(state.position, grab, gestures.moves_within(state.position, grab)))


def put_back(state: State) -> None:
    if state.here.chosen:
        state.here.chosen = state.here.feedback = None
        state.speak(tr("Put back."))


def place(state: State, chosen: Grab, slot: Slot) -> None:
    with _saying_why_not(state):
        state.play(gestures.placed_move(state.position, chosen, slot))


def drop(state: State, grab: Grab, slot: Slot) -> None:
    with _saying_why_not(state):
        gestures.check_movable(state.position, grab)
        state.play(gestures.dropped_move(state.position, grab, slot))


def can_lift(state: State, grab: Grab) -> bool:
    """If not, the player is told why."""
    with _saying_why_not(state):
        gestures.check_movable(state.position, grab)
        return True
    return False


def _is_target(state: State, chosen: Grab, grab: Grab) -> bool:
    """Whether a tap means the place for what was picked up, and not a change of mind."""
    position = state.position
    takes = any(move.target == pile_of(grab.slot) for move in gestures.moves_within(position, chosen))
    return grab.slot != chosen.slot and (takes or not gestures.is_movable(position, grab))


def _send(state: State, grab: Grab, options: list[Move]) -> None:
    """To where the table is pointing, if these cards are among those that it has lit."""
    position = state.position
    hinted = None if state.shown.warns and not state.here.hint else state.suggested
    is_from_here = hinted and hinted.source == pile_of(grab.slot)
    if hinted and is_from_here and (hinted in options or lifted(position, hinted).at <= grab.at):
        options = [hinted]
    if len(options) > 1 and state.shown.asks_which_move:
        pick_up(state, grab)
        state.say(tr("There is more than one move here. Choose where it goes."))
    else:
        with _saying_why_not(state, shaking=grab):
            state.play(gestures.best_move(position, grab, options))


@contextmanager
def _saying_why_not(state: State, shaking: Grab | None = None) -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        state.refuse(error)
        if shaking:
            state.effects.append(Shake(shaking))
