from hashlib import sha256

from game.player import catalogue
from game.player.campaign import DEALS
from game.player.graded_deals import GRADES


def test_the_campaign_never_changes():
    """If this fails, put the code back: players' progress refers to these deals."""
    assert sha256(str([entry.number for entry in DEALS]).encode()).hexdigest()[:16] == "d1660dfa44c4fda3"


def test_it_is_200_catalogue_deals_of_rising_grade():
    assert len(set(DEALS)) == 200 and set(DEALS) <= set(catalogue())
    assert [entry.grade for entry in DEALS] == [grade for grade in GRADES[1:] for _ in range(50)]
