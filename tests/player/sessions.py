"""Sessions on a storage in memory, with a clock that tests can set."""

import json
from pathlib import Path

from game.engine import Move
from game.engine.reading import read_game
from game.player.session import Session
from game.player.storage import MemoryStorage, StorageError

SAMPLES = Path(__file__).with_name("samples")
WON = read_game((SAMPLES / "won.txt").read_bytes())

# All of localStorage, as Chromium held it after some play. Never change it: add one for a new version.
SAVED = json.loads((SAMPLES / "storage-v1.json").read_text())
CURRENT = "churchill.game." + json.loads(SAVED["churchill.current"])["id"]


class Clock:
    def __init__(self, date="2027-01-03"):
        self.seconds, self.date = 1_799_000_000, date

    def now(self):
        self.seconds += 1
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


def visit(storage=None, fragment="", clock=None):
    """A page load."""
    clock = clock or Clock()
    session = Session(MemoryStorage() if storage is None else storage, clock.now, lambda: clock.date)
    session.start(fragment)
    return session


def play(session, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        session.record(session.history.play(Move.parse(str(move))))


def begin(session, deal):
    session.open_text(str(deal))
    play(session, "deal")


def win(session):
    session.open_text(str(WON.deal))
    play(session, WON.moves)


def lose(session, deal):
    begin(session, deal)
    session.restart()


def notice_keys(session):
    return [notice.key for notice in session.notices]


def one_move_from_a_win(origin=""):
    """The stored values of such a game."""
    session = visit(storage := MemoryStorage(), "#deal=1")
    session.open_deal(WON.deal, origin) if origin else session.open_text(str(WON.deal))
    play(session, WON.moves[:-1])
    return storage.values
