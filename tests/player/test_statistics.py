"""What counts as a game, a win, a clean win and a streak."""

import datetime

import pytest

from game.engine.link import write_link
from game.player.daily import Days
from game.player.game import Game
from game.player.record.statistics import Statistics, Tally
from game.player.storage import MemoryStorage
from game.table.words import label
from tests.player.visits import WON, Clock, begin, lose, play, visit, win

LINK = f"#deal={WON.deal}"


def tally(player):
    return Statistics(player.results()).tally()


def result(date="2027-01-03", outcome="won", **changes):
    plain = Game(date.replace("-", "") + "aaaaa", "churchill/1", 1, outcome, 200, 600, "", "", "easy", 0)
    return plain._replace(**changes)


def test_winning_undoing_winning_again_and_reloading_are_one_clean_win():
    player = visit(storage := MemoryStorage(), LINK)
    play(player, WON.moves)
    assert tally(visit(MemoryStorage(storage.values)))[:3] == (1, 1, 1)
    player.undo()
    play(player, WON.moves[-1:])
    again = visit(storage, LINK)
    assert again.history.position.is_won
    again.referee.record(again.history.at(5))
    again.referee.restart()
    assert tally(again)[:3] == (1, 1, 1)
    assert again.saved.find(again.results()[0].id).history.moves == WON.moves


def test_restarting_and_winning_are_a_loss_and_a_win_that_is_not_clean():
    lose(player := visit(), WON.deal)
    play(player, WON.moves)
    assert tally(player)[:4] == (2, 1, 0, 1)


@pytest.mark.parametrize(("later", "clean"), [("2026-12-31", 1), ("2027-01-31", 1), ("2027-02-01", 2)])
def test_a_second_win_of_a_deal_is_clean_only_once_its_cards_are_forgotten(later, clean):
    win(player := visit(clock=(clock := Clock("2026-12-30"))))
    player.deal()
    clock.date = later
    win(player)
    assert tally(player)[:3] == (2, 2, clean)


def test_closing_the_tab_or_opening_another_deal_is_no_loss_but_giving_up_is():
    begin(visit(storage := MemoryStorage()), 1)
    begin(again := visit(storage), 2)
    assert tally(again).games == 0
    again.referee.give_up(again.games.waiting()[0].id)
    assert (tally(again)[:2], again.games.waiting()) == ((1, 0), [])


def test_leaving_a_game_with_no_move_left_is_a_loss():
    player = visit()
    for deal in range(1, 99):
        player.open(str(deal))
        while player.history.position.stock:
            play(player, "deal")
        for _ in range(30):
            play(player, player.history.position.legal_moves()[:1])
        if not player.history.position.legal_moves():
            break
    player.deal()
    assert (player.results()[-1].deal, player.results()[-1].outcome) == (deal, "lost")


@pytest.mark.parametrize(
    ("use", "aid"),
    [
        (lambda player: player.referee.note_help(WON.deal, "h"), "hint"),
        (lambda player: (play(player, "deal"), player.undo()), "undo"),
    ],
)
def test_help_is_remembered_through_a_reload(use, aid):
    use(visit(storage := MemoryStorage(), LINK))
    play(player := visit(storage), WON.moves)
    assert (tally(player)[:3], player.results()[0].aids) == ((1, 1, 0), {aid})


@pytest.mark.parametrize("moves_left", [0, 1])
def test_moves_that_came_with_a_link_are_not_the_players_win(moves_left):
    given = len(WON.steps) - moves_left
    player = visit(None, write_link(WON.at(given)))
    play(player, WON.moves[given:])
    assert player.history.position.is_won
    player.deal()
    assert (tally(player).games, len(player.results())) == (0, moves_left)


def test_time_runs_from_the_first_move_to_the_win_whatever_the_clock_does():
    player = visit(None, LINK, clock := Clock())
    player.games.add_time(500)
    play(player, WON.moves[:5])
    player.games.add_time(40)
    clock.seconds -= 80_000
    player.games.add_time(-3600)
    player.games.add_time(2)
    play(player, WON.moves[5:])
    player.games.add_time(500)
    assert tally(player).best_time == player.in_hand.seconds == 42


def test_setting_the_clock_back_keeps_the_order_of_games():
    lose(player := visit(clock=(clock := Clock())), 1)
    clock.seconds -= 86_400
    win(player)
    assert tally(player).streak == 1


def test_figures_by_grade():
    statistics = Statistics(
        [
            result(id="a", deal=1),
            result(id="b", deal=2, aid_letters="u", moves=150, seconds=900),
            result(id="c", deal=3, grade="hard", outcome="lost", moves=3, seconds=3),
            result(id="d", deal=4, aid_letters="g", moves=1, seconds=1),
            result(id="e", deal=5, grade="", seconds=500),
        ]
    )
    assert statistics.tally() == Tally(4, 3, 2, 1, 2, 500, 150)
    assert statistics.tally("easy") == Tally(2, 2, 1, 2, 2, 600, 150)
    assert statistics.tally("hard") == Tally(1, 0, 0, 0, 0, None, None)


def test_a_daily_won_after_midnight_counts_for_the_date_it_was_dealt_for():
    player = visit(clock=(clock := Clock("2027-01-03")))
    player.open(str(WON.deal), "daily:2027-01-03")
    clock.date = "2027-01-04"
    play(player, WON.moves)
    assert [Days(player.results()).is_won(datetime.date(2027, 1, day)) for day in (3, 4)] == [True, False]
    assert label(player.in_hand) == "Daily, 3 Jan"


@pytest.mark.parametrize(
    ("first", "bars", "last"),
    [
        ("2027-03-01", 14, "20270301"),
        ("2027-02-01", 29, "20270301"),
        ("2026-01-31", 15, "202703"),
        ("2018-05-05", 10, "2027"),
    ],
)
def test_the_chart_shows_every_game_even_one_dated_tomorrow(first, bars, last):
    periods = Statistics([result(first), result("2027-03-02", "lost")]).over_time(datetime.date(2027, 3, 1))
    assert (len(periods), periods[-1].start) == (bars, last)
    assert (sum(period.games for period in periods), sum(period.wins for period in periods)) == (2, 1)
