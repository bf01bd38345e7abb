"""Moves and their notation: `3-7`, `3-F`, `D-F` and `deal`."""

from typing import Final, NamedTuple

from .errors import UnreadableMove, quoted

# A pile is a column's number, from 1 at the left, or one of these letters.
Pile = int | str
DEVIL: Final = "D"
FOUNDATION: Final = "F"
STOCK: Final = "S"

_PILES: dict[str, Pile] = {str(number): number for number in range(1, 11)}
_PILES |= {DEVIL: DEVIL, FOUNDATION: FOUNDATION}


class Move(NamedTuple):
    """From one pile to another. The rules fix how many cards go, and whether any may."""

    source: Pile
    target: Pile

    @staticmethod
    def parse(text: str) -> "Move":
        """The move written as `3-7`, `3-F`, `D-F` or `deal`, in any letter case."""
        if isinstance(text, str):
            word = text.strip().upper()
            if word == "DEAL":
                return DEAL
            source, _, target = word.partition("-")
            if source in _PILES and target in _PILES:
                return Move(_PILES[source], _PILES[target])
        raise UnreadableMove(
            f"{quoted(text)} is not a move: write 3-7, 3-F, D-F or deal, with columns from 1 to 10."
        )

    def __str__(self) -> str:
        return "deal" if self == DEAL else f"{self.source}-{self.target}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


DEAL: Final = Move(STOCK, STOCK)
