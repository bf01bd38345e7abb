"""The games that are not over, a key each, and their way from there into the archive."""

from __future__ import annotations

from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING

from game.engine import History

from ..attempt import Attempt
from ..notices import pushed_off
from ..result import ID, LEFT, LOST, Result
from . import keys
from .documents import Document, matching
from .store import Store

if TYPE_CHECKING:
    from .archive import Archive

MOST_SHELVED = 8  # besides the game on the table


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._loaded: dict[str, tuple[str | None, Attempt | None]] = {}

    @cached_property
    def archive(self) -> Archive:
        from .archive import Archive  # Resuming a game does not need it.

        return Archive(self._store)

    def current_id(self) -> str | None:
        return self._store.read(keys.CURRENT, lambda document: matching(document, "id", ID))

    def make_current(self, attempt: Attempt) -> None:
        self.current_id()
        self._store.write(keys.CURRENT, {"id": attempt.id})

    def load(self, id_: str) -> Attempt | None:
        """A stored game: the very same object for as long as no other tab writes to it."""

        def interpret(document: Document) -> Attempt:
            attempt = Attempt.from_document(document)
            if attempt.id != id_:
                raise ValueError("it is under another game's key")
            return attempt

        text = self._store.queue.get(keys.GAME + id_)
        if id_ not in self._loaded or self._loaded[id_][0] != text:
            self._loaded[id_] = text, self._store.read(keys.GAME + id_, interpret)
        return self._loaded[id_][1]

    def save(self, attempt: Attempt) -> None:
        key = keys.GAME + attempt.id
        if self._store.may_write(key):
            self._store.write(key, attempt.to_document())
            self._loaded[attempt.id] = self._store.queue.get(key), attempt

    def all(self) -> list[Attempt]:
        """Every stored game, the latest played first."""
        found = (self.load(key.removeprefix(keys.GAME)) for key in self._store.queue.keys(keys.GAME))
        return sorted(filter(None, found), key=lambda attempt: attempt.played, reverse=True)

    def results(self) -> list[Result]:
        """The archive's results, less those of games since resumed, and with any that wait here."""
        found: dict[str, Result | None] = {result.id: result for result in self.archive.results()}
        for attempt in self.all():
            filed = found.get(attempt.id)
            if not filed or filed.outcome == LEFT:
                found[attempt.id] = attempt.result
        return sorted(filter(None, found.values()), key=attrgetter("ended", "id"))

    def past_moves(self) -> dict[str, str]:
        """The packed moves of every ended game that still has them, by id."""
        unfiled = {attempt.id: attempt.packed for attempt in self.all() if attempt.result}
        return unfiled | self.archive.packed_moves()

    def was_played_lately(self, history: History, today: str) -> bool:
        """Whether its deal is in a game in progress, or in the results of this month or the last."""
        year, month = int(today[:4]), int(today[5:7])
        months = f"{year}{month:02}", f"{year}{month - 1:02}" if month > 1 else f"{year - 1}12"
        rows = "".join(self._store.queue.get(keys.RESULTS + each) or "" for each in months)
        return f" {history.profile} {history.deal} " in rows or any(
            attempt.history.steps and attempt.history.deal == history.deal for attempt in self.all()
        )

    def file_result(self, attempt: Attempt) -> bool:
        """Copy an ended game to the archive. Doing it again changes nothing."""
        assert attempt.result
        # After a win the player may undo and wander off: the moves that won are the ones to keep.
        is_as_it_ended = not attempt.result.won or attempt.history.position.is_won
        filed = self.archive.result(attempt.id) == attempt.result
        has_moves = filed and attempt.id in self.archive.packed_moves([attempt.id])
        moves = {attempt.id: attempt.packed} if is_as_it_ended and not has_moves else {}
        return self.archive.file([attempt.result], moves)

    def close(self, attempt: Attempt, outcome: str = LOST) -> None:
        """Take a game off the shelf. One that was never begun leaves no trace."""
        if attempt.result or attempt.begun or (outcome == LEFT and attempt.in_progress):
            filed = self.archive.result(attempt.id)
            has_ended_already = filed and filed.outcome != LEFT and not attempt.result
            attempt = attempt.ended(outcome)
            if not has_ended_already and not self.file_result(attempt):
                self.save(attempt)  # it waits here, with its result, for the newer release
                return
        self.forget(attempt.id)

    def forget(self, id_: str) -> None:
        self._store.remove(keys.GAME + id_)
        self._loaded.pop(id_, None)

    def tidy(self, current: Attempt) -> None:
        """Close all but the current game and the latest few that can still be played."""
        room = MOST_SHELVED
        # Links that were only looked at must not push out the player's own games.
        for attempt in sorted(self.all(), key=lambda attempt: not attempt.begun):
            if attempt.id == current.id:
                continue
            if not attempt.in_progress:
                self.close(attempt)
            elif room:
                room -= 1
            else:
                self.close(attempt, LEFT)
                self._store.notices.post(pushed_off(attempt.history.deal))
