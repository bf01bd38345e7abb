"""What the tutorial and the lessons say."""

from typing import NamedTuple, assert_never

from game.engine import Move
from game.language import tr
from game.player.school.topics import Topic


class Step(NamedTuple):
    move: Move
    heading: str
    instruction: str  # It names cards and columns, for a player who cannot see the arrow.


def tutorial_steps() -> list[Step]:
    """The first moves of TUTORIAL_DEAL, which was chosen for them, each with the rule that it shows."""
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


class Lesson(NamedTuple):
    idea: str
    tempting: str  # the obvious move in the first of its topic's LESSON_PUZZLES
    before_tempting: str
    why_not: str
    steps: tuple[str, ...]  # before each move of its solution
    moral: str


def lesson(topic: Topic) -> Lesson:
    match topic:
        case Topic.DIG:
            return Lesson(
                tr(
                    "A deal covers your low cards, and a buried 2 holds up a whole foundation. "
                    "Dig first, then deal."
                ),
                "8-6",
                tr(
                    "The 3 needs the 2 of spades, under a black 8 in column 5. "
                    "But moving the other black 8 would turn up a card."
                ),
                tr("That took the only red 9, and now the 8 of clubs in column 5 has nowhere to go."),
                (
                    tr("There is only one red 9, so give it to the 8 that covers the low card."),
                    tr("Now the 2 of spades is free. Send it home."),
                    tr("And the 3 follows, which turns up a card after all."),
                ),
                tr(
                    "Before you use a place, ask which other card could have it, and what "
                    "that one is covering."
                ),
            )
        case Topic.HOLD:
            return Lesson(
                tr(
                    "A card that has gone home can hold nothing. "
                    "Before you send one, look for a card that needs it."
                ),
                "3-F",
                tr("The 2 of diamonds is deep in column 7. Meanwhile the 6 of hearts could go home."),
                tr("With the 6 of hearts gone home, the 5 of spades in column 7 has nowhere to go."),
                (
                    tr("Leave the 6 where it is, and put the black 5 on it."),
                    tr("That frees the run from the Jack of hearts. A black Queen is waiting for it."),
                    tr("There is the 2. Send it home."),
                ),
                tr(
                    "An Ace or a 2 is seldom needed in a column. From the 3 on, look before you send it home."
                ),
            )
        case Topic.DEVIL:
            return Lesson(
                tr(
                    "The Devil's cards go only home, and in order. "
                    "Find what the next one needs, and work back."
                ),
                "6-9",
                tr(
                    "The Devil's 8 of diamonds needs the 7, in column 6. "
                    "Moving that whole run would empty the column."
                ),
                tr("That took the 9 of hearts, and now the 8 of spades in column 7 has nowhere to go."),
                (
                    tr(
                        "Work back: the black 6 must leave the 7, so it needs a red 7. "
                        "One lies under the 8 of spades."
                    ),
                    tr("Now split the run, and move just the 6 of clubs."),
                    tr("The 7 of diamonds is free. Send it home."),
                    tr("And the Devil's 8 goes home."),
                ),
                tr(
                    "Read all of the Devil's Six at the start, and look at its next card "
                    "whenever a foundation grows."
                ),
            )
        case Topic.TWIN:
            return Lesson(
                tr(
                    "Every card has a twin, and often there is room for only one. "
                    "Send the one that is in the way."
                ),
                "1-F",
                tr("Both 3s of clubs are free, but only one foundation shows a 2. The first is in column 1."),
                tr("There was room for only one 3 of clubs, and now its twin in column 5 cannot move."),
                (
                    tr(
                        "Look at what each twin covers. "
                        "This one is on a red 7, which the 6 of spades can use."
                    ),
                    tr("Move the 6 of spades onto the 7."),
                    tr("The 5 and 4 follow it, and a card turns up."),
                ),
                tr(
                    "Look in the Devil's Six too: a twin there has nowhere else to go, so "
                    "it usually deserves the place."
                ),
            )
        case Topic.TURN:
            return Lesson(
                tr(
                    "Each card that you turn up is one more to play with. "
                    "See what covers it, and find each a place."
                ),
                "10-1",
                tr(
                    "A red 10, a black 9 and a 2 cover column 5. "
                    "Moving the other red 10 would empty column 10."
                ),
                tr("That took the only black Jack, and now the 10 in column 5 has nowhere to go."),
                (
                    tr("There is only one black Jack free, so it belongs to the 10 in column 5."),
                    tr("The 9 of clubs follows its 10."),
                    tr("The 2 of spades goes home, and a card turns up."),
                ),
                tr("A tidy move is not always a useful one. Prefer the move that leads to a face-down card."),
            )
        case Topic.COLUMN:
            return Lesson(
                tr(
                    "Only an empty column can take a King. "
                    "Look for a short column, and find its cards a place."
                ),
                "10-F",
                tr(
                    "Column 4 is just the 5 of hearts, which needs a black 6. "
                    "The 8 of spades could go home at once."
                ),
                tr("With the 8 of spades gone home, the 7 of diamonds in column 5 has nowhere to go."),
                (
                    tr(
                        "There is a black 6 in column 5, under a run. "
                        "First put the 4 of clubs on the 5 of hearts."
                    ),
                    tr("Now the run from the 7 of diamonds moves to the black 8 that you kept."),
                    tr("The 5 and 4 go to the 6 of clubs, and column 4 is empty."),
                ),
                tr("Sometimes a column must grow before it can be emptied."),
            )
        case Topic.KING:
            return Lesson(
                tr("Deals skip a column that is one run from a King down, so it stays in order."),
                "3-10",
                tr(
                    "The King in column 10 can take a black Queen. "
                    "The lone one in column 3 would leave an empty column."
                ),
                tr("That took the King of hearts, and now the Queen in column 6 has nowhere to go."),
                (
                    tr("Take the Queen in column 6 instead: under it lies a long run that can follow."),
                    tr("Add the 6 of spades to that run while you can."),
                    tr("Now bring the 10 of clubs across. Eight cards are safe from the deal."),
                ),
                tr(
                    "But do not hurry to start a short one early: the cards that skip it "
                    "fall on your other columns."
                ),
            )
        case Topic.ENDING:
            return Lesson(
                tr(
                    "With every card face up, no luck is left. "
                    "Find each buried low card, and plan its way out first."
                ),
                "10-F",
                tr(
                    "The spades all wait for their 6, which is deep in column 10. "
                    "The 10 of diamonds could go home."
                ),
                tr("With the 10 of diamonds gone home, the 9 of spades in column 10 has nowhere to go."),
                (
                    tr("Keep the 10. Take it to an empty column with its King."),
                    tr("The 9 of spades could not go home yet, but it can go on that 10."),
                    tr("Now the King of spades moves aside, and the 6 is free."),
                ),
                tr("Send nothing home in an ending until you know that no buried card needs it."),
            )
    assert_never(topic)
