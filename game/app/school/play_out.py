"""Playing on from a solved puzzle, with Hint and Finish. None of it is saved."""

from game.app.play.playing import Playing
from game.app.play.sandbox import Sandbox
from game.app.referee import is_dead
from game.app.state import Shown, leave_offer
from game.engine import History, Move
from game.language import tr
from game.table.commands import Command, Do, Offer
from game.table.view import Message


def write_moves(moves: tuple[Move, ...]) -> str:
    """As one word of a bookmark."""
    return ",".join(map(str, moves))


def read_moves(text: str) -> list[Move]:
    return [Move.parse(each) for each in text.split(",") if each]


class PlayOut(Sandbox, Playing):
    def __init__(self, puzzle: Shown) -> None:
        super().__init__(puzzle.state, History.replay(puzzle.history.deal, [puzzle.history.moves]))
        self._puzzle = puzzle

    @property
    def label(self) -> str:
        return tr("Playing on")

    @property
    def opener(self) -> Command:
        return Do.PLAY_OUT

    @property
    def parent(self) -> Shown:
        return self._puzzle

    @property
    def bookmark(self) -> str:
        return write_moves(self.history.moves[len(self.history.steps[0]) :])

    def restore(self, bookmark: str) -> None:
        for move in read_moves(bookmark):
            self.make_step(move)

    @property
    def message(self) -> Message:
        position, offers = self.history.position, (Offer(tr("Next puzzle"), Do.NEXT_PUZZLE), leave_offer())
        if position.is_won:
            return Message(tr("You won. All 104 cards are home."), "good", offers)
        if is_dead(position):
            return Message(tr("No useful move is left."), "bad", offers)
        is_new = self.history.place == self.first
        return Message(tr("This is not saved, and does not count.") if is_new else "", "", offers)

    def play(self, move: Move) -> None:
        self.make_step(move)

    def make_step(self, *moves: Move) -> None:
        self.history = self.history.play(*moves)
