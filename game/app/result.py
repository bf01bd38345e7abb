"""What the Result region says of the game in hand, once it is won or has no useful move left."""

from game import language
from game.analysis.codes import SOUND_PROFILES
from game.app.menu.whats_next import next_offers, win_card
from game.app.record.friends import comparison
from game.app.referee import is_dead
from game.app.state import State
from game.language import tr
from game.player.game import Game, StoredReview
from game.table.commands import Do, Offer
from game.table.play.findings import what_blocks
from game.table.record.past_games import verdict_sentence
from game.table.result import loss as markup
from game.table.result.win import their_win
from game.table.review.words import par_sentence
from game.table.view import Ending
from game.table.words import why_go_back

from .review.reports import is_newcomer, work_out


class ResultRegion:
    def __init__(self, state: State) -> None:
        self.state, self.ending = state, Ending()
        self._drawn: object = None

    def update(self) -> None:
        state, player = self.state, self.state.player
        game, position = player.games.in_hand, state.position
        if state.shown is not state.own_game or not (position.is_won or is_dead(position)):
            self.ending, self._drawn = Ending(), None
            return
        found, awaited = StoredReview(), None
        if position.profile in SOUND_PROFILES:
            found, awaited = work_out(player, state.worker, _as_judged(game), not position.is_won)
        waiting = markup.no_verdict_yet(state.worker.has_failed(awaited)) if awaited else ""
        facts = game.id, game.edits, game.steps, found, waiting, player.today(), player.settings
        if self._drawn != (drawn := (facts, language.current())):
            self._drawn = drawn
            self.ending = self._win(game, found) if position.is_won else self._loss(game, found, waiting)
            if state.panel and state.panel.command == Do.SHARE:
                state.redraw_panel()  # It may have been opened before par was known.

    def _win(self, game: Game, found: StoredReview) -> Ending:
        player = self.state.player
        par = (
            self._said(par_sentence(found.par_won, found.par_played, game.is_win)) if found.par_played else ""
        )
        return Ending(
            "won", win_card(player, game, comparison(player, game), par) if game.won else their_win(game)
        )

    def _loss(self, game: Game, found: StoredReview, waiting: str) -> Ending:
        player, offers = self.state.player, [Offer(tr("Review"), Do.REVIEW)]
        verdict = self._said(verdict_sentence(found, theirs=not game.begun)) if found.verdict else waiting
        expected = why_go_back(game, found.verdict == "cards") if game.begun else ""
        blocked = what_blocks(game.history.position).sentence
        if not game.begun:
            offers.append(Offer(tr("Play this deal"), Do.RESTART))
        else:
            if self.state.is_offered(Do.RESCUE):
                offers.insert(0 if expected else 1, markup.rescue_offer())
            offers += next_offers(player, game) + [Offer(tr("Share"), Do.SHARE)] * (not game.is_practice)
        return Ending(
            "lost",
            markup.loss_panel(game.begun, verdict, blocked, expected, offers, comparison(player, game)),
        )

    def _said(self, sentence: str) -> str:
        if is_newcomer(self.state.player):
            sentence = tr("{par} They are programs, and see no hidden card.", par=sentence)
        return sentence


def _as_judged(game: Game) -> Game:
    """A dead end on another line than the first loss has a verdict of its own, which is not kept."""
    if game.has_left_its_loss:
        return game._replace(review=game.review._replace(verdict=""))
    return game.loss() if game.lost_at else game
