"""Why a mistake was one, in cards, from nothing but what the player could see.

Whatever the better line achieves and the best line after the mistake does not is a goal, and the goal's
failure is explained as a puzzle's is. Where the two lines differ only in the odds, cards are counted.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, pairwise, takewhile

from game.engine import Card, Move, Position
from game.engine.cards import DECK
from game.engine.moves import DEAL, DEVIL, FOUNDATION
from game.engine.steps import Work

from ..goals import Failure, Goal, Line, Place, causes, distinct_moves, is_awaited
from ..hints.view import View, after, supposed, to_first_hidden
from ..report import Explanation, Habit
from ..solver.losses import Loss
from ..solver.proofs import devil_out_of_order, visible_loss

_MOST_TABLES = 1_000  # that are searched for another way to a goal
# A goal counts as so many moves further off, when the nearest is chosen.
_DISTANCE = {"devil": 0, "turn": 0, "empty": 2, "home": 5, "skip": 5, "uncover": 6}
_MOST_MOVES_IN_A_HABIT = 3
_FLAWS: dict[str, Habit] = {
    "twin": "home-too-soon", "gone": "home-too-soon", "waiting": "home-too-soon", "to-come": "home-too-soon",
    "taken": "wrong-place", "exposed": "wrong-place", "heaped": "wrong-place", "awaited": "wrong-place",
    "buried": "covered-card", "skipped": "early-king-run",
}  # fmt: skip
_MISSED: dict[str, Habit] = {
    "devil": "missed-devil", "turn": "missed-turn", "empty": "missed-empty", "home": "missed-home",
}  # fmt: skip


def flaw_of(why: Explanation) -> Habit:
    """The kind of mistake, for the record and the lessons."""
    match why.fact:
        case Loss("place_taken" | "too_few_parents" | "devil_blocked"):
            return "devil-blocked"
        case Failure("twin", pile="D"):
            return "devils-place"
        case Failure("taken", None):
            return "wrong-king"
    missed = _MISSED.get(why.goal.kind) if why.goal else None
    return (
        _FLAWS.get(why.fact.cause) or missed or ("early-deal" if why.fact.cause == "dealt" else "weaker-plan")
    )


def habit_of(why: Explanation) -> Habit:
    """The flaw, if a person could stop making it: it must not take a long line to see."""
    return flaw_of(why) if not why.goal or len(why.better) <= _MOST_MOVES_IN_A_HABIT else "weaker-plan"


def explaining(view: View, played: Line, best: Line) -> Work[Explanation]:
    """`played` is the mistake and the best that can follow it. Either line may go on past a turned card."""
    move, left = played[0], after(view, played[0])
    ours, theirs = _tables(view, played), _tables(view, best)
    whole = _direct(view, to_first_hidden(view, best))
    if loss := devil_out_of_order(left):
        return Explanation(whole, loss)
    goals = [goal for goal in _goals(view) if _first(goal, theirs) and not _first(goal, ours)]
    in_reach = [*(yield from _in_reach(left))] if goals and move != DEAL else []
    found = []
    for goal in (goal for goal in goals if not any(map(goal.is_reached, in_reach))):
        way = _to_the_point(goal, _direct(view, best[: _first(goal, theirs)]))
        failure = next(causes(goal, view, move, way, in_reach + ours[1:]), None)
        if failure and failure.cause != "stuck":  # That would not say what the move had to do with it.
            is_past_a_new_card = way != to_first_hidden(view, way)
            found.append(
                ((is_past_a_new_card, len(way) + _DISTANCE[goal.kind]), Explanation(way, failure, goal))
            )
        yield None
    if found:
        return min(found, key=lambda each: each[0])[1]
    some_order = None if move == DEAL else supposed(left)
    loss = visible_loss(some_order) if some_order else None
    return Explanation(whole, loss or next(_odds(view, move, ours[-1], theirs[-1]), Failure("other")))


def _tables(view: View, line: Line) -> list[Position]:
    """Along a line, up to a deal or a move that rests on a card which was only worked out."""
    tables: list[Position] = [view]
    with suppress(ValueError):
        for move in takewhile(DEAL.__ne__, line):
            tables.append(tables[-1].play(move))
    return tables


def _first(goal: Goal, tables: list[Position]) -> int:
    return next((at for at, table in enumerate(tables) if goal.is_reached(table)), 0)


def _goals(view: View) -> Iterator[Goal]:
    """All that a line might achieve, the most telling first."""
    columns = list(enumerate(view.columns, 1))
    yield from (Goal.parse(f"devil:{count + 1}", view) for count in range(len(view.devil)))
    yield from (Goal("turn", view, number, at=len(down) - 1) for number, (down, _) in columns if down)
    yield from (Goal("empty", view, number) for number, (down, up) in columns if up and not down)
    yield from (Goal("home", view, card=card) for card in sorted(DECK))
    yield from (Goal("skip", view, number) for number, _ in columns if view.stock)
    for number, (down, up) in columns:
        for at, (card, cover) in enumerate(pairwise(up), len(down)):
            if not view.profile.builds_on(cover, card):
                yield Goal("uncover", view, number, card, at)


def _in_reach(table: Position) -> Work[set[Position]]:
    """The tables short of a deal. Splitting a run gains nothing, unless that frees a card for home."""
    waiting, seen = [table], {table}
    while waiting and len(seen) < _MOST_TABLES:
        table = waiting.pop()
        for move in distinct_moves(table):
            now, head = table.play(move), table.moved_cards(move)[0]
            under = now.columns[int(move.source) - 1].up[-1:] if move.target != FOUNDATION else ()
            is_idle = under and table.profile.builds_on(head, under[0]) and not now.fits_foundation(under[0])
            if not is_idle and now not in seen:
                seen.add(now)
                waiting.append(now)
        yield None
    return seen


def _ends_at(view: Position, line: Line) -> Position | None:
    with suppress(ValueError):  # The move is illegal, or is of a card that has yet to be seen.
        return after(View(view), *line)
    return None


def _direct(view: View, line: Line) -> Line:
    """A line to the same table, in which no card takes two moves where one would do."""
    end = after(view, *line)
    for one, other in combinations(range(len(line)), 2):
        if line[one].target == line[other].source and DEAL not in line[one : other + 1]:
            source, target, between = line[one].source, line[other].target, line[one + 1 : other]
            both = (Move(source, target),) * (source != target)
            for middle in (both + between, between + both):
                if _ends_at(view, shorter := line[:one] + middle + line[other + 1 :]) == end:
                    return _direct(view, shorter)
    return line


def _to_the_point(goal: Goal, line: Line) -> Line:
    """The moves that the goal needs. Each of the others can as well be made afterwards."""
    end, later = _ends_at(goal.start, line), line[:0]
    for at in reversed(range(len(line))):
        kept, put_off = line[:at] + line[at + 1 :], (line[at], *later)
        table = _ends_at(goal.start, kept)
        if table and goal.is_reached(table) and _ends_at(table, put_off) == end:
            line, later = kept, put_off
    return line


def _odds(view: View, move: Move, ours: Position, theirs: Position) -> Iterator[Failure]:
    """What makes the table that the mistake leads to the worse one to meet the unseen cards with."""
    if not isinstance(move.source, int):
        return
    left, moved = after(view, move), view.moved_cards(move)
    head, place = moved[0], (move.source, len(left.columns[move.source - 1].cards))
    if not isinstance(move.target, int):
        if _shown(theirs)[head] > _shown(ours)[head]:
            if head in ours.devil and not left.fits_foundation(head):
                yield Failure("twin", head, head, DEVIL, places=(place, (DEVIL, ours.devil.index(head))))
            yield from _waiting(view, head, place, ours)
            yield from _to_come(view, head, place)
        return
    target, our_runs, their_runs = view.columns[move.target - 1], _skipped(ours), _skipped(theirs)
    if len(our_runs) > len(their_runs):
        for number in sorted(_skipped(left).keys() - their_runs.keys() - _skipped(view).keys()):
            yield Failure("skipped", pile=number, places=(place,), number=len(view.stock))
    for number, run in their_runs.items():
        if move.target in left.next_deal() and head in run and head not in our_runs.get(number, ()):
            yield Failure("exposed", None, head, number, places=(place,))
    if head not in theirs.columns[move.target - 1].cards[len(target.cards) :]:
        if target.up and is_awaited(view, target.up[-1]):
            places = place, (move.target, len(target.cards) - 1), (DEVIL, len(view.devil) - 1)
            yield Failure("awaited", target.up[-1], view.devil[-1], move.target, places=places)
        if target.down:
            yield Failure("heaped", None, head, move.target, places=(place,), number=len(target.down))


def _waiting(view: View, parent: Card, place: Place, ours: Position) -> Iterator[Failure]:
    builds_on = view.profile.builds_on
    for number, (down, up) in enumerate(view.columns, 1):
        for at, card in enumerate(up):
            is_left = ours.columns[number - 1].cards[: len(down) + at + 1] == down + up[: at + 1]
            if builds_on(card, parent) and is_left and not (at and builds_on(card, up[at - 1])):
                yield Failure("waiting", parent, card, number, places=(place, (number, len(down) + at)))


def _to_come(view: View, parent: Card, place: Place) -> Iterator[Failure]:
    children, shown = [card for card in DECK if view.profile.builds_on(card, parent)], _shown(view)
    if unseen := sum(
        sum(height < card.rank for height in view.heights(card.suit)) - shown[card] for card in children
    ):
        yield Failure("to-come", parent, children[0], places=(place,), number=unseen)


def _shown(table: Position) -> Counter[Card]:
    return Counter((*table.devil, *(card for _, up in table.columns for card in up)))


def _skipped(table: Position) -> dict[int, tuple[Card, ...]]:
    """The King runs that the deals to come will pass by."""
    columns = enumerate(table.columns, 1)
    return {number: each.up for number, each in columns if table.stock and each.is_skipped(table.profile)}
