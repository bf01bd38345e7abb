"""The Backup tab: taking a backup out, bringing one in, and handing over damaged data."""

import json
from collections import Counter

from game.app.handlers import handles
from game.engine import Refusal
from game.engine.steps import Work
from game.language import tr
from game.player.notices import Kind
from game.player.record.backup import Import, carry_out, planning, reading_backup, take_backup, write_backup
from game.table import commands as do
from game.table import status
from game.table.commands import Do
from game.table.markup import Html
from game.table.record import backup as words
from game.table.view import Download, Panel

from ..referee import is_dead
from ..state import State
from .tabs import fill, show_tab


@handles(Do.BACKUP)
def backup(state: State) -> None:
    def content() -> Html:
        player = state.player
        for rows in player.rows.values():
            rows.all()  # Reading everything is what finds any damage.
        years = Counter(each.date.year for each in player.saved.removable(player.games.in_hand.id))
        return words.backup_tab(player.is_saving, years, len(player.store.damaged()))

    show_tab(state, Do.BACKUP, content)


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
        self._plan: Import | None = None

    @handles(do.ImportBackup)
    def preview(self, source: str | bytes) -> None:
        self._plan = None
        fill(self.state, _panel(None), self._previewing(source, self.state.panel))

    @handles(Do.CONFIRM_IMPORT)
    def confirm(self) -> None:
        """Rows are merged as they are written, so whatever was played since the preview is safe."""
        state, plan, self._plan = self.state, self._plan, None
        if plan and state.panel and state.panel.command == Do.CONFIRM_IMPORT:
            carry_out(state.player, plan)
            state.panel = _panel(words.import_report(plan))

    def _previewing(self, source: str | bytes, earlier: Panel | None) -> Work[Panel]:
        player = self.state.player
        try:
            self._plan = yield from planning(player, (yield from reading_backup(source, is_dead)))
        except Refusal:
            self.state.panel = None if earlier and earlier.command == Do.CONFIRM_IMPORT else earlier
            raise
        return _panel(words.import_preview(self._plan, player.is_saving))
