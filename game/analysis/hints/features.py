"""A table as the network sees it: 15 bags of features, for ten columns, four suits and the whole.

A *head* is a card that must move for its column to open: it lies out of sequence, or on the floor and is no
King. A *group* is the four cards of one rank and colour; a card's *parents* are the group that it may lie on.
A card's *cover* is 0 if it is last, 1 in the last run, and one more for each head above it. Its *distance*
is the number of cards that must go home before it.

The tables of one search differ by a move or two, so each sum of rows is remembered by the little that it
depends on: a column, a column and the foundations, or a few of the table's counts.
"""

from functools import cache, lru_cache
from itertools import combinations_with_replacement, pairwise, repeat
from math import prod
from operator import sub
from typing import NamedTuple

from game.engine.cards import KING

from ..codes import RANK, RED, Cards, Heights
from .network import log_odds, row


class Family(dict[tuple[int, ...], int]):
    """Features that cross a few small numbers, and their rows. A number past its axis counts as the last."""

    def __init__(self, *shape: int) -> None:
        self.shape: tuple[int, ...] = shape
        self.first = sum(prod(family.shape) for family in FAMILIES)
        FAMILIES.append(self)

    def __missing__(self, values: tuple[int, ...]) -> int:
        index = 0
        for value, size in zip(values, self.shape, strict=True):
            index = index * size + min(value, size - 1)
        found = self[values] = row(self.first + index)
        return found


FAMILIES: list[Family] = []
# For each face-up card
LIES = Family(5, 13, 6)  # how it lies, rank, cover
TWIN = Family(2, 7, 7, 6)  # head, where its twin is, distance, cover
DEVIL = Family(7, 5, 2, 6)  # how the Devil's cards need it, how they make it wait, head, cover
# For each head
PARENTS = Family(5, 3, 3, 3, 2)  # unseen, exposed, one head deep, deeper; it can move now
KING_HEAD = Family(3, 4, 2, 2)  # empty columns, columns of one run; it can move now; on face-down cards
RIVALS = Family(5, 3, 3, 4, 2)  # parents gone, beneath it; other heads of its group; parents taken; on floor
BURIES = Family(6, 7, 3, 2)  # lower cards beneath, ranks above the lowest, its own suit; on face-down cards
RUN = Family(8, 13)  # length, rank
URGENT = Family(8, 7, 4)  # the least distance beneath it, its own, stage
# For each column
SHAPE = Family(5, 4, 2, 8)  # face-down cards; about to turn, empty, skipped or other; is dealt to; deals left
BREAKS = Family(8, 5, 8)  # heads off the floor, face-down cards, deals left
LAST = Family(13, 5, 2, 2)  # its last card's rank, unseen cards that fit on that; is dealt to; skipped
# For each suit
HEIGHTS = Family(14, 14)
HIGH = Family(8, 14)  # deals left, height
LOW = Family(8, 14)
PAIR_DISTANCE = Family(28, 7, 5)  # for each rank not home twice: where its cards are, and how far from home
PAIR_NEED = Family(28, 7, 4)
PAIR_RANK = Family(28, 13)
GAP = Family(6, 13, 2)  # for each Devil's card: its place, distance, only the lower foundation will do
DEVIL_RANK = Family(6, 13)
HIGH_LEAD = Family(27)  # over the other colour's lowest foundation
LOW_LEAD = Family(27)
# For the whole
STOCK = Family(69, 5)  # cards, skipped columns
DOWN = Family(21, 8)
TURNING = Family(4, 8)
DEVILS = Family(7, 8)
ALL_BREAKS = Family(32, 8)
KINGS = Family(4, 5, 5)  # empty columns, Kings out of place, Kings unseen
DEMAND = Family(4, 5, 5, 5)  # for each group: heads, unseen; parents gone, unseen
SHORTAGE = Family(7, 13, 3)  # heads less free parents, rank, parents unseen
COUNT = sum(prod(family.shape) for family in FAMILIES)

_GROUPS = 30
_GROUP = [red * 15 + rank for red, rank in zip(RED, RANK, strict=True)]
_ABOVE = [(not red) * 15 + rank + 1 for red, rank in zip(RED, RANK, strict=True)]
_IN_RUN, _BREAK, _ON_HIDDEN, _ON_FLOOR, _KING_RUN = range(5)  # how a card lies
_STAGE = 0, 1, 1, 2, 2, 3, 3, 3  # by the deals left
_HOME, _IN_DEVIL, _UNSEEN, _SHOWING = range(4)  # where a card is; a showing one's cover counts on from there
# A mark for each of those places, such that any two have their own sum. An unseen card leaves none.
_MARKS = 1, 3, 0, 7, 12, 20, 30
_MARK_BY_COVER = tuple(_MARKS[_SHOWING + deeper] for deeper in (0, 0, 1, 2, 3, 3))
_PAIRS = {_MARKS[a] + _MARKS[b]: b * (b + 1) // 2 + a for a, b in combinations_with_replacement(range(7), 2)}
_FARNESS = 0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4


class Table(NamedTuple):
    """All that a player sees. A column with face-down cards and none up is about to turn one."""

    columns: tuple[tuple[int, tuple[int, ...]], ...]  # the number face down, and the cards face up
    heights: tuple[int, ...]  # clubs, diamonds, hearts, spades: the higher, then the lower
    devil: tuple[int, ...]  # top last
    stock: int


# A table's *counts* are bytes. Each column and the foundations give theirs as an int, and the ints are added.
# These are where each kind starts. By card: its copies' covers, each plus one, and their marks.
_COVERS, _PLACES = 0, len(RANK)
# By group: the cards that lie in each way that matters to a child, the heads, and the cards not unseen.
_EXPOSED, _NEAR, _FAR, _TAKEN, _HEADS, _SEEN = (2 * len(RANK) + at * _GROUPS for at in range(6))
_EMPTIES, _SINGLES, _SKIPPED, _DOWN, _TURNING, _BREAKS, _COUNTS = range(_SEEN + _GROUPS, _SEEN + _GROUPS + 7)


@lru_cache(4096)
def logit(table: Table) -> int:
    """The logarithm of the odds of winning, ONE_LOGIT to the unit."""
    homes = _homes(table.heights, table.devil, table.stock)
    parts = [_part(column, homes) for column in table.columns]
    counts = sum([part.lie.counts for part in parts], homes.counts).to_bytes(_COUNTS, "little")
    columns, to_deal = [], table.stock
    for part in parts:
        gets = to_deal > 0 and not part.lie.skipped
        to_deal -= gets
        columns.append(part.bag(counts, gets))
    suits = map(homes.suit_bag, range(4), repeat(counts))
    return log_odds(columns, suits, homes.whole_bag(counts), homes.deals * 2 + (counts[_TURNING] > 0))


def _counted(counts: bytearray) -> int:
    return int.from_bytes(counts, "little")


def _unseen(seen: int) -> int:
    return 4 - seen if seen < 4 else 0


class _Lie:
    """What a column is like, whatever the rest of the table."""

    def __init__(self, down: int, up: Cards) -> None:
        kinds = [_ON_HIDDEN if down else _KING_RUN if RANK[up[0]] == KING else _ON_FLOOR] if up else []
        for under, card in pairwise(up):
            in_order = _KING_RUN if kinds[-1] == _KING_RUN else _IN_RUN
            kinds.append(in_order if _GROUP[under] == _ABOVE[card] else _BREAK)
        self.cards: list[tuple[int, int, int, int]] = []  # last first: each with how it lies, cover, run
        counts = bytearray(_COUNTS)
        self.rows, self.skipped, breaks, length, over = 0, kinds[-1:] == [_KING_RUN], 0, 0, None
        for card, kind in zip(reversed(up), reversed(kinds), strict=True):
            offer = _EXPOSED if over is None else _TAKEN if over != _BREAK else _NEAR if breaks == 1 else _FAR
            cover, length = 0 if over is None else min(5, breaks + 1), length + 1 if over == _IN_RUN else 1
            counts[_COVERS + card] += cover + 1
            counts[_PLACES + card] += _MARK_BY_COVER[cover]
            counts[offer + _GROUP[card]] += 1
            counts[_SEEN + _GROUP[card]] += 1
            counts[_HEADS + _GROUP[card]] += _IN_RUN < kind < _KING_RUN
            self.cards.append((card, kind, cover, length))
            self.rows += LIES[kind, RANK[card] - 1, cover]
            breaks, over = breaks + (kind in (_BREAK, _ON_HIDDEN)), kind
        is_single = bool(up) and not breaks and not self.skipped
        counts[_EMPTIES:] = not (down or up), is_single, self.skipped, down, bool(down) and not up, breaks
        self.own, self.counts = bytes(counts), _counted(counts)


class _Homes:
    """What the foundations, the Devil's cards and the stock mean for each card, whatever the columns."""

    def __init__(self, heights: Heights, devil: Cards, stock: int) -> None:
        self._heights, self._stock, self.deals = heights, stock, min(7, (stock + 9) // 10)
        self._devils, self._suit_rows = len(devil), [0] * 4
        needed, needed_by, waits, waits_for = ([0] * len(RANK) for _ in range(4))
        reached = list(heights)
        for place, card in enumerate(reversed(devil)):
            rank, suit = RANK[card], card // KING
            on_lower = reached[suit * 2] >= rank
            height, reached[suit * 2 + on_lower] = reached[suit * 2 + on_lower], rank
            for other in range(suit * KING + height, card):
                needed_by[other] = needed_by[other] if needed[other] else place
                needed[other] += 1
            for other in range(card + 1, (suit + 1) * KING):
                waits[other], waits_for[other] = waits[other] + 1, place
            self._suit_rows[suit] += (
                GAP[place, max(0, rank - 1 - height), on_lower] + DEVIL_RANK[place, rank - 1]
            )
        for suit, (high, low) in enumerate(zip(heights[::2], heights[1::2], strict=True)):
            lead = KING - (min(heights[1], heights[7]) if RED[suit * KING] else min(heights[3], heights[5]))
            self._suit_rows[suit] += HEIGHTS[high, low] + HIGH[self.deals, high] + LOW[self.deals, low]
            self._suit_rows[suit] += HIGH_LEAD[high + lead,] + LOW_LEAD[low + lead,]

        # `away` is where a card's twin is, if it is in no column.
        self.away, self.need, self.wait, self.distance = ([0] * len(RANK) for _ in range(4))
        counts = bytearray(_COUNTS)
        for card, rank in enumerate(RANK):
            high, low = heights[card // KING * 2], heights[card // KING * 2 + 1]
            home, devils = (high >= rank) + (low >= rank), devil.count(card)
            self.away[card] = _HOME if home else _IN_DEVIL if devils else _UNSEEN
            counts[_PLACES + card] = home * _MARKS[_HOME] + devils * _MARKS[_IN_DEVIL]
            counts[_SEEN + _GROUP[card]] += home + devils
            if needed[card]:
                self.need[card] = (1, 3, 3, 5, 5, 5)[needed_by[card]] + (needed[card] + home + devils >= 2)
            if waits[card]:
                self.wait[card] = (3 if waits[card] + home >= 2 else 1) + (waits_for[card] > 1)
            if rank > (height := low if home else high):
                self.distance[card] = rank - 1 - height
        self.gone, self.counts = counts[_SEEN:_EMPTIES], _counted(counts)

    def suit_bag(self, suit: int, counts: bytes) -> int:
        high, low = self._heights[suit * 2], self._heights[suit * 2 + 1]
        first, end = suit * KING + low, (suit + 1) * KING
        places, needs = counts[_PLACES + first : _PLACES + end], self.need[first:end]
        return sum(map(_pair, _ranks(high, low, _STAGE[self.deals]), places, needs), self._suit_rows[suit])

    def whole_bag(self, counts: bytes) -> int:
        empties, _, skipped, down, turning, breaks = counts[_EMPTIES:]
        heads, seen, taken = counts[_HEADS:_SEEN], counts[_SEEN:_EMPTIES], counts[_TAKEN:_HEADS]
        deals, black, red = self.deals, _GROUP[KING - 1], _GROUP[2 * KING - 1]
        bag = STOCK[self._stock, skipped] + DOWN[down, deals] + TURNING[turning, deals]
        bag += DEVILS[self._devils, deals] + ALL_BREAKS[breaks, deals]
        bag += KINGS[empties, heads[black] + heads[red], _unseen(seen[black]) + _unseen(seen[red])]
        for ours, theirs in _GROUPS_AND_PARENTS:
            bag += sum(
                map(_demand, RANK, heads[ours], seen[ours], self.gone[theirs], seen[theirs], taken[theirs])
            )
        return bag


# Ace to Queen of each colour, and 2 to King of the other.
_GROUPS_AND_PARENTS = [
    (slice(_GROUP[ace], _GROUP[ace] + KING - 1), slice(_ABOVE[ace], _ABOVE[ace] + KING - 1))
    for ace in (0, KING)
]


@cache
def _demand(
    rank: int, heads: int, seen: int, parents_gone: int, parents_seen: int, parents_taken: int
) -> int:
    if not (heads or _unseen(seen)):
        return 0
    free, to_come = parents_seen - parents_gone - parents_taken, _unseen(parents_seen)
    shortage = SHORTAGE[max(0, heads - free + 3), rank - 1, to_come]
    return DEMAND[heads, _unseen(seen), parents_gone, to_come] + shortage


@cache
def _ranks(high: int, low: int, stage: int) -> list[tuple[int, int, int, int]]:
    return [(rank, max(0, rank - high), _FARNESS[rank - 1 - low], stage) for rank in range(low + 1, KING + 1)]


@cache
def _pair(of_rank: tuple[int, int, int, int], marks: int, need: int) -> int:
    rank, short, farness, stage = of_rank
    pair = _PAIRS.get(marks, 0)  # A made-up table may hold a card three times.
    return PAIR_DISTANCE[pair, short, farness] + PAIR_NEED[pair, need, stage] + PAIR_RANK[pair, rank - 1]


@cache
def _twin(is_head: bool, cover: int, distance: int, away: int) -> list[int]:
    """A card's TWIN row, by the count of its copies' covers."""
    twins = [away] * (cover + 2) + [4] * cover + [5] + [6] * 30
    return [TWIN[is_head, twin, distance, cover] for twin in twins]


class _Part:
    """A column beside some foundations: the rows that no other column can change, and the rest's keys."""

    def __init__(self, column: tuple[int, Cards], homes: _Homes) -> None:
        (down, up), lie, deals, distance = column, _lie(*column), homes.deals, homes.distance
        self.lie, self._down, self._last, rows = lie, down, up[-1:], lie.rows
        self._twins: list[tuple[int, list[int]]] = []
        self._heads: list[tuple[int, bool, bool, int]] = []
        for over, (card, kind, cover, length) in enumerate(lie.cards):
            is_head = _IN_RUN < kind < _KING_RUN
            rows += DEVIL[homes.need[card], homes.wait[card], is_head, cover]
            if up.count(card) == 2:
                rows += TWIN[is_head, 3, distance[card], cover]
            else:
                self._twins.append((card, _twin(is_head, cover, distance[card], homes.away[card])))
            if is_head:
                rows += _burial(card, up[: len(up) - over - 1], down, homes) + RUN[length - 1, RANK[card] - 1]
                self._heads.append((card, cover < 2, kind == _ON_FLOOR, homes.gone[_ABOVE[card]]))
        shape = 2 if lie.skipped else 3 if up else 0 if down else 1
        rows += BREAKS[lie.own[_BREAKS], down, deals]
        self._rows = rows + SHAPE[down, shape, False, deals], rows + SHAPE[down, shape, True, deals]

    def bag(self, counts: bytes, is_dealt_to: bool) -> int:
        bag, own = self._rows[is_dealt_to], self.lie.own
        for card in self._last:
            children = _unseen(counts[_SEEN + _ABOVE[card] - 2]) if RANK[card] > 1 else 0
            bag += LAST[RANK[card] - 1, children, is_dealt_to, self.lie.skipped]
        for card, rows in self._twins:
            bag += rows[counts[card]]
        for card, can_move, is_on_floor, gone in self._heads:
            if RANK[card] == KING:
                bag += KING_HEAD[counts[_EMPTIES], counts[_SINGLES], can_move, self._down]
            else:
                offers = slice(_EXPOSED + _ABOVE[card], _EMPTIES, _GROUPS)
                bag += _head(
                    counts[offers], own[offers], counts[_HEADS + _GROUP[card]], can_move, is_on_floor, gone
                )
        return bag


@cache
def _head(parents: bytes, beneath: bytes, heads: int, can_move: bool, is_on_floor: bool, gone: int) -> int:
    """From the counts of its parents, in the table and in its own column."""
    exposed, near, far, taken, _, _ = map(sub, parents, beneath)
    rivals = RIVALS[gone, beneath[-1], heads - 1, taken, is_on_floor]
    return PARENTS[_unseen(parents[-1]), exposed, near, far, can_move] + rivals


def _burial(card: int, beneath: Cards, down: int, homes: _Homes) -> int:
    """The rows for what lies beneath a head."""
    rank, distance = RANK[card], homes.distance
    count, lowest, own, nearest = 0, rank, 0, 6 if beneath else 7
    for other in beneath:
        if distance[other] < nearest:
            nearest = distance[other]
        if RANK[other] < rank:
            count, lowest = count + 1, min(lowest, RANK[other])
            if card - rank < other < card:
                own = max(own, 1 + (beneath.count(other) > 1 or homes.away[other] != _UNSEEN))
    return (
        BURIES[count, (rank - lowest + 1) // 2, own, down]
        + URGENT[nearest, distance[card], _STAGE[homes.deals]]
    )


_lie, _homes, _part = lru_cache(1024)(_Lie), lru_cache(128)(_Homes), lru_cache(2048)(_Part)
