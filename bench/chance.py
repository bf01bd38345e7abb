"""Is the chance true, and are the mistakes real? `python -m bench.chance MEASURE`. Needs g++.

`wins` has the C++ play the deals of `bench.hints`, and more. `calibration` compares the chances said in
many games with how they ended. `error` compares single positions' chances with playouts. `slips` plants one
random move in each of the planner's games, takes its true cost from how playouts end, and asks whether the
report names it.
"""

import argparse
import random
from collections.abc import Iterator
from functools import reduce
from itertools import accumulate, islice
from itertools import count as count_from
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from game.analysis import chance
from game.analysis.hints.choice import VALUATIONS, choosing_after
from game.analysis.hints.planner import PATIENCE, plan_by_score
from game.analysis.hints.view import after, to_first_hidden, view_of
from game.analysis.hints.weights import Weights
from game.engine import Move, Position
from game.engine.moves import DEAL
from game.engine.steps import finished
from training import native

from .hints import FIRST_DEAL, share
from .verdicts import draft_of

_FIRST_SHUFFLE = 2 * 10**9  # The learners use seeds below this.
_PLAYOUTS = 40
_PLACES_TRIED = 25

_HASTY, _CAREFUL = native.Style(300, 0, False), native.Style(PATIENCE, VALUATIONS, False)

# Playouts, their player, and the least and most cost. The last sieve decides, and the others save time.
Sieves = tuple[tuple[int, native.Style, float, float], ...]
_SIEVES: dict[str, Sieves] = {
    "costly": (
        (16, _HASTY, 0.12, 1),
        (60, _HASTY, 0.11, 1),
        (60, _CAREFUL, 0.1, 1),
        (300, _CAREFUL, 0.15, 1),
    ),
    "harmless": ((300, _CAREFUL, -1, 0.02),),
}


def wins(count: int) -> None:
    deals = range(FIRST_DEAL, FIRST_DEAL + count)
    print("won", share(sum(native.wins(Position.deal(number)) for number in deals), count))


def calibration(games: int) -> None:
    played = native.games(_FIRST_SHUFFLE, games, native.AS_HINTS)
    print("won", share(sum(won for won, _ in played), games))
    said = [(each, won) for won, chances in played for each in chances]
    for tenth in range(10):
        some = [pair for pair in said if min(int(pair[0] * 10), 9) == tenth]
        mean, won = map(fmean, zip(*some, strict=True))
        print(f"{len(some):6} chances: said {mean:5.1%}, won {won:5.1%}")


def error(count: int) -> None:
    squares, noises = [], []
    for game in islice(_games(FIRST_DEAL), count):
        position = game.positions[game.places[0]]
        found = native.playouts(position, _PLAYOUTS)
        squares.append((chance(position) - found) ** 2)
        noises.append(found * (1 - found) / (_PLAYOUTS - 1))
    print(f"off by {sqrt(fmean(squares)):.3f} (root mean square) from {_PLAYOUTS} playouts")
    print(f"off by {sqrt(fmean(squares) - fmean(noises)):.3f} without the playouts' own variance")


def slips(count: int) -> None:
    for kind, sieves in _SIEVES.items():
        named = harmless = 0
        for done, (start, moves, number) in enumerate(islice(planted(FIRST_DEAL, sieves), count), 1):
            named += any(mistake.number == number for mistake in draft_of(start, moves, "mistakes").mistakes)
            harmless += is_still_certain(start, moves, number)
            if done % 10 == 0 or done == count:
                print(f"{kind} slips named: {named} of {done}; {harmless} left a certain win", flush=True)


def is_still_certain(start: Position, moves: tuple[Move, ...], number: int) -> bool:
    """The C++ player can miss a win that Finish proves, and then finds a cost where there is none."""
    before = view_of(reduce(Position.play, moves[: number - 1], start))
    return finished(choosing_after(before, moves[number - 1])).chance == 1


def planted(first_deal: int, sieves: Sieves) -> Iterator[tuple[Position, tuple[Move, ...], int]]:
    """Games with one random move whose cost gets through the sieves: a start, the moves, and its number."""
    for game in _games(first_deal):
        for place in game.places[:_PLACES_TRIED]:
            position, good = game.positions[place], game.moves[place]
            slip = game.rng.choice([move for move in position.legal_moves() if move != good] or [good])
            costs = ((_cost(position, good, slip, n, style), least, most) for n, style, least, most in sieves)
            if slip != good and all(least <= cost <= most for cost, least, most in costs):
                yield (
                    game.positions[0],
                    (*game.moves[:place], slip, *_by_score(position.play(slip))),
                    place + 1,
                )
                break


def _cost(position: Position, good: Move, slip: Move, playouts: int, style: native.Style) -> float:
    view = view_of(position)
    kept, left = (
        native.playouts(view if move == DEAL else after(view, move), playouts, style, deal_first=move == DEAL)
        for move in (good, slip)
    )
    return kept - left


class _Game(NamedTuple):
    rng: random.Random
    moves: list[Move]
    positions: list[Position]
    places: list[int]  # of the moves made with a card still hidden, shuffled


def _games(first_deal: int) -> Iterator[_Game]:
    """Games by the planner alone, but for those that the cards in sight lose at once."""
    for number in count_from(first_deal):
        rng, start = random.Random(number), Position.deal(number)
        if chance(start):
            moves = list(_by_score(start))
            positions = list(accumulate(moves, Position.play, initial=start))
            places = [place for place in range(len(moves)) if positions[place].unseen]
            yield _Game(rng, moves, positions, rng.sample(places, len(places)))


def _by_score(position: Position) -> Iterator[Move]:
    """A game by the planner alone: a good player, but not the one that judges."""
    while True:
        view = view_of(position)
        moves = to_first_hidden(view, plan_by_score(view, Weights(len(view.stock)), PATIENCE))
        if not moves:
            return
        for move in moves:
            position = position.play(move)
            yield move


def main() -> None:
    measures = {
        "wins": (wins, 10_000),
        "calibration": (calibration, 10_000),
        "error": (error, 200),
        "slips": (slips, 30),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument(
        "--count", type=int, help="of games (10,000), positions (200) or slips of a kind (30)"
    )
    options = parser.parse_args()
    measure, usual = measures[options.measure]
    measure(options.count or usual)


if __name__ == "__main__":
    main()
