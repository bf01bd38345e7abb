"""Everything that lasts, behind one object: the game on the table, those in progress, and the settings."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from game.engine import History

from . import notices
from .attempt import Attempt
from .dealer import Dealer
from .notices import Notice, Noticeboard
from .result import GIVEN, LEFT, LOST, PEEK, Result
from .saves import keys, packing
from .saves.shelf import Shelf
from .saves.store import Store
from .settings import Settings
from .storage import Storage

if TYPE_CHECKING:
    from random import Random


def _local_date() -> str:
    year, month, day = time.localtime()[:3]
    return f"{year:04}-{month:02}-{day:02}"


class Session:
    """Call `start` first. No method raises for a fault of storage: those become notices."""

    attempt: Attempt

    def __init__(
        self,
        storage: Storage,
        now: Callable[[], float] = time.time,
        today: Callable[[], str] = _local_date,
        rng: Random | None = None,
    ) -> None:
        self.now, self.today = now, today
        self._board = Noticeboard()
        self.store = Store(storage, self._board)
        self.shelf = Shelf(self.store)
        self._dealer = Dealer(self.shelf, today, rng)
        self._stored: Attempt | None = None  # the attempt as last read or written
        self._settings_text = self.store.queue.get(keys.SETTINGS)
        self.settings = self.store.read(keys.SETTINGS, Settings.from_document) or Settings()
        self._failure_dismissed = False

    # The game on the table

    @property
    def history(self) -> History:
        return self.attempt.history

    def record(self, history: History) -> None:
        """Store a move, an undo or a redo. If another tab got there first, take up its game instead."""
        if self._take_up_game():
            return
        seeing = (PEEK,) if self.settings.sees_hidden_cards else ()
        had_result = self.attempt.result
        self._save(self.attempt.aided(*seeing).after(history, int(self.now())))
        if self.attempt.result and not had_result:
            self.shelf.file_result(self.attempt)
        self._board.take_down("kept", "link")

    def note_aid(self, aid: str) -> None:
        if aid not in self.attempt.aids and not self.attempt.result and not self._is_stale():
            self._save(self.attempt.aided(aid))

    def add_time(self, seconds: float) -> None:
        """Count playing time, in memory: the next move or `flush` stores it."""
        if seconds > 0 and self.attempt.begun and self.attempt.in_progress:
            self.attempt = replace(self.attempt, seconds=self.attempt.seconds + seconds)

    def flush(self) -> None:
        if self.attempt is not self._stored and not self._is_stale():
            self._save(self.attempt)
        self.store.queue.retry()

    # Bringing a game to the table

    def start(self, fragment: str = "") -> None:
        """Open the link in the page's address, or else resume, or else deal."""
        if self._stored:  # the address has changed
            self.flush()
        id_ = self.shelf.current_id()
        attempt = self.shelf.load(id_) if id_ else None
        if id_ and not self.store.may_write(keys.GAME + id_):
            self.store.leave_alone(keys.CURRENT)  # the newer release should find its game on the table
        if attempt:
            self.attempt = self._stored = attempt
            if attempt.result:
                self.shelf.file_result(attempt)  # in case that was the write that failed
        elif waiting := self.in_progress():
            self._bring(waiting[0])
        refusal = None
        if "=" in fragment or "%3D" in fragment.upper():
            try:
                self.open_text(fragment, from_address=True)
            except ValueError as error:
                refusal = notices.bad_link(error)
        if not self._stored:
            self.new_game()
        if refusal:
            self._board.post(refusal)

    def open_text(self, text: str | bytes, *, from_address: bool = False) -> None:
        """Open a link, a record or a deal number. ValueError says what is wrong, and changes nothing."""
        from game.engine.link import shared_result  # Resuming a game needs none of the readers.
        from game.engine.reading import read_game

        history = read_game(text)
        given = packing.line(packing.pack(history))

        def is_it(attempt: Attempt) -> bool:
            # An address must find the same game at every reload, so it cannot go by where a game has got to.
            is_there = given and not from_address and packing.played_line(attempt.packed) == given
            same_deal = (attempt.history.deal, attempt.history.profile) == (history.deal, history.profile)
            same_start = attempt.given == given and (GIVEN in attempt.aids) == bool(given)
            return same_deal and bool(same_start or is_there)

        if not (from_address and self._stored and is_it(self.attempt)):
            self._resume_or_deal(is_it, history, given=given)
            if isinstance(text, str) and (boast := shared_result(text)):
                self._board.post(notices.shared_result(*boast))

    def open_deal(self, number: int, origin: str) -> None:
        """Open a daily or a campaign deal, or go back to the game of it that is in progress."""
        self._resume_or_deal(lambda attempt: attempt.origin == origin, History.replay(number), origin=origin)

    def new_game(self) -> None:
        """Deal an unplayed winnable deal of the chosen grade, or a random one. A stuck game is lost."""
        number = self._dealer.choose(self.settings.grade)
        is_stuck = self._stored and not self.history.position.legal_moves()
        self._bring(self._dealer.attempt(History.replay(number)), giving_up=bool(is_stuck))

    def restart(self) -> None:
        """The same deal from its start. The game so far, if begun and not won, is a loss."""
        old = self.attempt
        if old.history.steps:
            start = History.replay(old.history.deal, profile=old.history.profile)
            self._bring(self._dealer.attempt(start, origin=old.origin), giving_up=True)

    def branch(self, history: History) -> None:
        """Go on from a position that a review showed: in this game if it passed there, else for practice."""
        self._take_up_game()
        line = packing.played_line(packing.pack(history))
        same_deal = history.deal == self.history.deal
        if same_deal and self.attempt.in_progress and packing.line(self.attempt.packed).startswith(line):
            self.note_aid(PEEK)
            self.record(history)
        else:
            given = packing.line(packing.pack(history))
            self._bring(self._dealer.attempt(history, given=given).aided(PEEK))

    def resume(self, id_: str) -> None:
        """Go back to a game in progress, or to one that was pushed off their list."""
        attempt = self.shelf.load(id_)
        if not attempt:
            result = self.shelf.archive.result(id_)
            if not result or result.outcome != LEFT:
                raise ValueError("That game is over.")
            history = self.shelf.archive.history(result)
            attempt = Attempt(id_, history, 0, result.seconds, result.aids, result.origin, result.grade)
        if id_ != self.attempt.id:
            self._bring(attempt)

    def give_up(self, id_: str) -> None:
        """Count a game in progress as not won. A slip costs nothing: the record can resume it."""
        if id_ != self.attempt.id and (attempt := self.shelf.load(id_)):
            self.shelf.close(attempt, LEFT if attempt.begun else LOST)

    # The record

    def in_progress(self) -> list[Attempt]:
        """The games that can be resumed, the latest first, without the one on the table."""
        current = self._stored.id if self._stored else None
        return [attempt for attempt in self.shelf.all() if attempt.in_progress and attempt.id != current]

    def results(self) -> list[Result]:
        """One for each attempt that has ended, oldest first."""
        return self.shelf.results()

    # Settings, other tabs and notices

    def change_settings(self, **changes: str | bool) -> None:
        self._take_up_settings()
        old = self.settings
        self.settings = Settings.from_document(vars(old) | changes)
        if self._stored and (old.sees_hidden_cards or self.settings.sees_hidden_cards):
            self.note_aid(PEEK)
        # What a later release added to the same version must outlive this write.
        stored = self.store.read(keys.SETTINGS, dict) or {}
        self.store.write(keys.SETTINGS, stored | changes)
        self._settings_text = self.store.queue.get(keys.SETTINGS)

    def refresh(self) -> bool:
        """Take up what another tab wrote. True if the game or the settings are now different."""
        return self._take_up_settings() | self._take_up_game()

    def keep_preview(self, text: str) -> None:
        is_the_stored_game = self.saving and self.store.may_write(keys.CURRENT) and not self._is_stale()
        if is_the_stored_game and not self.store.queue.set_if_easy(keys.PREVIEW, text):
            self.store.queue.set(keys.PREVIEW, None)  # the old one is out of date

    @property
    def saving(self) -> bool:
        return self.store.queue.failure is None and self.store.may_write(keys.GAME + self.attempt.id)

    @property
    def notices(self) -> tuple[Notice, ...]:
        queue = self.store.queue
        self._failure_dismissed &= queue.failure is not None
        failure = [notices.not_saving(queue.failure)] if queue.failure and not self._failure_dismissed else []
        dropped = [notices.moves_dropped()] if queue.months_dropped else []
        return (*failure, *dropped, *self._board.all())

    def dismiss(self, key: str) -> None:
        self._board.take_down(key)
        self._failure_dismissed |= key == "not-saving"
        if key == "moves-dropped":
            self.store.queue.months_dropped = 0

    def _save(self, attempt: Attempt) -> None:
        self.attempt = self._stored = attempt
        self.shelf.save(attempt)

    def _bring(self, attempt: Attempt, giving_up: bool = False) -> None:
        """Put a game on the table. The old one goes last, so a write that fails loses neither."""
        old = None
        if self._stored:
            giving_up &= not self._take_up_game()  # never give up moves that this tab has not shown
            self.flush()
            old = self.attempt
        # Later than the old game even if the clock was set back, since lists are in this order.
        self._save(replace(attempt, played=max(int(self.now()), old.played + 1 if old else 0)))
        self.shelf.make_current(attempt)
        self._board.take_down("kept", "link", "pushed-off")
        if old and giving_up:
            self.shelf.close(old)
        self.shelf.tidy(self.attempt)

    def _resume_or_deal(self, is_it: Callable[[Attempt], bool], history: History, **kind: str) -> None:
        old = self.attempt if self._stored else None
        if old and is_it(old) and not old.result:
            return
        self._bring(next(filter(is_it, self.in_progress()), None) or self._dealer.attempt(history, **kind))
        if old and old.in_progress and old.begun and self.saving:
            self._board.post(notices.kept(old.history.deal))

    def _latest(self) -> Attempt | None:
        """The game that storage has on the table, whichever tab put it there."""
        id_ = self.shelf.current_id() if self.store.may_write(keys.CURRENT) else None
        return (self.shelf.load(id_) if id_ else None) or self.shelf.load(self.attempt.id)

    def _is_stale(self) -> bool:
        return (self._latest() or self._stored) is not self._stored

    def _take_up_game(self) -> bool:
        latest, old = self._latest(), self.attempt
        if latest is None or latest is self._stored:
            return False
        self.attempt = self._stored = latest
        return (latest.id, latest.packed) != (old.id, old.packed)

    def _take_up_settings(self) -> bool:
        old, text = self.settings, self.store.queue.get(keys.SETTINGS)
        if text != self._settings_text:
            self._settings_text = text
            self.settings = self.store.read(keys.SETTINGS, Settings.from_document) or old
        return self.settings != old
