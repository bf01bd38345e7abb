"""The search's columns, each made and scored only once, and the moves that it tries between deals."""

from enum import Enum, auto

from game.engine import Column, Move
from game.engine.cards import KING

from ..codes import BIT, CHILD_KIND_BIT, GO_HOME, KIND_BIT, KING_KINDS, RANK, SHIFT, SPLIT, codes
from .evaluation import Evaluation, ScoredColumn
from .home import Home, Homes

_FACE_DOWN = 64  # added to a card in a key
_KEYS_FOR_A_COLUMN = 128

# The moves as the engine writes them (Devil's cards apart), the new home, and the source's and the
# target's index and new column. The last is None if no card goes to a column.
TableChange = tuple[tuple[Move, ...], Home, int, ScoredColumn, int, ScoredColumn | None]


class Breadth(Enum):
    """How much is tried while stock remains. With none, all three come to nearly the same."""

    # A run is split only to send the card under the split home, and goes to the first parent.
    NARROW = auto()
    # It may go to any parent.
    WIDE = auto()
    # Everything, but for what provably cannot matter: to run out of positions proves a loss.
    THOROUGH = auto()


class ScoredColumns:
    """Makes the columns of one search."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        # What `add` and `shift` have returned. The search looks here first, to save the call.
        self.made: dict[int, ScoredColumn] = {}  # by `below.key + card`
        self.shifted: dict[tuple[ScoredColumn, ScoredColumn], tuple[ScoredColumn, ScoredColumn]] = {}
        self.empty = empty = ScoredColumn()
        empty.bit = empty.key = empty.head_key = empty.run = empty.runs = empty.offers = 0
        empty.head_kind = empty.run_cards = empty.cards = empty.pairs = 0
        empty.is_up, empty.is_skipped, empty.takes = True, False, KING_KINDS
        empty.lowest, empty.burden, empty.cost = KING, 0.0, 0.0

    def of(self, real: Column) -> ScoredColumn:
        column = self.empty
        for at, card in enumerate(codes(real.cards)):
            column = self.add(column, card, is_up=at >= len(real.down))
        return column

    def turned(self, column: ScoredColumn) -> ScoredColumn:
        """The column with its last card face up."""
        return column if column.is_up else self.add(column.below, column.card)

    def shift(self, source: ScoredColumn, target: ScoredColumn) -> tuple[ScoredColumn, ScoredColumn]:
        """Both columns, after the run that fits has moved from one to the other."""
        rest, built, carried = source.below, target, [source.card]
        while not target.takes & KIND_BIT[carried[-1]]:
            carried.append(rest.card)
            rest = rest.below
        for card in reversed(carried):
            built = self.made.get(built.key + card) or self.add(built, card)
        both = self.shifted[source, target] = self.turned(rest), built
        return both

    def add(self, below: ScoredColumn, card: int, is_up: bool = True) -> ScoredColumn:
        place = below.key + card if is_up else below.key + card + _FACE_DOWN
        made = self.made
        if place in made:
            return made[place]
        column = made[place] = ScoredColumn()
        column.key = len(made) * _KEYS_FOR_A_COLUMN
        bit, rank, evaluation = BIT[card], RANK[card], self._evaluation
        if below.takes & KIND_BIT[card] and below.is_up and below.bit and is_up:
            column.head_key, column.run, column.runs = below.head_key, below.run + 1, below.runs
            column.head_kind, column.offers = below.head_kind, below.offers | KIND_BIT[card]
            column.is_skipped, column.run_cards = below.is_skipped, below.run_cards | bit
            column.cost = below.cost + evaluation.link_cost(below, card)
        else:
            column.head_key, column.run, column.runs = column.key, 1, below.runs + 1
            column.head_kind = column.offers = KIND_BIT[card]
            column.run_cards = bit
            column.is_skipped = rank == KING and is_up and not below.bit
            column.cost = below.cost + evaluation.head_cost(below, card, is_up)
        column.below, column.card, column.bit = below, card, bit
        column.is_up, column.takes = is_up, CHILD_KIND_BIT[card]
        column.cards = below.cards | bit
        column.pairs = below.pairs | bit if below.cards & bit else below.pairs
        column.lowest = rank if rank < below.lowest else below.lowest
        column.burden = below.burden + evaluation.burden[card]
        return column


class Mover:
    """Lists the moves of one search."""

    def __init__(self, scored: ScoredColumns, homes: Homes, breadth: Breadth) -> None:
        self._scored, self._homes = scored, homes
        self._thorough, self._any_parent = breadth is Breadth.THOROUGH, breadth is not Breadth.NARROW

    def forced(self, columns: list[ScoredColumn], home: Home, stock_left: int) -> TableChange | None:
        """A foundation move so harmless that no other need be tried."""
        harmless = home.safe if self._thorough else home.spent
        for at, column in enumerate(columns):
            if column.bit & harmless:
                rest = self._scored.turned(column.below)
                if self._thorough and stock_left and _may_change_deals(column, rest):
                    continue
                if after := self._homes.with_card(home, column.card):
                    return GO_HOME[at], after, at, rest, 0, None
        return None

    def changes(self, columns: list[ScoredColumn], home: Home, stock_left: int) -> list[TableChange]:
        shifted, turned = self._scored.shifted, self._scored.turned
        every_shift = self._thorough and stock_left
        found: list[TableChange] = []
        home_takes, taken = home.takes, 0
        for at, column in enumerate(columns):
            taken |= column.takes
            if column.bit & home_takes and (after := self._homes.with_card(home, column.card)):
                found.append((GO_HOME[at], after, at, turned(column.below), 0, None))
        if home.devil_fits:
            found.append(((), self._homes.with_devils_card(home), 0, columns[0], 0, None))

        tails = taken if every_shift else taken & home.children
        for at, column in enumerate(columns):
            movable = column.head_kind & taken
            if column.offers & tails and (every_shift or column.run_cards & home_takes):
                movable |= column.offers & tails
            if not movable:
                continue
            if column.is_skipped and not stock_left:
                movable &= ~KING_KINDS  # With no deal to come, empty columns are all alike.
            for to, target in enumerate(columns):
                if not (kinds := target.takes & movable):
                    continue
                rest, built = shifted.get((column, target)) or self._scored.shift(column, target)
                if every_shift or kinds == column.head_kind:
                    found.append((SHIFT[at][to], home, at, rest, to, built))
                elif rest.bit & home_takes and (after := self._homes.with_card(home, rest.card)):
                    found.append((SPLIT[at][to], after, at, turned(rest.below), to, built))
                # Which column a King takes decides what the deals lay where.
                if not (stock_left and (self._any_parent or kinds & KING_KINDS)):
                    movable ^= kinds
                    if not movable:
                        break
        return found


def _may_change_deals(column: ScoredColumn, rest: ScoredColumn) -> bool:
    """Whether taking a column's last card away could bear on which columns the deals skip."""
    return column.run == 1 and (RANK[column.card] == KING or not rest.bit or rest.is_skipped)
