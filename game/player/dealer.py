"""Choosing the next deal, and starting an attempt at one."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine import CHURCHILL_1, History

from .attempt import Attempt
from .graded_deals import grade_of, numbers
from .result import GIVEN, RETRY
from .saves.shelf import Shelf
from .settings import RANDOM

if TYPE_CHECKING:
    from random import Random

# Random deals have numbers that are short enough to read out.
_RANDOM_DEALS = 999_999_999
_ID_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Dealer:
    def __init__(self, shelf: Shelf, today: Callable[[], str], rng: Random | None) -> None:
        self._shelf, self._today, self._rng = shelf, today, rng

    def choose(self, grade: str) -> int:
        """A deal of this grade that is unplayed, or failing that not yet won, or failing that any."""
        if grade == RANDOM:
            return 1 + self._below(_RANDOM_DEALS)
        results = self._shelf.archive.results()
        deals = set(numbers(grade)) - {attempt.history.deal for attempt in self._shelf.all()}
        unplayed = deals - {result.deal for result in results}
        choice = sorted(unplayed or deals - {result.deal for result in results if result.won} or deals)
        return choice[self._below(len(choice))]

    def attempt(self, history: History, origin: str = "", given: str = "") -> Attempt:
        tag = "".join(_ID_LETTERS[self._below(len(_ID_LETTERS))] for _ in range(5))
        grade = grade_of(history.deal) if history.profile is CHURCHILL_1 else None
        today = self._today()
        aids = {GIVEN: bool(given), RETRY: self._shelf.was_played_lately(history, today)}
        return Attempt(
            id=today.replace("-", "") + tag,
            history=history,
            played=0,
            aids=frozenset(aid for aid, applies in aids.items() if applies),
            origin=origin,
            grade=grade or "",
            given=given,
        )

    def _below(self, limit: int) -> int:
        return self._rng.randrange(limit) if self._rng else int.from_bytes(os.urandom(8)) % limit
