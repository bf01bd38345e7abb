"""What counts as a game, a win, a clean win and a streak."""

import datetime

import pytest

from game.engine.link import write_link
from game.player.result import Result
from game.player.statistics import Statistics, Tally
from game.player.storage import MemoryStorage
from game.table.panels.campaign import open_stages
from tests.player.sessions import WON, Clock, begin, lose, play, visit, win

LINK = f"#deal={WON.deal}"


def tally(session):
    return Statistics(session.results()).tally()


def result(date="2027-01-03", outcome="won", **changes):
    plain = Result(date.replace("-", "") + "aaaaa", "churchill/1", 1, outcome, 200, 600, "", "", "easy", 0)
    return plain._replace(**changes)


def test_winning_undoing_winning_again_and_reloading_are_one_clean_win():
    session = visit(storage := MemoryStorage(), LINK)
    play(session, WON.moves)
    assert tally(visit(MemoryStorage(storage.values)))[:3] == (1, 1, 1)
    session.record(session.history.undo())
    play(session, WON.moves[-1:])
    again = visit(storage, LINK)
    assert again.history.position.is_won
    again.record(again.history.at(5))
    again.restart()
    assert tally(again)[:3] == (1, 1, 1)
    assert again.shelf.archive.history(again.results()[0]).moves == WON.moves


def test_restarting_and_winning_are_a_loss_and_a_win_that_is_not_clean():
    lose(session := visit(), WON.deal)
    play(session, WON.moves)
    assert tally(session)[:4] == (2, 1, 0, 1)


@pytest.mark.parametrize(("later", "clean"), [("2026-12-31", 1), ("2027-01-31", 1), ("2027-02-01", 2)])
def test_a_second_win_of_a_deal_is_clean_only_once_its_cards_are_forgotten(later, clean):
    win(session := visit(clock=(clock := Clock("2026-12-30"))))
    session.new_game()
    clock.date = later
    win(session)
    assert tally(session)[:3] == (2, 2, clean)


def test_closing_the_tab_or_opening_another_deal_is_no_loss_but_giving_up_is():
    begin(visit(storage := MemoryStorage()), 1)
    begin(again := visit(storage), 2)
    assert tally(again).games == 0
    again.give_up(again.in_progress()[0].id)
    assert (tally(again)[:2], again.in_progress()) == ((1, 0), [])


def test_leaving_a_game_with_no_move_left_is_a_loss():
    session = visit()
    for deal in range(1, 99):
        session.open_text(str(deal))
        while session.history.position.stock:
            play(session, "deal")
        for _ in range(30):
            play(session, session.history.position.legal_moves()[:1])
        if not session.history.position.legal_moves():
            break
    session.new_game()
    assert (session.results()[-1].deal, session.results()[-1].outcome) == (deal, "lost")


@pytest.mark.parametrize(
    ("use", "aid"),
    [
        (lambda session: session.note_aid("hint"), "hint"),
        (lambda session: [session.change_settings(study=on) for on in (True, False)], "peek"),
        (lambda session: session.change_settings(live_verdict=True), "peek"),
        (lambda session: (play(session, "deal"), session.record(session.history.undo())), "undo"),
    ],
)
def test_help_is_remembered_through_a_reload(use, aid):
    use(visit(storage := MemoryStorage(), LINK))
    play(session := visit(storage), WON.moves)
    assert (tally(session)[:3], session.results()[0].aids) == ((1, 1, 0), {aid})


@pytest.mark.parametrize("moves_left", [0, 1])
def test_moves_that_came_with_a_link_are_not_the_players_win(moves_left):
    given = len(WON.steps) - moves_left
    session = visit(None, write_link(WON.at(given)))
    play(session, WON.moves[given:])
    assert session.history.position.is_won
    session.new_game()
    assert (tally(session).games, len(session.results())) == (0, moves_left)


def test_time_runs_from_the_first_move_to_the_win_whatever_the_clock_does():
    session = visit(None, LINK, clock := Clock())
    session.add_time(500)
    play(session, WON.moves[:5])
    session.add_time(40)
    clock.seconds -= 86_400
    session.add_time(-3600)
    session.add_time(2)
    play(session, WON.moves[5:])
    session.add_time(500)
    assert tally(session).best_time == session.attempt.seconds == 42


def test_setting_the_clock_back_keeps_the_order_of_games():
    lose(session := visit(clock=(clock := Clock())), 1)
    clock.seconds -= 86_400
    win(session)
    assert tally(session).streak == 1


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
    session = visit(clock=(clock := Clock("2027-01-03")))
    session.open_deal(WON.deal, "daily:2027-01-03")
    clock.date = "2027-01-04"
    play(session, WON.moves)
    assert Statistics(session.results()).days() == {"2027-01-03": True}
    assert session.attempt.label == "Daily, 3 January 2027"


@pytest.mark.parametrize(("today", "streak"), [("02-28", 2), ("03-01", 3), ("03-02", 3), ("03-03", 0)])
def test_the_daily_streak_stands_until_a_day_is_missed(today, streak):
    days = {"02-25": "won", "02-26": "lost", "02-27": "won", "02-28": "won", "03-01": "won"}
    statistics = Statistics([result(outcome=end, origin=f"daily:2027-{day}") for day, end in days.items()])
    assert statistics.daily_streak(datetime.date.fromisoformat(f"2027-{today}")) == streak


def test_a_stubborn_stage_does_not_bar_the_campaign():
    ends = [(1, "won"), (1, "lost"), (2, "lost"), (3, "won")]
    stages = Statistics([result(outcome=end, origin=f"campaign:{stage}") for stage, end in ends]).stages()
    assert (stages, open_stages(stages)) == ({1: True, 2: False, 3: True}, [2, 4, 5])


@pytest.mark.parametrize(
    ("first", "bars", "last"),
    [
        ("2027-03-01", 14, "1 Mar"),
        ("2027-02-01", 29, "1 Mar"),
        ("2026-01-31", 15, "Mar 2027"),
        ("2018-05-05", 10, "2027"),
    ],
)
def test_the_chart_shows_every_game_even_one_dated_tomorrow(first, bars, last):
    periods = Statistics([result(first), result("2027-03-02", "lost")]).over_time(datetime.date(2027, 3, 1))
    assert (len(periods), periods[-1].name) == (bars, last)
    assert (sum(period.games for period in periods), sum(period.wins for period in periods)) == (2, 1)
