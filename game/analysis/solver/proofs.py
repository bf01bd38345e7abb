"""Proofs of a loss that need no search."""

from itertools import combinations

from game.engine import Position
from game.engine.cards import SUIT_NAMES, SUITS, rank_name


def quick_loss(position: Position) -> str | None:
    """Why the position is lost, in a player's words, if that shows without a search."""
    for suit in SUITS:
        ranks = [card.rank for card in reversed(position.devil) if card.suit == suit]
        for first, second, third in combinations(ranks, 3):
            if first >= second >= third:
                names = f"{rank_name(first)}, {rank_name(second)} and {rank_name(third)}"
                return f"The Devil's {names} of {SUIT_NAMES[suit]} need three foundations."
        higher, _ = position.heights(suit)
        for first, second in combinations(ranks, 2):
            if higher >= first >= second:
                names = f"{rank_name(first)} and {rank_name(second)} of {SUIT_NAMES[suit]}"
                return f"The Devil's {names} need a foundation each, and one is already built past them."
    return None
