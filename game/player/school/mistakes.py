"""Mistakes from the player's own games, which come back as puzzles until they are mastered."""

import datetime
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from game.engine import History, Move

from ..game import LOSS_SUFFIX, Game
from ..player import Player
from .progress import events, write_event
from .puzzle_book import line_of, path_of

_ROW = re.compile(
    r"\d{6}\.mistake\.(\w{1,40}) (\d{1,7}) (\d{1,20}) ([-a-z]+) (\d{1,3}) (\w*\.\w+) (\S+)", re.A
)
_DAYS_AWAY = (1, 7)  # after the game or a miss, and after it is first put right
_MOST_WAITING, _MOST_MOVES, _MOST_BETTER = 20, 1500, 30


class Reported(Protocol):
    """A mistake in a review's report, which this layer may not import."""

    @property
    def number(self) -> int: ...
    @property
    def cost(self) -> float: ...
    @property
    def better(self) -> Sequence[Move]: ...
    @property
    def flaw(self) -> str: ...


class OwnMistake(NamedTuple):
    key: str
    day: int  # that its game ended on, as an ordinal
    deal: int
    habit: str
    cost: int  # in percentage points of the chance to win
    path: str  # the moves before it, a dot, and the better line
    played: str

    def lines(self) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
        """The moves before it, and the better line. Raises Refusal if the row is not of a real game."""
        line, before = line_of(self.deal, self.path), self.path.index(".")
        History.replay(self.deal, [(*line[:before], Move.parse(self.played))])
        return line[:before], line[before:]


class OwnMistakes:
    """As the log stood when this was made."""

    def __init__(self, player: Player) -> None:
        self._player, self._today = player, player.today().toordinal()
        self.by_key = {
            match[1]: OwnMistake(
                match[1], int(match[2]), int(match[3]), match[4], int(match[5]), match[6], match[7]
            )
            for row in player.rows["school"].all()
            if (match := _ROW.fullmatch(row))
        }
        # For each that is still to come back: how often in a row it was put right, and when it is due.
        self._waiting = {key: (0, each.day + _DAYS_AWAY[0]) for key, each in self.by_key.items()}
        for _, what, key, day in events(player):
            if key in self._waiting and (what == "dropped" or _is_due(self._waiting[key][1], day)):
                times, _ = self._waiting.pop(key)
                times = times + 1 if what == "recalled" else 0
                if what != "dropped" and times < len(_DAYS_AWAY):
                    self._waiting[key] = times, day + _DAYS_AWAY[times]

    def due(self) -> list[OwnMistake]:
        """Longest overdue first."""
        keys = sorted((day, key) for key, (_, day) in self._waiting.items() if _is_due(day, self._today))
        return [self.by_key[key] for _, key in keys]

    def later(self) -> int:
        """How many will come back on another day."""
        return len(self._waiting) - len(self.due())

    def days_until(self, mistake: OwnMistake) -> int | None:
        """None once it is mastered."""
        return self._waiting[mistake.key][1] - self._today if mistake.key in self._waiting else None

    def note(self, mistake: OwnMistake, is_put_right: bool, day: datetime.date) -> None:
        """Only the first thing that happens on a day when it is due counts, so a hint spoils that day."""
        if mistake.key in self._waiting and _is_due(self._waiting[mistake.key][1], day.toordinal()):
            write_event(self._player, "recalled" if is_put_right else "forgot", mistake.key, day.toordinal())

    def drop(self, mistake: OwnMistake) -> None:
        write_event(self._player, "dropped", mistake.key, self._today)

    def add(self, game: Game, moves: Sequence[Move], mistakes: Iterable[Reported]) -> None:
        """From a game's report, however late it is made. None is added while many wait."""
        if game.is_practice or len(moves) > _MOST_MOVES:
            return
        days_ago = datetime.date.fromtimestamp(self._player.now()) - game.date
        id_ = game.id.removesuffix(LOSS_SUFFIX)
        day = max(1, self._today - max(0, days_ago.days))
        new = [each for each in mistakes if each.better and f"{id_}m{each.number}" not in self.by_key]
        for each in new[: max(0, _MOST_WAITING - len(self._waiting))]:
            key, (*before, played) = f"{id_}m{each.number}", moves[: each.number]
            path = path_of(game.deal, before, each.better[:_MOST_BETTER])
            facts = f"{day} {game.deal} {each.flaw} {round(100 * each.cost)} {path} {played}"
            self._player.rows["school"].put(f"{key[:6]}.mistake.{key} {facts}")


def _is_due(due: int, today: int) -> bool:
    """A day that is too far ahead came from a wrong clock, and is not waited for."""
    return not 0 < due - today <= max(_DAYS_AWAY) + 1
