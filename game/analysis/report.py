"""What `assess` finds in a game. The page can import this without loading any search."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from game.engine import Move

if TYPE_CHECKING:
    from .goals import Failure, Goal
    from .solver.losses import Loss

# "cards", "both" and "you" say what lost a game. One that is not proven lost is "open".
Verdict = Literal["cards", "both", "you", "won", "open"]

# What a mistake did wrong. Saved records hold these, so none is ever renamed.
Habit = Literal[
    "devil-blocked", "devils-place", "home-too-soon", "early-king-run", "wrong-king", "covered-card",
    "wrong-place", "missed-devil", "missed-turn", "missed-empty", "missed-home", "early-deal", "weaker-plan",
]  # fmt: skip


class Par(NamedTuple):
    """How careful players did on the very same cards."""

    won: int
    played: int
    line: tuple[Move, ...]  # the shortest of their wins, to the last card


class Change(NamedTuple):
    """What one move did to the chance."""

    chance: float  # of the position after it
    luck: float  # of the cards that it brought, and whatever no cost explains since the last such move
    cost: float  # of the move itself


class Explanation(NamedTuple):
    """Why a mistake was one."""

    better: tuple[Move, ...]
    fact: "Failure | Loss"
    goal: "Goal | None" = None  # that `better` reaches, and that is now out of reach until after a deal


class Mistake(NamedTuple):
    number: int  # of the move, from 1
    move: Move
    cost: float  # `before` less `after`
    better: tuple[Move, ...]  # from the position before it, up to the line's point
    habit: Habit  # the flaw, if a person could be expected to see it, and else "weaker-plan"
    flaw: Habit
    before: float
    after: float  # before any card that the move brought was seen
    why: Explanation


class Slipped(NamedTuple):
    """The moves, numbered from 1, over which a game slipped away with none of them standing out."""

    first: int
    last: int
    before: float
    after: float


class Summary(NamedTuple):
    """The little that is worth keeping of every game."""

    par_won: int
    par_played: int  # 0 while the game can go on
    verdict: Verdict
    habit: Habit | None  # of the worst mistake that has one


class Judgement(NamedTuple):
    """How a try compares with the move that was played. "closer" gains on it, but falls well short."""

    outcome: Literal["better", "closer", "no better", "unfinished"]
    chance: float  # after the try, before any card that it brings is seen
    played_chance: float
    best: Move | None  # the hint
    best_chance: float

    @property
    def is_over(self) -> bool:
        return self.outcome != "unfinished"


@dataclass(frozen=True, slots=True)
class Report:
    """Chances run from 0 to 1. The start, plus the luck, less the cost, is the last chance."""

    start: float
    luck: float
    cost: float
    verdict: Verdict
    moves: tuple[Change, ...] = ()
    mistakes: tuple[Mistake, ...] = ()  # worst first
    par: Par | None = None
    slipped: Slipped | None = None
    # A draft has the verdict and par; the next also has the mistakes, `slipped`, the luck and the cost.
    stage: Literal["verdict", "mistakes", "whole"] = "whole"

    @property
    def is_draft(self) -> bool:
        return self.stage != "whole"

    @property
    def summary(self) -> Summary:
        habit = next((each.habit for each in self.mistakes if each.habit != "weaker-plan"), None)
        won, played, _ = self.par or (0, 0, ())
        return Summary(won, played, self.verdict, habit)

    @property
    def is_lost(self) -> bool:
        return self.verdict not in ("won", "open")

    @property
    def last_chance(self) -> float:
        return round(self.start + self.luck - self.cost, 4)

    def chance_at(self, place: int) -> float:
        """The chance after this many moves."""
        return self.moves[place - 1].chance if place else self.start

    def to_dict(self) -> dict[str, Any]:
        """The report as plain data, ready for JSON."""
        return {name: _plain(getattr(self, name)) for name in self.__slots__}


def _plain(value: object) -> object:
    if isinstance(value, Move):
        return str(value)
    if isinstance(value, Par):
        return {"won": value.won, "played": value.played}
    if isinstance(value, Change | Mistake | Slipped):
        return {name: _plain(each) for name, each in value._asdict().items() if name != "why"}
    return list(map(_plain, value)) if isinstance(value, tuple) else value
