"""Hint: a move, its reason, the chance of winning, and other ideas. None of it sees a hidden card."""

from itertools import accumulate

from game.analysis.guidance import Guidance, Idea
from game.analysis.jobs import FindHint, FindIdeas
from game.app.state import Hint, State
from game.engine import Position
from game.language import tr
from game.player.game import HINT
from game.table.commands import Do, Offer
from game.table.play import hints as markup
from game.table.speech import move_name

_MOVES_TO_LOOK_AHEAD = 3  # after a hint


class Hints:
    def __init__(self, state: State) -> None:
        self.state = state
        # While the ideas are open: what they are about, and which of them the arrow follows.
        self._ideas: tuple[Idea, ...] = ()
        self._key: object = None
        self._last_given: tuple[object, int] = None, 0
        self._start, self._chosen = Position.deal(1), 0

    @property
    def are_being_taken(self) -> bool:
        """Only then is the next one looked for before it is asked for."""
        key, place = self._last_given
        return key == self.state.key and 0 <= self.state.shown.history.place - place <= _MOVES_TO_LOOK_AHEAD

    def give(self) -> None:
        self.state.referee.ask(self.state.shown.history.deal, HINT)
        self.state.wait_for(FindHint(self.state.position), self._show)

    def open_ideas(self) -> None:
        self.state.referee.ask(self.state.shown.history.deal, HINT)
        self.state.wait_for(FindIdeas(self.state.position), self._show_ideas)

    def close_ideas(self) -> None:
        self.state.here.hint = self.state.here.feedback = None
        self._ideas = ()

    def follow(self, rank: int) -> None:
        if rank < len(self._ideas) and self.state.position == self._start:
            self._chosen, self.state.here.feedback = rank, None
            self._point(done=0)
            self.state.speak(markup.idea_sentence(self._start, self._ideas[rank]))

    def update(self) -> None:
        """The arrow leads along the chosen idea, for as long as the player keeps to it."""
        state = self.state
        if self._ideas and not state.here.hint:
            along = list(accumulate(self._ideas[self._chosen].moves[:-1], Position.play, initial=self._start))
            if state.key == self._key and state.position in along:
                self._point(along.index(state.position))
            else:
                self._ideas = ()

    def _show(self, found: Guidance) -> None:
        state = self.state
        state.referee.note_help(state.shown.history.deal, HINT)
        self._last_given = state.key, state.shown.history.place
        state.here.chosen, self._ideas = None, ()
        if found.move and found.reason:
            state.here.hint = Hint(found.move, beside=markup.beside_a_hint(state.position, found))
            move = move_name(state.position, found.move)
            state.say(tr("{move}. {reason}", move=move, reason=found.reason.sentence()))
        else:
            state.say(tr("The hint sees no useful move."), "", Offer(tr("Review"), Do.REVIEW, primary=True))

    def _show_ideas(self, found: Guidance) -> None:
        self._show(found)
        self._key, self._start, self._ideas = self.state.key, self.state.position, found.ideas
        self.follow(0)

    def _point(self, done: int) -> None:
        side_panel = markup.ideas(self._start, self._ideas, self._chosen, done)
        self.state.here.hint = Hint(self._ideas[self._chosen].moves[done], side_panel)
