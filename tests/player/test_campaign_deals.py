from hashlib import sha256

from game.player import catalogue
from game.player.campaign import DEALS, RANKS, next_rank, rank_for
from game.player.graded_deals import GRADES


def test_the_campaign_never_changes():
    """If this fails, put the code back: players' progress refers to these deals."""
    assert sha256(str([entry.number for entry in DEALS]).encode()).hexdigest()[:16] == "d1660dfa44c4fda3"


def test_it_is_200_catalogue_deals_of_rising_grade():
    assert len(set(DEALS)) == 200 and set(DEALS) <= set(catalogue())
    assert [entry.grade for entry in DEALS] == [grade for grade in GRADES for _ in range(50)]


def test_ranks_are_earned_in_order_and_the_last_takes_every_deal():
    assert list(dict.fromkeys(rank_for(wins) for wins in range(201))) == list(RANKS)
    assert (rank_for(199), next_rank(199)) == RANKS[-2:]
    assert next_rank(200) is None
