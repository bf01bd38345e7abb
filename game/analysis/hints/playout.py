"""A quick playout: no search, only the move that it likes best, so a whole game takes some sixty steps.

It judges nothing by itself. How it fares from a table shows tangles that the network overlooks.

A run is an int with a bit for each card, four to a rank with the black ones first: so its head is its
highest bit and its end its lowest. A column is a list of runs, and each face-down card is a run of its own.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

from game.engine.cards import KING

from ..codes import CARDS, RANK, RED, Cards, Heights

# How much it likes to send a card home: one that nothing needs, the head of a run, one that the Devil's next
# card waits for. Then to move a whole run, the gain for either if it uncovers a card, and the most by chance.
SAFE, LIFTS, NEEDED, SHIFTS, OPENS, STRAYING = 1000, 100, 60, 110, 20, 300
MULTIPLIER, MODULUS = 2187, 65537  # of its random numbers, which must be alike everywhere

_BIT = [1 << 4 * (RANK[card] - 1) + (0, 2, 3, 1)[card // KING] for card in CARDS]
_SUIT_AND_HEIGHT = {_BIT[card]: divmod(card, KING) for card in CARDS}
_KINGS = _BIT[KING - 1]  # A run is a King's if it is no less than this.
_ALL_KINGS = 15 * _KINGS
_ONE_OF_A_KIND, _BLACK = (sum(bits << at for at in range(0, 4 * KING, 4)) for bits in (0b0101, 0b0011))
# By a bit's length: the cards of its colour and rank, and its parents.
_KIND = [0, *(3 << (at & ~1) for at in CARDS)]
_PARENTS = [0, *(3 << (at & ~1 ^ 2) + 4 if at < 4 * (KING - 1) else 0 for at in CARDS)]
# By colour, and a foundation of the other colour: the cards that no card left could want to lie on.
_UNWANTED = [
    [sum(_BIT[c] for c in CARDS if RED[c] == red and RANK[c] <= low + 2) for low in range(KING + 1)]
    for red in (False, True)
]


@lru_cache(4096)
def _fitting(suit: int, high: int, low: int, devil: Cards) -> tuple[int, int, int]:
    """A suit's cards that fit and leave its Devil's room; of those, the lower one's and the needed."""
    takes = on_lower = needed = 0
    is_next, devil = (
        bool(devil) and devil[-1] // KING == suit,
        tuple(card for card in devil if card // KING == suit),
    )
    for is_lower, height in enumerate((high, low)):
        reached = [high + 1, low] if height == high else [high, low + 1]
        for card in reversed(devil):
            at = reached[0] >= RANK[card]
            if reached[at] >= RANK[card]:
                break
            reached[at] = RANK[card]
        else:
            bit = _BIT[suit * KING + height] if height < KING else 0
            takes, on_lower = takes | bit, bit * is_lower
            if is_next and height + 1 < RANK[devil[-1]] and (not is_lower or high >= RANK[devil[-1]]):
                needed |= bit
    return takes, on_lower, needed


class Playout:
    """One game. The last of `devil` is the next to go up, and each of `columns` starts from the floor."""

    def __init__(self, columns: list[list[int]], heights: Heights | list[int], devil: Cards) -> None:
        self._columns, self._heights, self._devil = columns, list(heights), devil
        self._suits = self._survey()

    @classmethod
    def laid(cls, piles: Iterable[tuple[Cards, Cards]], heights: Heights, devil: Cards) -> "Playout":
        """From each column's face-down and face-up cards."""
        columns = []
        for down, up in piles:
            columns.append([_BIT[card] for card in (*down, *up[:1])])
            for card in up[1:]:
                _lay(columns[-1], card)
        return cls(columns, heights, devil)

    def wins(self, seed: int) -> bool:
        """Whether it gets the table sorted, with no deal to come. This game stays as it is."""
        copy = Playout([column[:] for column in self._columns], self._heights, self._devil)
        copy.play(seed, to_win=True)
        return copy._is_sorted()

    def deal(self, stock: list[int]) -> None:
        for column in self._columns:
            if stock and (len(column) != 1 or column[0] < _KINGS):
                _lay(column, stock.pop())

    def play(self, seed: int = 0, *, to_win: bool = False) -> None:
        """Makes moves until there are none. A seed of 0 takes the best liked each time; any other strays."""
        columns, heights = self._columns, self._heights
        takes, safe, needed = self._settle()
        runs = [column[-1] if column else 0 for column in columns]
        ends = [run & -run for run in runs]
        while not (to_win and self._is_sorted()):
            showing = reduce(or_, ends)
            # Every card of a kind that some column ends with. What lies on such a card has somewhere to go.
            kinds = ((showing | showing >> 1) & _ONE_OF_A_KIND) * 3
            black = kinds & _BLACK
            wanted, free = black >> 2 | (kinds ^ black) >> 6 | (_ALL_KINGS if 0 in runs else 0), takes & kinds
            best, source, going, at = -1, 0, 0, -1
            for run in runs:
                at += 1
                # A run's head is more than half of it. A King on the floor stays there.
                if run & wanted > run >> 1 and ((is_raised := len(columns[at]) > 1) or run < _KINGS):
                    seed = seed * MULTIPLIER % MODULUS
                    if (liking := SHIFTS + OPENS * is_raised + seed % STRAYING) > best:
                        best, source, going = liking, at, 0
                fitting = run & free
                while fitting:
                    card = fitting & -fitting
                    fitting ^= card
                    if card & safe:
                        liking = SAFE
                    elif card > run >> 1:
                        liking = LIFTS + OPENS * (len(columns[at]) > 1)
                    else:
                        liking = NEEDED if card & needed else 0
                    seed = seed * MULTIPLIER % MODULUS
                    if (liking := liking + seed % STRAYING) > best:
                        best, source, going = liking, at, card
            if best < 0:
                return
            column = columns[source]
            if moved := runs[source] & going - 1:
                parents = showing & (_KIND[going.bit_length()] if going else _PARENTS[moved.bit_length()])
                target = (
                    ends.index(parents)
                    if not parents or ends.count(parents) == 1
                    else self._best(ends, parents)
                )
                runs[target], ends[target] = runs[target] | moved, ends[source]
                columns[target][-1:] = (runs[target],)
            column[-1] ^= moved | going
            if not column[-1]:
                column.pop()
            runs[source] = run = column[-1] if column else 0
            ends[source] = run & -run
            if going:
                suit, height = _SUIT_AND_HEIGHT[going]
                heights[2 * suit + (heights[2 * suit] != height)] += 1
                self._suits[suit] = _fitting(suit, heights[2 * suit], heights[2 * suit + 1], self._devil)
                takes, safe, needed = self._settle()

    def _is_sorted(self) -> bool:
        return not self._devil and max(map(len, self._columns)) <= 1

    def _best(self, ends: list[int], parents: int) -> int:
        """Of the columns that end with one of these: a King's run, or else where least is buried."""
        targets = [
            (len(each) - _is_kings(each), at) for at, each in enumerate(self._columns) if ends[at] & parents
        ]
        return min(targets)[1]

    def _settle(self) -> tuple[int, int, int]:
        """Sends up the Devil's cards that fit. Gives the cards that may go home, the safe and the needed."""
        heights = self._heights
        while self._devil:
            suit, height = divmod(self._devil[-1], KING)
            if height != heights[2 * suit] and height != heights[2 * suit + 1]:
                break
            heights[2 * suit + (heights[2 * suit] != height)] += 1
            self._devil = self._devil[:-1]
            self._suits = self._survey()
        clubs, diamonds, hearts, spades = self._suits
        unwanted = _UNWANTED[0][heights[3]] & _UNWANTED[0][heights[5]]
        unwanted |= _UNWANTED[1][heights[1]] & _UNWANTED[1][heights[7]]
        return (
            clubs[0] | diamonds[0] | hearts[0] | spades[0],
            (clubs[1] | diamonds[1] | hearts[1] | spades[1]) & unwanted,
            clubs[2] | diamonds[2] | hearts[2] | spades[2],
        )

    def _survey(self) -> list[tuple[int, int, int]]:
        return [*map(_fitting, range(4), self._heights[::2], self._heights[1::2], (self._devil,) * 4)]


def _is_kings(column: list[int]) -> bool:
    return len(column) == 1 and column[0] >= _KINGS


def _lay(column: list[int], card: int) -> None:
    bit = _BIT[card]
    if column and _PARENTS[bit.bit_length()] & column[-1] & -column[-1]:
        column[-1] |= bit
    else:
        column.append(bit)
