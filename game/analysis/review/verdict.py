"""Was a loss the cards or the player? It takes two things to blame a player: careful players win the deal,
and the player's own moves gave chances away."""

from itertools import combinations_with_replacement

from game.engine.steps import MeasuredWork, Work, at_share

from ..played_game import PlayedGame, Segment
from ..report import Par, Slipped, Verdict
from ..solver import solving

# By the least share of careful players who win: how much the player must have given away for each verdict.
_NEVER = float("inf")
_LIMITS = (
    (0.75, {"you": 0.15, "both": 0.02}),
    (0.5, {"you": 0.3, "both": 0.02}),
    (0.25, {"you": 0.6, "both": 0.05}),
    (0.01, {"you": _NEVER, "both": 0.25}),
    (0, {"you": _NEVER, "both": 0.4}),
)
_SOLVER_NODES = 10_000  # to show that a deal which none of them wins could be won at all
_OVERSTATED = 0.01  # by a fall, on the whole: the best of many estimates looks better than it is
_LONG_STRETCH = 40  # moves: one as long must hold twice the fall of a very short one to be chosen


def verdict_on_loss(game: PlayedGame, par: Par, chance_left: float) -> MeasuredWork[Verdict]:
    """Giving up gives away the chance that was left."""
    limits = next(each for least, each in _LIMITS if par.won / par.played >= least)
    given, enough = chance_left, limits["both"] if limits["you"] == _NEVER else limits["you"]
    for done, segment in enumerate(game.segments):
        if given < enough:
            given += yield from at_share(done / len(game.segments), given_away(game, segment))
    if given < limits["both"]:
        return "cards"
    # A chance of 1 is proven, so then the deal could be won.
    if not par.won and not any(
        (known := game.known(each.first)) and known.chance == 1 for each in game.segments
    ):
        result = yield from at_share(1, solving(game.positions[0], None, _SOLVER_NODES))
        return "both" if result.verdict == "winnable" else "cards"
    return "you" if given >= limits["you"] else "both"


def given_away(game: PlayedGame, segment: Segment) -> Work[float]:
    """The fall in the chance over a segment, however small, unless its moves were the hints'."""
    if not (yield from game.choice(segment.first)).chance:
        return 0.0
    before, left = yield from game.ends_of(segment)
    if (fall := before.smoothed - left.smoothed - _OVERSTATED) > 0:
        for place in game.not_taken_back(segment):
            if not (yield from game.is_hinted(place)):
                return fall
    return 0.0


def where_it_slipped(game: PlayedGame) -> Work[Slipped | None]:
    """The stretch in which the chance fell most by the player's own moves, for its length.

    A fall that later cards made up for did not lose the game, so only what was never regained counts.
    Nor did one that is less than the chance that the player then gave up.
    """
    given_up = (yield from game.choice(len(game.moves))).chance
    falls, chances = [], {len(game.moves): given_up}
    for segment in game.segments:
        falls.append((yield from given_away(game, segment)))
        chances[segment.first] = (yield from game.choice(segment.first)).chance
    stretches = []
    for one, other in combinations_with_replacement(range(len(falls)), 2):
        first, end = game.segments[one].first, game.segments[other].end
        best_later = max(chance for place, chance in chances.items() if place >= end)
        fall = min(sum(falls[one : other + 1]), chances[first] - best_later)
        if end - first > 1 and fall >= max(_OVERSTATED, given_up):
            stretch = Slipped(first + 1, end, chances[first], chances[end])
            stretches.append((fall / (_LONG_STRETCH + end - first), stretch))
    return max(stretches)[1] if stretches else None
