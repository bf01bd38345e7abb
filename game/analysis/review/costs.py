"""What each move cost, and which were mistakes.

Two estimates of one chance differ a little, so a fall counts only if the smoothed chance shows it clearly.
Nor does a move cost anything that the hint would have made, or that was taken back. The move behind a
segment's fall is found by halving, which bounds the work however many moves there are.
"""

from typing import NamedTuple

from game.engine.steps import Work

from ..played_game import PlayedGame, Segment
from ..report import Mistake
from .explanation import explaining, flaw_of, habit_of
from .tries import gains

_LEAST_FALL = 0.04  # in the smoothed chance, to be a cost
# A mistake's cost, and the mean of that and the smoothed fall, are at least these.
_LEAST_MISTAKE, _LEAST_CLEAR = 0.05, 0.07
_MOST_MISTAKES, _MOST_CHECKED = 3, 6


class Fall(NamedTuple):
    cost: float  # in the chance itself
    is_clear: bool  # enough to call a mistake


Falls = dict[int, Fall]  # by place


def falls_in(game: PlayedGame, segment: Segment) -> Work[Falls]:
    if not (yield from game.choice(segment.first)).chance:
        return {}
    before, left = yield from game.ends_of(segment)
    return (yield from _halving(game, game.not_taken_back(segment), before.smoothed, left.smoothed))


def _halving(game: PlayedGame, places: list[int], before: float, left: float) -> Work[Falls]:
    if not places or (left and before - left < _LEAST_FALL) or not before:
        return {}
    if len(places) == 1:
        if (yield from game.is_hinted(place := places[0])):
            return {}
        cost = (yield from game.choice(place)).chance - (yield from game.left_by(place)).chance
        is_clear = cost >= _LEAST_MISTAKE and ((cost + before - left) / 2 >= _LEAST_CLEAR or not left)
        return {place: Fall(round(cost, 4), is_clear)} if cost > 0 else {}
    if not game.may_search:
        return {}
    half = len(places) // 2
    between = min(max((yield from game.choice(places[half])).smoothed, left), before)
    earlier = yield from _halving(game, places[:half], before, between)
    return earlier | (yield from _halving(game, places[half:], between, left))


def mistakes_among(game: PlayedGame, falls: Falls) -> Work[tuple[Mistake, ...]]:
    """The costliest moves for which a better line can be shown, worst first."""
    mistakes: list[Mistake] = []
    clear = [place for place, fall in falls.items() if fall.is_clear]
    for place in sorted(clear, key=lambda place: -falls[place].cost)[:_MOST_CHECKED]:
        if len(mistakes) == _MOST_MISTAKES:
            break
        view, move = game.view(place), game.moves[place]
        before, left = (yield from game.choice(place)), (yield from game.left_by(place))
        why = yield from explaining(view, (move, *left.moves), before.moves)
        if why.better and (yield from gains(view, left, why.better)):
            facts = why.better, habit_of(why), flaw_of(why), before.chance, left.chance
            mistakes.append(Mistake(place + 1, move, falls[place].cost, *facts, why))
    return tuple(mistakes)
