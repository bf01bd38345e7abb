"""Honest advice: what a careful player would do, and how it would go. Hidden cards never change an answer."""

from collections.abc import Generator
from typing import NamedTuple

from game.engine import Move, Position
from game.engine.moves import DEAL
from game.engine.steps import MeasuredWork, Work, at_share, finished

from ..autoplay import safe_move
from ..codes import Moves
from ..guidance import Guidance, Idea
from .choice import choose, choosing, choosing_after, useful_moves
from .reasons import reason_for
from .view import View, after, to_first_hidden, view_of

__all__ = [
    "Advice",
    "Idea",
    "advice",
    "chance",
    "guiding",
    "hint",
    "hinting",
    "plan",
    "planning",
]

# In the planner's steps: how long a plan is checked against the hints that follow it, and how long other
# ideas are looked for. Each ends with the search that passes its limit.
_MOST_WORK, _MOST_WORK_ON_IDEAS = 14_000, 100_000
_MOST_IDEAS = 3


class Advice(NamedTuple):
    """A move, and what it does: "turns up a face-down card in column 5"."""

    move: Move
    reason: str


def chance(position: Position) -> float:
    """How often a careful player wins from here, seeing only what is face up. 0 and 1 are proven."""
    return choose(view_of(position)).chance


def hint(position: Position) -> Move | None:
    """The move to make, or None if no useful one is seen."""
    return finished(hinting(position))


def plan(position: Position) -> Moves:
    """The hint's moves, up to the first that brings a hidden card, or else to the end of the game."""
    return finished(planning(position))


def advice(position: Position) -> Advice | None:
    """The hint, with its reason in English words that follow the move's name."""
    view = view_of(position)
    if not (moves := finished(_following(view))[0]):
        return None
    return Advice(moves[0], reason_for(view, moves).sentence().removeprefix("This ").removesuffix("."))


def hinting(position: Position) -> MeasuredWork[Move | None]:
    """As `hint`, in short steps."""
    view = view_of(position)
    return safe_move(view) or next(iter((yield from at_share(0, choosing(view))).moves), None)


def planning(position: Position) -> MeasuredWork[Moves]:
    """As `plan`, in short steps."""
    checked, rest = yield from at_share(0, _following(view_of(position)))
    return checked + rest


def guiding(position: Position) -> Generator[float | Guidance, None, Guidance]:
    """All that a hint shows. It yields the share done, and once a draft that lacks only the ideas."""
    view = view_of(position)
    now = (yield from at_share(0, choosing(view))).chance
    checked, rest = yield from at_share(0.2, _following(view))
    draft = Guidance(now, checked + rest, checked, reason_for(view, checked) if checked else None, ())
    yield draft
    if not draft.plan:
        return draft
    others = yield from _other_ideas(view, draft.plan)
    return draft._replace(ideas=(Idea(draft.plan, now), *others))


def _other_ideas(view: View, best: Moves) -> MeasuredWork[list[Idea]]:
    """The best plans that start otherwise. The hint's own moves in another order only make up the number."""
    others, work = [], 0
    firsts = [move for move in useful_moves(view) if move != best[0]]
    for done, move in enumerate(firsts):
        if work <= _MOST_WORK_ON_IDEAS:
            choice = yield from at_share(0.4 + 0.6 * done / len(firsts), choosing_after(view, move))
            others.append((choice, choice.smoothed, move))
            work += choice.work
    planned = {*best, *(yield from at_share(1, choosing(view))).moves} - {DEAL}
    found, ends = [], {after(view, *best)}
    for choice, _, move in sorted(others, key=lambda other: (other[2] in planned, -other[1])):
        moves = to_first_hidden(view, (move, *choice.moves))
        if (end := after(view, *moves)) not in ends:
            ends.add(end)
            found.append(Idea(moves, choice.chance))
    return sorted(found[: _MOST_IDEAS - 1], key=lambda idea: -idea.chance)


def _following(view: View) -> Work[tuple[Moves, Moves]]:
    """The hints from here, each asked for afresh; then, if that is too much work, the last search's plan."""
    moves: Moves = ()
    hidden, work = view.unseen, 0
    while view.unseen == hidden:
        if not (move := safe_move(view)):
            choice = yield from choosing(view)
            if not choice.moves:
                break
            move, work = choice.moves[0], work + choice.work
            if work > _MOST_WORK:
                return (*moves, move), to_first_hidden(view, choice.moves)[1:]
        moves, view = (*moves, move), after(view, move)
    return moves, ()
