"""The record tells the truth about people who take moves back, go back after a loss, and walk away."""

import datetime
import re

import pytest

from game.analysis import par
from game.analysis.jobs import Assess, FindFinish, FindPar
from game.analysis.report import Par
from game.analysis.runner import unpack
from game.app.events import Visit
from game.engine import Position
from game.engine.link import write_link
from game.engine.reading import read_game
from game.player.campaign import DEALS, Campaign
from game.player.daily import Days
from game.player.game import Game
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from game.table.view import Ask
from tests.app.menu.journeys import win_what_is_dealt
from tests.app.seat import Seat
from tests.cases import LINKS
from tests.games import SHUTTLING, THROWN_AWAY, WIN
from tests.player.visits import WON, Clock, put_results


def against_par(seat):
    seat.run(Do.RECORD)
    return tuple(map(int, re.search(r'data-won="(\d+)" data-played="(\d+)"', seat.view.panel.body).groups()))


def past_games(seat):
    seat.run(do.PastGames(0))
    return seat.panel


def finish(seat, moves):
    for move in moves[len(seat.games.in_hand.history.moves) : -1]:
        seat.referee.record(seat.games.in_hand.history.advance(move))
        seat.referee.watch(seat.games.in_hand.history)
    seat.run(Do.CLOSE)
    seat.play(moves[-1:])


def undo_all(seat):
    while Do.UNDO in seat.around_table.offered:
        seat.run(Do.UNDO)


# Going back


def test_a_game_that_is_lost_and_saved_reads_as_that_and_keeps_the_review_of_its_loss():
    lost = read_game(LINKS["mistake-34"])
    seat = Seat(lost)
    seat.ask(Do.RESCUE)
    kept = len(seat.games.in_hand.history.moves)
    while seat.around_table.outcome != "won":
        seat.ask(Do.FINISH if Do.FINISH in seat.around_table.offered else Do.HINT)
        seat.play([seat.state.here.hint.move] if seat.state.here.hint else [])
    game = seat.games.in_hand
    story = f"Lost at move {game.lost_at}, saved from move {game.saved_from}"
    assert (story in seat.result, "first win" in seat.result, game.saved_from >= kept) == (True, False, True)
    assert (against_par(seat), "won 0 of 1 game" in seat.panel, "lost and then saved" in seat.panel) == (
        (0, 1),
        True,
        True,
    )
    assert story in past_games(seat) and "hidden" not in seat.panel
    seat.click("Review deal 34")
    seat.wait()
    assert (seat.state.shown.whole.moves, bool(seat.state.shown.report.mistakes)) == (
        lost.moves[: game.lost_at],
        True,
    )


def test_more_dead_ends_add_no_loss_and_the_win_counts_for_a_daily():
    seat = Seat(2)
    seat.referee.open(SHUTTLING.upto(0).history, "daily:2027-01-03")
    for _ in range(2):
        finish(seat, SHUTTLING.moves)
        undo_all(seat)
        assert "counts as a loss" in seat.says
    finish(seat, WON.moves)
    assert [(each.lost_at, each.is_saved) for each in seat.player.counted()] == [(7, True)]
    assert Days(seat.player.results()).streak(datetime.date(2027, 1, 3)) == 1


def test_taking_back_a_move_that_showed_no_card_is_free():
    at, stray = next(
        (at, move)
        for at in range(60)
        for position in [WIN.upto(at).position]
        for move in position.legal_moves()
        if move != WIN.moves[at] and position.play(move).unseen == position.unseen
    )
    seat = Seat(WIN.upto(at))
    seat.play([stray])
    seat.run(Do.UNDO)
    assert seat.says == ""
    finish(seat, WIN.moves)
    assert ("Clean win" in seat.result, against_par(seat)) == (True, (1, 1))


@pytest.mark.parametrize("move", ["deal", "2-F"], ids=["a deal", "a turned card"])
def test_going_back_past_a_card_ends_a_clean_game_only_with_a_different_move_and_says_so(move):
    seat = Seat(1, tutorial_offered=True)
    seat.play(move)
    seat.run(Do.UNDO)
    assert ("stays clean only if" in seat.says, seat.names) == (True, [])
    seat.play(move)
    assert (seat.says, seat.referee.is_clean()) == ("", True)
    seat.run(Do.UNDO)
    seat.play("5-4")
    assert ("no longer be clean" in seat.says, seat.referee.is_clean(), seat.names) == (True, False, [])


def test_one_action_goes_back_to_before_the_last_deal_and_one_redo_returns():
    seat = Seat(WIN.upto(14))
    seat.run(Do.UNDO_DEAL)
    assert (seat.position, Do.UNDO_DEAL in seat.around_table.offered) == (WIN.upto(9).position, False)
    seat.run(Do.REDO)
    assert (seat.position, seat.referee.is_clean()) == (WIN.upto(14).position, True)


def test_a_different_move_after_a_win_is_practice_and_the_win_stays():
    finish(seat := Seat(1), WIN.moves)
    undo_all(seat)
    seat.play("deal")
    assert (seat.games.in_hand.is_practice, against_par(seat)) == (True, (1, 1))


def test_finishing_a_won_game_again_in_another_order_is_a_win_in_practice():
    finish(seat := Seat(1), WIN.moves)
    for _ in range(40):
        seat.run(Do.UNDO)
    seat.ask(Do.FINISH)
    assert (seat.games.in_hand.won, "Practice" in seat.result, against_par(seat)) == (True, True, (1, 1))


# Losing and leaving


@pytest.mark.parametrize("game", [THROWN_AWAY, SHUTTLING], ids=["in sight", "dead end"])
@pytest.mark.parametrize("undos", [0, 1, 99])
def test_a_position_that_the_page_calls_lost_is_a_loss_whatever_follows(game, undos):
    seat = Seat(game)
    for command in (*[Do.UNDO] * undos, do.DealNext()):
        seat.run(command)
    assert (against_par(seat), f"Lost {len(game.moves)} moves" in past_games(seat)) == ((0, 1), True)


def test_a_loss_that_the_page_does_not_point_out_is_none_until_it_does():
    seat = Seat(THROWN_AWAY, loss_warning=False)
    assert not seat.games.in_hand.has_ended
    seat.ask(Do.ASK)
    assert (seat.says[:3], seat.games.in_hand.outcome) == ("No.", "lost")
    (seat := Seat(THROWN_AWAY, loss_warning=False)).run(do.Switch("loss_warning"))
    assert seat.games.in_hand.outcome == "lost"


@pytest.mark.parametrize("ending", ["Restart", "Give up"])
def test_a_game_that_was_restarted_or_given_up_has_a_verdict_and_par(ending):
    seat = Seat(WIN.upto(12))
    seat.run(Do.RESTART if ending == "Restart" else do.GiveUp(seat.games.in_hand.id))
    past_games(seat), seat.wait()
    sentence = f"{par(Position.deal(1)).won} of 16 careful players"
    assert sentence in seat.panel and seat.player.results()[0].review.verdict in ("cards", "both", "you")
    seat.click("Review deal 1")
    seat.wait()
    assert sentence in seat.around_table.side_panel and "not over" not in seat.around_table.side_panel


@pytest.mark.parametrize("undoes", [False, True])
def test_a_game_that_is_left_counts_as_not_won_until_it_is_finished(undoes):
    seat = Seat(WIN.upto(20))
    if undoes:
        undo_all(seat)
    seat.run(do.DealNext())
    assert (against_par(seat), "1 game that you left" in seat.panel) == ((0, 1), True)
    seat.run(do.Open("1"))
    finish(seat, WIN.moves)
    assert against_par(seat) == (1, 1)


def test_one_daily_and_one_stage_can_wait_for_a_few_days_and_no_more():
    seat = Seat(2, clock=(clock := Clock("2027-01-10")))
    for command in (
        do.PlayCampaign(1),
        do.PlayCampaign(2),
        do.Open("#daily=2027-01-01"),
        do.Open("#daily=2027-01-02"),
    ):
        seat.run(command)
        seat.play("deal")
    seat.run(do.DealNext())
    for clock.date, played in (("2027-01-10", 2), ("2027-01-14", 2), ("2027-01-20", 4)):
        assert against_par(seat) == (0, played)


def test_a_game_is_dated_by_when_it_was_played_and_its_deal_is_then_seen():
    seat = Seat(1, clock=(clock := Clock("2027-01-01")))
    clock.date = "2027-03-10"
    seat.play("deal")
    seat.run(Do.RESTART)
    finish(seat, WIN.moves)
    assert [(str(each.date), each.is_clean) for each in seat.player.results()] == [("2027-03-10", False)] * 2
    assert against_par(seat) == (0, 1)


# Stars


def stars(seat):
    return Campaign(seat.player.results()).stars[1]


@pytest.mark.parametrize(("takes_help", "wanted"), [(False, 2), (True, 1)])
def test_the_second_star_is_for_a_later_try_with_no_help_in_it(takes_help, wanted):
    seat = Seat(DEALS[0].number)
    seat.play("deal")
    seat.ask(Do.HINT)
    seat.run(Do.RESTART)
    if takes_help:
        seat.run(Do.HINT)
        assert "only one star" in seat.says
        seat.ask(Do.HINT)
    win_what_is_dealt(seat)
    assert stars(seat) == wanted


def test_a_second_win_of_a_stage_keeps_its_stars_and_does_not_claim_them():
    win_what_is_dealt(seat := Seat(DEALS[0].number))
    assert "at the first try" in seat.result
    seat.run(Do.RESTART)
    win_what_is_dealt(seat)
    assert (stars(seat), "at the first try" in seat.result, "From an earlier game" in seat.result) == (
        3,
        False,
        True,
    )


# Whatever shows cards asks first


def friends_position(seat):
    return do.Open("#deal=1&moves=deal,deal")


def old_game(seat):
    """From another device, which is how a clean game comes to have an older one of its deal."""
    seat.player.saved.put(Game("20260101aaaaa", "churchill/1", 1, "lost", 2, aids="g", steps="b54"), "a")
    return do.ReplayGame("20260101aaaaa")


@pytest.mark.parametrize("way", [friends_position, old_game, lambda _: do.Address("#deal=1&moves=deal")])
@pytest.mark.parametrize("is_in_hand", [True, False])
def test_whatever_shows_the_cards_of_a_clean_game_asks_first(way, is_in_hand):
    seat = Seat(WIN.upto(5))
    id_, command = seat.games.in_hand.id, way(seat)
    if not is_in_hand:
        seat.run(do.DealNext())
    before = seat.position
    seat.run(command)
    assert ("no longer be clean" in seat.says, seat.position) == (True, before)
    seat.click("Not now")
    assert seat.player.saved.get(id_).aids == ""
    seat.run(command), seat.click("Go ahead")
    assert (seat.position != before, seat.player.saved.get(id_).aids) == (True, "s")
    seat.run(do.Resume(id_)), seat.run(Do.RESTART)
    assert against_par(seat) == (0, 1)


# Links, friends and tabs


def test_share_in_a_replay_is_of_the_position_that_is_shown():
    finish(seat := Seat(1), WIN.moves)
    seat.run(do.ReplayGame(seat.games.in_hand.id)), seat.run(do.Seek(3)), seat.run(Do.SHARE)
    assert write_link(WIN.upto(3).history) in seat.panel


def test_a_friends_result_outlasts_a_reload_and_the_players_own_link():
    seat = Seat("#deal=5&won=182m754s", storage=(storage := MemoryStorage()))
    seat.play("deal")
    seat = Seat(None, storage=storage)
    assert "182 moves and 12:34" in seat.notices
    finish(seat, SHUTTLING.moves)
    seat.click("Share")
    seat.run(do.Open(re.search(r"https://\S+lost=\S+", seat.panel)[0]))
    assert "Result 2 of 104 home Won" in seat.result


def test_the_best_try_keeps_its_cards_home_when_its_moves_are_removed():
    (seat := Seat(SHUTTLING)).run(do.DealNext())
    seat.player.saved.remove_moves(2027, "")
    seat.run(do.Open("#deal=5&won=182m754s"))
    assert "Your best try got 2 of 104" in seat.notices


def test_trying_from_ones_own_past_game_is_ones_own():
    (seat := Seat(WIN.upto(9))).run(Do.RESTART)
    seat.run(do.ReplayGame(seat.player.results()[0].id)), seat.run(do.Seek(4)), seat.run(Do.TRY_FROM_HERE)
    seat.ask(Do.REVIEW), seat.wait()
    assert not re.search(r"\b[Tt]heir\b", seat.around_table.side_panel + seat.says)


@pytest.mark.parametrize("link", ["#deal=2&moves=deal", "#deal=2&won=182m754s", "#deal=2"])
def test_a_link_during_a_game_offers_the_way_back(link):
    seat = Seat(WIN.upto(5))
    seat.run(do.Address(link))
    seat.run(next(command for _, command in seat.buttons if isinstance(command, do.Resume)))
    assert seat.position == WIN.upto(5).position


def test_the_way_back_outlasts_whatever_is_played_in_another_tab():
    first = Seat(WIN.upto(5), storage=(storage := MemoryStorage()))
    second = Seat("#deal=2", storage=storage)
    for command in (Do.DEAL, Do.DEAL, do.DealNext(), Do.DEAL):
        second.run(command), first.run(Do.REFRESH)
    first.click("Resume")
    assert first.position == WIN.upto(5).position


def test_back_to_a_link_whose_game_was_won_shows_that_win():
    finish(seat := Seat("#deal=1"), WIN.moves)
    path = seat.view.path
    seat.run(do.Address("#deal=2"))
    seat.send(Visit(path, "other-game"))
    assert (seat.around_table.outcome, len(seat.player.saved.all())) == ("won", 1)


# The work behind the Record


@pytest.fixture
def veteran():
    """With 500 games that have no review, and whose moves were removed."""
    seat = Seat(1)
    put_results(
        seat.player,
        (Game(f"20260101{n:05}", "churchill/1", 9000 + n, "won", 9, played=n) for n in range(500)),
    )
    return seat


def test_statistics_are_true_while_par_is_being_found_and_ask_for_nothing_more(veteran):
    veteran.run(Do.IDLE)
    assert not veteran.jobs
    assert (against_par(veteran), "won 500 of 500 games" in veteran.panel) == ((60, 60), True)
    for done in range(60):
        assert (f"{done} of 60 done" in veteran.panel, [type(job) for job in veteran.jobs.values()]) == (
            True,
            [FindPar],
        )
        veteran.finish(Par(4, 16, ()))
    assert ("Careful players 15.0" in veteran.panel, "done" in veteran.panel, veteran.jobs) == (
        True,
        False,
        {},
    )


def test_that_work_can_be_stopped_and_says_when_it_fails(veteran):
    veteran.run(Do.RECORD), veteran.click("Stop")
    assert (veteran.jobs, "Stopped" in veteran.panel) == ({}, True)
    veteran.click("Go on"), veteran.crash_worker(), veteran.crash_worker()
    assert (veteran.jobs, "could not play" in veteran.panel) == ({}, True)
    veteran.click("Try again")
    assert veteran.jobs
    veteran.run(Do.CLOSE)
    assert not veteran.jobs


def test_a_loss_costs_its_par_and_verdict_once_and_nothing_else():
    seat, asked = Seat(SHUTTLING, storage=(storage := MemoryStorage())), []
    seat.run(Do.IDLE)
    while seat.jobs:
        asked += seat.jobs.values()
        seat.finish()
    assert [(type(job), getattr(job, "stage", "")) for job in asked] == [(FindPar, ""), (Assess, "verdict")]
    (again := Seat(None, storage=storage)).run(Do.IDLE)
    assert (again.result, again.jobs) == (seat.result, {})


def test_a_game_with_no_hint_asks_for_none():
    seat = Seat(1)
    seat.play(WIN.moves)
    asked = {type(job) for each in seat.effects if isinstance(each, Ask) for _, job in unpack(each.request)}
    assert asked == {FindFinish, FindPar}


def test_a_loss_that_came_from_another_version_gets_its_verdict():
    here, there = Seat(WIN.upto(1)), Seat(None)
    there.import_(here.export())
    here.play("deal"), here.run(Do.RESTART), there.play(WIN.moves[1:6])
    there.import_(here.export())
    past_games(there), there.wait()
    assert ("Lost" in there.panel, "careful players win" in there.panel, "done" in there.panel) == (
        True,
        True,
        False,
    )


def test_a_review_goes_on_when_another_tab_begins_a_new_try_at_its_stage():
    seat = Seat(DEALS[0].number, storage=(storage := MemoryStorage()))
    seat.play("deal"), seat.ask(Do.REVIEW)
    Seat(None, storage=storage).run(Do.RESTART)
    seat.run(Do.REFRESH), seat.play("deal")
    assert ("Back to the review" in seat.names, "h" in seat.games.in_hand.aids) == (True, True)
