"""The review of a game: par, the verdict, the mistakes, and the chance at every position.

They are worked out in that order, since a player wants the verdict first and it needs the fewest searches.
"""

from collections.abc import Generator, Iterable
from dataclasses import replace

from game.engine import Move, Position
from game.engine.steps import MeasuredWork, at_share, between, finished

from ..played_game import PlayedGame
from ..players import playing_par
from ..report import Change, Par, Report, Verdict
from .costs import Falls, falls_in, mistakes_among
from .verdict import verdict_on_loss, where_it_slipped


def assess(start: Position, moves: Iterable[Move], par: Par | None = None, *, ended: bool = False) -> Report:
    """The report on a game. One that has `ended` unwon is a loss, though it could have gone on.

    Give `par` if it is known. Only it and the verdict rest on cards not yet seen. Raises IllegalMove.
    """
    return finished(assessing(start, moves, par, ended=ended))


def assessing(
    start: Position, moves: Iterable[Move], par: Par | None = None, *, ended: bool = False
) -> Generator[float | Report, None, Report]:
    """As `assess`, in short steps. It yields the share done, and two drafts."""
    game = PlayedGame(start, moves)
    first = (yield from at_share(0, game.choice(0))).chance
    last = (yield from at_share(0, game.choice(len(game.moves)))).chance
    verdict: Verdict = "won" if game.positions[-1].is_won else "open"
    if verdict == "open" and last and not ended:
        par = None
    else:
        par = par or (yield from between(0, 0.15, playing_par(start)))
        if verdict == "open":
            verdict = yield from between(0.15, 0.35, verdict_on_loss(game, par, last))
    report = Report(first, round(last - first, 4), 0, verdict, par=par, stage="verdict")
    yield report

    falls: Falls = {}
    for done, segment in enumerate(game.segments):
        falls |= yield from at_share(0.35 + 0.2 * done / len(game.segments), falls_in(game, segment))
    mistakes, slipped = (yield from at_share(0.55, mistakes_among(game, falls))), None
    if verdict in ("you", "both") and not mistakes:
        slipped = yield from at_share(0.6, where_it_slipped(game))
    costs = {place: fall.cost for place, fall in falls.items()}
    cost = round(sum(costs.values()), 4)
    luck = round(last - first + cost, 4)
    report = replace(report, luck=luck, cost=cost, mistakes=mistakes, slipped=slipped, stage="mistakes")
    yield report

    chances = yield from between(0.6, 1, _chances(game))
    return replace(report, moves=_changes(game, chances, costs), stage="whole")


def _chances(game: PlayedGame) -> MeasuredWork[list[float]]:
    """Each position's own chance. In a record too long to search, the rest repeat the one before."""
    chances: list[float] = []
    for place in range(len(game.positions)):
        if game.may_search or game.known(place):
            chances.append((yield from at_share(place / len(game.positions), game.choice(place))).chance)
        else:
            chances.append(chances[-1])
    return chances


def _changes(game: PlayedGame, chances: list[float], costs: dict[int, float]) -> tuple[Change, ...]:
    """What costs do not explain is the luck of a segment's card, or of the last card if it brings none."""
    lucks = [0.0] * len(game.moves)
    for first, end in game.segments:
        luck = chances[end] - chances[first] + sum(costs.get(place, 0) for place in range(first, end))
        lucks[end - 1 if game.brings_a_card[end - 1] or not first else first - 1] += luck
    return tuple(
        Change(chances[place + 1], round(luck, 4), costs.get(place, 0.0)) for place, luck in enumerate(lucks)
    )
