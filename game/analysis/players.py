"""Careful players, who see what a person sees and never take a move back, and how many of them win a deal."""

import random

from game.engine import Position
from game.engine.steps import MeasuredWork, Work, at_share, finished

from .codes import Moves
from .hints.choice import sent_home
from .hints.planner import plan_by_score
from .hints.view import view_of
from .hints.weights import Weights
from .report import Par
from .solver import quick_loss

PLAYERS = 16
# How long a player goes on looking for a better plan. The hints look far longer.
_PATIENCE = (10, 20, 40, 80)
_QUIRK = 0.2  # how far each of a player's weights may be from the hints'


def par(start: Position) -> Par:
    """How many careful players win from here, with the hidden cards as they lie. It is repeatable."""
    return finished(playing_par(start))


def playing_par(start: Position) -> MeasuredWork[Par]:
    """As `par`, in short steps."""
    if quick_loss(start):
        return Par(0, PLAYERS, ())
    seed, wins = " ".join(str(card) for column in start.columns for card in column.up), []
    for player in range(PLAYERS):
        line = yield from at_share(player / PLAYERS, playing(start, seed, player))
        if line is not None:
            wins.append(line)
    return Par(len(wins), PLAYERS, min(wins, key=len, default=()))


def playing(position: Position, seed: str, player: int) -> Work[Moves | None]:
    """One player's moves to the last card, or None if they lose. The seed and number set their style."""
    rng = random.Random(f"{seed} {player}")
    quirks = {name: 1 + _QUIRK * (2 * rng.random() - 1) for name in sorted(vars(Weights(0)))}
    patience = _PATIENCE[player % len(_PATIENCE)]
    played, stock = [], None
    while not _is_sorted(position):
        if stock != len(position.stock):
            stock = len(position.stock)
            weights = Weights(stock)
            for name, quirk in quirks.items():
                setattr(weights, name, round(getattr(weights, name) * quirk))
            yield None
        moves = plan_by_score(view_of(position), weights, patience)
        if not moves:
            return None
        for move in moves:
            unseen, position = position.unseen, position.play(move)
            played.append(move)
            if position.unseen < unseen:
                break  # A new card calls for a new plan.
    return (*played, *sent_home(position))


def _is_sorted(position: Position) -> bool:
    """Every card left is in a run on the floor, so the lowest can always go home."""
    return not (position.stock or position.devil) and all(
        column.cards == column.run(position.profile) for column in position.columns
    )
