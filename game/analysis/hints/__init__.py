"""Honest hints: the move that a careful player would make, seeing only what is face up."""

from typing import NamedTuple

from game.engine import Move, Position

from .planner import choose
from .reasons import reason_for
from .view import view_of

__all__ = ["Advice", "advice", "hint"]


class Advice(NamedTuple):
    """A move, and what it does: "frees the 3 of clubs, which the Devil's 4 is waiting for"."""

    move: Move
    reason: str


def hint(position: Position) -> Move | None:
    """The move to make, or None if no useful one is seen. Hidden cards never change the answer."""
    return choose(view_of(position))


def advice(position: Position) -> Advice | None:
    """The hint, with its reason."""
    view = view_of(position)
    move = choose(view)
    return Advice(move, reason_for(view, move)) if move else None
