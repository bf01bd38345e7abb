"""The tutorial: six moves of a real deal, on the real table."""

from game.engine import History, IllegalMove, Move

from .asides import Aside
from .messages import Message, Offer

_DEAL = 303
_LESSONS = (
    ("6-10", "Columns build down in alternating colours. Drag the black 7 onto the red 8, or just tap it."),
    ("10-2", "Cards in that order are a run, and move together. Take the red 8, with its 7, to the black 9."),
    ("4-10", "Only a King may fill an empty column. Move the King of diamonds there."),
    ("4-F", "You win by building all eight foundations from Ace to King. Send the Ace of clubs to one."),
    ("D-F", "The Devil's Six go only to foundations, top card first. It glows when it can: send the 2 home."),
    ("deal", "Out of good moves? Deal from the stock. Watch column 10: the crown says it will be skipped."),
)
_LAST_WORDS = "Deals skip a column that is one run from a King down, so build those. That is the whole game!"


class Tutorial(Aside):
    def __init__(self) -> None:
        self.history = History.replay(_DEAL)

    @property
    def suggested(self) -> Move | None:
        lesson = self.history.place
        return Move.parse(_LESSONS[lesson][0]) if lesson < len(_LESSONS) else None

    @property
    def message(self) -> Message:
        lesson = self.history.place
        if lesson == len(_LESSONS):
            return Message(_LAST_WORDS, "good", (Offer("Back to my game", "leave", primary=True),))
        return Message(
            f"{lesson + 1} of {len(_LESSONS)}. {_LESSONS[lesson][1]}", "", (Offer("Leave", "leave"),)
        )

    def play(self, move: Move) -> None:
        if self.suggested is None:
            raise IllegalMove("The tutorial is over, and your own game is waiting.")
        history = self.history.play(move)
        if move != self.suggested:
            raise IllegalMove(f"That is legal, but one thing at a time. {_LESSONS[self.history.place][1]}")
        self.history = history
