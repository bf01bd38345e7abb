""" "Can this be won?", which sees every card, and leads on to watching the win or going back."""

from functools import partial

from game.analysis.jobs import FindLastWinnable, Rescue, Solve
from game.analysis.last_win import LastWin
from game.app.handlers import handles
from game.app.referee import loss_in_sight
from game.app.state import State
from game.engine import History, Move
from game.language import tr, tr_count
from game.player.game import HINT, PEEK
from game.table import commands as do
from game.table.commands import Do, Offer
from game.table.play.findings import why_lost
from game.table.result.loss import rescue_offer

from .own_game import OwnGame
from .viewer import Viewer


@handles(Do.ASK, on=OwnGame)
def ask(state: State) -> None:
    state.referee.ask(state.shown.history.deal, PEEK)
    state.wait_for(Solve(state.position), partial(_answer, state))


@handles(Do.SHOW_WIN, on=OwnGame)
def show_win(state: State) -> None:
    state.referee.ask(state.shown.history.deal, PEEK)
    state.wait_for(Solve(state.position), partial(_answer, state, shows_win=True))


@handles(Do.RESCUE, on=OwnGame)
def rescue(state: State) -> None:
    game = state.shown.history
    state.referee.ask(game.deal, HINT)
    state.wait_for(Rescue(game.positions[0], game.moves), partial(_go_back_for_hints, state, game))


class SolversWin(Viewer):
    def __init__(self, state: State, line: tuple[Move, ...]) -> None:
        game = state.own_game.history
        super().__init__(state, game, (*game.moves, *line), first=len(game.moves))

    @property
    def opener(self) -> Do:
        return Do.SHOW_WIN

    @property
    def title(self) -> str:
        return tr("A win, found with every card in view. Your own game is as you left it.")


def _answer(state: State, found: tuple[str, tuple[Move, ...]], shows_win: bool = False) -> None:
    (verdict, line), game = found, state.shown.history
    state.referee.note_help(game.deal, PEEK)
    onward = rescue_offer() if state.is_offered(Do.RESCUE) else _another_deal()
    if verdict == "winnable" and shows_win:
        state.show(SolversWin(state, line))
    elif verdict == "winnable":
        state.say(tr("Yes. With every card in view, it can be won."), "good", _show_win())
    elif verdict == "lost":
        state.referee.call_lost()
        loss = loss_in_sight(game.position)
        reason = why_lost(loss) if loss else tr("Even with every card in view, no play wins from here.")
        state.say(tr("No. {reason}", reason=reason), "bad", onward)
    else:
        state.say(
            tr("Not known. A long search found neither a win nor a proof that there is none."), "", onward
        )


def _go_back_for_hints(state: State, game: History, kept: int) -> None:
    if kept < 0:
        job = FindLastWinnable(game.positions[0], game.moves)
        state.wait_for(job, partial(_go_back_for_the_solver, state, game))
    else:
        _go_back(state, game, kept, HINT, tr("From here, following the hints wins."))


def _go_back_for_the_solver(state: State, game: History, found: LastWin) -> None:
    if found.last_winnable is not None:
        outlook = tr("It can be won from here, but that needs luck or the solver's line.")
        _go_back(state, game, found.last_winnable, PEEK, outlook, _show_win())
        state.worker.learn(Solve(state.position), ("winnable", found.line))
    elif found.first_lost == 0:
        state.say(tr("No play could have won this deal."), "", _another_deal())
    else:
        state.say(tr("The search found no point at which this game could be saved."), "", _another_deal())


def _go_back(state: State, game: History, kept: int, aid: str, outlook: str, *offers: Offer) -> None:
    state.referee.note_help(game.deal, aid)
    state.referee.record(game.at_move(kept))
    if back := len(game.moves) - kept:
        outlook = tr_count(
            "Back {count} move. {outlook}", "Back {count} moves. {outlook}", back, outlook=outlook
        )
    state.say(outlook, "good", *offers)


def _show_win() -> Offer:
    return Offer(tr("Show me a win"), Do.SHOW_WIN)


def _another_deal() -> Offer:
    return Offer(tr("Another deal"), do.DealNext(), primary=True)
