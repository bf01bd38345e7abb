"""The game on the table, and every way of changing it. Each change is checked, then saved, then drawn."""

from collections.abc import Callable

from game.analysis.autoplay import safe_moves
from game.analysis.finish import finish
from game.engine import History, IllegalMove, Move, Position
from game.engine.moves import DEAL, FOUNDATION
from game.player.session import Session
from game.table import speech
from game.table.slots import Grab

from .asides import Aside
from .messages import REVIEW, Message, outcome_of, standing_message


class App:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.aside: Aside | None = None
        # Told whenever the table shows another position.
        self.watchers: list[Callable[[], None]] = []
        # For the page to take, once: words for a screen reader, and what kind of thing just happened.
        self.spoken = self.cue = ""
        self.arrive()

    @property
    def history(self) -> History:
        return self.aside.history if self.aside else self.session.history

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def suggested(self) -> Move | None:
        return self.aside.suggested if self.aside else self._hinted

    @property
    def message(self) -> Message:
        standing = self.aside.message if self.aside else self._standing
        if not self.remark:
            return standing
        return self.remark if self.remark.offers else self.remark._replace(offers=standing.offers)

    def arrive(self) -> None:
        """Forget all that was about the position before, and work out what holds for this one."""
        self.chosen: Grab | None = None
        self.remark: Message | None = None
        self._hinted: Move | None = None
        game = self.session.history
        self._arrived_at = game.position
        self.outcome = outcome_of(game)
        self._standing = standing_message(game, self.outcome)
        self.finishing = None if self.aside else finish(game.position)
        if self.session.settings.study:
            self.note_peek()
        for watcher in self.watchers:
            watcher()

    def keep_up(self) -> None:
        """Whatever changed the session's game, nothing about the old position may be drawn on the new."""
        if self.session.history.position != self._arrived_at:
            self.arrive()

    def say(self, text: str, tone: str = "") -> None:
        self.remark = Message(text, tone)

    def refuse(self, error: IllegalMove) -> None:
        self.say(str(error), "bad")
        self.chosen, self.cue = None, "refused"

    def note_peek(self) -> None:
        if self.outcome != "won":
            self.session.note_aid("peek")

    def show(self, aside: Aside | None) -> None:
        self.aside = aside
        self.arrive()

    def play(self, move: Move) -> bool:
        """Whether the move was made. If it was not, the desk says why."""
        before = self.position
        try:
            if self.aside:
                self.aside.play(move)
            else:
                following = safe_moves(before.play(move)) if self.session.settings.auto_play else ()
                self.session.record(self.history.play(move, *following))
        except IllegalMove as error:
            self.refuse(error)
            return False
        self.stepped(before)
        return True

    def stepped(self, before: Position) -> None:
        """Report the step that led from `before` to the position now shown."""
        self.arrive()
        if not self.history.can_undo or self.history.positions[self.history.place - 1] is not before:
            return  # Another tab moved first, and this is its game.
        step = self.history.steps[self.history.place - 1]
        self.spoken = speech.step_report(before, step, self.position)
        if self.position.is_won and not self.aside:
            self.cue = "won"
        else:
            self.cue = "dealt" if step[0] == DEAL else "home" if step[-1].target == FOUNDATION else "moved"

    def undo(self) -> None:
        if self.aside or not self.history.can_undo:
            self.spoken = "There is nothing to undo."
            return
        earlier = self.history.undo()
        self.session.record(earlier)
        self.arrive()
        self.spoken = f"Undone: {speech.move_name(earlier.position, earlier.steps[earlier.place][0])}."
        self.cue = "moved"

    def redo(self) -> None:
        if self.aside or not self.history.can_redo:
            self.spoken = "There is nothing to redo."
            return
        before = self.position
        self.session.record(self.history.redo())
        self.stepped(before)

    def finish(self) -> None:
        if not self.finishing:
            self.say("The game cannot play itself out from here.")
            return
        before = self.position
        self.session.record(self.history.play(*self.finishing))
        self.stepped(before)

    def hint(self) -> None:
        from game.analysis.hints import advice  # Loaded on first use, to keep start-up short.

        if self.aside or self.outcome == "won":
            return
        self.session.note_aid("hint")
        self.chosen = None
        if found := advice(self.position):
            self._hinted = found.move
            self.say(f"{speech.move_name(self.position, found.move)}: {found.reason}.")
        else:
            self.remark = Message("The hint sees no useful move.", "", (REVIEW,))
