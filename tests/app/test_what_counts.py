"""The record tells the truth about people who take moves back, go back after a loss, and walk away."""

import datetime

import pytest

from game.analysis import par
from game.engine import Position
from game.engine.reading import read_game
from game.player.campaign import DEALS, Campaign
from game.player.daily import Days
from game.player.game import Game
from game.table import commands as do
from game.table.commands import Do
from tests.app.menu.journeys import against_par, finish, past_games, win_what_is_dealt
from tests.app.seat import Seat
from tests.cases import LINKS
from tests.games import SHUTTLING, THROWN_AWAY, WIN
from tests.player.visits import WON, Clock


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
