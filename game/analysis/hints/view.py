"""What the player sees. The rest of this package is handed nothing else, so it cannot peek."""

from dataclasses import replace
from typing import NewType

from game.engine import Card, Column, Position

# The back of a card. Its rank builds on nothing, takes nothing and fits no foundation.
BACK = Card(-1, "C")

# A position with a BACK in the place of every hidden card.
View = NewType("View", Position)


def view_of(position: Position) -> View:
    columns = tuple(Column((BACK,) * len(down), up) for down, up in position.columns)
    return View(replace(position, columns=columns, stock=(BACK,) * len(position.stock)))
