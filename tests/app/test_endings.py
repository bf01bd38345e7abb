"""How a game ends, what the record makes of it, and what comes next."""

import datetime
import re

import pytest

from game.analysis import assess
from game.engine import History
from game.player import daily_deal
from game.player.daily import Days, gentle_deal
from game.player.game import Game
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from game.table.review.words import opening
from tests.app.seat import Seat
from tests.games import LOST_FROM_THE_START, SHUTTLING, STUCK, SURE_WIN, THROWN_AWAY, WIN
from tests.player.visits import Clock, begin, play, put_results

HARD_DAY = next(day for day in (datetime.date(2027, 1, n) for n in range(1, 29)) if gentle_deal(day))


def outcomes(seat):
    return [result.outcome for result in seat.player.results() if result.counts]


def win(seat, origin="", game=WIN, seconds=0):
    seat.referee.open(History.replay(game.deal), origin)
    play(seat.player, game.moves[:1])
    seat.games.add_time(seconds)
    play(seat.player, game.moves[1:-1])
    seat.run(Do.REFRESH)
    seat.play(game.moves[-1:])


def on_record(seat, *origins, outcome="won"):
    results = (
        Game(f"20270101{at:05}", "churchill/1", 9000 + at, outcome, 200, 600, "", origin, "easy", at)
        for at, origin in enumerate(origins, len(seat.player.results()))
    )
    put_results(seat.player, results)


# A loss


@pytest.mark.parametrize(("game", "outcome"), [(STUCK, "stuck"), (SHUTTLING, "playing")])
def test_a_dead_game_shows_its_result_with_the_fair_sentence_until_undo(game, outcome):
    seat = Seat(game)
    assert (seat.around_table.ending.kind, seat.around_table.outcome) == ("lost", outcome)
    assert seat.names[0] == "Review" and any(name.startswith("Next") for name in seat.names)
    seat.wait(lambda: "Working out" not in seat.result)
    sentence = opening(assess(game.history.positions[0], game.moves).summary)
    assert (sentence in seat.result, seat.games.in_hand.aids) == (True, "")
    while seat.result:
        seat.run(Do.UNDO)
    assert (seat.games.in_hand.history.can_redo, outcomes(seat)) == (True, ["lost"])


@pytest.mark.parametrize("game", [STUCK, SHUTTLING], ids=["stuck", "shuttling"])
@pytest.mark.parametrize(
    "leave",
    [
        do.DealNext(),
        Do.RESTART,
        do.Open("2"),
        do.PlayCampaign(1),
        do.Address("#daily=2027-01-01"),
    ],
)
def test_a_dead_game_that_is_left_is_lost_once(game, leave):
    seat = Seat(game, storage=(storage := MemoryStorage()))
    seat.run(leave)
    seat.run(do.DealNext())
    again = Seat(None, storage=storage)
    again.run(Do.IDLE)
    assert (outcomes(again), again.games.waiting(), "Counted" in again.notices) == (["lost"], [], False)


def test_two_losses_and_a_win_read_33_percent_and_two_of_three_67():
    seat = Seat(STUCK)
    seat.click("Next")
    seat.run(do.Open(str(SHUTTLING.deal)))
    seat.play(SHUTTLING.moves)
    win(seat)
    seat.run(Do.RECORD)
    assert "won 1 of 3 games (33%)" in seat.panel
    on_record(seat := Seat(), "", "")
    on_record(seat, "", outcome="lost")
    seat.run(Do.RECORD)
    assert "(67%)" in seat.panel


def test_a_move_that_visibly_loses_is_pointed_out_with_undo_and_is_no_peek():
    seat = Seat(THROWN_AWAY.upto(-1))
    assert seat.says == ""
    seat.play(THROWN_AWAY.moves[-1:])
    assert seat.says.startswith("After that move the game cannot be won. The Devil's")
    assert (seat.names, seat.games.in_hand.aids) == (["Undo that move"], "")
    seat.play("deal deal")
    seat.run(Do.HINT)
    assert (seat.says.startswith("No hint can save"), seat.state.here.hint) == (True, None)
    seat.click("Undo to before that")
    assert seat.position == THROWN_AWAY.upto(-1).position


def test_the_warning_can_be_turned_off_and_no_move_is_blamed_for_a_deal_lost_from_the_start():
    assert Seat(THROWN_AWAY, loss_warning=False).says == ""
    seat = Seat(LOST_FROM_THE_START)
    seat.play("deal")
    assert seat.says == ""


# A win


def test_finish_is_offered_with_cards_still_hidden_and_is_one_step():
    seat = Seat(SURE_WIN)
    assert Do.FINISH in seat.around_table.offered and (
        seat.position.stock or any(each.down for each in seat.position.columns)
    )
    seat.run(Do.FINISH)
    assert (seat.around_table.outcome, seat.games.in_hand.is_clean) == ("won", True)
    seat.run(Do.UNDO)
    assert seat.position == SURE_WIN.position


def test_send_home_is_one_step_and_says_why_a_card_stays():
    before = next(each for each in map(WIN.upto, range(80)) if Seat(each).state.is_offered(Do.SEND_HOME))
    seat = Seat(before)
    assert Do.SEND_HOME not in seat.around_table.offered
    seat.run(Do.NO_TUTORIAL)
    assert Do.SEND_HOME in seat.around_table.offered
    seat.run(Do.SEND_HOME)
    assert (
        Do.SEND_HOME not in seat.around_table.offered
        and seat.position.foundations != before.position.foundations
    )
    seat.run(Do.UNDO)
    assert seat.position == before.position


def test_a_win_is_set_against_the_best_of_its_grade_and_the_streak():
    seat = Seat(2)
    win(seat, seconds=500)
    assert "Your first win" in seat.result and "in a row" not in seat.result
    assert seat.names[0] == "Next: a new Expert deal"
    win(seat, seconds=440)
    assert seat.result.startswith("Victory Your fastest Expert win, by 1:00 2 wins in a row")
    win(seat, seconds=441)
    assert "fastest" not in seat.result
    seat.click("Next")
    assert seat.games.in_hand.grade == "expert"


def test_a_daily_tells_its_streak_and_an_earlier_one_leads_to_todays():
    on_record(seat := Seat(2, clock=Clock("2027-01-03")), "daily:2027-01-01")
    win(seat, "gentle:2027-01-02")
    assert "2 days in a row" in seat.result
    seat.click("Next: today's deal")
    assert seat.games.in_hand.origin == "gentle:2027-01-03"


def test_a_lost_hard_daily_leads_to_the_gentler_one():
    seat = Seat(2, clock=Clock(str(HARD_DAY)))
    seat.referee.open(History.replay(STUCK.deal), f"daily:{HARD_DAY}")
    seat.run(Do.REFRESH)
    seat.play(STUCK.moves)
    seat.click("Next: today's deal")
    assert seat.view.deal == gentle_deal(HARD_DAY).number


# Coming back


def test_every_hard_day_has_a_gentler_deal_that_no_day_near_it_has():
    days = [datetime.date(2026, 1, 1) + datetime.timedelta(n) for n in range(2500)]
    seen = {}
    for day in days:
        daily, gentle = daily_deal(day), gentle_deal(day)
        assert (gentle and gentle.grade) in (
            ("easy", "medium") if daily.grade in ("hard", "expert") else (None,)
        )
        for entry in filter(None, (daily, gentle)):
            assert (day - seen.get(entry.number, datetime.date.min)).days > 365
            seen[entry.number] = day


def test_the_gentler_deals_are_a_promise():
    dates = (datetime.date(2027, 1, day) for day in range(1, 7))
    assert [gentle_deal(date).number for date in dates] == [1738, 675, 1922, 2339, 370, 862]


@pytest.mark.parametrize("link", ["#daily=2027-01-01", "https://example.org/#daily=2027-01-01."])
def test_a_dates_daily_opens_by_link_and_a_reload_keeps_its_moves(link):
    seat = Seat(link, storage=(storage := MemoryStorage()), clock=Clock("2027-03-01"))
    assert (seat.view.deal, "Challenge, 1 Jan" in seat.around_table.deal) == (
        daily_deal(datetime.date(2027, 1, 1)).number,
        True,
    )
    seat.play("deal")
    assert Seat(link, storage=storage).moves == "deal"
    assert "could not be opened" in Seat("#daily=2027-02-30").says


@pytest.mark.parametrize("kind", [daily_deal, gentle_deal])
@pytest.mark.parametrize("extra", ["", "&won=182m754s", f"&won=182m754s&daily={HARD_DAY}"])
def test_todays_deal_from_a_friends_link_counts_and_is_no_retry(kind, extra):
    seat = Seat(f"#deal={kind(HARD_DAY).number}{extra}", clock=Clock(str(HARD_DAY)))
    seat.play("deal")
    seat.run((do.PlayDaily if kind is daily_deal else do.PlayGentle)(HARD_DAY))
    assert (seat.moves, seat.games.in_hand.aids, seat.games.waiting()) == ("deal", "", [])
    seat.run(Do.RESTART)
    assert Days(seat.player.results()).is_played(HARD_DAY)


def test_a_link_cannot_make_any_deal_a_daily():
    assert Seat("#deal=1&won=182m754s&daily=2027-01-02").games.in_hand.origin == ""


def shared_text(seat):
    seat.click("Share")
    return (
        re.search(r'id="share-result"[^>]*>([^<]*)', seat.view.panel.body)[1]
        .replace("&amp;", "&")
        .replace("&#39;", "'")
    )


def test_a_loss_is_shared_with_no_spoiler_and_a_friend_sees_the_two_side_by_side():
    text = shared_text(Seat(SHUTTLING))
    assert len(text.splitlines()) == 3 and "I lost with 2 of 104 cards home." in text
    assert not re.search(r"moves=|\d-[\dF]", text)
    friend = Seat(2, storage=(storage := MemoryStorage()))
    friend.run(do.Open(text))
    assert (friend.view.deal, friend.moves, "lost this deal with 2 of 104" in friend.notices) == (5, "", True)
    friend.play(SHUTTLING.moves)
    assert (
        "You Your friend Result 2 of 104 home 2 of 104 home Moves 14 14" in Seat(None, storage=storage).result
    )


def test_a_result_link_for_the_deal_on_the_table_shows_the_friends_result():
    link, seat = f"#deal={WIN.deal}&won=150m754s", Seat(WIN.upto(5))
    seat.run(do.Address(link))
    assert ("deal in 150 moves and 12:34" in seat.notices, seat.position) == (True, WIN.upto(5).position)
    win(seat := Seat(2))
    seat.run(do.Open(link))
    assert f"Moves {len(WIN.moves)} 150" in seat.result
    seat.click("Next")
    seat.run(do.Open(link))
    assert f"best try won in {len(WIN.moves)} moves" in seat.notices


def test_a_game_too_long_to_share_says_so(monkeypatch):
    seat = Seat(WIN.upto(9))
    monkeypatch.setattr("game.engine.move_list.MOST_MOVES", 8)
    seat.run(Do.SHARE)
    assert "too long to share" in seat.panel and "Copy the link to this deal" in seat.names


# The record


def test_the_record_lists_each_game_under_its_true_name():
    seat = Seat(None)
    for deal in (2, 3, 4):
        begin(seat.player, deal)
    seat.run(do.PastGames(0))
    seat.click("Give up deal 2")
    assert re.search("Deal 4 .* Unfinished .* Deal 3 .* Unfinished .* Deal 2 .* Given up", seat.panel)
    seat.click("Statistics")
    assert "won 0 of 2 games" in seat.panel and "1 game that you left" in seat.panel
