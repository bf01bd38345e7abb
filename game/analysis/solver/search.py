"""The search for a win: attempt after attempt, each best first, with a queue for each deal of the stock.

The queues take turns, so that effort goes to every stage of the game. A position's priority worsens
as its *family* (all that came of one freshly dealt position) or its *lookalikes* (the same
foundations, stock and number of runs) are tried, so that no one idea uses up the budget.
"""

from collections.abc import Generator
from dataclasses import replace
from heapq import heappop, heappush, heapreplace
from math import sqrt
from random import Random

from game.engine import Move, Position
from game.engine.moves import DEAL

from ..codes import CARDS, FROM_DEVIL, codes
from .evaluation import Evaluation, Outlook, ScoredColumn
from .home import Home, Homes
from .moves import Breadth, Mover, ScoredColumns, TableChange
from .weights import SolverWeights

# The columns, the home, the cards left in stock, the moves that led here and the node before.
SearchNode = tuple[list[ScoredColumn], Home, int, tuple[Move, ...], "SearchNode | None"]
# A node not yet made: priority, tie-break, score, likeness, family, parent, and the change (None for a deal).
# A family is a shared count of the nodes tried in it.
Entry = tuple[float, int, float, int, list[int], SearchNode, TableChange | None]

_STAGES = 12  # The last is for an empty stock.
# A likeness is one number: the home's, the cards in stock and the runs.
_LIKENESS_STOCK, _LIKENESS_HOME = 128, 128 * 128

_FIRST_NODES = 6_000
_MOST_NODES = 32_000  # This is what bounds the memory.
# Attempts take these in turn. A thorough one pays only when few deals are left.
_EARLY_BREADTHS = Breadth.NARROW, Breadth.WIDE
_LATE_BREADTHS = Breadth.NARROW, Breadth.WIDE, Breadth.THOROUGH
_LATE_STOCK = 30
# How far later attempts stray: in a card's cost as a break, in crowding, and in the cost of early King runs.
_BREAK_NOISE, _CROWDING_NOISE, _SKIPPED_NOISE = 10, 1, 0.5


class Search:
    """Ends with a winning `line`, or with no line when it has run out of positions."""

    def __init__(self, position: Position, evaluation: Evaluation, breadth: Breadth) -> None:
        self.line: tuple[Move, ...] | None = None
        self._weights, self._is_narrow = evaluation.weights, breadth is Breadth.NARROW
        self._stock, self._devil_count = codes(reversed(position.stock)), len(position.devil)
        self._scored, homes = ScoredColumns(evaluation), Homes(position, evaluation.home_cost)
        self._mover = Mover(self._scored, homes, breadth)
        self._queues: list[list[Entry]] = [[] for _ in range(_STAGES)]
        self._seen: set[tuple[int, ...]] = set()
        self._tried: dict[int, int] = {}  # by likeness
        self._roots = [0.0]  # of every count so far: calling sqrt is slow under Pyodide
        self._order = 0  # counts down, so that of equal entries the newest is first

        columns = [self._scored.of(column) for column in position.columns]
        home, left = homes.first, len(self._stock)
        likeness = (
            home.number * _LIKENESS_HOME + left * _LIKENESS_STOCK + sum(column.runs for column in columns)
        )
        root: SearchNode = columns, home, left, (), None
        no_change: TableChange = (), home, 0, columns[0], 0, None
        self._queues[0 if left else -1].append((0, 0, 0, likeness, [0], root, no_change))

    def run(self) -> Generator[int, None, None]:
        """Yields the number of nodes tried in each turn."""
        while any(self._queues):
            for stage, queue in enumerate(self._queues):
                if queue:
                    yield self._take_turn(stage)
                    if self.line is not None:
                        return

    def _take_turn(self, stage: int) -> int:
        weights, queue, is_endgame = self._weights, self._queues[stage], stage == _STAGES - 1
        turn = weights.endgame_turn if is_endgame else weights.turn + weights.turn_per_deal * min(stage, 7)
        nodes, last_node, last_score = 0, None, 0.0
        while turn > 0 and (taken := self._take_best(queue, is_endgame)):
            node, score, likeness, family = taken
            columns, home, left, _, parent = node
            if not (likeness % _LIKENESS_HOME or home.devil):
                self.line = self._line_to(node)
                break
            nodes += 1
            if forced := self._mover.forced(columns, home, left):
                self._queue_changes(queue, [forced], node, score, likeness, family)
            else:
                changes = self._mover.changes(columns, home, left)
                self._queue_changes(queue, changes, node, score, likeness, family)
                if left:
                    self._queue_deal(stage, node, family)
                # An endgame that keeps improving does not use up the turn.
                if left or parent is not last_node or score >= last_score:
                    turn -= 1
            last_node, last_score = node, score
        return nodes

    def _take_best(
        self, queue: list[Entry], is_endgame: bool
    ) -> tuple[SearchNode, float, int, list[int]] | None:
        """The best new node of a queue, with its score, likeness and family. Counts it as tried."""
        weights, tried, seen, roots = self._weights, self._tried, self._seen, self._roots
        per_family = weights.endgame_family_crowding if is_endgame else weights.family_crowding
        while queue:
            priority, order, score, likeness, family, parent, change = queue[0]
            lookalikes = tried[likeness] if likeness in tried else 0  # noqa: SIM401 (calls are slow)
            now = score + per_family * roots[family[0]] + weights.likeness_crowding * roots[lookalikes]
            if now > priority + weights.staleness:
                heapreplace(queue, (now, order, score, likeness, family, parent, change))
                continue
            heappop(queue)
            if change:
                moves, home, source, source_column, target, target_column = change
                columns, left = parent[0][:], parent[2]
                columns[source] = source_column
                if target_column:
                    columns[target] = target_column
            else:
                moves, home = (DEAL,), parent[1]
                columns, left = self._dealt(parent[0], parent[2])
            # Which twin holds which tail cannot matter in an endgame. A narrow search assumes it never does.
            if is_endgame or self._is_narrow:
                key = likeness, *[column.head_key for column in columns]
            else:
                key = likeness, *[column.key for column in columns]
            if key not in seen:
                seen.add(key)
                roots.append(sqrt(len(roots)))
                family[0] += 1
                tried[likeness] = lookalikes + 1
                return (columns, home, left, moves, parent), score, likeness, family
        return None

    def _queue_changes(
        self,
        queue: list[Entry],
        changes: list[TableChange],
        node: SearchNode,
        score: float,
        likeness: int,
        family: list[int],
    ) -> None:
        weights, tried, roots, order = self._weights, self._tried, self._roots, self._order
        columns, home, left, _, _ = node
        crowding = (weights.family_crowding if left else weights.endgame_family_crowding) * roots[family[0]]
        per_skipped = weights.skipped + weights.skipped_per_stock_card * left
        for change in changes:
            _, new_home, at, column, to, target = change
            old = columns[at]
            new_score, new_likeness = score + column.cost - old.cost, likeness + column.runs - old.runs
            skipped = column.is_skipped - old.is_skipped
            if target:
                old = columns[to]
                new_score += target.cost - old.cost
                if not old.bit:
                    new_likeness, skipped = new_likeness + 1, skipped + 1
            if skipped:
                new_score += per_skipped * skipped
            if new_home is not home:
                new_score += new_home.cost - home.cost
                new_likeness += (new_home.number - home.number) * _LIKENESS_HOME
            priority = new_score + crowding
            if new_likeness in tried:
                priority += weights.likeness_crowding * roots[tried[new_likeness]]
            order -= 1
            heappush(queue, (priority, order, new_score, new_likeness, family, node, change))
        self._order = order

    def _queue_deal(self, stage: int, node: SearchNode, family: list[int]) -> None:
        weights, home = self._weights, node[1]
        columns, left = self._dealt(node[0], node[2])
        score, runs, skipped = home.cost, 0, 0
        for column in columns:
            score += column.cost
            runs += column.runs
            if column.is_skipped:
                skipped += 1
        per_skipped = weights.skipped + weights.skipped_per_stock_card * left
        score += weights.stock_card * left + per_skipped * skipped
        score += weights.sibling_crowding * self._roots[family[0]]
        likeness = home.number * _LIKENESS_HOME + left * _LIKENESS_STOCK + runs
        self._order -= 1
        queue = self._queues[min(stage + 1, _STAGES - 2) if left else -1]
        heappush(queue, (score, self._order, score, likeness, [0], node, None))

    def _dealt(self, columns: list[ScoredColumn], left: int) -> tuple[list[ScoredColumn], int]:
        made, stock, dealt = self._scored.made, self._stock, []
        for column in columns:
            if left and not column.is_skipped:
                left -= 1
                place = column.key + stock[left]
                column = made[place] if place in made else self._scored.add(column, stock[left])
            dealt.append(column)
        return dealt, left

    def _line_to(self, node: SearchNode | None) -> tuple[Move, ...]:
        """The moves that lead to a node, with the Devil's put back in."""
        path = []
        while node:
            path.append(node)
            node = node[4]
        line: list[Move] = []
        devil_count = self._devil_count
        for _, home, _, moves, _ in reversed(path):
            line += moves + FROM_DEVIL * (devil_count - len(home.devil))
            devil_count = len(home.devil)
        return tuple(line)


def attempting(position: Position, weights: SolverWeights) -> Generator[int, None, tuple[Move, ...] | None]:
    """Search after search, each bounded in size and unlike the last.

    Yields the nodes done since its last yield. Returns a win, or None once every position is tried.
    """
    outlook = Outlook(position)
    breadths = list(_LATE_BREADTHS if len(position.stock) <= _LATE_STOCK else _EARLY_BREADTHS)
    if not position.stock:
        breadths = [Breadth.THOROUGH]
    # Python promises the sequence of random() for an integer seed.
    evaluation, most_nodes, random = Evaluation(outlook, weights), _FIRST_NODES, Random(0)
    while True:
        breadth = breadths.pop(0)
        line, ran_out = yield from _bounded(Search(position, evaluation, breadth), most_nodes)
        if line is not None or (ran_out and breadth is Breadth.THOROUGH):
            return line
        if not ran_out:
            breadths.append(breadth)
        elif Breadth.THOROUGH not in breadths:
            breadths.append(Breadth.THOROUGH)
        evaluation, most_nodes = _shaken(outlook, weights, random), min(2 * most_nodes, _MOST_NODES)


def _bounded(search: Search, most_nodes: int) -> Generator[int, None, tuple[tuple[Move, ...] | None, bool]]:
    """Runs a search. Returns its line if any, and whether it ended by itself."""
    for nodes in search.run():
        yield nodes
        most_nodes -= nodes
        if most_nodes < 0:
            return search.line, False
    return search.line, True


def _shaken(outlook: Outlook, weights: SolverWeights, random: Random) -> Evaluation:
    def around_zero(most: float) -> float:
        return most * (2 * random.random() - 1)

    spread = 1 + _CROWDING_NOISE * random.random()
    weights = replace(
        weights,
        family_crowding=weights.family_crowding * spread,
        endgame_family_crowding=weights.endgame_family_crowding * spread,
        likeness_crowding=weights.likeness_crowding * spread,
        staleness=weights.staleness * spread,
        skipped_per_stock_card=weights.skipped_per_stock_card + around_zero(_SKIPPED_NOISE),
    )
    return Evaluation(outlook, weights, [around_zero(_BREAK_NOISE) for _ in CARDS])
