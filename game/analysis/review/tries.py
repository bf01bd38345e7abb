"""Whether a player's second try at a position is better than the move that they made in the game."""

from collections.abc import Iterable
from itertools import pairwise

from game.engine import Move, Position
from game.engine.cards import KING
from game.engine.steps import MeasuredWork, Work, at_share

from ..codes import Moves
from ..hints import planning
from ..hints.choice import Choice, choosing, choosing_after
from ..hints.view import View, after, to_first_hidden, view_of
from ..report import Judgement

_LEAST_GAIN = 0.04  # Less than this is within the error of two estimates.
_LEAST_SHARE = 0.7  # of what the best plan gains


def judging(position: Position, played: Move, tried: Iterable[Move]) -> MeasuredWork[Judgement]:
    """Compares a try with the best that could follow the played move. Raises IllegalMove.

    A try ends when it brings a hidden card, or has nothing left to gain. With no card to bring, it ends once
    it has made progress and the played move is no longer a way to go wrong.
    """
    view = view_of(position)
    tried = to_first_hidden(view, tried)
    old = yield from at_share(0, choosing_after(view, played))
    new = yield from at_share(0.2, _left_by(view, tried))
    best = yield from at_share(0.4, planning(view))
    figures = (
        new.chance,
        old.chance,
        best[0] if best else None,
        (yield from at_share(0.5, choosing(view))).chance,
    )
    end, gain = after(view, *tried), _gain(old, new)
    is_complete = end.unseen < view.unseen or end == after(view, *best)
    if not is_complete and gain >= _LEAST_GAIN:
        is_complete = yield from at_share(0.6, _is_past_the_danger(view, played, end, new))
    if not is_complete and (gain >= _LEAST_GAIN or tried == best[: len(tried)]):
        return Judgement("unfinished", *figures)
    if gain < _LEAST_GAIN:
        return Judgement("no better", *figures)
    most = _gain(old, (yield from at_share(0.8, _left_by(view, best))))
    return Judgement("better" if gain >= _LEAST_SHARE * most else "closer", *figures)


def gains(view: View, left: Choice, line: Moves) -> Work[bool]:
    """Whether a line clearly leaves more than a move has left."""
    return _gain(left, (yield from _left_by(view, to_first_hidden(view, line)))) >= _LEAST_GAIN


def _left_by(view: View, moves: Moves) -> Work[Choice]:
    return choosing_after(after(view, *moves[:-1]), moves[-1]) if moves else choosing(view)


def _gain(old: Choice, new: Choice) -> float:
    """Both the chance that the player is shown and the smoothed one must rise."""
    return min(new.chance - old.chance, new.smoothed - old.smoothed)


def _is_past_the_danger(view: View, played: Move, end: View, left: Choice) -> Work[bool]:
    if view.unseen or _work_left(end) >= _work_left(view):
        return False
    cards = view.moved_cards(played)
    for move in end.legal_moves():
        is_alike = end.moved_cards(move)[0] == cards[0] and type(move.target) is type(played.target)
        if is_alike and _gain((yield from choosing_after(end, move)), left) >= _LEAST_GAIN:
            return False
    return True


def _work_left(position: Position) -> tuple[int, int]:
    """The cards not home, and the runs that are not a King's on the floor. Shuffling lowers neither."""
    runs = sum(
        bool(up and up[0].rank != KING)
        + sum(not position.profile.builds_on(card, under) for under, card in pairwise(up))
        for _, up in position.columns
    )
    return -sum(map(sum, position.foundations)), runs
