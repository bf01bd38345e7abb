"""Where two features meet, no game is lost and none is misreported."""

import json

import pytest

from game.engine.link import write_link
from game.engine.record import write_record
from game.player.record.statistics import tally as tally_of
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from game.table.view import Browser, Download
from tests.app.seat import ON_THE_TABLE, Seat, text_of
from tests.games import WIN
from tests.player.visits import WON, Clock, begin, play, visit, win


def tally(seat):
    return tally_of(seat.player.counted())


def win_from_here(seat):
    done = len(seat.games.in_hand.history.moves)
    play(seat.player, WIN.moves[done:-1])
    seat.play(WIN.moves[-1:])


# Trying from a review


def test_trying_from_a_past_games_review_leaves_the_game_of_that_deal_in_hand():
    seat = Seat(WIN.upto(20))
    seat.run(Do.RESTART)
    play(seat.player, WIN.moves[:60])
    seat.run(do.PastGames(0))
    seat.click("Review deal 1")
    seat.run(do.Seek(10))
    seat.wait(), seat.click("Try from here")
    assert [game.history.moves for game in seat.games.waiting()] == [WIN.moves[:60]]
    seat.run(Do.NEW_GAME)
    seat.click("Resume")
    assert seat.position == WIN.upto(60).position


def test_redo_stays_until_a_different_move_is_made():
    seat = Seat(WIN.upto(60))
    for _ in range(30):
        seat.run(Do.UNDO)
    seat.run(Do.REVIEW)
    seat.click("Go ahead")
    seat.run(do.Seek(9))
    seat.wait(), seat.click("Try from here")
    seat.play(WIN.moves[9:12])
    history = seat.games.in_hand.history
    assert (history.place, history.at(60).moves) == (12, WIN.moves[:60])
    seat.play("deal")
    assert not seat.games.in_hand.history.can_redo


def test_auto_play_does_not_end_redo():
    seat = Seat(WIN.upto(30), auto_play=True)
    seat.referee.record(seat.games.in_hand.history.at(0))
    seat.play(WIN.moves[:30])
    assert seat.games.in_hand.history == WIN.upto(30).history


def test_a_game_that_cannot_be_had_says_why():
    seat = Seat()
    win(seat.player), seat.player.deal()
    seat.player.saved.remove_moves(2027, "")
    seat.run(do.Resume(seat.player.results()[0].id))
    assert seat.says == "That game's moves are no longer kept."
    seat.run(do.ReplayGame("20270101aaaaa"))
    assert seat.says == "That game is no longer in the record."


def test_redo_stays_when_the_place_is_inside_one_step():
    seat = Seat(WIN.upto(170))
    seat.run(Do.FINISH)
    line = seat.games.in_hand.history.moves
    seat.run(Do.UNDO)
    seat.play(line[170:172])
    seat.run(Do.REDO)
    assert seat.games.in_hand.history.moves == line


@pytest.mark.parametrize("way", ["review", "link"])
def test_practice_says_so_before_and_after_and_is_not_counted(way):
    seat = Seat(WIN.upto(20))
    if way == "review":
        seat.run(Do.RESTART)
        seat.run(do.PastGames(0))
        seat.click("Review deal 1")
        seat.run(do.Seek(10))
        seat.wait(), seat.click("Try from here")
    else:
        seat.ask(do.Open(write_link(WIN.upto(30).history)))
    assert ("Practice" in seat.around_table.deal, "will not count" in seat.says) == (True, True)
    win_from_here(seat)
    assert ("Practice" in seat.result, "clean" in seat.result, tally(seat).wins) == (True, False, 0)


# A command acts on what is shown


def replaying(seat):
    seat.run(do.PastGames(0))
    seat.click("Replay deal 5")


@pytest.fixture
def seat():
    """With a won game of deal 5 on record, and ten moves of deal 1 in hand."""
    win(visit(storage := MemoryStorage()))
    return Seat(WIN.upto(10), storage=storage)


@pytest.mark.parametrize("aside", [replaying, lambda seat: seat.run(Do.TUTORIAL)], ids=["replay", "tutorial"])
@pytest.mark.parametrize("command", ON_THE_TABLE)
def test_no_command_for_what_is_shown_touches_the_hidden_game(seat, aside, command):
    before = seat.games.in_hand
    aside(seat)
    seat.run(command)
    assert seat.player.saved.find(before.id).history == before.history
    assert len(seat.player.results()) == 1


def test_the_menu_offers_only_what_applies(seat):
    seat.run(Do.TUTORIAL)
    seat.run(Do.MENU)
    assert not {"Restart this deal", "Share", "Review", "Can this be won?"} & set(seat.names)
    seat.run(Do.LEAVE)
    seat.run(Do.MENU)
    assert {"Restart this deal", "Share", "Review", "Can this be won?"} <= set(seat.names)


def test_share_and_review_in_a_replay_are_of_that_game(seat):
    replaying(seat)
    seat.menu("Share", "Download the game text")
    assert seat.last(Download).text == write_record(WON)
    seat.menu("Review")
    assert (seat.view.deal, seat.games.in_hand.aids) == (WON.deal, "")


def test_a_restart_says_that_it_is_a_loss_and_can_be_taken_back_until_the_next_move(seat):
    before = seat.games.in_hand
    seat.run(Do.MENU)
    assert "Counts as a loss" in seat.panel
    seat.click("Restart")
    assert ("counts as a loss" in seat.notices, tally(seat).games) == (True, 2)
    seat.click("Resume")
    assert (seat.games.in_hand.id, seat.position, tally(seat).games) == (
        before.id,
        before.history.position,
        1,
    )
    assert (seat.games.in_hand.aids, seat.games.waiting()) == ("", [])
    seat.run(Do.RESTART)
    seat.play("deal")
    assert (seat.notices, tally(seat).games) == ("", 2)


# Clean wins


@pytest.mark.parametrize(
    "help_",
    [
        [Do.SHOW_WIN],
        [Do.ASK],
        [Do.HINT],
        [do.Switch("study")] * 2,
        [do.Open(write_link(WIN.history)), Do.RESTART],
    ],
    ids=str,
)
@pytest.mark.parametrize("moves", [0, 3])
def test_help_on_a_deal_outlasts_another_deal_and_a_reload(help_, moves):
    seat = Seat(WIN.upto(moves), storage=(storage := MemoryStorage()))
    for command in help_:
        seat.ask(command)
    seat.run(do.Open("2"))
    seat = Seat(1, storage=storage)
    win_from_here(seat)
    assert (tally(seat).wins, "Not a clean win" in seat.result) == (1, True)


def test_a_clean_win_stays_clean_through_undo_and_redo():
    win_from_here(seat := Seat(1))
    said = seat.result
    seat.run(Do.UNDO)
    assert (seat.result, "in your record already" in seat.says) == ("", True)
    seat.run(Do.REDO)
    assert (seat.result, "Clean win" in said) == (said, True)


def test_a_friends_won_record_is_shown_as_their_game():
    seat = Seat()
    seat.run(do.Open(write_record(WON)))
    assert "Their game" in seat.result
    assert not any(words in seat.says + seat.result for words in ("You won", "Victory", "0:00"))
    assert (seat.around_table.outcome, seat.player.results()) == ("won", [])


# Limits, streaks and tabs


def test_go_back_to_it_opens_the_game_that_it_names():
    clock, there = Clock(), Seat(None, clock=Clock("2030-01-01"))
    there.player.now.__self__.seconds += 10**8
    begin(there.player, 9)
    here = Seat(2, clock=clock)
    here.play("deal")
    here.import_(there.export())
    here.run(do.Address("#deal=3"))
    here.click("Resume")
    assert here.view.deal == 2


def test_a_game_that_was_left_breaks_a_run_of_wins_where_it_was_played_even_once_it_is_given_up():
    seat = Seat(None)
    win(seat.player), begin(seat.player, 4), win(seat.player), win(seat.player)
    assert (tally(seat).best_streak, tally(seat).streak) == (2, 2)
    seat.run(Do.NEW_GAME)
    seat.click("Give up deal 4")
    assert (tally(seat).best_streak, tally(seat).streak) == (2, 2)


def test_a_tab_whose_game_another_tab_replaces_says_where_it_is():
    first = Seat(WIN.upto(5), storage=(storage := MemoryStorage()))
    second = Seat("#deal=2", storage=storage)
    first.run(Do.REFRESH)
    assert (first.view.deal, "Your game of deal 1 is kept" in first.notices) == (2, True)
    first.click("Resume")
    second.run(Do.REFRESH)
    assert first.position == second.position == WIN.upto(5).position


@pytest.mark.parametrize("command", [Do.RESTART, Do.DEAL, Do.UNDO, Do.HINT, Do.ASK])
def test_a_stale_tabs_command_does_not_fall_on_a_game_that_it_never_showed(command):
    first = Seat(WIN.upto(5), storage=(storage := MemoryStorage()))
    Seat(2, storage=storage).play("deal")
    before = dict(storage.values)
    first.run(command)
    assert (first.view.deal, storage.values) == (2, before)


def test_a_tap_on_a_stale_table_only_shows_the_newer_one():
    first = Seat(1, storage=(storage := MemoryStorage()))
    (second := Seat(1, storage=storage)).play("2-F")
    first.tap("S")
    assert first.position == second.position
    first.tap("S")
    assert list(map(str, first.games.in_hand.history.moves)) == ["2-F", "deal"]


def test_with_full_storage_nothing_is_promised_and_the_backup_comes_first():
    seat = Seat(WIN.upto(5), storage=(storage := MemoryStorage()))
    seat.run(Do.NEW_GAME)
    assert "not saved" not in seat.panel and "will be kept" in seat.around_table.update_words
    seat.run(Do.CLOSE)
    storage.quota = storage.size
    seat.play(WIN.moves[5:9])
    seat.run(Do.NEW_GAME)
    assert "not saved" in seat.panel and "kept" not in seat.panel + seat.around_table.update_words
    seat.run(Do.RELOAD)
    assert (seat.names[0], Browser("reload") in seat.effects) == ("Export a backup", False)
    seat.click("Export a backup", "Reload anyway")
    assert Browser("reload") in seat.effects
    assert json.loads(seat.last(Download).text)["games"][0].endswith(seat.games.in_hand.steps)


# Addresses and faults


def test_a_bad_link_says_why_and_bad_text_changes_nothing():
    seat = Seat(WIN.upto(3), storage=(storage := MemoryStorage()))
    before = dict(storage.values)
    seat.run(do.Open("Deal: 2\nMoves: deal D-3"))
    assert "Move 2" in seat.says
    again = Seat("#deal=0", storage=storage)
    assert ("out of range" in again.says, again.position, storage.values) == (True, seat.position, before)
    assert "churchill/2" in Seat("#deal=1&profile=churchill/2").says


def test_the_address_is_forgotten_once_its_game_has_left_the_table():
    seat = Seat("#deal=1")
    seat.play("deal")
    seat.run(Do.TUTORIAL)
    seat.run(Do.LEAVE)
    assert seat.view.path[-1].fragment == "#deal=1"
    seat.run(Do.RESTART)
    assert seat.view.path[-1].fragment == ""


def test_a_fault_is_shown_as_text_with_the_game_on_the_table(seat):
    seat.run(Do.TUTORIAL)
    seat.run(do.Fault("Traceback <b>"))
    assert (seat.position, "Reload" in seat.names) == (WIN.upto(10).position, True)
    seat.click("Details")
    assert "Traceback &lt;b&gt;" in seat.view.panel.body and "Copy" in text_of(seat.view.panel.body)
