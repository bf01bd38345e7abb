"""What a Devil's card says that it is waiting for."""

from random import Random

import pytest

from game.app.events import Window
from game.engine import Position
from game.table.commands import Do
from game.table.input.finder import awaited
from game.table.look import Device
from tests.app.seat import Seat, geometry
from tests.builders import opening
from tests.games import WIN


def test_holding_one_lights_the_cards_that_it_needs_and_counts_the_unseen():
    seat = Seat(opening("4H", "3S 9C", "5S | 7S 3S", devil="6S", S=(2, 0)))
    seat.pointer("down", seat.point("D"))
    seat.run(Do.LINGER)
    assert seat.says == (
        "The 6 of spades is waiting for the 3 of spades up to the 5 of spades. Still unseen: 2 of 3."
    )
    seat.send(Window(geometry(40), Device(False, False, False)))  # The message has taken room.
    assert seat.marked("found") == {("2", 0), ("3", 2)}
    assert ("D", 0) not in seat.marked("dimmed")
    seat.pointer("up", seat.point("D"), after=1)
    assert (seat.marked("found"), seat.moves) == (set(), "")
    assert seat.player.referee.is_clean()


@pytest.mark.parametrize(
    ("devil", "words"),
    [
        ("3S", "The 3 of spades can go home now."),
        ("3S 9H", "1 Devil's card must go first."),
        ("4S", "The 4 of spades is waiting for the 3 of spades. Nothing that it needs is hidden."),
        ("6S 4S", "The 6 of spades is waiting for the 5 of spades. 1 Devil's card must go first."),
        # The 5 takes the higher foundation and the 3 that shows, so the 4 needs the other of each.
        (
            "4S 5S",
            "the Ace of spades up to the 3 of spades. 1 Devil's card must go first. Still unseen: 3 of 3.",
        ),
        ("4S 5S 9S", "Neither foundation will have room for the 4 of spades."),
    ],
)
def test_a_deeper_card_allows_for_those_that_go_first(devil, words):
    assert words in awaited(opening("3S 9C", devil=devil, S=(2, 0)), 0).words


def test_the_answer_depends_on_no_hidden_card():
    chance = Random(1)
    for position in (WIN.upto(count).position for count in range(0, 60, 5)):
        data = position.to_dict()
        hidden = [*data["stock"], *(card for column in data["columns"] for card in column["down"])]
        chance.shuffle(hidden)
        for column in data["columns"]:
            column["down"] = [hidden.pop() for _ in column["down"]]
        other = Position.from_dict(data | {"stock": hidden})
        assert other != position
        for at in range(len(position.devil)):
            assert awaited(other, at) == awaited(position, at)
