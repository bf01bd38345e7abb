"""A goal: whether it is reached, how it still can be, and why a move has put it out of reach.

A puzzle sets one, and a review takes one from what a mistake's better line achieves.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import Literal, NamedTuple

from game.engine import Card, Move, Position
from game.engine.cards import KING, SUITS
from game.engine.moves import DEAL, DEVIL, FOUNDATION, Pile

Line = tuple[Move, ...]
# Where a card lay before a line was played, which tells it from its twin. A column's floor is at -1.
Place = tuple[Pile, int]


class Goal(NamedTuple):
    """Something to bring about, from `start` and without a deal.

    A review also has `skip` (deals skip column `number`) and `uncover` (it is cut back to `card`).
    """

    kind: str
    start: Position
    number: int = 0
    card: Card | None = None
    at: int = 0  # in a review, the place in its column of the card that is to be turned up or uncovered

    @staticmethod
    def parse(aim: str, start: Position) -> "Goal":
        """`devil:2` (its top two cards home), `home:4H`, `turn:5`, `king:6` (cards), `empty:3` or `win`."""
        kind, _, detail = aim.partition(":")
        if kind == "home":
            return Goal(kind, start, card=Card.parse(detail))
        number = int(detail or 0)
        return Goal(kind, start, number, start.devil[-number] if kind == "devil" else None)

    def is_reached(self, position: Position) -> bool:
        if self.kind == "devil":
            return len(position.devil) <= len(self.start.devil) - self.number
        if self.kind == "uncover":
            return len(position.columns[self.number - 1].cards) <= self.at + 1
        if self.kind == "skip":
            return position.columns[self.number - 1].is_skipped(position.profile)
        if self.card:
            return _count_home(position, self.card) > _count_home(self.start, self.card)
        if self.kind == "turn":
            return len(position.columns[self.number - 1].down) < len(self.start.columns[self.number - 1].down)
        if self.kind == "king":
            long_enough = (column for column in position.columns if len(column.up) >= self.number)
            return any(column.is_skipped(position.profile) for column in long_enough)
        if self.kind == "empty":
            return not position.columns[self.number - 1].up
        heights = {suit: list(position.heights(suit)) for suit in SUITS}
        return _plays_itself([list(cards) for cards in _piles(position).values()], heights)


def _plays_itself(piles: list[list[Card]], heights: dict[str, list[int]]) -> bool:
    """Whether sending home the lowest card each time wins, whichever of two twins is taken."""
    while fitting := [pile for pile in piles if pile and pile[-1].rank - 1 in heights[pile[-1].suit]]:
        card = min(pile[-1] for pile in fitting)
        first, *twin = (pile for pile in fitting if pile[-1] == card)
        suit = heights[card.suit]
        suit[suit.index(card.rank - 1)] += 1
        if twin and card.rank - 1 not in suit:
            other_way = [pile[:-1] if pile is twin[0] else pile[:] for pile in piles]
            if not _plays_itself(other_way, {name: pair[:] for name, pair in heights.items()}):
                return False
        first.pop()
    return not any(piles)


def way_home(position: Position) -> Line:
    """The moves that send home the lowest card each time, which win once the goal "win" is reached."""
    line = []
    while ends := [
        (cards[-1].rank, pile)
        for pile, cards in _piles(position).items()
        if cards and position.fits_foundation(cards[-1])
    ]:
        line.append(Move(min(ends, key=lambda end: end[0])[1], FOUNDATION))
        position = position.play(line[-1])
    return tuple(line)


def distinct_moves(position: Position) -> list[Move]:
    """The legal moves that differ, short of a deal: till then, one empty column is as good as another."""
    empty = [number for number, column in enumerate(position.columns, 1) if not column.up]

    def is_idle(move: Move) -> bool:
        return move.target != empty[0] or position.columns[int(move.source) - 1].is_skipped(position.profile)

    moves = position.legal_moves()
    return [move for move in moves if move != DEAL and not (move.target in empty and is_idle(move))]


def reachable(
    goal: Goal, position: Position, *, blind: bool = False
) -> Iterator[tuple[Position, Line, bool]]:
    """Every table short of a deal, nearest first, with the moves to it and whether it is the goal.

    A blind search leaves alone each card that it turns up, so its lines hold whatever those cards are.
    """
    first = replace(position, stock=())
    seen, queue = {first}, deque[tuple[Position, Line]]([(first, ())])
    while queue:
        table, line = queue.popleft()
        reached = goal.is_reached(table)
        yield table, line, reached
        pairs = enumerate(zip(table.columns, first.columns, strict=True), 1)
        turned = {number for number, (now, then) in pairs if now.down != then.down} if blind else ()
        for move in () if reached else distinct_moves(table):
            if move.source not in turned and move.target not in turned:
                after = table.play(move)
                if after not in seen:
                    seen.add(after)
                    queue.append((after, (*line, move)))


def way_to(goal: Goal, position: Position) -> Line | None:
    """The shortest line to the goal that rests only on what is face up."""
    return next((line for _, line, reached in reachable(goal, position, blind=True) if reached), None)


class Failure(NamedTuple):
    """What a move used up or shut off: `card` is what it spent, and `victim`, in `pile`, is what suffers.

    twin      `card` went home in the place of its twin
    gone      `card` went home, and `victim` was to lie on it
    short     `card` went home, and belonged in the King run
    taken     `card`, or an empty column, was covered, and `victim` was to lie there
    buried    `card` was to go home, and is covered for good by `victim`
    stuck     `victim` had to move
    dealt     the deal covered `victim`, which was to go on `card`, to an empty column, or home
    other     none was found

    These are a matter of odds, and only a review gives them:

    to-come   `card` went home, and was a place for the `number` unseen cards of the kind of `victim`
    waiting   `card` went home, and `victim` has yet to find a place
    exposed   `victim` could have lain in the King run in `pile`, and is left where deals fall
    skipped   `pile` has become a King run, so the stock's `number` cards fall on fewer columns
    awaited   `card` is covered, and the Devil's `victim` cannot go up until it or its twin has
    heaped    `victim` is laid over the `number` face-down cards in `pile`
    """

    cause: Literal[
        "twin", "gone", "short", "taken", "buried", "stuck", "dealt", "other",
        "to-come", "waiting", "exposed", "skipped", "awaited", "heaped",
    ]  # fmt: skip
    card: Card | None = None
    victim: Card | None = None
    pile: Pile | None = None
    is_stuck: bool = False  # no series of moves shifts `victim` now
    places: tuple[Place, ...] = ()  # of the cards that it names, before the move
    number: int = 0


def failure(goal: Goal, before: Position, move: Move) -> Failure | None:
    """None if some line, even a lucky one, still reaches the goal after this move, which is no deal."""
    tables = []
    for table, _, reached in reachable(goal, before.play(move)):
        if reached:
            return None
        tables.append(table)
    return next(causes(goal, before, move, way_to(goal, before) or (), tables), Failure("other"))


class Check(NamedTuple):
    failure: Failure | None
    way: Line  # to the goal. It is also empty if only a lucky card could lead there.


def checked(goal: Goal, moves: Line) -> Check:
    """Whether the last of the moves from a puzzle's start has put its goal out of reach."""
    before = reduce(Position.play, moves[:-1], goal.start)
    if found := failure(goal, before, moves[-1]):
        return Check(found, ())
    return Check(None, way_to(goal, before.play(moves[-1])) or ())


class _Use(NamedTuple):
    card: Card
    place: Place
    onto: Place | None  # None for a foundation


def _uses(position: Position, line: Line) -> Iterator[_Use]:
    """The head of each move in a line, and what it goes on."""
    places = {pile: [(pile, at) for at in range(-1, len(cards))] for pile, cards in _piles(position).items()}
    for move in line:
        cards, source = position.moved_cards(move), places[move.source]
        moved, source[-len(cards) :] = source[-len(cards) :], []
        target = places.get(move.target)
        yield _Use(cards[0], moved[0], target[-1] if target else None)
        if target:
            target += moved
        position = position.play(move)


def causes(goal: Goal, before: Position, move: Move, way: Line, tables: list[Position]) -> Iterator[Failure]:
    """What a move took from a way to the goal, most telling first. `tables` are what it leaves in reach."""
    piles, later, uses = _piles(before), [_piles(table) for table in tables], list(_uses(before, way))
    if move == DEAL:
        for victim, place, onto in reversed(uses):
            if place[0] in before.next_deal():
                card = piles[onto[0]][onto[1]] if onto and onto[1] >= 0 else None
                yield Failure("dealt", card, victim, place[0], places=(place, onto) if onto else (place,))
        return
    goes_home, moved = move.target == FOUNDATION, before.moved_cards(move)
    spent = move.source if goes_home else move.target
    place, card = (spent, len(piles[spent]) - 1), piles[spent][-1] if piles[spent] else None
    head, head_place = moved[0], (move.source, len(piles[move.source]) - len(moved))
    # The cards that the move carried are no longer where they lay.
    others = [use for use in uses if use.place[0] != move.source or use.place[1] < head_place[1]]

    def is_stuck(use: _Use) -> bool:
        pile, at = use.place
        return all(len(each[pile]) > at for each in later)

    if goes_home and all(_count_home(table, head) < 2 for table in tables):
        for use in others:
            if use.card == head and not use.onto:
                yield Failure("twin", head, head, use.place[0], is_stuck(use), (place, use.place))
    for use in others:
        if use.onto == place:
            cause: Literal["gone", "taken"] = "gone" if goes_home else "taken"
            yield Failure(cause, card, use.card, use.place[0], is_stuck(use), (place, use.place))
    if goes_home and goal.kind == "king" and head.rank > KING - goal.number:
        yield Failure("short", head)
    if not goes_home and card and any(use.place == place and not use.onto for use in uses):
        ends = (each[pile][-1:] for each in later for pile in each if pile != DEVIL)
        if (card,) not in ends:
            yield Failure("buried", card, head, spent, places=(place, head_place))
    for use in filter(is_stuck, others):
        yield Failure("stuck", None, use.card, use.place[0], True, (use.place,))


def _piles(position: Position) -> dict[Pile, tuple[Card, ...]]:
    return {DEVIL: position.devil} | {
        number: column.cards for number, column in enumerate(position.columns, 1)
    }


def is_awaited(position: Position, card: Card) -> bool:
    """Whether the top card of the Devil's Six cannot go up until this card, or its twin, has."""
    return any(
        card.suit == suit
        and card.rank < rank
        and not any(card.rank <= each < rank for each in position.heights(suit))
        for rank, suit in position.devil[-1:]
    )


def _count_home(position: Position, card: Card) -> int:
    return sum(height >= card.rank for height in position.heights(card.suit))
