"""The Record panel's statistics and past games, and what can be done with one of those games."""

from game.app.handlers import handles
from game.engine import Refusal
from game.language import tr
from game.player.record.backup import Work
from game.player.record.progress import progress
from game.player.record.statistics import GRADES_AND_OTHER, Statistics
from game.player.result import RETRY
from game.table import commands as do
from game.table.commands import Command, Do
from game.table.markup import Html, join
from game.table.record.past_games import PAGE_SIZE, Entry, games_tab, record_panel, tabs, working
from game.table.record.statistics import statistics_tab
from game.table.review.progress import progress_section
from game.table.view import Panel

from ..long_work import Priority
from ..menu.new_games import new_game
from ..play.viewer import Replay
from ..state import State


def fill(state: State, panel: Panel, work: Work[Panel]) -> None:
    """Show a progress bar until the work gives the real panel, or the player goes elsewhere."""
    shown = state.panel
    # What is only drawn again, or turned to another page, stays as it is meanwhile.
    is_redrawn = shown and do.name_of(shown.command) == do.name_of(panel.command)
    body = Html(shown.body or "") if shown and is_redrawn and panel.can_reopen else working(panel.body)
    state.panel = panel._replace(body=body)

    def filling() -> Work[None]:
        while (shown := state.panel) and shown.body is body:
            try:
                next(work)
            except StopIteration as end:
                state.panel = end.value._replace(status=shown.status, error=shown.error)
                return
            yield

    state.long_work.start(Priority.PANEL, filling())


def show_tab(state: State, command: Command, content: Work[Html]) -> None:
    def panel() -> Work[Panel]:
        yield from state.player.saved.reading()
        return record_panel(command, (yield from content))

    fill(state, record_panel(command, None)._replace(body=tabs(command)), panel())


@handles(Do.RECORD)
def record(state: State) -> None:
    def content() -> Work[Html]:
        saved = state.player.saved
        results = saved.results()
        yield
        statistics, tallies = Statistics(results), {}
        for grade in (*GRADES_AND_OTHER, None):
            tallies[grade] = statistics.tally(grade)
            yield
        periods = statistics.over_time(state.player.today())
        yield
        counts = statistics_tab(tallies, periods, len(saved.unfinished()))
        return join(progress_section(progress(results)) if results else None, counts)

    show_tab(state, Do.RECORD, content())


@handles(do.PastGames)
def past_games(state: State, page: int) -> None:
    def content() -> Work[Html]:
        saved = state.player.saved
        state.player.games.flush()
        results = (saved.results() + saved.unfinished())[::-1]
        yield
        first = max(0, min(page, (len(results) - 1) // PAGE_SIZE)) * PAGE_SIZE
        entries = [
            Entry(game, len(saved.other_versions(each.id)))
            for each in results[first : first + PAGE_SIZE]
            if (game := saved.get(each.id))
        ]
        return games_tab(entries, first, len(results))

    show_tab(state, do.PastGames(page), content())


@handles(do.GiveUp)
def give_up(state: State, id_: str) -> None:
    games, panel = state.player.games, state.panel
    is_in_hand = id_ == games.in_hand.id
    games.give_up(id_)
    if is_in_hand:
        state.show_new_game()
    elif panel and isinstance(panel.command, do.PastGames):
        past_games(state, panel.command.value)
    else:
        new_game(state)


@handles(do.ReplayGame)
def replay_game(state: State, id_: str) -> None:
    game = state.player.saved.find(id_)
    state.player.games.note_help(game.deal, RETRY)
    state.show(Replay(state, game))


@handles(do.OtherVersion)
def other_version(state: State, which: str) -> None:
    """Of a game that was played on in two places. `which` is its id, and after a space, which of them."""
    id_, _, place = which.partition(" ")
    found = state.player.saved.other_versions(id_)[int(place or 0) :]
    if not found:
        raise Refusal(tr("That game is no longer in the record."))
    history = found[0].replayed().history
    state.player.games.practise(history.undo() if history.position.is_won else history)
    state.show_new_game()
