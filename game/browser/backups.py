"""The commands that take a backup out, bring one in, and hand over damaged data."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import js

from game.player.backup import MOST_BACKUP_BYTES, Backup, is_backup, read_backup, take_backup, write_backup
from game.player.merge import additions, merge
from game.table.panels.backup import backup_tab, import_preview, summary
from game.table.panels.record import record_panel

from . import files
from .feedback import refusing, tell
from .storage import ask_to_persist

if TYPE_CHECKING:
    from .page import Page

_previewed: list[Backup] = []  # at most one


def show(page: Page) -> None:
    _previewed.clear()
    session = page.session
    take_backup(session)  # Reading everything is what finds any damage.
    page.open_panel(
        "Record", record_panel("backup", backup_tab(session.saving, len(session.store.set_aside())))
    )


def export(page: Page, _: str) -> None:
    name = f"churchill-backup-{page.session.today()}.json"
    files.download(name, write_backup(take_backup(page.session)), "application/json")
    tell(page, f"Downloading {name}.")


def import_file(page: Page, _: str) -> None:
    read_chosen_file(page, "import-file", _preview)


def offer_import(page: Page, source: str | bytes) -> bool:
    """If this is a backup, show what it would add."""
    if found := is_backup(source):
        _preview(page, source)
    return found


def confirm_import(page: Page, _: str) -> None:
    if _previewed:
        added = merge(page.session, _previewed.pop())
        page.game_changed()
        show(page)
        tell(page, f"Imported {'; '.join(summary(added)) or 'nothing new'}.")
        ask_to_persist()


def download_damaged(page: Page, _: str) -> None:
    name = f"churchill-damaged-{page.session.today()}.json"
    files.download(name, json.dumps(page.session.store.set_aside(), indent=1), "application/json")
    tell(page, f"Downloading {name}.")


def delete_damaged(page: Page, _: str) -> None:
    store = page.session.store
    for key in store.set_aside():
        store.remove(key)
    page.session.dismiss("damaged")
    show(page)
    tell(page, "The damaged data is deleted.")


def read_chosen_file(page: Page, input_id: str, use: Callable[[Page, bytes], None]) -> None:
    picker = js.document.getElementById(input_id)
    if picker.files.length:
        read_file(page, picker.files.item(0), use)
        picker.value = ""  # or choosing the same file again would be no change


def read_file(page: Page, file: Any, use: Callable[[Page, bytes], None]) -> None:
    files.read(file, MOST_BACKUP_BYTES, lambda data: refusing(use)(page, data), page.panel_error)


def _preview(page: Page, source: str | bytes) -> None:
    backup = read_backup(source)
    page.open_panel("Import a backup", import_preview(additions(page.session, backup)))
    _previewed[:] = [backup]
