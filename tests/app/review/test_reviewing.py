"""One verdict in the Result, the review and the record, and what the review leads to."""

import re

import pytest

from game.analysis import assess, par
from game.analysis.jobs import Assess, FindLastWinnable
from game.engine.link import write_link
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from game.table.review import words
from tests.app.seat import Seat, text_of
from tests.cases import LINKS, case
from tests.games import STUCK, WIN, Game


def game_of(name):
    return Game(int(name.rpartition("-")[2]), tuple(case(name)[1]))


def reviewing(game):
    seat = Seat(game)
    seat.ask(Do.REVIEW)
    return seat


def notes(seat):
    return text_of(seat.surroundings.side_panel)


def has_verdict(seat):
    return "Working out" not in seat.result


@pytest.mark.parametrize("name", ["retry-44", "disagree-8665"])
def test_the_result_the_review_and_the_record_give_one_verdict_with_no_points(name):
    seat, report = Seat(game_of(name)), assess(*case(name))
    assert "Working out" in seat.result
    seat.wait(lambda: has_verdict(seat))
    opening = words.opening(report.summary)
    assert opening in seat.result and f"{report.par.won} of 16" in opening
    seat.click("Review")
    seat.ask(Do.NEWS)
    assert notes(seat).startswith(opening) and "point" not in notes(seat)
    assert notes(seat).count("are programs") == 1
    seat.run(Do.IDLE)
    assert seat.games.in_hand.summary[:3] == report.summary[:3]
    assert not seat.games.in_hand.aids


def test_a_game_whose_tab_was_closed_on_its_result_is_reviewed_on_the_next_visit():
    Seat(game_of("mistake-34"), storage=(storage := MemoryStorage()))
    seat = Seat(2, storage=storage)
    seat.run(Do.IDLE)
    seat.wait()
    assert [result.summary[:2] for result in seat.player.saved.results()] == [par(case("mistake-34")[0])[:2]]


def test_par_is_never_shown_while_the_game_can_go_on():
    seat = Seat(WIN.upto(30))
    seat.wait()
    seat.ask(Do.REVIEW)
    seat.wait()
    assert "not over" in notes(seat) and not re.search("careful|every card", notes(seat))
    assert "p" not in seat.games.in_hand.aids


def test_a_win_gets_its_par_which_a_shared_result_carries_however_soon_it_is_shared():
    seat, sentence = Seat(WIN), words.par_sentence(par(WIN.upto(0).position).won, 16, is_win=True)
    seat.click("Share")
    seat.wait(lambda: sentence in seat.result)
    assert "They are programs" in seat.result and sentence in seat.panel


def test_a_friends_lost_game_is_theirs():
    seat = Seat(LINKS["mistake-34"])
    seat.wait(lambda: has_verdict(seat))
    result = seat.result
    seat.ask(Do.REVIEW)
    assert "Their game" in result and "their chance" in notes(seat)
    assert not re.search("your (moves|chance)", result + notes(seat))


def test_the_solvers_knowledge_is_a_line_in_the_review():
    seat = reviewing(STUCK)
    seat.wait()
    assert "Even with every card in view, this deal cannot be won." in notes(seat)


def test_a_careful_players_win_opens_where_it_left_the_game_and_says_beforehand_what_it_costs():
    game = game_of("easy-1520")
    seat = reviewing(game)
    assert any("Watch a careful player win" in name and "not be clean" in name for name in seat.names)
    seat.click("Watch a careful player win")
    shown = seat.state.shown.history
    assert shown.moves == game.moves[: shown.place] and seat.state.suggested != game.moves[shown.place]
    assert f"otherwise at move {shown.place + 1}:" in notes(seat) and shown.positions[-1].is_won
    seat.run(Do.LEAVE)
    seat.run(Do.RESTART)
    assert not seat.referee.is_clean()


def test_each_mark_on_the_graph_leads_to_its_own_move():
    seat = reviewing(game_of("retry-44"))
    mistakes = seat.state.shown.report.mistakes
    marks = re.findall(r'class="mark" data-do="([^"]*)" data-arg="([^"]*)"', seat.surroundings.side_panel)
    assert len(marks) == len(mistakes) > 0
    for mark, mistake in zip(marks, mistakes, strict=True):
        seat.run(do.read_command(*mark))
        assert f"Move {mistake.number} cut" in notes(seat) and seat.state.suggested == mistake.move
        seat.click("Back to the review")


def test_the_games_own_moves_are_no_better_and_the_better_plan_is():
    game = game_of("retry-44")
    seat = reviewing(game)
    mistake = seat.state.shown.report.mistakes[0]
    seat.click("Find a better move")
    seat.play(game.moves[mistake.number - 1 :][:2])
    seat.ask(Do.NEWS)
    assert "no better" in notes(seat)
    seat.click("Try again")
    seat.play(mistake.better)
    seat.ask(Do.NEWS)
    assert "Better!" in notes(seat)
    seat.click("Show the better plan")
    for move in mistake.better:
        assert seat.state.suggested == move
        seat.click("Next move")
    assert "Once more" in seat.names and seat.games.in_hand.history.moves == game.moves


def test_leaving_a_review_that_is_being_made_ends_its_work_and_its_progress():
    seat = Seat(write_link(WIN.upto(41).history))
    seat.run(Do.REVIEW)
    assert seat.surroundings.progress == 0
    seat.click("Leave")
    assert seat.surroundings.progress is None
    assert not any(isinstance(job, Assess | FindLastWinnable) for job in seat.jobs.values())


def test_without_a_worker_the_result_stands_and_the_review_is_a_replay():
    seat = Seat(STUCK)
    seat.crash_worker()
    seat.crash_worker()
    assert "could not be worked out" in seat.result
    seat.click("Review")
    seat.crash_worker()
    seat.crash_worker()
    assert "plain replay" in notes(seat) and seat.surroundings.progress is None
    seat.run(do.Seek(3))
    assert seat.position == STUCK.upto(3).position
    seat.click("Leave")
    seat.ask(Do.REVIEW)
    assert "0 of 16" in notes(seat)
