"""The Backup tab: taking a backup out, bringing one in, and handing over damaged data."""

import json
from collections import Counter

from game.app.handlers import handles
from game.engine import Refusal
from game.language import tr
from game.player.notices import Kind
from game.player.record.backup import Backup, Work, reading_backup, take_backup, write_backup
from game.player.record.importing import Plan, importing, planning
from game.table import commands as do
from game.table import status
from game.table.commands import Do
from game.table.markup import Html
from game.table.record import backup as words
from game.table.record.past_games import working
from game.table.view import Download, Panel

from ..long_work import Priority
from ..state import State
from .tabs import fill, show_tab


@handles(Do.BACKUP)
def backup(state: State) -> None:
    def content() -> Work[Html]:
        player, years = state.player, Counter[int]()
        for rows in player.rows.values():
            for key in rows.keys():  # noqa: SIM118
                rows.under(key, is_cached=True)  # Reading everything is what finds any damage.
        for year, count in player.saved.removable_moves(player.games.in_hand.id):
            years[year] += count
            yield
        return words.backup_tab(player.is_saving, +years, len(player.store.damaged()))

    show_tab(state, Do.BACKUP, content())


@handles(Do.EXPORT_BACKUP)
def export_backup(state: State, is_shared: bool = False) -> None:
    _download(state, "backup", write_backup(take_backup(state.player)), is_shared)


@handles(Do.SHARE_BACKUP)
def share_backup(state: State) -> None:
    export_backup(state, is_shared=True)


@handles(Do.DOWNLOAD_DAMAGED)
def download_damaged(state: State) -> None:
    _download(state, "damaged", json.dumps(state.player.store.damaged(), indent=1))


@handles(Do.DELETE_DAMAGED)
def delete_damaged(state: State) -> None:
    state.player.store.delete_damaged()
    state.player.dismiss(Kind.DAMAGED)
    backup(state)
    state.tell(tr("Deleted."))


def _download(state: State, what: str, text: str, is_shared: bool = False) -> None:
    name = f"churchill-{what}-{state.player.today()}.json"
    state.effects.append(Download(name, text, "application/json", is_shared))
    if not is_shared:
        state.tell(status.downloading(name=name))


def _panel(body: Html | None) -> Panel:
    return Panel(tr("Import a backup"), body, Do.CONFIRM_IMPORT, can_reopen=False)


class Importer:
    def __init__(self, state: State) -> None:
        self.state = state
        self._previewed: Backup | None = None

    def update(self) -> None:
        """Leaving the panel drops a preview. An import that was confirmed goes on to its end."""
        if not self._is_shown():
            self._previewed = None

    @handles(do.ImportBackup)
    def preview(self, source: str | bytes) -> None:
        work = self.state.long_work
        if Priority.IMPORT in work.jobs:
            raise Refusal(tr("Another backup is still being imported."))
        self._previewed = None
        fill(self.state, _panel(None), self._previewing(source, self.state.panel))

    @handles(Do.CONFIRM_IMPORT)
    def confirm(self) -> None:
        if found := self._previewed:
            self._previewed, self.state.panel = None, _panel(working(None))
            self.state.long_work.start(Priority.IMPORT, self._importing(found))

    def _is_shown(self) -> bool:
        return bool(self.state.panel and self.state.panel.command == Do.CONFIRM_IMPORT)

    def _previewing(self, source: str | bytes, earlier: Panel | None) -> Work[Panel]:
        player = self.state.player
        try:
            found = yield from reading_backup(source, player.is_dead)
        except Refusal:
            self.state.panel = None if earlier and earlier.command == Do.CONFIRM_IMPORT else earlier
            raise
        plan: Plan = yield from planning(player, found)
        self._previewed = found
        return _panel(words.import_preview(plan))

    def _importing(self, found: Backup) -> Work[None]:
        state, in_hand = self.state, self.state.player.games.in_hand
        plan = yield from planning(state.player, found)  # Another tab may have played since the preview.
        done = yield from importing(state.player, found, plan)
        if state.player.games.in_hand.id != in_hand.id:
            state.shown = state.own_game
        if self._is_shown():
            state.panel = _panel(words.import_report(done))
        else:
            state.say(tr("The backup is imported."))
