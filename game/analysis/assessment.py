"""Was it the cards or the player? A game's luck and its cost, as changes in one fair chance.

A game falls into *stretches*, each ending with a move that brings a hidden card. Nothing is learned within
one, so there the chance can only fall, and a fall is the cost of a move. It is found by halving, which is
what bounds the work however many moves there are. The change on seeing the new card is luck.

Two estimates of one chance differ by a few points. So a fall is measured in the steadier `standing`, and a
little is taken off it. A small one is no cost, and nor is any after the move that the hint would have made.
All that is left over counts with the luck of the next card.
"""

from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from game.engine import Column, Move, Position
from game.engine.moves import DEAL, FOUNDATION

from .habits import habit_of
from .hints import hint, plan, to_first_hidden
from .hints.choice import Choice, choose, choose_after
from .hints.view import BACK, View, after, hidden_in, view_of
from .report import Change, Find, Mistake, Report, Stroke, Verdict

__all__ = ["assess", "assessing", "cost_of"]

NOISE = 0.03  # A smaller cost is none, unless it leaves nothing.
_OVERSTATED = 0.02  # by a fall, on the whole: the best of many estimates looks better than it is
_LEAST_MISTAKE, _MOST_MISTAKES = 0.05, 3
_LEAST_STROKE = 0.05
_LEAST_FIND, _MOST_FINDS_TRIED = 0.12, 20
_HOPELESS = 0.005
# Once its searches have done this much work, no more stretches are halved.
MOST_WORK = 1_500_000


def assess(start: Position, moves: Iterable[Move]) -> Report:
    """The report on a game. It never looks at a card before the player did. Raises IllegalMove."""
    steps = assessing(start, moves)
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            report: Report = stop.value
            return report


def assessing(start: Position, moves: Iterable[Move]) -> Generator[float | Report, None, Report]:
    """As `assess`, in short steps. It yields the share done, and once a draft that lacks only the moments."""
    game = _Game(start, tuple(moves))
    shares = len(game.stretches) + 1
    for done, (first, last) in enumerate(game.stretches):
        for _ in game.account_for(first, last):
            yield done / shares
    luck = round(sum(change.luck for change in game.changes), 4)
    cost = round(sum(change.cost for change in game.changes), 4)
    verdict = "won" if game.positions[-1].is_won else _verdict(game.start, luck, cost)
    draft = Report(game.start, luck, cost, verdict, tuple(game.changes), (), None, None, None)
    yield draft

    mistakes, finds, nearly = [], [], 1 - 1 / shares
    for place in sorted(game.costs, key=lambda place: -game.costs[place])[:_MOST_MISTAKES]:
        if game.costs[place] >= _LEAST_MISTAKE and (better := plan(game.positions[place])):
            mistakes.append(game.mistake(place, better))
            yield nearly
    for place in game.open_choices()[:_MOST_FINDS_TRIED]:
        finds += game.find(place)
        yield nearly
    by_luck = sorted(range(len(game.moves)), key=lambda place: game.changes[place].luck)
    luckiest = game.stroke(by_luck[-1], +1) if by_luck else None
    yield nearly
    return replace(
        draft,
        mistakes=tuple(mistakes),
        luckiest=luckiest,
        unluckiest=game.stroke(by_luck[0], -1) if by_luck else None,
        find=max(finds, key=lambda find: find.gain, default=None),
    )


def cost_of(position: Position, *moves: Move) -> float:
    """What some moves cost, of which only the last may bring a hidden card. Noise counts as 0."""
    view = view_of(position)
    if moves == plan(view)[: len(moves)]:
        return 0.0
    before, left = choose(view), choose_after(after(view, *moves[:-1]), moves[-1])
    return round(min(_fall(before.standing, left.standing), before.chance, 1 - left.chance), 4)


def _fall(before: float, left: float) -> float:
    """The cost between two standings, which the caller holds to the chance that there was."""
    if not left:
        return float(before > 0)
    return cost if (cost := before - left - _OVERSTATED) >= NOISE else 0.0


def _verdict(start: float, luck: float, cost: float) -> Verdict:
    if start + luck - cost >= _HOPELESS:
        return "open"
    if not start or cost < _LEAST_MISTAKE or -luck >= 2 * cost:
        return "cards"
    return "you" if cost >= 3 * _LEAST_MISTAKE and cost >= -2 * luck else "both"


class _Game:
    """A move's *place* is the number of moves before it, and the index of the position that it is made in."""

    def __init__(self, start: Position, moves: tuple[Move, ...]) -> None:
        self.moves, self.positions = moves, tuple(accumulate(moves, Position.play, initial=start))
        hidden = list(map(hidden_in, self.positions))
        self._brings = [now < before for before, now in pairwise(hidden)]
        ends = [place + 1 for place, brings in enumerate(self._brings) if brings or place + 1 == len(moves)]
        self.stretches = list(pairwise([0, *ends]))
        self._work = 0
        self.start = self._choice(0).chance
        self.changes: list[Change] = []
        self.costs: dict[int, float] = {}

    def account_for(self, first: int, last: int) -> Iterator[None]:
        """Adds the changes of the moves from one position to another."""
        chance = self.changes[-1].chance if first else self.start
        before = choose(view_of(self.positions[first]))
        # Moves that keep to the plan which gave the chance need no second search.
        kept_to_plan = before.moves[: last - first] == self.moves[first:last] and self._brings[last - 1]
        ending = before if kept_to_plan else self._left_by(last - 1)
        left, spent = ending.chance, 0.0
        yield
        for found in self._find_costs(self._not_taken_back(first, last), before.standing, ending.standing):
            if found and (cost := round(min(found[1], chance - spent, 1 - left - spent), 4)) > 0:
                self.costs[found[0]] = cost
                spent += cost
            yield
        if first and not self._brings[last - 1]:  # With no card to come, the noise goes to the one before.
            luck, cost = self.changes[-1].luck + left + spent - chance, self.changes[-1].cost
            chance = round(left + spent, 4)
            self.changes[-1] = Change(chance, round(luck, 4), cost)
        for place in range(first, last):
            cost = self.costs.get(place, 0.0)
            blind = round(chance - cost, 4)
            chance = self._choice(place + 1).chance if self._brings[place] else blind
            self.changes.append(Change(chance, round(chance - blind, 4), cost))
        yield

    def _not_taken_back(self, first: int, last: int) -> list[int]:
        """The places of the moves between two positions, less any that only lead round in a circle."""
        last_visit = {self.positions[place]: place for place in range(first, last + 1)}
        places = []
        while (first := last_visit[self.positions[first]]) < last:
            places.append(first)
            first += 1
        return places

    def _find_costs(
        self, places: list[int], before: float, left: float
    ) -> Iterator[tuple[int, float] | None]:
        """Each place with a fall, in order, and its fall; and None after each search."""
        if not (fall := _fall(before, left)):
            return
        if len(places) == 1 and self.moves[places[0]] != hint(self.positions[places[0]]):
            yield places[0], fall
        elif len(places) > 1 and self._work <= MOST_WORK:
            half = len(places) // 2
            between = min(max(self._choice(places[half]).standing, left), before)
            yield None
            yield from self._find_costs(places[:half], before, between)
            yield from self._find_costs(places[half:], between, left)

    def _choice(self, place: int) -> Choice:
        choice = choose(view_of(self.positions[place]))
        self._work += choice.work
        return choice

    def _left_by(self, place: int) -> Choice:
        return choose_after(view_of(self.positions[place]), self.moves[place])

    def mistake(self, place: int, better: tuple[Move, ...]) -> Mistake:
        view, move = view_of(self.positions[place]), self.moves[place]
        played = to_first_hidden(view, (move, *choose_after(view, move).moves))
        return Mistake(place + 1, move, self.costs[place], better, *habit_of(view, played, better))

    def stroke(self, place: int, sign: int) -> Stroke | None:
        """A move's luck, if it is enough. Of a deal's cards it names the one whose absence changes most."""
        if self.changes[place].luck * sign < _LEAST_STROKE:
            return None
        move, seen = self.moves[place], view_of(self.positions[place + 1])

        def without(number: int) -> float:
            down, up = seen.columns[number - 1]
            columns = (*seen.columns[: number - 1], Column(down, up[:-1]), *seen.columns[number:])
            return sign * choose(View(replace(seen, columns=columns))).chance

        column = min(self.positions[place].next_deal(), key=without) if move == DEAL else int(move.source)
        return Stroke(place + 1, move, self.changes[place].luck, seen.columns[column - 1].up[-1], column)

    def open_choices(self) -> list[int]:
        """The places where a faultless stretch passed over the obvious move, with the game in the balance."""
        places = []
        for first, last in self.stretches:
            if self.changes[first].chance > _LEAST_FIND and self.costs.keys().isdisjoint(range(first, last)):
                for place in range(first, min(last, first + _MOST_FINDS_TRIED)):
                    if _obvious(view_of(self.positions[place])) not in (None, *self.moves[place:last]):
                        places.append(place)
                        break
        return places

    def find(self, place: int) -> list[Find]:
        view, move = view_of(self.positions[place]), self.moves[place]
        if obvious := _obvious(view):
            kept = min(self._left_by(place).standing, choose(view).standing)
            fall = _fall(kept, choose_after(view, obvious).standing)
            gain = round(min(fall, self.changes[place].chance - self.changes[place].luck), 4)
            if gain >= _LEAST_FIND:
                return [Find(place + 1, move, gain, obvious)]
        return []


def _obvious(view: View) -> Move | None:
    """The move that comes first to hand: one that goes home, or else one that turns a card."""
    moves = [move for move in view.legal_moves() if move != DEAL]
    turning = (
        move
        for move in moves
        if isinstance(move.source, int) and after(view, move).columns[move.source - 1].up == (BACK,)
    )
    return next((move for move in moves if move.target == FOUNDATION), None) or next(turning, None)
