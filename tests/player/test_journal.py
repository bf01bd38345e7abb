"""The journal, with a disk that is as far behind as a test likes."""

import json

from hypothesis import given
from hypothesis import strategies as st

from game.player.record.backup import take_backup
from game.player.saves.journal import Journal
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from tests.app.seat import Seat
from tests.games import WIN
from tests.player.visits import SAVED, play, visit

ACTIONS = ["win", Do.DEAL, Do.RESTART, do.DealNext(), do.Switch("sound")]
NOW = 1_799_000_000


class Browser:
    def __init__(self, values=None):
        self.storage, self.copies = MemoryStorage(values), {}

    def open(self, start=None, now=NOW):
        return Seat(start, journal=Journal(self.storage, json.dumps(self.copies), self.write, now))

    def write(self, changes):
        self.copies = {
            key: text for key, text in (self.copies | json.loads(changes)).items() if text is not None
        }


@given(st.lists(st.sampled_from(ACTIONS), max_size=6), st.integers(0, 6), st.booleans())
def test_however_far_behind_the_disk_is_a_crash_loses_nothing(actions, on_disk, is_veteran):
    browser = Browser(SAVED if is_veteran else {})
    disks = [dict(browser.storage.values)]
    seat = browser.open(1)
    for action in [Do.DEAL, *actions]:
        if action == "win":
            seat.run(do.Open("1"))
            seat.run(Do.RESTART)
            play(seat.player, WIN.moves)
        else:
            seat.run(action)
        seat.run(Do.TICK)
        seat.run(Do.TICK)  # The first may itself have retired an offer.
        disks.append(dict(browser.storage.values))
    wanted = take_backup(visit(MemoryStorage(browser.storage.values)))
    browser.storage.values = disks[min(on_disk, len(disks) - 1)]
    assert take_backup(browser.open().player) == wanted


def test_the_clock_is_kept_between_moves():
    seat = (browser := Browser()).open(WIN.upto(3))
    seat.games.add_time(95)
    seat.run(Do.TICK)
    assert browser.open().around_table.clock == "1:35"


def test_storage_that_was_cleared_or_replaced_on_purpose_stays_so():
    for replacement, was_closed in [({}, True), (SAVED, False)]:
        seat = (browser := Browser()).open(WIN.upto(9))
        seat.run(Do.HIDE if was_closed else Do.TICK)
        browser.storage.values = dict(replacement)
        assert len(browser.open().games.in_hand.history.moves) == (2 if replacement else 0)


def test_a_value_written_later_by_other_means_is_not_written_over():
    seat = (browser := Browser()).open(WIN.upto(3))
    seat.run(Do.TICK)
    play(visit(browser.storage), "deal")
    assert len(browser.open().games.in_hand.history.moves) == 4


def test_the_journal_stays_small_and_ignores_what_it_cannot_read():
    seat = (browser := Browser()).open(1)
    seat.player.rows["school"].put(
        *(f"20{year}01.{n} {'s' * 1900}" for year in range(10, 30) for n in range(25))
    )
    seat.run(Do.TICK)
    assert 0 < sum(map(len, browser.copies.values())) < 310_000
    browser.copies |= {"other.site": json.dumps([10**15, "x"]), "churchill.settings": "{"}
    browser.open(now=NOW + 86_400)
    assert browser.copies.keys() <= {"clock"}
    assert not {"other.site", "churchill.settings"} & browser.storage.values.keys()
