"""A search against a dealer who may turn up any unseen card.

It is told which cards are unseen and never their order, so what it finds gives nothing away.
"""

from collections.abc import Hashable, Iterator
from functools import reduce
from operator import attrgetter

from game.engine import Move, Position
from game.engine.moves import DEAL
from game.engine.steps import Work

from .codes import BIT, CHILDREN, CODE, FROM_DEVIL, GO_HOME, KINGS, RANK, SHIFT, SPLIT, Cards, Moves, codes
from .solver.home import Home, Homes

_UNSEEN = -1
_HEAD_ID = attrgetter("head_id")
_NODES_IN_A_STEP = 1_000


class _Stack:
    """A column as a card on a shorter stack. Within one search, equal stacks are one object."""

    __slots__ = ("_above", "below", "bit", "card", "head", "head_id", "is_skipped", "run", "takes")

    def __init__(self, below: "_Stack | None" = None, card: int = _UNSEEN) -> None:
        self._above: dict[int | _Stack, _Stack] = {}  # by a card, or by the stack whose cards moved here
        self.below, self.card = below or self, card
        self.head: _Stack = self  # the stack that ends at the head of the last run
        self.bit = self.run = 0 if card == _UNSEEN else BIT[card]
        self.takes: int = CHILDREN[card] if self.bit else 0 if below else KINGS
        self.is_skipped: bool = False
        if below and below.takes & self.bit:
            self.is_skipped = below.is_skipped or not below.bit
            if below.bit:
                self.head, self.run = below.head, below.run | self.bit
        self.head_id = id(self.head)

    def add(self, card: int) -> "_Stack":
        if card not in self._above:
            self._above[card] = _Stack(self, card)
        return self._above[card]

    def taking(self, source: "_Stack") -> "_Stack":
        """This stack with the cards of another that fit on it."""
        if source not in self._above:
            rest = self if source.bit & self.takes else self.taking(source.below)
            self._above[source] = rest.add(source.card)
        return self._above[source]


# The columns, the foundations, the count of the stock, and the unseen cards, highest first.
_Table = tuple[list[_Stack], Home, int, Cards]
# The moves, the tables that may come of them, and whether nothing else is worth trying.
_Option = tuple[Moves, list[_Table], bool]


class WinSearch:
    """Looks for a win whatever the dealer does. It can miss one, and never claims an uncertain one."""

    def __init__(self, position: Position) -> None:
        self._limit = self._dead_ends = self._most_dead_ends = 0
        self._settled: dict[Hashable, bool] = {}
        self._homes, self._empty = Homes(position), _Stack()
        stacks = [
            reduce(_Stack.add, (_UNSEEN,) * len(down) + codes(up), self._empty)
            for down, up in position.columns
        ]
        self.start: _Table = stacks, self._homes.first, len(position.stock), self._unseen(position)

    @property
    def nodes(self) -> int:
        return len(self._settled)

    def _unseen(self, position: Position) -> Cards:
        return codes(sorted(sum((down for down, _ in position.columns), position.stock), reverse=True))

    def _is_goal(self, table: _Table) -> bool:
        return not table[1].takes  # Every foundation is complete.

    def _forced(self, home: Home) -> int:
        """The cards that go home with no other move tried."""
        return home.spent

    def dealt(self, table: _Table) -> _Table:
        stacks, home, stock, unseen = table
        dealt = [at for at, stack in enumerate(stacks) if not stack.is_skipped][:stock]
        covered = [stack.add(_UNSEEN) if at in dealt else stack for at, stack in enumerate(stacks)]
        return covered, home, stock - len(dealt), unseen

    def deciding(self, most_nodes: int, most_dead_ends: int) -> Work[bool | None]:
        """`_wins` from the start, in short steps. It can be asked again with higher limits, and goes on.

        A search that succeeds meets few dead ends, however many nodes it takes. One that fails meets many.
        """
        found, self._most_dead_ends = self._settled.get(_key(self.start)), most_dead_ends
        while found is None and self.nodes < most_nodes and self._dead_ends < most_dead_ends:
            self._limit = min(self.nodes + _NODES_IN_A_STEP, most_nodes)
            found = self._wins(self.start)
            yield None
        return found

    def _wins(self, table: _Table) -> bool | None:
        """Whether some choice wins whatever comes of it. None if a limit was reached first."""
        if (won := self._settled.get(key := _key(table))) is not None:
            return won
        if len(self._settled) >= self._limit or self._dead_ends >= self._most_dead_ends:
            return None
        won = self._is_goal(table)
        for _, outcomes, is_forced in () if won else self._choices(table):
            for outcome in outcomes:
                if not (won := self._wins(outcome)):
                    break
            if won is None:
                return None
            if won or is_forced:
                break
        self._settled[key] = bool(won)
        self._dead_ends += not won
        return won

    def real_moves(self, position: Position) -> Iterator[Move]:
        """Follows the choices that won, with the cards as they really come."""
        table, moves = self.start, Moves()
        while True:
            for move in moves + FROM_DEVIL * (len(position.devil) - len(table[1].devil)):
                position = position.play(move)
                yield move
            if position.is_won:
                return
            moves, outcomes = next(
                (moves, outcomes)
                for moves, outcomes, _ in self._choices(table)
                if all(self._settled.get(_key(outcome)) for outcome in outcomes)
            )
            table = outcomes[0] if moves else next(each for each in outcomes if _shows(position, each[0]))

    def _choices(self, table: _Table) -> Iterator[_Option]:
        """The likeliest first. Each makes progress, so the search cannot loop."""
        stacks, home, stock, unseen = table
        wanted, forced = 0, self._forced(home)
        for at, stack in enumerate(stacks):
            wanted |= stack.takes
            if stack.bit & forced and (after := self._homes.with_card(home, stack.card)):
                yield GO_HOME[at], [(_with(stacks, at, stack.below), after, stock, unseen)], True
        for at, stack in enumerate(stacks):
            if stack.head.bit & wanted and not stack.is_skipped:
                to, shifted = _shifted(stacks, at, stack.head, stack.head.below)
                yield SHIFT[at][to], [(shifted, home, stock, unseen)], False
        # A card that was dealt or turned up stays unseen until now, so that the orders of several can meet.
        for at, stack in enumerate(stacks):
            if not stack.bit and stack is not self._empty:
                turned = [
                    (_with(stacks, at, stack.below.add(card)), home, stock, unseen[:n] + unseen[n + 1 :])
                    for n, card in enumerate(unseen)
                ]
                yield (), turned, True
        if home.devil_fits:
            yield (), [(stacks, self._homes.with_devils_card(home), stock, unseen)], False
        if stock:
            yield (DEAL,), [self.dealt(table)], False
        for _, at, part, tail in sorted(_ways_home(stacks, home.takes, wanted)):
            if after := self._homes.with_card(home, part.card):
                if tail:
                    to, shifted = _shifted(stacks, at, tail, part.below)
                    yield SPLIT[at][to], [(shifted, after, stock, unseen)], False
                else:
                    yield GO_HOME[at], [(_with(stacks, at, part.below), after, stock, unseen)], False


class TurnSearch(WinSearch):
    """With no deal to come, looks for a way to turn a card that leaves the Devil's cards their room.

    Unlike the search for a win it misses nothing, so finding none proves the game lost.
    """

    def _unseen(self, position: Position) -> Cards:
        return ()

    def _is_goal(self, table: _Table) -> bool:
        return any(not stack.bit and stack is not self._empty for stack in table[0])

    def _forced(self, home: Home) -> int:
        return home.safe


def _key(table: _Table) -> Hashable:
    stacks, home, stock, unseen = table
    if stock:
        return home, unseen, stock, *stacks
    # With no deal to come, neither the order of the columns matters, nor which twin holds which tail.
    return home, unseen, *sorted(map(_HEAD_ID, stacks))


def _shows(position: Position, stacks: list[_Stack]) -> bool:
    """Whether the last cards that the search has seen are the real ones."""
    pairs = zip(position.columns, stacks, strict=True)
    return all(CODE[column.up[-1]] == stack.card for column, stack in pairs if stack.bit)


def _ways_home(
    stacks: list[_Stack], fitting: int, wanted: int
) -> Iterator[tuple[int, int, _Stack, _Stack | None]]:
    """Each card of a last run that can go home: its rank, column, stack, and the tail to move first."""
    for at, part in enumerate(stacks):
        tail = None
        while part.run & fitting:
            if part.bit & fitting and (tail is None or tail.bit & wanted):
                yield RANK[part.card], at, part, tail
            if part is part.head:
                break
            part, tail = part.below, part


def _with(stacks: list[_Stack], at: int, stack: _Stack) -> list[_Stack]:
    changed = stacks[:]
    changed[at] = stack
    return changed


def _shifted(stacks: list[_Stack], at: int, first: _Stack, left: _Stack) -> tuple[int, list[_Stack]]:
    """The first column that takes another's cards from `first` on, and all the columns after that move."""
    to = 0
    while not stacks[to].takes & first.bit:
        to += 1
    changed = stacks[:]
    changed[at], changed[to] = left, stacks[to].taking(stacks[at])
    return to, changed
