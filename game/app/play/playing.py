"""A game that the player plays freely, and so can have hints and Finish."""

from abc import ABC, abstractmethod
from functools import cached_property

from game.analysis.codes import SOUND_PROFILES
from game.analysis.finish import MOST_UNSEEN
from game.analysis.jobs import FindFinish, FindHint
from game.app.handlers import handles
from game.app.state import Shown
from game.app.worker import Urgency
from game.engine import Move
from game.language import tr
from game.table import commands as do
from game.table.commands import Command, Do

from .hints import Hints


class Playing(Shown, ABC):
    # It stays on offer until the worker has seen the new position, so that its button does not blink.
    _offers_finish = False

    @abstractmethod
    def make_step(self, *moves: Move) -> None:
        """Make moves that one Undo takes back."""

    @property
    def can_be_analysed(self) -> bool:
        position = self.history.position
        return position.profile in SOUND_PROFILES and not position.is_won

    def update(self) -> None:
        self._hints.update()
        position, worker = self.history.position, self.state.worker
        if not self.can_be_analysed or position.unseen > MOST_UNSEEN:
            self._offers_finish = False
        elif (line := worker.answer(FindFinish(position))) is not None:
            self._offers_finish = bool(line)
        if self.can_be_analysed and self._hints.are_being_taken:
            worker.answer(FindHint(position), Urgency.LIKELY)

    def can(self, command: Command) -> bool:
        if command in (Do.HINT, Do.IDEAS):
            return self.can_be_analysed
        return self._offers_finish if command == Do.FINISH else super().can(command)

    def hint(self) -> None:
        self._hints.give()

    @handles(Do.IDEAS)
    def open_ideas(self) -> None:
        self._hints.open_ideas()

    @handles(do.FollowIdea)
    def follow_idea(self, rank: int) -> None:
        self._hints.follow(rank)

    @handles(Do.CLOSE_IDEAS)
    def close_ideas(self) -> None:
        self._hints.close_ideas()

    @cached_property
    def _hints(self) -> Hints:
        return Hints(self.state)

    def finish(self) -> None:
        self.state.wait_for(FindFinish(self.history.position), self._finish_with)

    def play_step(self, moves: tuple[Move, ...]) -> None:
        before = self.history.position
        self.make_step(*moves)
        self.state.report_step(before)

    def _finish_with(self, line: tuple[Move, ...]) -> None:
        if line:
            self.play_step(line)
        else:
            self.state.say(tr("The game cannot play itself out from here."))
