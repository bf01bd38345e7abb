"""The player's own mistakes, brought back as puzzles."""

from contextlib import suppress
from functools import partial

from game.analysis.jobs import JudgeTry
from game.app.handlers import handles
from game.app.state import State
from game.engine import History, Move, Refusal
from game.language import tr
from game.player.school.mistakes import OwnMistake, OwnMistakes
from game.player.school.progress import Deed
from game.table import commands as do
from game.table.commands import Command, Do, Offer
from game.table.markup import Html
from game.table.review.words import judgement_sentence, what_was_played
from game.table.school import notes, words
from game.table.school.titles import lesson_button
from game.table.view import Message

from .exercise import Checking, Exercise, Outcome, Solved, Wrong


@handles(Do.NEXT_MISTAKE)
def next_mistake(state: State) -> None:
    mistakes = OwnMistakes(state.player)
    for mistake in mistakes.due():
        with suppress(Refusal):
            return state.show(OwnPuzzle(state, mistake))
        mistakes.drop(mistake)  # Its row is damaged.
    raise Refusal(tr("No mistake is due today."))


@handles(do.OpenMistake)
def open_mistake(state: State, key: str) -> None:
    if not (mistake := OwnMistakes(state.player).by_key.get(key)):
        raise Refusal(tr("No mistake is due today."))
    state.show(OwnPuzzle(state, mistake))


class OwnPuzzle(Exercise):
    """There is no one goal: a line passes if it would pass as a try at this mistake in a review."""

    def __init__(self, state: State, mistake: OwnMistake) -> None:
        before, better = mistake.lines()
        super().__init__(state, History.replay(mistake.deal, [before]), better)
        self._mistake, self._played = mistake, Move.parse(mistake.played)
        self._mistakes = OwnMistakes(state.player)

    @property
    def label(self) -> str:
        return tr("Your own mistake")

    @property
    def opener(self) -> Command:
        return do.OpenMistake(self._mistake.key)

    @property
    def goal_sentence(self) -> str:
        return tr("Find a better way than you did.")

    @property
    def side_panel(self) -> Html:
        return notes.notes(
            self.label,
            self.goal_sentence,
            self.answer,
            words.when_again(self._mistakes.days_until(self._mistake)) if self.is_solved else None,
            notes.aside(what_was_played(self.start, self._played)),
            lesson_button(self._mistake.habit) if self.is_solved else None,
        )

    def judge(self) -> Outcome:
        tried = self.tried
        for count in range(1, len(tried) + 1):
            rest = self.ways.get(tried[:count])  # of the review's own line, which is never wrong
            job = JudgeTry(self.start, (self._played, *tried[:count]))
            judgement = None if rest == () else self.state.worker.answer(job)
            if rest == () or (judgement and judgement.outcome == "better"):
                return Solved()
            if rest is None and judgement is None:
                return Checking(job)
            if rest is None and judgement and judgement.is_over:
                return Wrong(count - 1, partial(judgement_sentence, judgement))
        return None

    def note(self, deed: Deed) -> None:
        OwnMistakes(self.state.player).note(self._mistake, deed == "solved", self.day)
        self._mistakes = OwnMistakes(self.state.player)

    def ending(self) -> Message:
        onward = Offer(tr("Next puzzle"), Do.NEXT_PUZZLE, primary=True)
        if self._mistakes.due():
            onward = Offer(tr("Next mistake"), Do.NEXT_MISTAKE, primary=True)
        if self.shows_answer:
            return Message(tr("That is the answer."), "", (onward,))
        return Message(tr("Better!"), "good", (onward,))
