"""What the Result region says of the game in hand, once it is won or has no useful move left."""

from game import language
from game.analysis.codes import SOUND_PROFILES
from game.analysis.jobs import FindLastWinnable, FindPar, Rescue
from game.analysis.solver import visible_loss
from game.app.menu.whats_next import next_offer, win_card
from game.app.play.own_game import is_dead
from game.app.record.friends import comparison
from game.app.state import State
from game.app.worker import Urgency
from game.engine import History
from game.language import tr
from game.player.attempt import Attempt
from game.table.commands import Do
from game.table.menu.victory import their_win
from game.table.play import result as markup
from game.table.review import words
from game.table.view import Ending

from .reports import report_on

# Until then the Result says what the careful players are. The review always does.
_GAMES_OF_A_NEWCOMER = 3


class Result:
    def __init__(self, state: State) -> None:
        self.state = state
        self.ending = Ending()
        self._drawn: object = None

    def update(self) -> None:
        state, player = self.state, self.state.player
        game = player.games.in_hand
        history, is_known = game.history, game.history.profile in SOUND_PROFILES
        if state.shown is not state.own_game or not (history.position.is_won or is_dead(history.position)):
            self.ending, self._drawn = Ending(), None
            if is_known and history.can_undo:
                state.worker.answer(FindPar(history.positions[0]), Urgency.LATER)
            return
        verdict = self._verdict(game) if is_known else ""
        can_save = is_known and not history.position.is_won and self._may_be_saved(history)
        facts = game.id, game.packed, game.rival, game.result, verdict, can_save, player.today()
        if self._drawn != (drawn := (facts, player.settings, language.current())):
            self._drawn, self.ending = drawn, self._ending(game, verdict, can_save)
            if state.panel and state.panel.command == Do.SHARE:
                state.redraw_panel()  # It may have been opened before par was known.

    def _verdict(self, game: Attempt) -> str:
        state, is_won = self.state, game.history.position.is_won
        par, report, has_failed = report_on(state.worker, game.history, Urgency.SHOWN)
        if is_won and par:
            sentence = words.par_sentence(par.won, par.played, is_win=True)
        elif report:
            sentence = words.opening(report.summary, theirs=not game.begun)
        else:
            return "" if is_won else markup.no_verdict_yet(has_failed)
        if len(state.player.saved.results()) <= _GAMES_OF_A_NEWCOMER:
            sentence = tr("{par} They are programs, and see no hidden card.", par=sentence)
        state.speak_once(sentence)
        return sentence

    def _may_be_saved(self, game: History) -> bool:
        """True until it is known that there is no point to go back to."""
        worker, start = self.state.worker, game.positions[0]
        if not game.can_undo or visible_loss(start):
            return False
        if worker.answer(Rescue(start, game.moves), Urgency.LIKELY) != -1:
            return True
        found = worker.answer(FindLastWinnable(start, game.moves), Urgency.LIKELY)
        return not found or found.last_winnable is not None

    def _ending(self, game: Attempt, verdict: str, can_save: bool) -> Ending:
        player = self.state.player
        if not game.history.position.is_won:
            return Ending(
                "lost",
                markup.loss(game, verdict, can_save, comparison(player, game), next_offer(player, game)),
            )
        return Ending(
            "won",
            win_card(player, game, comparison(player, game), verdict) if game.result else their_win(game),
        )
