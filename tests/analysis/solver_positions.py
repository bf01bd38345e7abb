"""Positions for the solver's tests, and the plain search that it is held to."""

from collections import Counter
from functools import cache
from itertools import accumulate
from random import Random

from game.analysis import solve
from game.engine import CHURCHILL_1, Card, Position
from game.engine.cards import KING, SUITS


def ending(*columns, devil="", stock=""):
    """A position with only these cards left. In a column, `|` ends the face-down cards."""
    piles = [column.rpartition("|") for column in (*columns, *[""] * (10 - len(columns)))]
    left = Counter(" ".join((*columns, devil, stock)).replace("|", " ").split())
    return Position.from_dict(
        {
            "columns": [{"down": down.split(), "up": up.split()} for down, _, up in piles],
            "devil": devil.split()[::-1],
            "stock": stock.split(),
            "foundations": {
                suit: [
                    sum(left[str(Card(rank, suit))] <= copies for rank in range(1, KING + 1))
                    for copies in (0, 1)
                ]
                for suit in SUITS
            },
        }
    )


def small_ending(seed, most_stock):
    """A few foundations short of a win, with the cards crowded so that many such games are lost."""
    random = Random(seed)
    foundations = [random.choice("CS"), random.choice("DH"), *random.sample(SUITS, random.randint(0, 2))]
    most = 18 // len(foundations)
    cards = [
        Card(KING - below, suit) for suit in foundations for below in range(random.randint(most - 2, most))
    ]
    random.shuffle(cards)
    devil = [cards.pop() for _ in range(random.randint(0, 3))]
    stock = [cards.pop() for _ in range(min(len(cards), random.randint(0, most_stock)))]
    columns = [[] for _ in range(10)]
    used = random.sample(columns, random.randint(2, 5))
    for card in cards:
        parents = [column for column in used if column and CHURCHILL_1.builds_on(card, column[-1])]
        random.choice(parents or used).append(card)

    def written(cards):
        return " ".join(map(str, cards))

    hidden = [random.choice((0, 0, random.randrange(len(column) or 1))) for column in columns]
    return ending(
        *(
            f"{written(cards[:down])}|{written(cards[down:])}"
            for cards, down in zip(columns, hidden, strict=True)
        ),
        devil=written(devil),
        stock=written(stock),
    )


def plainly_winnable(position, most_positions=1500):
    """Tries every legal move of the engine. None if there are too many positions."""
    seen, waiting = {position}, [position]
    while waiting and len(seen) < most_positions:
        position = waiting.pop()
        if position.is_won:
            return True
        for move in sorted(position.legal_moves(), key=lambda move: move.target == "F"):
            if (after := position.play(move)) not in seen:
                seen.add(after)
                waiting.append(after)
    return None if waiting else False


@cache
def winning_line(deal):
    return solve(Position.deal(deal), None, nodes=20_000).line


@cache
def along_a_win(deal):
    positions = list(accumulate(winning_line(deal), Position.play, initial=Position.deal(deal)))
    assert positions[-1].is_won
    return positions


def wander(position, seed, steps):
    """The position after some random moves, with few deals among them."""
    random = Random(seed)
    for _ in range(steps):
        if moves := position.legal_moves():
            position = position.play(random.choices(moves, [1 if str(m) == "deal" else 5 for m in moves])[0])
    return position


def outcome(steps, most_nodes):
    """What a generator of node counts returns, or None if it needs more nodes."""
    try:
        while most_nodes > 0:
            most_nodes -= next(steps)
    except StopIteration as stop:
        return stop.value
    return None
