"""A game's par, verdict and mistakes. Each is worked out when it is first wanted, and then kept."""

from typing import Any, NamedTuple

from game.analysis.jobs import Assess, FindPar, Job
from game.analysis.report import Par, Report
from game.app.referee import is_dead
from game.app.worker import Urgency, Worker
from game.engine import History, Move, Position, Profile
from game.player.game import LOSS_SUFFIX, Game, StoredReview
from game.player.player import Player
from game.player.school.mistakes import OwnMistakes


class SoFar(NamedTuple):
    par: Par | None = None
    report: Report | None = None  # a draft at first
    has_failed: bool = False


def is_newcomer(player: Player) -> bool:
    """Such a player is told who the careful players are, without asking."""
    return len(player.saved.results()) <= 3


def report_on(worker: Worker, game: History, urgency: Urgency, has_ended: bool = False) -> SoFar:
    """On a game up to its place. There is no par while it can go on, unless it `has_ended` all the same."""
    start, par = game.positions[0], None
    is_over = has_ended or game.position.is_won or is_dead(game.position)
    if is_over and not (par := worker.answer(FindPar(start), urgency)):
        return SoFar(has_failed=worker.has_failed(FindPar(start)))
    job = Assess(start, game.moves, par, ended=has_ended)
    return SoFar(par, worker.answer_so_far(job, urgency), worker.has_failed(job))


def work_out(
    player: Player, worker: Worker, game: Game, with_verdict: bool
) -> tuple[StoredReview, Job[Any] | None]:
    """A game's par, and perhaps the verdict on it as a loss. With them, the job that is still awaited."""
    found = game.review
    if found.par_played and (found.verdict or not with_verdict):
        return found, None
    start = Position.deal(game.deal, Profile.named(game.profile))
    if not found.par_played:
        if not (par := worker.answer(FindPar(start))):
            return found, FindPar(start)
        found = found._replace(par_won=par.won, par_played=par.played)
    job = (
        Assess(start, game.history.moves, Par(*found[:2], ()), "verdict", ended=True)
        if with_verdict
        else None
    )
    if job and (report := worker.answer(job)):
        found, job = found._replace(verdict=report.verdict), None
    _keep(player, game, found)
    return found, job


def keep_report(player: Player, game: Game, moves: tuple[Move, ...], report: Report) -> None:
    """Of a review that the player has opened. Its mistakes come back as puzzles."""
    if report.par and game.has_ended:
        _keep(
            player,
            game,
            StoredReview(report.par.won, report.par.played, report.verdict, report.summary.habit or ""),
        )
        OwnMistakes(player).add(game, moves, report.mistakes)


def _keep(player: Player, game: Game, found: StoredReview) -> None:
    """The verdict that is kept is on the first loss, whichever line the player has since taken."""
    if stored := player.saved.get(game.id.removesuffix(LOSS_SUFFIX)):
        if game.has_left_its_loss or not stored.has_ended:
            found = stored.review._replace(par_won=found.par_won, par_played=found.par_played)
        player.saved.put(stored._replace(review=found))
        player.games.refresh()
