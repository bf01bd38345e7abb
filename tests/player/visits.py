"""Players on a storage in memory, with a clock that tests can set."""

import datetime
import json
import random
from functools import cached_property
from itertools import count
from pathlib import Path

from game.app.referee import Referee, counted, is_dead
from game.engine import History, Move
from game.engine.reading import read_game
from game.engine.steps import finished
from game.player.player import Player
from game.player.record.backup import carry_out, planning, reading_backup, take_backup, write_backup
from game.player.saves.versions import other_versions, versions
from game.player.storage import MemoryStorage, StorageError
from tests.cases import LINKS

SAMPLES = Path(__file__).with_name("samples")
WON = read_game((SAMPLES / "won.txt").read_bytes())

# All of localStorage, as Chromium held it after some play. Never change it: add one for a new version.
SAVED = json.loads((SAMPLES / "storage-v1.json").read_text())
CURRENT = "churchill.game." + json.loads(SAVED["churchill.current"])["id"]
DEAD = read_game(LINKS["dead-15"])


class Clock:
    """It starts at noon, and gains a little each time that it is read."""

    def __init__(self, date="2027-01-03"):
        self.date = date

    @property
    def date(self):
        return self._date

    @date.setter
    def date(self, date):
        self._date = date
        self.seconds = int(datetime.datetime.fromisoformat(f"{date}T12:00").timestamp())

    def now(self):
        self.seconds += 0.01
        return self.seconds


class FailingStorage(MemoryStorage):
    """Refuses every write after the first few."""

    writes_left = 10**9

    def set(self, key, value):
        self._count(key)
        super().set(key, value)

    def remove(self, key):
        self._count(key)
        super().remove(key)

    def _count(self, key):
        if self.writes_left <= 0:
            raise StorageError(key)
        self.writes_left -= 1


class Visit(Player):
    """With short names for what tests do most."""

    @cached_property
    def referee(self):
        return Referee(self)

    def counted(self):
        return counted(self)

    @property
    def in_hand(self):
        return self.games.in_hand

    @property
    def history(self):
        return self.in_hand.history

    def results(self):
        return self.saved.results()

    def open(self, text, origin=""):
        self.refresh()
        self.referee.open(read_game(text), origin)

    def deal(self):
        self.games.deal()

    def undo(self):
        self.referee.record(self.history.undo())


_visits = count()


def restart_ids():
    """So that games get the same ids, whichever tests ran before."""
    global _visits
    _visits = count()


def visit(storage=None, fragment="", clock=None):
    """A page load."""
    clock, rng = clock or Clock(), random.Random(next(_visits))
    storage = MemoryStorage() if storage is None else storage
    player = Visit(storage, is_dead, clock.now, lambda: datetime.date.fromisoformat(clock.date), rng)
    if fragment:
        player.referee.open(read_game(fragment), is_reload=True)
    return player


def play(player, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        player.refresh()
        player.referee.record(player.history.play(Move.parse(str(move))))
        player.referee.watch(player.history)


def begin(player, deal):
    player.open(str(deal))
    play(player, "deal")


def win(player):
    player.open(str(WON.deal))
    play(player, WON.moves)


def lose(player, deal):
    begin(player, deal)
    player.referee.restart()


def notice_kinds(player):
    return [notice.kind for notice in player.notices()]


def read_backup(source):
    return finished(reading_backup(source, is_dead))


def export(player):
    return write_backup(take_backup(player))


def merge(player, source):
    """Import a backup's text, and give the plan that was carried out."""
    carry_out(player, plan := finished(planning(player, read_backup(source))))
    return plan


def carry(source, target):
    return merge(target, export(source))


def listed(player):
    return [each for each in player.saved.all() if each.moves or each.friend]


def outcomes(player):
    """Of every game that is listed, oldest first, with the unfinished ones last."""
    return [each.outcome for each in sorted(listed(player), key=lambda each: not each.has_ended)]


def lines(player):
    """The deal and all the moves of every version that the player can get at."""
    rows = take_backup(player).rows["games"]
    found = (each for row in rows for each in (versions(row)[0], *other_versions(row)))
    return sorted((each.deal, each.line) for each in found)


def put_results(player, results):
    """Past games whose moves have been removed."""
    player.saved.rows.put(
        *(
            each._replace(edits="a:1", lost_at=each.moves * (each.outcome == "lost")).to_text()
            for each in results
        )
    )


def one_move_from_a_win(origin=""):
    """The stored values of such a game."""
    player = visit(storage := MemoryStorage())
    player.referee.open(History.replay(WON.deal), origin)
    play(player, WON.moves[:-1])
    return storage.values
