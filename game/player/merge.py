"""Importing a backup: it loses nothing on either side, and a second time it changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from zlib import crc32

from .attempt import Attempt
from .backup import Backup, take_backup
from .result import LEFT, Result
from .saves import packing
from .saves.documents import Document
from .session import Session


@dataclass
class Additions:
    """What an import would add. Making one changes nothing."""

    games: list[Attempt] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    moves: dict[str, str] = field(default_factory=dict)
    settings: Document = field(default_factory=dict)
    known: int = 0  # games that are here already

    def __bool__(self) -> bool:
        return bool(self.games or self.results or self.moves or self.settings)


class _Copy(NamedTuple):
    """One browser's copy of an attempt, ended or not."""

    game: Attempt | Result
    deal: int
    outcome: str  # "" while it is in progress
    time: int
    packed: str | None  # None if its moves had to make room

    def covers(self, other: "_Copy") -> bool:
        """Whether this copy has all that the other has: it is the same game, or that game played on."""
        if self.deal != other.deal:
            return False
        if other.outcome not in ("", LEFT) or self.packed is None or other.packed is None:
            is_over = other.outcome not in ("", LEFT)
            return self.mark == other.mark if is_over else self.time >= other.time
        mine, theirs = packing.line(self.packed), packing.line(other.packed)
        return mine.startswith(theirs) and (mine != theirs or self.outcome != LEFT or self.time >= other.time)

    @property
    def mark(self) -> tuple[object, ...]:
        """The same for one state of one game, whichever id it has come to have."""
        detail = self.game[4:] if isinstance(self.game, Result) else self.packed
        return self.game.id[:8], self.deal, self.outcome, detail


def additions(session: Session, backup: Backup) -> Additions:
    own = take_backup(session)
    here = {copy.game.id: copy for copy in _copies(own)}
    marks = {copy.mark for copy in here.values()}
    added = Additions(settings=_new_settings(own, backup))
    for copy in _copies(backup):
        local = here.get(copy.game.id)
        if local and not local.covers(copy) and not copy.covers(local):
            # It was played on in both browsers, in different ways: from now on it is two games.
            copy = _renamed(copy)
            local = here.get(copy.game.id)
        if copy.mark in marks or (local and (local.covers(copy) or not copy.covers(local))):
            added.known += 1
            if local and local.mark == copy.mark and local.packed is None and copy.packed is not None:
                added.moves[copy.game.id] = copy.packed
        elif isinstance(copy.game, Attempt):
            added.games.append(copy.game)
        else:
            added.results.append(copy.game)
            if copy.packed is not None:
                added.moves[copy.game.id] = copy.packed
    return added


def merge(session: Session, backup: Backup) -> Additions:
    """Add a backup to what is here, and tell what was added."""
    session.refresh()
    added, shelf = additions(session, backup), session.shelf
    for game in added.games:
        shelf.load(game.id)
        shelf.save(game)
    filed = shelf.archive.file(added.results, {})
    ended_elsewhere = {result.id for result in added.results if filed}
    shelf.archive.restore_moves(added.moves)
    if added.settings:
        session.change_settings(**added.settings)
    session.refresh()
    is_idle = not session.history.steps
    if added.games and (is_idle or session.attempt.id in ended_elsewhere):
        session.resume(added.games[0].id)
    elif session.attempt.id in ended_elsewhere:
        session.new_game()
    for game in shelf.all():
        if game.id in ended_elsewhere:
            shelf.forget(game.id)
    return added


def _copies(backup: Backup) -> Iterator[_Copy]:
    in_progress = {game.id: game for game in backup.games if game.in_progress}
    for game in in_progress.values():
        yield _Copy(game, game.history.deal, "", game.played, game.packed)
    for result in backup.results:
        if result.id not in in_progress:
            yield _Copy(result, result.deal, result.outcome, result.ended, backup.moves.get(result.id))


def _renamed(copy: _Copy) -> _Copy:
    """Under an id that comes from its content, so that the next import finds it again."""
    id_ = f"{copy.game.id[:8]}{crc32(repr(copy.mark).encode()) >> 12:05x}"
    game = copy.game
    return copy._replace(game=replace(game, id=id_) if isinstance(game, Attempt) else game._replace(id=id_))


def _new_settings(own: Backup, backup: Backup) -> Document:
    """A setting that was chosen here stays."""
    chosen = own.settings.chosen()
    return {name: value for name, value in backup.settings.chosen().items() if name not in chosen}
