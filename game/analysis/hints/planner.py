"""Chooses the hint: for now, the first move that cannot be taken back."""

from game.engine import Move
from game.engine.moves import DEAL, FOUNDATION

from .view import View


def choose(view: View) -> Move | None:
    for move in view.legal_moves():
        if move == DEAL or move.target == FOUNDATION:
            return move
        column = view.columns[int(move.source) - 1]
        if view.moved_cards(move) == column.run(view.profile) and not column.is_skipped(view.profile):
            return move
    return None
