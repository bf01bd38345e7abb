"""The Record panel's backups, its warnings about storage, and what the player may remove."""

import datetime
from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from bench.storage.records import long_record
from game.engine import CHURCHILL_1, profile
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from game.table.view import After, Browser, Download
from tests.app.seat import Seat
from tests.games import WIN
from tests.player.visits import SAMPLES, WON, lines, lose, outcomes, play, visit, win

QUOTA = 5 * 2**20


@cache
def years(count):
    return long_record(365 * count + 3, datetime.date(2027, 1, 2), WON).values


@pytest.fixture
def one_step_a_turn(monkeypatch):
    monkeypatch.setattr("game.app.long_work.perf_counter", count().__next__)


def test_the_preview_names_each_setting_and_none_touches_the_game_or_one_that_was_set():
    backup = Seat(2, study=True, sound=True, theme="light", four_colour=True).export()
    seat = Seat(WIN.upto(5), four_colour=False)
    preview = seat.import_(backup)
    assert all(words in preview for words in ("Sounds", "Theme", "count as help: Study mode"))
    assert (seat.player.settings.chosen(), seat.games.in_hand.aids) == (
        {"sound": True, "theme": "light"},
        "",
    )
    seat.run(do.Switch("sound"))
    assert "nothing to add" in seat.import_(backup)


def test_a_bad_backup_leaves_the_panel_as_it_was_with_the_cause():
    seat = Seat()
    seat.run(Do.BACKUP)
    seat.run(do.ImportBackup((SAMPLES / "backup-v3.json").read_text()[:-40]))
    assert ("cut short" in seat.view.panel.error, "Export a backup" in seat.names) == (True, True)


def test_the_other_version_of_a_game_that_was_played_in_two_places_can_be_opened():
    here, there = Seat(WIN.upto(5)), Seat(None)
    there.import_(here.export())
    here.play("deal"), there.play(WIN.moves[5:9])
    assert "1 game that was played on in both places" in here.import_(there.export())
    assert (here.position, "moves that you made here are kept" in here.notices) == (there.position, True)
    here.run(do.PastGames(0))
    here.click("other version")
    assert (here.moves.split()[5:], here.games.in_hand.is_practice) == (["deal"], True)


def test_ten_years_of_games_fit_with_all_their_moves_and_no_warning():
    seat = Seat(1, storage=MemoryStorage(years(10), QUOTA))
    seat.run(Do.IDLE)
    assert (len(seat.player.results()), seat.notices, seat.around_table.is_saving) == (18_265, "", True)
    assert all(moves for _, moves in lines(seat.player))


def test_a_long_record_opens_in_steps_that_stop_when_the_player_goes_elsewhere(one_step_a_turn):
    storage = MemoryStorage(years(1))
    Seat(1, storage=storage)
    seat = Seat(None, storage=storage)
    seat.send(Do.RECORD)
    assert (After(0, Do.WORK_ON) in seat.view.effects, "One moment" in seat.panel) == (True, True)
    seat.send(Do.CLOSE)
    seat.run(Do.WORK_ON)
    assert seat.view.panel is None
    seat.run(Do.RECORD)
    assert "of 1,840 games" in seat.panel


def test_a_large_import_is_prepared_in_steps_and_stored_in_one_so_that_a_reload_finds_all_or_none(
    one_step_a_turn,
):
    backup, seat = Seat(None, storage=MemoryStorage(years(1))).export(), Seat(1)
    seat.send(do.ImportBackup(backup))
    while "1,840 past games" not in seat.panel:
        assert len(seat.storage.values) == 1
        seat.send(Do.WORK_ON)
    seat.send(Do.CONFIRM_IMPORT)
    assert len(visit(seat.storage).results()) == 1840


def test_the_page_warns_long_before_storage_is_full_and_removes_only_what_is_chosen():
    storage = MemoryStorage(years(1))
    storage.quota = storage.size + 900_000
    seat = Seat(1, storage=storage)
    before = lines(seat.player)
    seat.run(Do.IDLE)
    assert ("nearly full" in seat.notices, "Export a backup" in seat.names) == (True, True)
    seat.click("Make room", "Remove the moves of 2026", "Export a backup", "Cancel")
    assert lines(seat.player) == before
    seat.click("Remove the moves of 2026", "Remove moves")
    again = visit(storage)
    with_moves = {each.id[:4] for each in again.results() if each.has_moves}
    assert (len(again.results()), with_moves, seat.notices) == (1840, {"2025", "2027"}, "")


def test_a_game_is_deleted_only_after_a_second_press():
    win(player := visit(storage := MemoryStorage())), lose(player, 2)
    seat = Seat(None, storage=storage)
    seat.run(do.PastGames(0))
    seat.click("Delete deal 2", "Cancel")
    seat.run(Do.CONFIRM_REMOVAL)
    assert outcomes(visit(storage)) == ["won", "lost"]
    seat.click("Delete deal 2", "Delete")
    assert (outcomes(visit(storage)), "Deal 2" in seat.panel) == (["won"], False)


def test_the_game_in_hand_can_be_given_up_from_the_list():
    seat = Seat(WIN.upto(5))
    seat.run(do.PastGames(0))
    seat.click("Give up deal 1")
    assert (outcomes(seat.player), seat.moves, "counts as a loss" in seat.notices) == (["left"], "", True)


def test_lasting_storage_is_asked_for_once_a_game_has_ended_and_a_warning_stays_until_it_is_read():
    seat = Seat(WIN.upto(5), storage=(storage := MemoryStorage()))
    seat.run(Do.IDLE)
    assert Browser("persist-quietly") not in seat.effects
    seat.run(Do.RESTART), seat.run(Do.DEAL), seat.run(Do.IDLE), seat.run(Do.IDLE)
    assert seat.effects.count(Browser("persist-quietly")) == 1
    seat.run(do.KeepData("may be cleared"))
    assert "after a week" in seat.notices
    seat.click("Export a backup")
    seat.run(Do.DEAL)
    seat.click("Dismiss")
    assert not seat.last(Download).is_shared
    (seat := Seat(None, storage=storage)).run(do.KeepData("may be cleared"))
    assert seat.notices == ""


def test_a_friends_result_is_set_against_the_best_try():
    seat, link = Seat(WIN.upto(5)), "#deal=1&won=300m900s"
    seat.run(Do.RESTART)
    play(seat.player, WIN.moves)
    seat.run(do.Address(link))
    assert "Your best try Your friend Result Won Won" in seat.result
    seat.run(do.DealNext())
    seat.run(do.Address(link))
    assert f"Your best try won in {len(WIN.moves)} moves" in seat.notices


def test_a_saved_game_of_another_known_profile_opens_and_is_listed(monkeypatch):
    other = replace(
        CHURCHILL_1, name="any-suit/1", builds_on=lambda card, parent: card.rank == parent.rank - 1
    )
    monkeypatch.setitem(profile._PROFILES, other.name, other)
    seat = Seat("#deal=1&profile=any-suit/1", storage=(storage := MemoryStorage()))
    seat.play("deal " * 7)
    again = Seat(None, storage=storage)
    again.run(Do.IDLE)
    assert (again.position, again.position.profile) == (seat.position, other)
    assert "1 game in progress" in Seat().import_(again.export())
    again.run(Do.RESTART), again.run(Do.IDLE), again.run(Do.RECORD), again.run(do.PastGames(0))
    again.click("Replay deal 1")
    assert again.position.profile is other
