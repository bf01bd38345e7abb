"""The best plan from a view, and its chance of winning.

The planner finds the tables at which a card is about to be seen, and the network values the likeliest of
them. With nothing left to learn the solver is as fair as they are, and exact.
"""

from functools import cache, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from game.engine import Move, Position
from game.engine.moves import DEAL, FOUNDATION

from ..codes import Moves
from ..solver import solve, visible_loss
from .columns import SeenColumn
from .estimate import Estimate
from .features import Table
from .network import ONE_LOGIT, shipped
from .planner import PATIENCE, Node, Search
from .view import View, after, deduced, supposed
from .weights import Weights

VALUATIONS = 60  # by the network, for one choice
TRUST = ONE_LOGIT // 200_000  # what a point of the planner's score is worth in choosing
_SOLVER_NODES = 30_000
_STEPS_IN_A_VALUATION, _STEPS_IN_A_NODE = 20, 10  # roughly, by their time

weights_for = cache(Weights)


class Choice(NamedTuple):
    worth: float | Estimate
    moves: Moves  # these go on past any card that they turn up, to the deal or the win
    work: int  # in the planner's steps

    @property
    def chance(self) -> float:
        return self.worth.chance if isinstance(self.worth, Estimate) else self.worth

    @property
    def standing(self) -> float:
        return self.worth.standing if isinstance(self.worth, Estimate) else self.worth


@lru_cache(256)
def choose(view: View) -> Choice:
    search = Search(view, weights_for(len(view.stock)))
    best, deal = search.best(PATIENCE), (DEAL,) * bool(view.stock)
    line = best.line()
    if search.root.home.doomed:
        return Choice(0.0, line + deal, search.tried)
    if not view.stock and best.is_sorted():
        return Choice(1.0, line + _sent_home(after(view, *line)), search.tried)
    work = 0
    if whole := deduced(view):
        result = solve(whole, None, nodes=_SOLVER_NODES)
        work = result.nodes * _STEPS_IN_A_NODE
        if result.verdict == "winnable":
            return Choice(1.0, _with_progress(whole, useful_moves(view), result.line), search.tried + work)
        if result.verdict == "lost":
            return Choice(0.0, line + deal, search.tried + work)
    judge = _Judge(search)
    chosen = judge.best(best)
    work += search.tried + len(judge.estimates) * _STEPS_IN_A_VALUATION
    if chosen:
        worth = 0.0 if _is_seen_lost(view) else judge.estimates[chosen]
        return Choice(worth, _turning_first(search, chosen) + deal, work)
    if not line:
        return Choice(0.0, (), work)
    # No deal is left and no card was seen to turn, but a search from further on may find one.
    further = choose(after(view, *line))
    return Choice(further.worth, line + further.moves, work + further.work)


def choose_after(view: View, move: Move) -> Choice:
    """The best that follows a move, before any card that it brings is seen."""
    if move != DEAL:
        return choose(after(view, move))
    if whole := deduced(view):
        return choose(View(whole.play(move)))
    search = Search(view, weights_for(len(view.stock)))
    worth = 0.0 if _is_seen_lost(view) else _Judge(search).estimate(search.root)
    return Choice(worth, (), _STEPS_IN_A_VALUATION)


def useful_moves(view: View) -> Moves:
    """The moves that make progress, best score first, and then the deal."""
    search = Search(view, weights_for(len(view.stock)))
    steps = sorted(search.expand(search.root), key=lambda node: -node.score)
    return tuple(step.moves[0] for step in steps) + (DEAL,) * bool(view.stock)


def _is_seen_lost(view: View) -> bool:
    return bool((some_order := supposed(view)) and visible_loss(some_order))


def _turning_first(search: Search, end: Node) -> Moves:
    """The moves to a table. Those that turn its first card come first: the card may change the rest."""
    path = end.path()
    turn = next((at for at, node in enumerate(path) if node.turns_a_card()), 0)
    needed: list[Node] = []
    touched = 0
    for node in reversed(path[: turn + 1]):
        if not needed or node.touches() & touched:
            needed.append(node)
            touched |= node.touches()
    # Only a step that the planner would take first is sure to make progress.
    if needed and any(step.moves == needed[-1].moves for step in search.expand(search.root)):
        path.sort(key=lambda node: node not in needed)
    return sum((node.moves for node in path), ())


def _sent_home(position: Position) -> Moves:
    """The win from a sorted table: the lowest card, again and again."""
    cards = [(card.rank, number) for number, (_, up) in enumerate(position.columns, 1) for card in up]
    return tuple(Move(number, FOUNDATION) for _, number in sorted(cards))


def _with_progress(position: Position, useful: Moves, win: Moves) -> Moves:
    """A win that starts with a useful move if any does, lest the next hint take it back."""
    if win[0] in useful:
        return win
    for first in useful:
        result = solve(position.play(first), None, nodes=_SOLVER_NODES)
        if result.verdict == "winnable":
            return (first, *result.line)
    return win


class _Judge:
    """Spends the valuations of one choice."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self.estimates: dict[Node, Estimate] = {}
        self._valued: list[tuple[int, int, Node]] = []
        self._waiting: list[tuple[int, int, Node]] = []
        self._cards: dict[SeenColumn, tuple[int, ...]] = {}

    def best(self, favourite: Node) -> Node | None:
        """Values the planner's favourite and its best of each kind, then searches on from the best."""
        self._value(favourite)
        by_score, kinds = sorted(self._search.nodes, key=lambda node: -node.score), set()
        for node in by_score:
            if len(self.estimates) >= VALUATIONS * 4 // 10:
                break
            kind = node.home, *(column.bit and (column.skipped, column.breaks) for column in node.columns)
            if kind not in kinds:
                kinds.add(kind)
                self._value(node)
        while favourite.parent and len(self.estimates) < VALUATIONS // 2:
            self._value(favourite := favourite.parent)
        while self._waiting and len(self.estimates) < VALUATIONS:
            node = heappop(self._waiting)[2]
            for near in (node.parent or node, *self._search.expand(node)):
                self._value(near)
        for node in by_score:
            self._value(node)
        return min(self._valued)[2] if self._valued else None

    def estimate(self, node: Node) -> Estimate:
        columns = tuple((column.face_down, self._face_up(column)) for column in node.columns)
        table = Table(columns, node.home.heights, node.home.devil, self._search.stock)
        return Estimate(table, shipped().logit(table))

    def _value(self, node: Node) -> None:
        if len(self.estimates) >= VALUATIONS or node in self.estimates:
            return
        if self._search.stock or node.turns_a_card():
            estimate = self.estimates[node] = self.estimate(node)
            self._valued.append((-estimate.logit - TRUST * node.score, len(self.estimates), node))
            heappush(self._waiting, self._valued[-1])

    def _face_up(self, column: SeenColumn) -> tuple[int, ...]:
        if column not in self._cards:
            self._cards[column] = (*self._face_up(column.below), column.card) if column.bit else ()
        return self._cards[column]
