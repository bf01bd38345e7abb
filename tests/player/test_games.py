"""Which game is on the table, and what becomes of the others."""

import pytest

from game.app.referee import HelpWarning
from game.engine import History, Move
from game.engine.link import write_link
from game.player import catalogue
from game.player.game import Game
from game.player.games import MOST_WAITING
from game.player.graded_deals import GRADES, grade_of, numbers
from game.player.record.statistics import tally
from game.player.storage import MemoryStorage
from tests.player.visits import (
    WON,
    Clock,
    begin,
    lose,
    notice_kinds,
    outcomes,
    play,
    put_results,
    visit,
    win,
)


def test_a_reload_brings_back_steps_the_place_and_what_can_be_redone():
    player = visit(storage := MemoryStorage(), "#deal=1")
    player.referee.record(player.history.play(Move.parse("2-F"), Move.parse("4-3")))
    play(player, "deal deal")
    player.games.add_time(61.5)
    player.undo()
    again = visit(storage)
    assert again.history == player.history
    assert [len(step) for step in again.history.steps] == [2, 1, 1]
    assert (again.history.place, again.in_hand.seconds, again.in_hand.aids) == (2, 61, "")


@pytest.mark.parametrize("link", ["#deal=1", "#deal=1&moves=2-F,4-3"])
def test_reloading_a_link_keeps_the_moves_made_since(link):
    player = visit(storage := MemoryStorage(), link)
    play(player, "deal")
    assert visit(storage, link).history == player.history
    player.deal()
    assert visit(storage, link).history.moves[-1] == Move.parse("deal")


def test_other_moves_on_the_same_deal_are_another_game():
    player = visit(None, "#deal=1")
    play(player, "deal")
    with pytest.raises(HelpWarning):
        player.open("#deal=1&moves=2-F")
    player.referee.is_agreed = True
    player.open("#deal=1&moves=2-F")
    assert [str(move) for move in player.history.moves] == ["2-F"]
    assert [game.history.moves for game in player.games.waiting()] == [(Move.parse("deal"),)]


def test_a_link_to_ones_own_position_is_ones_own_game():
    player = visit(None, "#deal=1")
    play(player, "2-F deal")
    attempt = player.in_hand
    player.open(write_link(player.history))
    assert player.in_hand == attempt


def test_an_address_with_an_earlier_position_of_ones_own_goes_back_in_that_game():
    play(player := visit(storage := MemoryStorage(), "#deal=1"), "2-F deal")
    assert visit(storage, "#deal=1&moves=2-F").history == player.history.undo()


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.open("#deal=2"),
        lambda player: player.open("2", "daily:2027-01-03"),
        lambda player: player.open("3", "campaign:1"),
        lambda player: player.deal(),
        lambda player: player.games.practise(History.replay(WON.deal, WON.steps[:9]), False),
    ],
)
def test_an_unfinished_game_is_never_discarded(leave):
    begin(player := visit(storage := MemoryStorage()), 1)
    left = player.in_hand
    leave(player)
    again = visit(storage)
    assert again.in_hand.id != left.id
    assert not again.results()
    again.referee.resume(again.games.waiting()[0].id)
    assert (again.in_hand.id, again.history) == (left.id, left.history)


def test_any_number_of_unfinished_games_wait_and_can_be_resumed():
    player = visit()
    for deal, _ in catalogue()[: MOST_WAITING + 2]:
        begin(player, deal)
    assert (outcomes(player), len(player.games.waiting())) == (["open"] * (MOST_WAITING + 2), MOST_WAITING)
    player.referee.resume(player.saved.all()[0].id)
    assert (player.history.deal, len(player.history.moves)) == (1, 1)


def test_looking_at_links_never_pushes_a_game_of_ones_own_off_the_list():
    begin(player := visit(), 1)
    for deal in range(2, MOST_WAITING + 5):
        player.open(f"#deal={deal}&moves=deal")
    assert player.games.waiting()[0].history.deal == 1
    assert player.results() == []


def test_a_deal_that_was_only_looked_at_leaves_no_trace():
    player = visit(storage := MemoryStorage())
    player.referee.restart()
    player.deal()
    player.open("617")
    assert (player.results(), player.games.waiting(), len(storage.values)) == ([], [], 1)


@pytest.mark.parametrize("grade", GRADES)
def test_new_game_deals_the_last_unplayed_deal_of_the_grade(grade):
    player = visit(None, "#deal=99999")
    player.preferences.change(grade=grade)
    *played, last = numbers(grade)
    lost = (Game(f"20270101{n:05}", "churchill/1", n, "lost", 1, 1, "", "", grade, 1) for n in played)
    put_results(player, lost)
    player.deal()
    assert (player.history.deal, player.in_hand.grade) == (last, grade)
    lose(player, last)
    player.deal()
    assert grade_of(player.history.deal) == grade


def test_two_tabs_keep_each_others_results_and_settings():
    first, second = visit(storage := MemoryStorage()), visit(storage)
    win(first)
    first.preferences.change(sound=True)
    lose(second, 1)
    second.preferences.change(theme="light")
    again = visit(storage)
    assert sorted(result.outcome for result in again.results()) == ["lost", "won"]
    assert again.settings.chosen() == {"sound": True, "theme": "light"}


@pytest.mark.parametrize("moves", [5, 9])
@pytest.mark.parametrize("is_address", [True, False])
def test_a_link_to_a_position_of_ones_own_costs_nothing(moves, is_address):
    play(player := visit(None, f"#deal={WON.deal}"), WON.moves[:9])
    id_ = player.in_hand.id
    player.referee.open(WON.replay(WON.deal, WON.steps[:moves]), is_reload=is_address)
    assert (player.history.moves, player.in_hand.id == id_) == (WON.moves[:moves], True)
    player.referee.resume(id_)
    play(player, WON.moves[moves:])
    assert [each.is_clean for each in player.results()] == [True]


def test_the_game_in_hand_can_be_given_up_and_resumed_with_its_friends_result():
    begin(player := visit(storage := MemoryStorage()), 1)
    player.games.keep(player.in_hand._replace(friend=(link := "#deal=1&won=182m754s")))
    player.referee.give_up(id_ := player.in_hand.id)
    assert (outcomes(player), notice_kinds(player), player.in_hand.id != id_) == (["left"], ["ended"], True)
    (again := visit(storage)).referee.resume(id_)
    assert (outcomes(again), again.in_hand.friend) == (["left"], link)


def test_a_game_with_no_move_is_none():
    player = visit(None, "#deal=1")
    player.referee.restart()
    player.open("#deal=2&moves=deal")
    player.referee.give_up(player.in_hand.id)
    assert outcomes(player) == []


def test_a_deleted_game_is_gone_from_every_tab_but_its_deal_is_still_a_second_try():
    lose(player := visit(storage := MemoryStorage()), WON.deal)
    begin(player, 2)
    other = visit(storage)
    play(other, "deal"), player.refresh()
    player.referee.delete(player.results()[0].id), player.referee.delete(player.in_hand.id)
    other.refresh()
    assert outcomes(player) == outcomes(other) == outcomes(visit(storage)) == []
    win(player)
    assert player.results()[0].aids == "r"


def test_a_game_that_another_tab_deleted_but_could_not_take_off_the_table_stays_saved():
    begin(other := visit(storage := MemoryStorage()), 2)
    player, storage.quota = visit(storage), 0
    other.referee.delete(other.in_hand.id)
    storage.quota = None
    player.refresh()
    assert player.is_saving and visit(storage).in_hand == player.in_hand


def test_a_wrong_clock_affects_only_the_games_played_under_it():
    player, right = visit(clock=(clock := Clock("2037-01-03"))), Clock()
    lose(player, 1)
    player.open(str(WON.deal))
    clock.date = right.date
    play(player, WON.moves), win(player)
    assert [each.date.year for each in player.results()] == [2037, 2027, 2027]
    assert tally(player.counted()).streak == 2


@pytest.mark.parametrize("rival", ["#deal=2&won=182m754s", ""])
def test_a_link_in_a_second_tab_can_be_found_again_after_the_first_goes_back_to_its_game(rival):
    begin(first := visit(storage := MemoryStorage()), 1)
    id_, second = first.in_hand.id, visit(storage, "#deal=2")
    second.games.keep(second.in_hand._replace(friend=rival))
    first.refresh(), first.referee.resume(id_), second.refresh()
    assert [(each.kind, each.deal) for each in second.notices()] == [("other_tab", 2)]
    assert [game.friend for game in visit(storage).games.waiting()] == [rival] * bool(rival)
