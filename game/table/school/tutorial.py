"""The tutorial's steps: the first moves of TUTORIAL_DEAL, each with the rule that it shows."""

from typing import NamedTuple

from game.engine import Move
from game.language import tr


class Step(NamedTuple):
    move: Move
    heading: str
    instruction: str  # It names cards and columns, for a player who cannot see the arrow.


def steps() -> list[Step]:
    """TUTORIAL_DEAL was chosen for where they lead."""
    found = [
        (
            "8-5",
            tr("Build down, red on black"),
            tr(
                "Columns build down in alternating colours. "
                "Tap the 9 of diamonds in column 8, or drag it onto the 10 of clubs."
            ),
        ),
        (
            "1-F",
            tr("Send every card home"),
            tr("You win by building all eight foundations from Ace to King. Send the Ace of diamonds home."),
        ),
        (
            "D-F",
            tr("The Devil's Six"),
            tr("These six cards can only go home, top card first. The Ace of clubs can go now: send it."),
        ),
        ("D-F", tr("The Devil's Six"), tr("The next is an Ace too. Send it home.")),
        (
            "D-F",
            tr("The Devil's Six"),
            tr("One more. The 5 of hearts under it must wait for its 4: it can never go on a column."),
        ),
        (
            "4-1",
            tr("Kings fill empty columns"),
            tr("Only a King may go to an empty column. Move the King of diamonds from column 4 to column 1."),
        ),
        (
            "5-9",
            tr("Runs move together"),
            tr(
                "The 10 of clubs and 9 of diamonds in column 5 are a run. "
                "Take the 10 to the Jack of hearts, and the 9 comes too."
            ),
        ),
        (
            "3-5",
            tr("Turn up the hidden cards"),
            tr(
                "A hidden card turns up as soon as you uncover it. "
                "Put the 6 of spades in column 3 on the 7 of hearts."
            ),
        ),
        (
            "deal",
            tr("Deals skip a King run"),
            tr(
                "You may deal a card to each column at any time. "
                "Tap the stock, and see what happens to the King in column 1."
            ),
        ),
    ]
    return [Step(Move.parse(move), heading, instruction) for move, heading, instruction in found]


def last_words() -> tuple[str, str]:
    return (
        tr("Those are all the rules"),
        tr(
            "The deal skipped column 1, as it does any that is just one run from a King down. "
            "A crown marks such a column."
        ),
    )
