"""Small tables for the coach's tests, and an exhaustive search that shares no code with the solver."""

import random
from collections import Counter
from dataclasses import replace

from game.engine import Card, Column, Move, Position
from game.engine.cards import DECK, SUITS


def cards(text):
    return tuple(Card.parse(card) for card in text.split())


def line(text):
    return tuple(Move.parse(move) for move in text.split())


def table(*columns, devil="", stock="", **heights):
    """Ten columns, each written `down | up`. Not every card need be there: the rules do not count them."""
    parts = [column.rpartition("|") for column in (*columns, *[""] * (10 - len(columns)))]
    return Position(
        tuple(Column(cards(down), cards(up)) for down, _, up in parts),
        cards(devil),
        cards(stock),
        tuple(heights.get(suit, (0, 0)) for suit in SUITS),
    )


def small_ending(seed, *, width=3, hidden=True):
    """About a dozen cards still out, on so few columns that it can be lost and searched to the end."""
    rng = random.Random(seed)
    heights = tuple(tuple(sorted(rng.choices((10, 11, 12, 13), k=2), reverse=True)) for _ in SUITS)
    home = Counter(
        Card(rank, suit)
        for suit, pair in zip(SUITS, heights, strict=True)
        for height in pair
        for rank in range(1, height + 1)
    )
    out = list((Counter(DECK * 2) - home).elements())
    rng.shuffle(out)
    devil, stock, piles = [], [], [[] for _ in range(width)]
    places = [devil, *piles, *piles] + [stock] * (rng.choice((0, 3, 5)) if hidden else 0)
    for card in out:
        rng.choice(places).append(card)
    columns = []
    for pile in piles:
        down = rng.randrange(len(pile)) if pile and hidden else 0
        columns.append(Column(tuple(pile[:down]), tuple(pile[down:])))
    return Position(tuple(columns), tuple(devil), tuple(stock), heights)


def reachable(position):
    seen, waiting = {position}, [position]
    while waiting:
        position = waiting.pop()
        yield position
        for move in reversed(position.legal_moves()):
            if (after := position.play(move)) not in seen:
                seen.add(after)
                waiting.append(after)


def can_be_won(position):
    return any(each.is_won for each in reachable(position))


def played(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def reshuffled(position, seed):
    """The same table to look at, with the hidden cards in other places."""
    hidden = [*position.stock, *(card for column in position.columns for card in column.down)]
    random.Random(seed).shuffle(hidden)
    columns = tuple(Column(tuple(hidden.pop() for _ in down), up) for down, up in position.columns)
    return replace(position, columns=columns, stock=tuple(hidden))
