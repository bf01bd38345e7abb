"""Looking after storage: warning before it is full or cleared, and removing what the player chooses."""

from game.app.handlers import handles
from game.app.long_work import Priority
from game.app.record.backups import backup
from game.app.state import State
from game.engine import Refusal
from game.engine.steps import Work
from game.language import tr
from game.player.notices import Kind, Notice
from game.player.player import Player
from game.player.storage import StorageError
from game.table import commands as do
from game.table.commands import Do
from game.table.record import backup as words
from game.table.view import Browser, Panel

# A fifth of what browsers give a site, and room for some 5,000 games.
_LOW_ROOM = 1_000_000
_GAMES_BETWEEN_CHECKS = 20


class StorageWatch:
    def __init__(self, state: State) -> None:
        self.state = state
        self._seen_in = ""  # the game in hand when the games were last counted
        self._checked_at: int | None = None  # how many games had ended

    def look_when_idle(self) -> None:
        work = self.state.long_work
        if not work.jobs:
            work.start(Priority.BACKGROUND, self._looking())

    def _looking(self) -> Work[None]:
        """The record is read ahead of need, so that neither the start nor a win waits for it."""
        yield from self.state.player.saved.reading()
        self.state.has_read_record = True
        if self._seen_in == (id_ := self.state.player.games.in_hand.id):
            return
        self._seen_in, ended = id_, len(self.state.player.saved.results())
        if ended and (self._checked_at is None or ended - self._checked_at >= _GAMES_BETWEEN_CHECKS):
            yield None
            check_room(self.state.player)
            if self._checked_at is None:
                self.state.effects.append(Browser("persist-quietly"))
            self._checked_at = ended


@handles(do.KeepData)
def keep_data(state: State, answer: str) -> None:
    """With no answer, ask for lasting storage. Any other answer is that the browser may clear it."""
    player = state.player
    if not answer:
        state.effects.append(Browser("persist"))
    elif answer == "yes":
        state.tell(tr("This browser has agreed not to clear your games by itself."))
    elif answer == "no":
        state.tell(tr("This browser would not promise to keep your games, so export a backup now and then."))
    elif player.is_saving and not player.notes.get(Kind.MAY_BE_CLEARED):
        player.board.post(Notice(Kind.MAY_BE_CLEARED))


@handles(do.DeleteGame)
def ask_to_delete(state: State, id_: str) -> None:
    if not (game := state.player.saved.get(id_)):
        raise Refusal(tr("That game is no longer in the record."))
    earlier = state.panel.command if state.panel else None
    back = earlier if isinstance(earlier, do.PastGames) else do.PastGames(0)
    state.panel = Panel(tr("Delete this game?"), words.deleting(game, back), do.DeleteGame(id_), back)


@handles(do.RemoveMoves)
def ask_to_remove_moves(state: State, year: int) -> None:
    title = tr("Remove the moves of {year}?", year=year)
    state.panel = Panel(title, words.removing_moves(), do.RemoveMoves(year), do.Do.BACKUP)


@handles(Do.CONFIRM_REMOVAL)
def confirm_removal(state: State) -> None:
    """Of whatever the open panel asks about."""
    player, panel = state.player, state.panel
    try:
        match panel:
            case Panel(command=do.DeleteGame(id_), parent=do.PastGames() as page):
                if state.shown.game and state.shown.game.id.startswith(id_):
                    state.shown = state.own_game
                state.referee.delete(id_)
                state.run(page)
            case Panel(command=do.RemoveMoves(year)):
                player.saved.remove_moves(year, player.games.in_hand.id)
                backup(state)
            case _:
                return
    except StorageError:
        raise Refusal(tr("This browser would not let its storage be changed.")) from None
    state.tell(tr("Deleted."))
    if player.board.get(Kind.STORAGE_LOW):
        check_room(player)


def check_room(player: Player) -> None:
    if player.store.storage.has_room(_LOW_ROOM):
        player.board.take_down(Kind.STORAGE_LOW)
    elif player.is_saving:
        player.board.post(Notice(Kind.STORAGE_LOW))
