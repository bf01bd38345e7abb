"""The best plan from a view, and its chance of winning.

The planner finds the tables at which a card is about to be seen, and the network values the likeliest of
them. A chance of 0 or 1 comes only from a proof that uses no hidden card: the solver's when nothing is left
to learn, Finish's, or one of a loss.
"""

from dataclasses import replace
from functools import cache, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from game.engine import Move, Position
from game.engine.moves import DEAL, FOUNDATION
from game.engine.steps import Work, finished

from ..codes import Moves
from ..finish import MOST_DEAD_ENDS
from ..solver import Result, solving, visible_loss
from .columns import SeenColumn
from .endings import CertainWin, way_to_turn
from .estimate import Estimate
from .features import Table, logit
from .network import ONE_LOGIT
from .planner import PATIENCE, Node, Planner
from .view import View, after, deduced, supposed
from .weights import Weights

VALUATIONS = 60  # by the network, for one choice
TRUST = ONE_LOGIT // 200_000  # what a point of the planner's score is worth in choosing
_SOLVER_NODES, _MOST_SOLVER_NODES = 12_000, 24_000  # for one search; no other starts after the second
# Most certain wins are proven with few dead ends. The search for one that does not exist takes all that it is
# given, so it goes on only where the network is confident, or where the unseen cards have few orders.
_FIRST_DEAD_ENDS, _CONFIDENT, _FEW_UNSEEN = 150, ONE_LOGIT, 5
_STEPS_IN_A_VALUATION, _STEPS_IN_A_NODE = 20, 4  # roughly, by their time

weights_for = cache(Weights)


class Choice(NamedTuple):
    worth: float | Estimate
    moves: Moves  # these may go on past a card that they turn up
    work: int  # in the planner's steps

    @property
    def chance(self) -> float:
        return self.worth.chance if isinstance(self.worth, Estimate) else self.worth

    @property
    def smoothed(self) -> float:
        return self.worth.smoothed if isinstance(self.worth, Estimate) else self.worth


def choose(view: View) -> Choice:
    return finished(choosing(view))


def choosing(view: View) -> Work[Choice]:
    if not (known := _remembered(view)):
        known.append((yield from _choosing(view)))
        yield None
    return known[0]


def choosing_after(view: View, move: Move) -> Work[Choice]:
    """The best that follows a move, before any card that it brings is seen."""
    if move != DEAL:
        return (yield from choosing(after(view, move)))
    if whole := deduced(view):
        return (yield from choosing(View(whole.play(move))))
    if _is_seen_lost(view):
        return Choice(0.0, (), 0)
    search, proof = Planner(view, weights_for(len(view.stock))), CertainWin(view, after_a_deal=True)
    estimate = _Judge(search).estimate(search.root)
    certain = yield from proof.within(_dead_ends_for(view, estimate))
    return Choice(
        estimate if certain is None else 1.0, (), _STEPS_IN_A_VALUATION + _work(search, proof.nodes)
    )


@lru_cache(1024)
def _remembered(view: View) -> list[Choice]:
    """A view's choice, once it has been made. A generator cannot be cached itself."""
    return []


forget_choices = _remembered.cache_clear


def _choosing(view: View) -> Work[Choice]:
    is_lost, whole, proof = _is_seen_lost(view), deduced(view), CertainWin(view)
    if not (is_lost or whole) and (certain := (yield from proof.within(_FIRST_DEAD_ENDS))) is not None:
        return Choice(1.0, certain, proof.nodes * _STEPS_IN_A_NODE)
    search = Planner(view, weights_for(len(view.stock)))
    best, deal, nodes = search.best(PATIENCE), (DEAL,) * bool(view.stock), 0
    line = best.line()
    if search.root.home.doomed:
        return Choice(0.0, line + deal, search.tried)
    if not view.stock and best.is_sorted():
        return Choice(1.0, line + sent_home(after(view, *line)), search.tried)
    if whole:
        result = yield from _solving(whole, useful_moves(view))
        nodes, is_lost = result.nodes, is_lost or result.verdict == "lost"
        if result.verdict == "winnable" or is_lost:
            return Choice(float(not is_lost), result.line or line + deal, _work(search, nodes))
    judge = _Judge(search)
    chosen = judge.best(best)
    certain = (
        None if is_lost else (yield from proof.within(_dead_ends_for(view, judge.estimate(chosen or best))))
    )
    work = _work(search, nodes + proof.nodes) + len(judge.estimates) * _STEPS_IN_A_VALUATION
    if certain is not None:
        return Choice(1.0, certain, work)
    if chosen:
        return Choice(
            0.0 if is_lost else judge.estimates[chosen], _turning_first(search, chosen) + deal, work
        )
    if is_lost or whole:
        return Choice(0.0 if is_lost else judge.estimate(best), line, work)
    # No deal is left, and the planner has seen no way to turn a card.
    turning, nodes = yield from way_to_turn(view)
    work += nodes * _STEPS_IN_A_NODE
    if turning is None:
        return Choice(judge.estimate(best), line, work)
    if not turning:
        return Choice(0.0, line, work)
    further = yield from choosing(after(view, *turning))
    return Choice(further.worth, turning + further.moves, work + further.work)


def _dead_ends_for(view: View, estimate: Estimate) -> int:
    return MOST_DEAD_ENDS if estimate.logit >= _CONFIDENT or view.unseen <= _FEW_UNSEEN else _FIRST_DEAD_ENDS


def _work(search: Planner, nodes: int) -> int:
    return search.tried + nodes * _STEPS_IN_A_NODE


def useful_moves(view: View) -> Moves:
    """The moves that make progress, best score first, and then the deal."""
    search = Planner(view, weights_for(len(view.stock)))
    steps = sorted(search.expand(search.root), key=lambda node: -node.score)
    return tuple(step.moves[0] for step in steps) + (DEAL,) * bool(view.stock)


def _is_seen_lost(view: View) -> bool:
    return bool((some_order := supposed(view)) and visible_loss(some_order))


def _turning_first(search: Planner, end: Node) -> Moves:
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


def sent_home(position: Position) -> Moves:
    """The win from a sorted table: the lowest card, again and again."""
    cards = [(card.rank, number) for number, (_, up) in enumerate(position.columns, 1) for card in up]
    return tuple(Move(number, FOUNDATION) for _, number in sorted(cards))


def _solving(position: Position, useful: Moves) -> Work[Result]:
    """The solver's verdict. A win starts with a useful move if it can, lest the next hint take it back."""
    result = yield from solving(position, None, _SOLVER_NODES)
    if result.verdict != "winnable" or result.line[0] in useful:
        return result
    nodes = result.nodes
    # Putting the win's own first useful move in front most often keeps it.
    for first in sorted(useful, key=(*result.line, *useful).index):
        if nodes < _MOST_SOLVER_NODES:
            other = yield from solving(position.play(first), None, _SOLVER_NODES)
            nodes += other.nodes
            if other.verdict == "winnable":
                return replace(other, line=(first, *other.line), nodes=nodes)
    return replace(result, nodes=nodes)


class _Judge:
    """Spends the valuations of one choice."""

    def __init__(self, search: Planner) -> None:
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
        return Estimate(table, logit(table))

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
