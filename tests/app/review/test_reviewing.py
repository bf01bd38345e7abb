"""One verdict in the Result, the review and the record, and what the review leads to."""

import random
import re
from dataclasses import replace

import pytest

from game.analysis import assess, par
from game.analysis.jobs import Assess, FindLastWinnable
from game.analysis.report import Slipped
from game.engine import Move
from game.engine.link import write_link
from game.table import commands as do
from game.table.commands import Do
from game.table.review import words
from game.table.review.overview import overview
from game.table.slots import showing
from game.table.speech import move_name
from tests.app.seat import Seat, text_of
from tests.builders import line
from tests.cases import LINKS, case
from tests.games import STUCK, WIN, Game


def game_of(name):
    return Game(int(name.rpartition("-")[2]), tuple(case(name)[1]))


def reviewing(game):
    seat = Seat(game)
    seat.ask(Do.REVIEW)
    return seat


def notes(seat):
    return text_of(seat.around_table.side_panel)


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
    seat.ask(Do.REFRESH)
    assert notes(seat).startswith(opening) and "point" not in notes(seat)
    assert notes(seat).count("are programs") == 1
    seat.run(Do.IDLE)
    assert seat.games.in_hand.review[:3] == report.summary[:3]
    assert not seat.games.in_hand.aids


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


def test_a_careful_players_win_opens_where_it_left_the_game_with_no_warning_of_a_cost_already_paid():
    game = game_of("easy-1520")
    seat = reviewing(game)
    assert "clean" not in notes(seat)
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
    marks = re.findall(r'class="mark" data-do="([^"]*)" data-arg="([^"]*)"', seat.around_table.side_panel)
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
    seat.ask(Do.REFRESH)
    assert "no better" in notes(seat)
    seat.run(Do.UNDO)
    seat.run(Do.UNDO)
    seat.play(mistake.better)
    seat.ask(Do.REFRESH)
    assert "Better!" in notes(seat)
    seat.click("Show the better plan")
    for move in mistake.better:
        assert seat.state.suggested == move
        seat.click("Next move")
    assert "Next move" not in seat.names and seat.games.in_hand.history.moves == game.moves


def own_review(name):
    seat = reviewing(game_of(name))
    seat.wait()
    return seat, seat.state.shown


def lit(seat):
    faces = showing(seat.position)
    return {str(faces[grab]) for grab in seat.state.shown.marked.cards if grab in faces}


def test_a_mistake_gives_its_reason_and_the_end_what_blocked_it_each_with_its_cards_lit():
    seat, _ = own_review("mistake-34")
    assert "5 of diamonds was still needed, to hold the 4 of clubs" in notes(seat)
    assert lit(seat) == {"5D", "4C"}
    seat.click("Find a better move")
    assert "5 of diamonds was still needed" in notes(seat) and lit(seat) == {"5D", "4C"}
    seat.click("Back to the review")
    seat.run(Do.UNDO)
    assert not lit(seat)
    seat.click("See the end")
    assert "The Devil's 8 of diamonds is waiting for the 7 of diamonds" in notes(seat)
    assert lit(seat) == {"8D", "7D", "4S", "7C"}


def test_any_move_can_be_tried_anywhere_beside_the_games_and_the_best_and_nothing_is_saved():
    seat, review = own_review("mistake-34")
    saved = seat.games.in_hand.history
    for place in (0, 9, 35, 48):
        seat.run(do.Seek(place))
        before, own = seat.position, review.whole.moves[place]
        tried = next(move for move in before.legal_moves() if move != own)
        seat.play([tried])
        seat.ask(Do.REFRESH)
        rows = re.search(r"Your try(.*?)(\d+)%\s*In the game(.*?)(\d+)%\s*Best.*?(\d+)%", notes(seat))
        assert move_name(before, tried) in rows[1] and move_name(before, own) in rows[3]
        assert int(rows[5]) >= max(int(rows[2]), int(rows[4])) and seat.position == before.play(tried)
        seat.click("Back to the review")
        assert seat.position == before and seat.state.shown is review
    assert seat.games.in_hand.history == saved


def test_a_try_goes_on_past_a_new_card_with_no_game_to_compare_and_survives_a_reload():
    seat, _ = own_review("mistake-34")
    seat.run(do.Seek(0))
    seat.play(line("deal deal"))
    seat.ask(Do.REFRESH)
    assert "Your try" in notes(seat) and "In the game" not in notes(seat)
    assert seat.reload_page().position == seat.position


def test_any_moves_and_steps_in_a_try_are_weighed_and_leave_the_game_alone():
    (seat, review), rng = own_review("retry-44"), random.Random(1)
    saved = seat.games.in_hand.history
    for place in (0, *(each.number - 1 for each in review.report.mistakes), review.last - 1, review.last):
        seat.run(do.Seek(place))
        for _ in range(5):
            if moves := seat.position.legal_moves():
                seat.play([rng.choice(moves)])
                seat.ask(Do.REFRESH)
                assert "Best" in notes(seat) or 'class="steps"' in seat.around_table.side_panel
            seat.run(rng.choice([Do.UNDO, Do.REDO, Do.BETTER_PLAN, Do.REFRESH, Do.REFRESH]))
        seat.run(Do.BACK_TO_REVIEW)
    assert seat.state.shown is review and seat.games.in_hand.history == saved


def test_an_illegal_move_is_refused_and_the_review_stays():
    seat, review = own_review("mistake-34")
    assert not seat.state.play(Move.parse("D-1")) and seat.state.shown is review


def test_the_lead_never_denies_the_mistake_that_is_named_under_it():
    seat, _ = own_review("lead-40")
    assert "Move 41 cut" in notes(seat) and "No single move" not in notes(seat)


def test_watching_a_stretch_stops_at_its_end(monkeypatch):
    seat, review = own_review("lead-40")
    report = replace(review.report, mistakes=(), slipped=Slipped(4, 9, 0.5, 0.3))
    monkeypatch.setattr(type(review), "report", report)
    seat.run(do.PlayFrom(3))
    for _ in range(12):
        seat.run(Do.PLAY_ON)
    assert (review.history.place, review.playing) == (9, False)


def test_who_the_careful_players_are_is_said_to_a_newcomer_and_is_then_a_tap_away():
    _, review = own_review("mistake-34")
    shown = [overview(review.report, review.history, "", False, is_new) for is_new in (True, False)]
    assert ["<details open" in each for each in shown] == [True, False] and "are programs" in shown[1]


def test_leaving_a_review_that_is_being_made_ends_its_work_and_its_progress():
    seat = Seat(write_link(WIN.upto(41).history))
    seat.run(Do.REVIEW)
    assert seat.around_table.progress == 0
    seat.click("Leave")
    assert seat.around_table.progress is None
    assert not any(isinstance(job, Assess | FindLastWinnable) for job in seat.jobs.values())


def test_without_a_worker_the_result_stands_and_the_review_is_a_replay():
    seat = Seat(STUCK)
    seat.crash_worker()
    seat.crash_worker()
    assert "could not be worked out" in seat.result
    seat.click("Review")
    seat.crash_worker()
    seat.crash_worker()
    assert "plain replay" in notes(seat) and seat.around_table.progress is None
    seat.run(do.Seek(3))
    assert seat.position == STUCK.upto(3).position
    seat.click("Leave")
    seat.ask(Do.REVIEW)
    assert "0 of 16" in notes(seat)
