"""Positions written out by hand. A column is "3D 4S | 9H 8S": face down, then face up."""

from collections import Counter

from game.engine import Position
from game.engine.cards import DECK, RANKS, SUITS


def _piles(columns, devil):
    sides = [column.rpartition("|") for column in [*columns, *[""] * (10 - len(columns))]]
    listed = [{"down": down.split(), "up": up.split()} for down, _, up in sides]
    cards = Counter(devil.split() + [card for column in listed for card in column["down"] + column["up"]])
    return {"columns": listed, "devil": devil.split()}, cards


def opening(*columns, devil="", stock="", **foundations):
    """Every card that is not named goes to the bottom of the stock."""
    data, used = _piles(columns, devil)
    data["foundations"] = {suit: list(foundations.get(suit, (0, 0))) for suit in SUITS}
    used.update(stock.split())
    for suit, heights in data["foundations"].items():
        used.update(rank + suit for height in heights for rank in RANKS[:height])
    rest = Counter(map(str, DECK * 2)) - used
    return Position.from_dict(data | {"stock": [*stock.split(), *rest.elements()]})


def ending(*columns, devil="", stock=""):
    """Every card that is not named is on the foundations."""
    data, left = _piles(columns, devil)
    left.update(stock.split())
    foundations = {
        suit: [sum(left[rank + suit] <= spare for rank in RANKS) for spare in (1, 0)] for suit in SUITS
    }
    return Position.from_dict(data | {"stock": stock.split(), "foundations": foundations})
