"""The Record panel's statistics and past games, and what can be done with one of those games."""

from collections.abc import Callable
from contextlib import suppress

from game.analysis.codes import SOUND_PROFILES
from game.app.handlers import handles
from game.engine import Refusal
from game.engine.steps import Stepped, Work
from game.language import tr
from game.player.game import Game
from game.player.record.statistics import first_tries
from game.table import commands as do
from game.table.commands import Command, Do
from game.table.markup import Html
from game.table.record.past_games import PAGE_SIZE, games_tab, record_panel, tabs, work_left, working
from game.table.record.statistics import statistics_tab
from game.table.view import Panel

from ..long_work import Priority
from ..play.viewer import Replay
from ..referee import counted
from ..review.reports import work_out
from ..state import State


def fill(state: State, panel: Panel, work: Work[Panel]) -> None:
    """Show a progress bar until the work gives the real panel, or the player goes elsewhere."""
    shown = state.panel
    # What is only drawn again, or turned to another page, stays as it is meanwhile.
    is_redrawn = shown and do.name_of(shown.command) == do.name_of(panel.command)
    body = Html(shown.body or "") if shown and is_redrawn and panel.can_reopen else working(panel.body)
    state.panel = panel._replace(body=body)

    def filling() -> Work[None]:
        for _ in (steps := Stepped(work)):
            yield None
            if not (state.panel and state.panel.body is body):
                return
        now = state.panel or panel
        state.panel = steps.found._replace(status=now.status, error=now.error)

    state.long_work.start(Priority.PANEL, filling())


def show_tab(state: State, command: Command, content: Callable[[], Html]) -> None:
    def panel() -> Work[Panel]:
        yield from state.player.saved.reading()
        return record_panel(command, content())

    fill(state, record_panel(command, None)._replace(body=tabs(command)), panel())


class RecordTabs:
    """While one is open, the worker finds the par or the verdicts that it lacks, and nothing else."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._lacking: tuple[Command, list[Game]] | None = None
        self._halt = ""  # "stopped" or "failed"

    @handles(Do.RECORD)
    def statistics(self) -> None:
        def content() -> Html:
            games, known = counted(self.state.player), {each.name for each in SOUND_PROFILES}
            compared = first_tries([each for each in games if each.profile in known])
            lacking = [each for each in compared if not each.review.par_played]
            return statistics_tab(games, compared, self._work_on(Do.RECORD, lacking, len(compared)))

        show_tab(self.state, Do.RECORD, content)

    @handles(do.PastGames)
    def past_games(self, page: int) -> None:
        def content() -> Html:
            saved, losses = self.state.player.saved, []
            self.state.player.games.flush()
            games = [each for each in saved.all() if each.moves or each.friend]
            games = sorted(games, key=lambda each: not each.has_ended)[::-1]
            first = max(0, min(page, (len(games) - 1) // PAGE_SIZE)) * PAGE_SIZE
            shown = games[first : first + PAGE_SIZE]
            for each in shown:
                with suppress(Refusal):  # Its moves are gone.
                    if each.counts and not each.is_win:
                        loss = saved.find(each.loss().id if each.lost_at else each.id)
                        losses += [loss] * (loss.history.profile in SOUND_PROFILES)
            work = self._work_on(
                do.PastGames(page), [each for each in losses if not each.review.verdict], len(losses)
            )
            return games_tab(
                {each: len(saved.other_versions(each.id)) for each in shown}, first, len(games), work
            )

        show_tab(self.state, do.PastGames(page), content)

    @handles(Do.STOP_OR_GO_ON)
    def stop_or_go_on(self) -> None:
        self._halt = "" if self._halt else "stopped"
        self.state.worker.try_again()
        self.state.redraw_panel()

    def update(self) -> None:
        state = self.state
        if not state.panel:
            self._halt = ""
        # With the answer, the tab is drawn again, which lists what it still lacks.
        while not self._halt and self._lacking and state.panel and state.panel.command == self._lacking[0]:
            command, games = self._lacking
            job = work_out(state.player, state.worker, games[0], with_verdict=command != Do.RECORD)[1]
            if job and not state.worker.has_failed(job):
                return
            self._lacking, self._halt = None, "failed" if job else ""
            state.redraw_panel()

    def _work_on(self, command: Command, lacking: list[Game], total: int) -> Html | None:
        self._lacking = (command, lacking) if lacking else None
        return work_left(total - len(lacking), total, self._halt) if lacking else None


@handles(do.GiveUp)
def give_up(state: State, id_: str) -> None:
    in_hand = state.player.games.in_hand.id
    state.referee.give_up(id_)
    if id_ == in_hand:
        state.show_new_game()
    else:
        state.redraw_panel()


@handles(do.ReplayGame)
def replay_game(state: State, id_: str) -> None:
    in_hand = state.player.games.in_hand
    state.show(Replay(state, in_hand if id_ == in_hand.id else state.player.saved.find(id_)))


@handles(do.OtherVersion)
def other_version(state: State, which: str) -> None:
    """Of a game that was played on in two places. `which` is its id, and after a space, which of them."""
    id_, _, place = which.partition(" ")
    found = state.player.saved.other_versions(id_)[int(place or 0) :]
    if not found:
        raise Refusal(tr("That game is no longer in the record."))
    history = found[0].history
    state.practise(history.undo() if history.position.is_won else history, is_own=True)
