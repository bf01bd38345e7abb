"""All that lasts of one player in one browser, put together."""

from __future__ import annotations

import datetime
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from .games import Games
from .notes import Notes
from .notices import Kind, Notice, Noticeboard
from .saves.kinds import KINDS, key_of, kind_of
from .saves.older import IsDead, take_in_older_keys
from .saves.rows import Rows
from .saves.saved_games import SavedGames
from .saves.store import Store
from .settings import Preferences, Settings
from .storage import Storage, StorageError, StorageFull

if TYPE_CHECKING:
    from random import Random


def _local_date() -> datetime.date:
    return datetime.date(*time.localtime()[:3])


class Player:
    def __init__(
        self,
        storage: Storage,
        is_dead: IsDead,
        now: Callable[[], float] = time.time,
        today: Callable[[], datetime.date] = _local_date,
        rng: Random | None = None,
    ) -> None:
        self.now, self.today = now, today
        self.board = Noticeboard()
        self.store = Store(storage, self.board)
        self.preferences = Preferences(self.store)
        self.notes = Notes(self.store)
        self.rows = {name: Rows(self.store, name) for name, kind in KINDS.items() if kind.row}
        take_in_older_keys(self.store, self.rows["games"], is_dead)
        self.saved = SavedGames(self.store, self.rows["games"], now)
        self.games = Games(self.saved, self.board, now, today, lambda: self.grade, rng)
        self._failure_dismissed = False

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def grade(self) -> str:
        """Of the next new deal."""
        return self.settings.grade_to_deal(self.saved.results())

    @property
    def is_saving(self) -> bool:
        """Whether storage holds all that this page does."""
        return not (self.store.failure or self.has_unsaved_moves)

    @property
    def has_unsaved_moves(self) -> bool:
        return any(kind_of(key) == "games" for key in self.store.waiting)

    def refresh(self) -> None:
        """Try again what could not be written, and take in what another tab wrote."""
        self.store.retry()
        self.preferences.refresh()
        self.games.refresh()
        self._failure_dismissed &= self.store.failure is not None

    def keep_preview(self, text: str) -> None:
        with suppress(StorageError):
            if not self.store.waiting and text != self.store.stored(key := key_of("preview")):
                self.store.put(key, None)  # If the new one does not fit, the old one is still out of date.
                self.store.put(key, text)

    def notices(self) -> tuple[Notice, ...]:
        failure = None if self._failure_dismissed else self.store.failure
        kind = Kind.STORAGE_FULL if isinstance(failure, StorageFull) else Kind.STORAGE_BLOCKED
        return (*[Notice(kind)] * bool(failure), *self.board.all())

    def dismiss(self, kind: str) -> None:
        self.board.take_down(kind)
        self._failure_dismissed |= kind in (Kind.STORAGE_FULL, Kind.STORAGE_BLOCKED)
        if kind == Kind.MAY_BE_CLEARED:
            self.notes.set(kind, "read")
