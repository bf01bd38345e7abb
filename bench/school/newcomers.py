"""Programs that play like newcomers. They share no code with kind.cpp, and chose no deal."""

import random
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from bench.catalogue.making import wins
from game.engine import Move, Position
from game.engine.moves import DEAL, DEVIL, FOUNDATION
from game.player.graded_deals import BEGINNER, GRADES, numbers
from game.player.school.topics import TUTORIAL_DEAL
from game.table.school.lessons import tutorial_steps

_FIRST_FRESH_PLAYER = 16  # Careful players from this one on had no part in par or in the grades.


class Newcomer(NamedTuple):
    """It never looks ahead or undoes, and deals when it sees no move."""

    is_greedy: bool  # It sends cards home first, and then turns cards up. Otherwise it takes any move.
    overlooks: float  # this share of the moves at each look, while it can deal

    def wins(self, position: Position, rng: random.Random) -> bool:
        while True:
            seen = [each for each in _moves(position) if not position.stock or rng.random() >= self.overlooks]
            if not (seen or position.stock):
                return position.is_won
            rng.shuffle(seen)
            _, line = max(seen, key=lambda each: each[0] * self.is_greedy, default=(0, (DEAL,)))
            position = reduce(Position.play, line, position)


NEWCOMERS = {
    "greedy": Newcomer(True, 0),
    "any move": Newcomer(False, 0),
    "greedy, overlooking 10%": Newcomer(True, 0.1),
    "any move, overlooking 10%": Newcomer(False, 0.1),
    "any move, overlooking 25%": Newcomer(False, 0.25),
}


def _moves(position: Position) -> Iterator[tuple[int, tuple[Move, ...]]]:
    """Those that get somewhere, each with its appeal. A run is split only to send a card home."""
    for move in position.legal_moves():
        if move.target == FOUNDATION:
            yield (4 if move.source == DEVIL else 3), (move,)
        elif isinstance(move.source, int):
            column, count = position.columns[move.source - 1], len(position.moved_cards(move))
            if count < len(column.run(position.profile)):
                if not position.stock and position.fits_foundation(column.up[-count - 1]):
                    yield 0, (move, Move(move.source, FOUNDATION))
            elif not column.is_skipped(position.profile):
                yield (2 if column.down and count == len(column.up) else 1), (move,)


def after_the_tutorial() -> Position:
    return reduce(Position.play, (step.move for step in tutorial_steps()), Position.deal(TUTORIAL_DEAL))


def groups() -> dict[str, tuple[int, ...]]:
    return {"first 20 beginner": numbers(BEGINNER)[:20], **{grade: numbers(grade) for grade in GRADES}}


def report(games: int, names: list[str]) -> None:
    """Each player has this many games of each group of deals, spread evenly through it."""
    for name in names or ["tutorial", *groups()]:
        rng, shares = random.Random(2), {}
        if name == "tutorial":
            starts = [after_the_tutorial()] * games
        else:
            deals = [groups()[name][at * len(groups()[name]) // games] for at in range(games)]
            starts = list(map(Position.deal, deals))
            shares["careful"] = sum(
                wins(deal, _FIRST_FRESH_PLAYER + at % 40) for at, deal in enumerate(deals)
            )
        shares |= {style: sum(each.wins(start, rng) for start in starts) for style, each in NEWCOMERS.items()}
        print(
            f"{name}:", "; ".join(f"{style} {won / games:.1%}" for style, won in shares.items()), flush=True
        )
