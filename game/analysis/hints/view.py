"""What the player sees. The rest of this package is handed nothing else, so it cannot peek."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NewType

from game.engine import Card, Column, Move, Position
from game.engine.cards import DECK

from ..codes import Moves, check_profile

# The back of a card. Its rank builds on nothing, takes nothing and fits no foundation.
BACK = Card(-1, "C")

# A position with a BACK in the place of every hidden card. One that lies face up has yet to be looked at.
View = NewType("View", Position)


def view_of(position: Position) -> View:
    check_profile(position)
    columns = tuple(Column((BACK,) * len(down), up) for down, up in position.columns)
    return View(replace(position, columns=columns, stock=(BACK,) * len(position.stock)))


def after(view: View, *moves: Move) -> View:
    """The table after some moves, before any card that they bring has been looked at."""
    for move in moves:
        view = View(view.play(move))
    return view


def to_first_hidden(view: View, moves: Iterable[Move]) -> Moves:
    """These moves, up to the first that brings a hidden card."""
    kept, hidden = [], view.unseen
    for move in moves:
        kept.append(move)
        if (view := after(view, move)).unseen < hidden:
            break
    return tuple(kept)


def supposed(view: View) -> Position | None:
    """The table with the unseen cards, which counting gives, in some order. None if they do not add up."""
    cards = Counter((*view.devil, *view.stock, *(card for column in view.columns for card in column.cards)))
    if not cards[BACK]:
        return view
    out = Counter(card for card in DECK for height in view.heights(card.suit) if height < card.rank)
    unseen = list((out - cards).elements())
    if len(unseen) != cards[BACK]:
        return None

    def filled(pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(unseen.pop() for _ in pile)

    columns = tuple(
        Column(filled(down + up), ()) if up == (BACK,) else Column(filled(down), up)
        for down, up in view.columns
    )
    return replace(view, columns=columns, stock=filled(view.stock))


def deduced(view: View) -> Position | None:
    """The whole position, if there is nothing left to learn: all that is hidden is one card, or twins."""
    if view.unseen > 2 or not (whole := supposed(view)):
        return None
    if len({*whole.stock, *(card for column in whole.columns for card in column.down)}) > 1:
        return None
    return replace(whole, columns=tuple(each if each.up else each.without(0) for each in whole.columns))
