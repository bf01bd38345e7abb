"""Whole games in three styles, for measuring the review: a newcomer's, a careless player's and the hints'."""

import random
from collections.abc import Callable, Iterator

from game.analysis import hint
from game.engine import Move, Position
from game.engine.moves import DEAL, FOUNDATION


def following_hints(position: Position) -> Iterator[Move]:
    seen = {position}
    while move := hint(position):
        position = position.play(move)
        if position in seen:
            raise SystemExit(f"The hints went round in a circle at {position.to_dict()}.")
        seen.add(position)
        yield move


def careless(position: Position, rng: random.Random, share: float = 0.2) -> Iterator[Move]:
    """The hints, but for this share of the moves, which are made at random."""
    while move := hint(position):
        move = rng.choice(position.legal_moves()) if rng.random() < share else move
        position = position.play(move)
        yield move


def greedy(position: Position) -> Iterator[Move]:
    """Sends up what it can, then turns a card, then joins runs, then deals. With no stock it takes a hint."""
    while move := max(position.legal_moves(), key=lambda each: _liking(position, each), default=None):
        if not _liking(position, move) and not (move := hint(position)):
            return
        position = position.play(move)
        yield move


def _liking(position: Position, move: Move) -> int:
    if move == DEAL or move.target == FOUNDATION:
        return 1 if move == DEAL else 4
    column = position.columns[int(move.source) - 1]
    if position.moved_cards(move) != column.run(position.profile) or column.is_skipped(position.profile):
        return 0
    return 3 if position.play(move).unseen < position.unseen else 2


STYLES: dict[str, Callable[[int], Iterator[Move]]] = {
    "greedy": lambda deal: greedy(Position.deal(deal)),
    "careless": lambda deal: careless(Position.deal(deal), random.Random(deal)),
    "hints": lambda deal: following_hints(Position.deal(deal)),
}
