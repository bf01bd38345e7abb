"""Games going in and out as text: the address, links, records and the Share panel."""

from game.app.handlers import handles
from game.engine import History, Refusal
from game.engine.fields import read_date
from game.engine.link import link_fields, read_result
from game.engine.reading import read_game
from game.engine.record import write_record
from game.engine.text import decode
from game.language import tr
from game.player.daily import daily_origin, is_open
from game.player.record.backup import is_backup
from game.table import commands as do
from game.table import status
from game.table.commands import Do
from game.table.record.share import share_panel
from game.table.review.words import par_sentence
from game.table.view import Copy, Download, Panel

from .menu.new_games import play_daily
from .record.friends import note_friend
from .school.puzzles import numbered, open_puzzle
from .state import Shown, State


@handles(do.Address)
def address(state: State, fragment: str) -> None:
    """The page was loaded with this in its address, or the address has changed."""
    try:
        if link_fields(fragment):
            _route(state, fragment, is_reload=True)
    except Refusal as error:
        state.refuse(Refusal(tr("That link could not be opened. {cause}", cause=error)))
    state.link = (fragment, state.key) if fragment and state.shown is state.own_game else None


@handles(do.Open)
def open(state: State, source: str | bytes) -> None:
    """A link, a record, a deal number or a backup: typed, pasted, dropped or chosen."""
    if is_backup(source):
        state.run(do.ImportBackup(source))
    else:
        _route(state, source)


def _route(state: State, source: str | bytes, is_reload: bool = False) -> None:
    try:
        fields = link_fields(source if isinstance(source, str) else decode(source))
    except Refusal:
        fields = {}  # It may be a record all the same, and if not, the reader names the cause.
    if "puzzle" in fields and "deal" not in fields:
        open_puzzle(state, numbered(fields["puzzle"]).number)
    elif "daily" in fields and "deal" not in fields:
        play_daily(state, read_date(fields["daily"]), is_reload)
    else:
        _open_game(state, read_game(source), fields, is_reload)


def _open_game(state: State, history: History, fields: dict[str, str], is_reload: bool) -> None:
    player, damage = state.player, ""
    try:
        claim = None if history.steps else read_result(fields)
    except Refusal as error:
        claim, damage = None, str(error)
    is_due = claim and claim.daily and is_open(claim.daily, player.today())
    origin = daily_origin(history.deal, claim.daily) if claim and claim.daily and is_due else ""
    state.referee.open(history, origin, is_reload or claim is not None)
    state.show_new_game()
    if claim:
        note_friend(player, claim)
    elif damage:
        state.say(status.damaged_result(cause=damage), "bad")


@handles(Do.SHARE, on=Shown)
def share(state: State) -> None:
    game = state.shown.game
    assert game
    par = par_sentence(*game.review[:2], game.is_win) if game.review.par_played else ""
    state.panel = Panel(tr("Share"), share_panel(game, state.shown.history, state.site, par), Do.SHARE)


@handles(Do.DOWNLOAD_RECORD, on=Shown)
def download_record(state: State) -> None:
    assert state.shown.game
    history = state.shown.game.history
    name = f"churchill-{history.deal}.txt"
    state.effects.append(Download(name, write_record(history), "text/plain"))
    state.tell(status.downloading(name=name))


@handles(do.CopyField)
def copy(state: State, field: str) -> None:
    state.effects.append(Copy(field))


@handles(Do.COPIED)
def copied(state: State) -> None:
    state.tell(tr("Copied."))


@handles(Do.NOT_COPIED)
def not_copied(state: State) -> None:
    state.tell(tr("The browser would not copy it. It is selected for you to copy."))
