from collections import Counter

import pytest

from bench.catalogue.making import count_wins, mark_for, nodes_to_win
from game.player import catalogue
from game.player.catalogue_data import MARKS
from game.player.graded_deals import GRADES, grade_of, numbers
from tests.games import LOST_FROM_THE_START


def test_there_are_enough_deals_of_every_grade():
    counts = Counter(entry.grade for entry in catalogue())
    assert len({entry.number for entry in catalogue()}) == counts.total() >= 2500
    assert set(counts) == set(GRADES[1:]) and min(counts.values()) >= 200


def test_the_ways_to_look_a_deal_up_agree():
    assert all(grade_of(number) == grade for number, grade in catalogue())
    assert sorted((number, grade) for grade in GRADES[1:] for number in numbers(grade)) == list(catalogue())


@pytest.mark.parametrize("number", [0, -1, LOST_FROM_THE_START, len(MARKS) + 1, 10**19])
def test_other_deals_have_no_grade(number):
    assert grade_of(number) is None


def test_an_unknown_grade_is_refused():
    with pytest.raises(ValueError, match="no grade 'brutal'"):
        numbers("brutal")


@pytest.mark.parametrize("grade", GRADES)
def test_a_sample_is_proven_winnable_within_the_budget(grade):
    deals = numbers(grade)
    assert [number for number in deals[:: len(deals) // 8] if nodes_to_win(number) is None] == []


@pytest.mark.parametrize("grade", GRADES[1:])
def test_the_fair_players_still_give_the_same_grade(grade):
    number = numbers(grade)[-1]
    assert mark_for(count_wins(number)) == MARKS[number - 1]
