"""The tutorial: the first moves of a kind deal, which then becomes the player's own game."""

from game.app.handlers import handles
from game.app.play.sandbox import Sandbox
from game.app.state import State, leave_offer
from game.engine import History, IllegalMove, Move
from game.language import tr
from game.player.game import HINT
from game.player.school.topics import TUTORIAL_DEAL
from game.table.commands import Command, Do, Offer
from game.table.markup import Html, tag
from game.table.school import notes
from game.table.school.lessons import last_words, tutorial_steps
from game.table.speech import keys_for, move_name
from game.table.view import Message


@handles(Do.TUTORIAL)
def tutorial(state: State) -> None:
    no_tutorial(state)
    state.show(Tutorial(state))


@handles(Do.NO_TUTORIAL)
def no_tutorial(state: State) -> None:
    state.player.preferences.change(tutorial_offered=True)


class Tutorial(Sandbox):
    aid = HINT

    def __init__(self, state: State) -> None:
        super().__init__(state, History.replay(TUTORIAL_DEAL))
        self._moves = [step.move for step in tutorial_steps()]

    @property
    def label(self) -> str:
        return tr("Tutorial")

    @property
    def opener(self) -> Command:
        return Do.TUTORIAL

    @property
    def bookmark(self) -> str:
        return str(self.history.place)

    def restore(self, bookmark: str) -> None:
        if bookmark.isdecimal():
            self.history = History.replay(TUTORIAL_DEAL, [(move,) for move in self._moves[: int(bookmark)]])

    @property
    def _is_over(self) -> bool:
        return self.history.place == len(self._moves)

    @property
    def suggested(self) -> Move | None:
        return None if self._is_over else self._moves[self.history.place]

    @property
    def side_panel(self) -> Html:
        place = self.history.place
        heading, words = last_words() if self._is_over else tutorial_steps()[place][1:]
        keys = (
            tag("span", " ", keys_for(self.suggested), class_="visually-hidden") if self.suggested else None
        )
        return notes.notes(
            (tag("span", self.label), notes.pips(place, len(self._moves))), heading, (words, keys)
        )

    @property
    def message(self) -> Message:
        if self._is_over:
            offers = (
                Offer(tr("Play on"), Do.PLAY_OUT, primary=True),
                Offer(tr("First lesson"), Do.NEXT_LESSON),
            )
            text = tr("This deal is an easy one. Play on and win it: Hint and Undo will help.")
            return Message(text, "good", (*offers, leave_offer()))
        move = move_name(self.history.position, self._moves[self.history.place])
        return Message(tr("Your move: {move}.", move=move), "", (leave_offer(),))

    def leave(self) -> None:
        super().leave()
        self.state.speak(tr("The tutorial has ended."))

    def can(self, command: Command) -> bool:
        return self._is_over if command in (Do.PLAY_OUT, Do.HINT) else super().can(command)

    def play(self, move: Move) -> None:
        history = self.history.play(move)
        if move == self.suggested:
            self.history = history
        elif not self._is_over:
            raise IllegalMove(tr("That is legal, but one thing at a time."))
        elif self.play_out():
            self.state.own_game.play(move)

    def hint(self) -> None:
        self.play_out()
        self.state.run(Do.HINT)

    @handles(Do.PLAY_OUT)
    def play_out(self) -> bool:
        """Hand the deal over as a real game. False if one of this deal is in progress, which is resumed."""
        games = self.state.player.games
        self.state.referee.open(History.replay(TUTORIAL_DEAL))
        if is_new := not games.in_hand.history.steps:
            self.state.referee.note_help(TUTORIAL_DEAL, HINT)  # Its first moves were pointed out.
            self.state.referee.record(self.history)
        self.state.show_new_game()
        return is_new
