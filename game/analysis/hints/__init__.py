"""Honest advice: what a careful player would do, and how it would go. Hidden cards never change an answer."""

from typing import NamedTuple

from game.engine import Move, Position
from game.engine.moves import DEAL

from ..autoplay import safe_move
from ..codes import Moves
from .choice import choose, choose_after, useful_moves
from .reasons import reason_for
from .view import View, after, hidden_in, view_of

__all__ = ["Advice", "Idea", "advice", "chance", "hint", "ideas", "next_hints", "plan"]

# A plan is checked against the hints that follow it for this many of the planner's steps.
_MOST_WORK = 14_000


class Advice(NamedTuple):
    """A move, and what it does: "frees the 3 of clubs, which the Devil's 4 is waiting for"."""

    move: Move
    reason: str


class Idea(NamedTuple):
    """Some moves, up to the next hidden card, and the chance of winning by them."""

    moves: Moves
    chance: float


def chance(position: Position) -> float:
    """From 0 to 1: how often a careful player wins from here, seeing only what is face up."""
    return choose(view_of(position)).chance


def hint(position: Position) -> Move | None:
    """The move to make, or None if no useful one is seen."""
    view = view_of(position)
    return safe_move(view) or next(iter(choose(view).moves), None)


def plan(position: Position) -> Moves:
    """The hint's moves, up to the first that brings a hidden card, or else to the end of the game."""
    checked, rest = _followed(view_of(position))
    return checked + rest


def next_hints(position: Position) -> Moves:
    """The start of the plan: as much of it as the hints are known to keep to."""
    return _followed(view_of(position))[0]


def advice(position: Position) -> Advice | None:
    """The hint, with its reason."""
    moves = next_hints(position)
    return Advice(moves[0], reason_for(view_of(position), moves)) if moves else None


def ideas(position: Position, most: int = 3) -> tuple[Idea, ...]:
    """The hint's plan, and then the best others. Its own moves in another order only make up the number."""
    view, best = view_of(position), Idea(plan(position), chance(position))
    if not best.moves:
        return ()
    found, ends = [], {after(view, *best.moves)}
    planned = {*best.moves, *choose(view).moves} - {DEAL}
    others = [(choose_after(view, move), move) for move in useful_moves(view) if move != best.moves[0]]
    for choice, move in sorted(others, key=lambda other: (other[1] in planned, -other[0].standing)):
        moves = to_first_hidden(view, (move, *choice.moves))
        if (end := after(view, *moves)) not in ends:
            ends.add(end)
            share = choice.standing / max(choose(view).standing, choice.standing) if choice.standing else 0
            found.append(Idea(moves, round(best.chance * share, 4)))
    return best, *sorted(found[: most - 1], key=lambda idea: -idea.chance)


def to_first_hidden(view: View, moves: Moves) -> Moves:
    hidden = hidden_in(view)
    for count, move in enumerate(moves, 1):
        view = after(view, move)
        if hidden_in(view) < hidden:
            return moves[:count]
    return moves


def _followed(view: View) -> tuple[Moves, Moves]:
    """The hints from here, each asked for afresh; then, if that is too much work, the last search's plan."""
    moves: Moves = ()
    hidden, work = hidden_in(view), 0
    while hidden_in(view) == hidden:
        if not (move := safe_move(view)):
            choice = choose(view)
            if not choice.moves:
                break
            move, work = choice.moves[0], work + choice.work
            if work > _MOST_WORK:
                return (*moves, move), to_first_hidden(view, choice.moves)[1:]
        moves, view = (*moves, move), after(view, move)
    return moves, ()
