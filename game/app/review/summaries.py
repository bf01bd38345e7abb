"""Reviews finished games in the background, for the record and for the mistakes to try again."""

from contextlib import suppress

from game.app.state import State
from game.app.worker import Urgency
from game.engine import History, Refusal
from game.player.attempt import Attempt, at_move
from game.player.record.progress import LATEST_GAMES, lacks_par
from game.player.result import Summary
from game.player.school.mistakes import OwnMistakes
from game.table.commands import Do

from .reports import report_on

# Older games, such as imported ones, wait until the record is open, to spare the battery.
_LATEST_UNASKED = 3


class Summaries:
    def __init__(self, state: State) -> None:
        self.state = state
        self._seen: object = None
        self._waiting: list[str] = []
        self._loaded: tuple[Attempt, History] | None = None

    def update(self) -> None:
        if not self.state.has_read_record:
            return
        state, in_hand = self.state, self.state.player.games.in_hand
        is_record_open = bool(state.panel and state.panel.command == Do.RECORD)
        if self._seen != (seen := (in_hand.id, in_hand.result, is_record_open)):
            latest = state.player.saved.latest(LATEST_GAMES if is_record_open else _LATEST_UNASKED)
            self._seen, self._loaded = seen, None
            self._waiting = [result.id for result in latest if lacks_par(result)]
        while loaded := self._next():
            par, report, _ = report_on(state.worker, loaded[1], Urgency.LATER, has_ended=True)
            if not (par and report) or report.is_draft:
                return
            game, self._loaded = loaded[0], None
            # A game that was given up while it could still be won has no verdict.
            verdict = "" if report.verdict == "open" else report.verdict
            summary = Summary(par.won, par.played, verdict, report.summary.habit or "")
            OwnMistakes(state.player).add(game, loaded[1].moves, report.mistakes)
            state.player.games.note_summary(game.id, summary)
            lists_mistakes = state.panel and state.panel.command in (Do.NEW_GAME, Do.SCHOOL)
            if is_record_open or (lists_mistakes and report.mistakes):
                state.redraw_panel()

    def _next(self) -> tuple[Attempt, History] | None:
        """A game as it ended."""
        while self._waiting and not self._loaded:
            with suppress(Refusal):  # Its moves are no longer kept.
                game = self.state.player.saved.find(self._waiting.pop())
                if game.result:
                    self._loaded = game, at_move(game.history, game.result.moves)
        return self._loaded
