"""What the worker has found about whole games, kept so that no game is worked out twice."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from game.analysis.report import Report
from game.analysis.review_result import Review
from game.engine import History, Move, Position
from game.player.documents import parse
from game.player.saves.kept_reports import keep_report, kept_report

from .state import Feature, Question, State
from .worker import about_game

_MOST_GAMES = 30

GameKey = tuple[Position, tuple[Move, ...]]
Kept = TypeVar("Kept")


def key_of(game: History) -> GameKey:
    return game.positions[0], game.moves


def keep(known: dict[GameKey, Kept], key: GameKey, value: Kept) -> None:
    known[key] = value
    if len(known) > _MOST_GAMES:
        del known[next(iter(known))]


class Reports(Feature):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.failure = ""  # why the worker could not assess the latest game
        self.draft: Report | None = None  # of that game, while its moments are still being found
        self.by_solver: dict[GameKey, Review] = {}
        self.unwinnable: dict[Position, str] = {}  # for a start: the solver's proof, or "" if it found none
        self._reports: dict[GameKey, Report] = {}
        self._waiting: tuple[GameKey, Callable[[Report], None]] | None = None

    def known(self, game: History) -> Report | None:
        """The report on a game up to its place, if it has been worked out."""
        return self._reports.get(key_of(game))

    def ask(self, game: History, take: Callable[[Report], None]) -> None:
        """Hand over the report, at once or when the worker has it. This replaces any earlier request."""
        self.failure, self.draft, self.question = "", None, None
        self._waiting = key_of(game), take
        if report := self.known(game) or self._from_storage(game):
            self.learn(game, report)
        else:
            self.question = Question(about_game("assess", game), partial(self._take, game), self._fail)

    def learn(self, game: History, report: Report) -> None:
        keep(self._reports, key_of(game), report)
        if self._waiting and self._waiting[0] == key_of(game):
            (_, take), self._waiting, self.question = self._waiting, None, None
            text = json.dumps(report.to_dict(), separators=(",", ":"))
            keep_report(self.state.player.store.queue, game, text)
            take(report)

    def _from_storage(self, game: History) -> Report | None:
        """Another release may have written it in another shape."""
        with suppress(ValueError, LookupError, TypeError):
            if isinstance(data := parse(kept_report(self.state.player.store.queue, game) or "0"), dict):
                return Report.from_dict(data)
        return None

    def _take(self, game: History, reply: dict[str, Any]) -> None:
        if reply["kind"] == "done":
            self.learn(game, Report.from_dict(reply["report"]))
        elif "draft" in reply:
            self.draft = Report.from_dict(reply["draft"])

    def _fail(self, cause: str) -> None:
        self.failure = cause
