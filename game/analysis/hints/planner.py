"""Searches the tables that can be reached before the next deal, best score first.

The search is limited by a count rather than a clock, and uses whole numbers only, so a view gets the same
plan on every machine. A card that a plan turns up stays unknown for the rest of that plan: nothing moves
onto it or off it.
"""

from heapq import heappop, heappush

from game.engine import Move
from game.engine.moves import DEAL

from ..codes import Moves
from .columns import SeenColumn, SeenColumns
from .homes import SeenHome, SeenHomes
from .steps import steps_from
from .view import View
from .weights import Weights

# A hint's search stops when it has tried this many steps without finding a better table.
PATIENCE = 1_200
# With no deal to fall back on, it pays to look this many times as long.
_ENDING_PATIENCE = 3
# No search tries more steps than this, which is what bounds a hint's time.
MOST_STEPS = 9_000


class Node:
    """A table that the search has reached. Its score counts from the first table's."""

    __slots__ = ("columns", "depth", "home", "moves", "number", "parent", "score")

    def __init__(
        self,
        columns: tuple[SeenColumn, ...],
        home: SeenHome,
        score: int = 0,
        number: int = 0,
        parent: "Node | None" = None,
        moves: Moves = (),
    ) -> None:
        self.columns, self.home, self.score, self.parent, self.moves = columns, home, score, parent, moves
        self.number = number  # how many steps had been tried when it was found
        self.depth: int = parent.depth + 1 if parent else 0

    def path(self) -> list["Node"]:
        """The table after each step that leads here."""
        return [*self.parent.path(), self] if self.parent else []

    def line(self) -> Moves:
        return sum((node.moves for node in self.path()), ())

    def touches(self) -> int:
        """A bit for each column and suit that its last step changed, and one for the Devil's Six."""
        ours, before = (
            (
                *node.columns,
                *zip(node.home.heights[::2], node.home.heights[1::2], strict=True),
                node.home.devil,
            )
            for node in (self, self.parent or self)
        )
        return sum(1 << at for at, part in enumerate(ours) if part != before[at])

    def turns_a_card(self) -> bool:
        return any(column.face_down and not column.bit for column in self.columns)

    def is_sorted(self) -> bool:
        """Every card is in a run on the floor. With no stock, the lowest can then always go home."""
        return not self.home.devil and not any(column.breaks or column.face_down for column in self.columns)


class Planner:
    def __init__(self, view: View, weights: Weights) -> None:
        self.stock, self._persistence = len(view.stock), weights.persistence
        self._columns, self._homes = SeenColumns(view, weights), SeenHomes(view, weights)
        self.root = Node(self._columns.first, self._homes.first)
        self._children: dict[Node, list[Node]] = {}
        self.nodes = [self.root]
        self.tried = 0
        self._seen = {(self.root.columns, self.root.home)}

    def best(self, patience: int) -> Node:
        """The table with the best score, or the first one found that is as good as won."""
        best, queue = self.root, [(0, 0, self.root)]
        patience *= 1 if self.stock else _ENDING_PATIENCE
        while queue and self.tried < MOST_STEPS and self.tried - best.number < patience:
            node = heappop(queue)[2]
            if not self.stock and node.is_sorted():
                return node
            for child in self.expand(node):
                heappush(queue, (-child.score - child.depth * self._persistence, -child.number, child))
                # With no deal to fall back on, any move is better than none.
                if child.score > best.score or not (self.stock or best.parent):
                    best = child
        return best

    def expand(self, node: Node) -> list[Node]:
        """The new tables that are one step on."""
        if node in self._children:
            return self._children[node]
        children = self._children[node] = []
        seen, doomed, base = self._seen, self.root.home.doomed, node.score - node.home.score
        steps = steps_from(node.columns, node.home, self.stock, self._columns, self._homes)
        for tried, (moves, home, source, left, target, grown) in enumerate(steps, self.tried + 1):
            if home.doomed and not doomed:
                continue
            columns = list(node.columns)
            score = base + home.score + left.score - columns[source].score
            columns[source] = left
            score += grown.score - columns[target].score
            columns[target] = grown
            known = len(seen)
            seen.add((table := tuple(columns), home))
            if len(seen) > known:
                children.append(Node(table, home, score, tried, node, moves))
        self.tried += len(steps)
        self.nodes += children
        return children


def plan_by_score(view: View, weights: Weights, patience: int) -> tuple[Move, ...]:
    """The moves to the best table found, and then the deal, if any. Empty if there is nothing to do."""
    return Planner(view, weights).best(patience).line() + (DEAL,) * bool(view.stock)
