"""Beginner deals, and the slope from them to the other grades."""

import random

import pytest

from bench.school import kind_deals
from bench.school.newcomers import NEWCOMERS
from game.engine import Position
from game.player import beginner_deals, catalogue, puzzles
from game.player.game import StoredReview
from game.player.graded_deals import GRADES, grade_of, numbers
from game.player.school.topics import TUTORIAL_DEAL, Topic
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from game.table.school.titles import lesson_for, lesson_name
from game.table.words import grade_meaning
from tests.analysis.played_games import hinted
from tests.app.menu.journeys import HARD_DAY, lose_what_is_dealt, win_what_is_dealt
from tests.app.seat import Seat

KINDEST = [deal.number for deal in beginner_deals()]


def offers(seat):
    return [name for name in seat.names if name.startswith(("Next", "Try", "Lesson"))]


def play(seat, grade, *endings):
    for ending in endings:
        seat.run(do.DealNext(grade))
        ending(seat)


def test_beginner_deals_are_many_and_are_used_for_nothing_else():
    assert len(set(KINDEST)) == len(KINDEST) >= 500
    assert {deal.grade for deal in beginner_deals()} == set(map(grade_of, KINDEST)) == {"beginner"}
    others = {TUTORIAL_DEAL, *(each.number for each in catalogue()), *(each.deal for each in puzzles())}
    assert others.isdisjoint(KINDEST)


@pytest.mark.parametrize("number", [KINDEST[0], KINDEST[-1]])
def test_a_beginner_deal_has_a_par_of_twelve_and_a_win_that_replays(number):
    assert kind_deals.is_sound(number)


@pytest.mark.parametrize("name", ["greedy, overlooking 10%", "any move, overlooking 10%"])
def test_simple_players_that_chose_no_deal_win_two_games_in_five(name):
    rng = random.Random(1)
    games = [NEWCOMERS[name].wins(Position.deal(number), rng) for number in KINDEST[::10]]
    assert sum(games) >= 0.4 * len(games)


def test_a_first_visit_deals_the_kindest_and_each_result_leads_to_the_next():
    seat = Seat(None)
    for number in KINDEST[:2]:
        assert seat.view.deal == number and "Beginner" in seat.around_table.deal
        win_what_is_dealt(seat)
        assert offers(seat) == ["Next: a new Beginner deal"]
        seat.click("Next")
    seat.run(do.PastGames(0))
    assert f"Deal {KINDEST[0]} Beginner" in seat.panel
    other = Seat(None)
    other.import_(seat.export())
    assert [each.grade for each in other.player.saved.results()] == ["beginner"] * 2


@pytest.mark.parametrize(
    ("first", "ending", "grade"),
    [
        (do.DealNext("easy"), lose_what_is_dealt, "easy"),
        (do.PlayCampaign(1), win_what_is_dealt, "easy"),
        (do.PlayCampaign(1), lose_what_is_dealt, "beginner"),
        (do.Open(str(numbers("expert")[0])), lose_what_is_dealt, "beginner"),
        (do.DealNext("beginner"), win_what_is_dealt, "beginner"),
    ],
)
def test_a_player_who_never_chose_a_grade_keeps_easy_if_their_record_began_there(first, ending, grade):
    (seat := Seat(None, storage=(storage := MemoryStorage()))).run(first)
    ending(seat)
    (seat := Seat(None, storage=storage)).run(Do.NEW_GAME)
    seat.click(f"{grade} game")
    assert seat.games.in_hand.grade == grade


def test_a_choice_of_easy_goes_into_a_backup():
    (other := Seat(None)).import_(Seat(None, grade="easy").export())
    assert other.player.settings.grade == "easy"


def test_three_wins_bring_an_offer_of_the_campaign_and_then_of_the_next_grade():
    play(seat := Seat(None, grade="beginner"), "beginner", *[win_what_is_dealt] * 3)
    assert offers(seat) == ["Next: a new Beginner deal", "Try the campaign"]
    seat.click("Try the campaign", "Play stage 1")
    lose_what_is_dealt(seat)
    play(seat, "beginner", win_what_is_dealt)
    seat.click("Try a new Easy deal")
    assert (seat.games.in_hand.grade, seat.player.settings.grade) == ("easy", "beginner")


def test_three_losses_bring_an_offer_of_the_grade_below_and_the_choice_stands():
    play(seat := Seat(None, grade="medium"), "medium", *[lose_what_is_dealt] * 2)
    assert offers(seat) == ["Next: a new Medium deal"]
    play(seat, "medium", lose_what_is_dealt)
    assert offers(seat) == ["Next: a new Medium deal", "Try a new Easy deal"]
    assert seat.player.settings.grade == "medium"


def test_below_beginner_is_the_lesson_for_the_players_habit():
    play(seat := Seat(None), "beginner", *[lose_what_is_dealt] * 3)
    assert offers(seat)[1] == lesson_name(Topic.DIG)
    for result in seat.player.saved.results():
        seat.games.keep(result._replace(review=StoredReview(16, 16, "you", "home-too-soon")))
    play(seat, "beginner", lose_what_is_dealt)
    assert offers(seat)[1] == lesson_name(lesson_for("home-too-soon")) != lesson_name(Topic.DIG)


@pytest.mark.parametrize("ending", [win_what_is_dealt, lose_what_is_dealt])
def test_the_tutorials_deal_leads_to_a_beginner_deal_and_its_loss_to_a_lesson_too(ending):
    ending(seat := Seat(TUTORIAL_DEAL))
    lesson = [lesson_name(Topic.DIG)] if ending is lose_what_is_dealt else []
    assert offers(seat) == ["Next: a new Beginner deal", *lesson]


@pytest.mark.parametrize("grade", GRADES)
def test_a_grade_says_what_it_means_and_a_hard_one_warns_again_on_the_table(grade):
    (seat := Seat(None)).run(do.ChooseGrade(grade))
    assert grade_meaning(grade) in seat.panel
    seat.click(f"{grade} game")
    assert ("going back" in seat.says) == (grade in ("hard", "expert"))


@pytest.mark.parametrize("stage", [100, 101, 200])
def test_a_late_stage_says_that_it_needs_going_back(stage):
    (seat := Seat(None)).run(do.Chapter((stage + 9) // 10))
    assert ("Can be won, but" in seat.panel) == (stage > 100)
    seat.run(do.PlayCampaign(stage))
    assert ("Can be won, but" in seat.says) == (stage > 100)


def test_an_expert_deal_lost_by_the_hints_is_to_be_expected_and_leads_back():
    (seat := Seat(1)).play(hinted(1).moves)
    seat.wait(until=lambda: "Working out" not in seat.result)
    assert "to be expected" in seat.result and seat.names[0].startswith("Go back")


def test_a_careless_loss_of_a_beginner_deal_is_not():
    lose_what_is_dealt(seat := Seat(None))
    seat.wait(until=lambda: "Working out" not in seat.result)
    assert "to be expected" not in seat.result and seat.names[0] == "Review"


def test_a_lost_daily_says_that_it_can_still_be_won_for_its_day():
    (seat := Seat(None)).run(do.PlayGentle(HARD_DAY))
    lose_what_is_dealt(seat)
    assert "still counts for its day" in seat.result and seat.names[0].startswith("Go back")
