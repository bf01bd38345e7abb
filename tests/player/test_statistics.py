"""What counts as a game, a win, a clean win and a streak."""

import datetime
import random

import pytest

from game.engine.link import write_link
from game.player.daily import Days
from game.player.game import Game, StoredReview
from game.player.record.statistics import FEWEST_FOR_A_TREND, Tally, commonest_habit, trend
from game.player.record.statistics import tally as tally_of
from game.player.storage import MemoryStorage
from game.table.words import label
from tests.player.visits import WON, Clock, lose, play, visit, win

LINK = f"#deal={WON.deal}"


def tally(player):
    """Games, wins, clean wins, and the streak."""
    games = player.counted()
    found = tally_of(games)
    return found.games, found.wins, sum(each.is_clean for each in games), found.streak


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
    assert again.saved.find(again.results()[0].id).history.at(182).moves == WON.moves


def test_restarting_and_winning_are_a_loss_and_a_win_that_is_not_clean():
    lose(player := visit(), WON.deal)
    play(player, WON.moves)
    assert tally(player)[:4] == (2, 1, 0, 1)


def test_a_deal_that_was_played_is_one_that_was_seen_however_long_ago():
    win(player := visit(clock=(clock := Clock("2020-01-01"))))
    player.deal()
    clock.date = "2027-01-01"
    win(player)
    assert tally(player)[:3] == (2, 2, 1)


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
        (lambda player: player.referee.note_help(WON.deal, "h"), "h"),
        (lambda player: (play(player, "deal"), player.undo()), "u"),
    ],
)
def test_help_is_remembered_through_a_reload(use, aid):
    use(visit(storage := MemoryStorage(), LINK))
    play(player := visit(storage), WON.moves)
    assert (tally(player)[:3], player.results()[0].aids) == ((1, 1, 0), aid)


@pytest.mark.parametrize("moves_left", [0, 1])
def test_moves_that_came_with_a_link_are_not_the_players_win(moves_left):
    given = len(WON.steps) - moves_left
    player = visit(None, write_link(WON.at(given)))
    play(player, WON.moves[given:])
    assert player.history.position.is_won
    player.deal()
    assert (tally(player)[0], len(player.results())) == (0, moves_left)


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
    assert tally_of(player.counted()).best_time == player.in_hand.seconds == 42


def test_setting_the_clock_back_keeps_the_order_of_games():
    lose(player := visit(clock=(clock := Clock())), 1)
    clock.seconds -= 86_000
    win(player)
    assert tally(player)[3] == 1


def test_the_figures():
    saved, left = result(lost_at=9, seconds=1), result(outcome="open")
    games = [result(), result(aids="u", seconds=500), saved, left, result(seconds=900)]
    assert tally_of(games) == Tally(5, 3, 1, 1, 1, 2, 500)


def test_a_daily_won_after_midnight_counts_for_the_date_it_was_dealt_for():
    player = visit(clock=(clock := Clock("2027-01-03")))
    player.open(str(WON.deal), "daily:2027-01-03")
    clock.date = "2027-01-04"
    play(player, WON.moves)
    assert [Days(player.results()).is_won(datetime.date(2027, 1, day)) for day in (3, 4)] == [True, False]
    assert label(player.in_hand) == "Challenge, 3 Jan"


def winning(wins, par=8):
    return [result(outcome="won" if won else "lost", review=StoredReview(par, 16)) for won in wins]


def test_a_trend_needs_enough_games_and_a_change_beyond_luck():
    assert trend(winning([0] * 9 + [1] * (FEWEST_FOR_A_TREND - 10))) == ""
    assert (trend(winning([0] * 10 + [1] * 10)), trend(winning([1] * 10 + [0] * 10))) == ("better", "worse")
    luck = random.Random(1)
    steady = [trend(winning([luck.random() < 0.4 for _ in range(40)])) for _ in range(1000)]
    assert steady.count("level") > 970


def test_winning_more_of_easier_deals_or_with_more_help_is_no_trend():
    assert trend(winning([0] * 10, 0) + winning([1] * 10, 16)) == "level"
    assert trend(winning([0] * 10) + [each.aided("h") for each in winning([1] * 10)]) == "level"


def test_once_is_no_habit():
    games = [
        result(review=StoredReview(habit=each)) for each in ("early-deal", "wrong-king", "", "", "early-deal")
    ]
    assert (commonest_habit(games[:4]), commonest_habit(games)) == (None, ("early-deal", 2))
