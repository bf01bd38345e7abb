"""The backup file, which holds the settings and every row of every kind, and its import."""

import json
import re
from collections import Counter
from typing import NamedTuple

from game.engine import Refusal
from game.engine.steps import Work
from game.engine.text import decode, plain
from game.language import number, tr
from game.player.game import ID, UNFINISHED, Game
from game.player.packing import MOST_SAVED_MOVES
from game.player.player import Player
from game.player.saves import older
from game.player.saves.documents import Document, checked, field, matching, parse, versioned, wrong
from game.player.saves.kinds import KINDS, id_of
from game.player.saves.older import IsDead
from game.player.saves.rows import Rows
from game.player.saves.versions import game_in, other_versions
from game.player.settings import Settings
from game.player.storage import StorageFull

FORMAT, VERSION = "churchill-backup", 4
_MARK = re.compile(r"format\W{2,6}churchill\Wbackup")

# Ten years of five games a day make 6 MB, and twice that if an editor saves them as UTF-16.
MOST_BACKUP_BYTES = 32_000_000
MOST_ROWS = 100_000
_ROWS_A_STEP = 500


class Backup(NamedTuple):
    settings: Settings
    in_hand: str  # the id of the game that was on the table, if that was in progress
    rows: dict[str, list[str]]  # by kind


def take_backup(player: Player) -> Backup:
    player.games.flush()
    in_hand = player.games.in_hand
    on_table = in_hand.id if in_hand.edits and (in_hand.has_left_its_loss or not in_hand.has_ended) else ""
    return Backup(player.settings, on_table, {kind: rows.all() for kind, rows in player.rows.items()})


def write_backup(backup: Backup) -> str:
    head = {
        "format": FORMAT,
        "version": VERSION,
        "settings": backup.settings.chosen(),
        "table": backup.in_hand,
    }
    return json.dumps(head | backup.rows, indent=1) + "\n"


def is_backup(source: str | bytes) -> bool:
    """Whether this was meant as a backup, whole or not."""
    return _MARK.search(_text(source)) is not None


def reading_backup(source: str | bytes, is_dead: IsDead) -> Work[Backup]:
    """Check a backup from end to end. A Refusal says what is wrong."""
    text = _text(source)
    if not is_backup(text):
        raise Refusal(tr("That is not a backup of this game."))
    try:
        yield None
        text = _json_in(plain(text))
        yield None
        return (yield from _reading(versioned(parse(text), VERSION), is_dead))
    except Refusal as error:
        raise Refusal(tr("That backup cannot be imported. {cause}", cause=error)) from None


def _text(source: str | bytes) -> str:
    if len(source) > MOST_BACKUP_BYTES:
        raise Refusal(
            tr("That file is too large: the limit is {limit} MB.", limit=MOST_BACKUP_BYTES // 10**6)
        )
    return decode(source, MOST_BACKUP_BYTES) if isinstance(source, bytes) else source


def _json_in(text: str) -> str:
    """Without a mail's greeting, quoting and wrapping."""
    start, end = max(text.find("{"), 0), text.rfind("}") + 1
    text = text[start:] if '"' in text[end:] else text[start:end]
    return re.sub(r"[\r\n][\s>]*", " ", text.replace(" \r", "\r").replace(" \n", "\n"))


def _reading(document: Document, is_dead: IsDead) -> Work[Backup]:
    matching(document, "format", FORMAT)
    settings = Settings.from_document(field(document, "settings", dict))
    if document["version"] < 3:
        return (yield from _reading_older(document, settings, is_dead))
    rows = {}
    for name, kind in KINDS.items():
        if kind.row and (name in document or name == "games"):  # A kind may be newer than the file.
            rows[name] = yield from _rows(document, name, kind.row)
    moves_left = 3 * MOST_SAVED_MOVES  # Any beyond these are checked when they are opened.
    for row in rows["games"]:
        if f" {UNFINISHED} " in row and (moves_left := moves_left - len(row)) > 0:
            yield None
            game_in(row).history  # noqa: B018 (it raises Refusal)
    return Backup(settings, matching(document, "table", ID + "|"), rows)


def _reading_older(document: Document, settings: Settings, is_dead: IsDead) -> Work[Backup]:
    document = {"reviews": [], "school": [], "helped": []} | document
    objects = field(document, "games", list)
    if sum(len(field(each, "steps", str)) + 100 for each in objects) > 3 * MOST_SAVED_MOVES:
        raise wrong("games")
    games: list[Game] = []
    for each in objects:
        yield None
        games.append(older.game_of(versioned(each, older.GAME_VERSION), is_dead))
    old, rows = {}, dict[str, list[str]](games=[])
    for kind, (_, pattern) in older.ROWS.items():
        old[kind] = yield from _rows(document, kind, pattern)
    for kind in ("school", "helped"):
        rows[kind] = yield from _rows(document, kind, KINDS[kind].row)
    for row in older.converted(games, old):
        rows["games"].append(row)
        if len(rows["games"]) % _ROWS_A_STEP == 0:
            yield None
    return Backup(settings, games[0].id if games else "", rows)


def _rows(document: Document, kind: str, pattern: str) -> Work[list[str]]:
    found, rows = field(document, kind, list), dict[str, str]()
    if len(found) > MOST_ROWS:
        raise Refusal(tr("It has too many values, or they are nested too deeply."))
    for start in range(0, len(found), _ROWS_A_STEP):
        yield None
        rows |= {id_of(row): row for row in checked(found[start : start + _ROWS_A_STEP], kind, pattern)}
    return list(rows.values())


_KEPT_FREE = 20_000  # characters, for play


class Import(NamedTuple):
    """What an import will add."""

    batches: list[tuple[Rows, list[str]]]
    counts: Counter[str]  # see `_count`
    settings: Document
    leaves_study_off: bool  # as it would count as help in the game in hand
    in_hand: str  # the id of the game that was on the backup's table

    def __bool__(self) -> bool:
        return bool(self.batches or self.settings)


def planning(player: Player, backup: Backup) -> Work[Import]:
    """Changes nothing. Raises Refusal unless all of the backup can be stored."""
    store, own, growth = player.store, player.preferences.ever_changed(), 0
    settings = {name: each for name, each in backup.settings.chosen().items() if name not in own}
    plan = Import([], Counter(), settings, settings.pop("study", False), backup.in_hand)
    for kind, rows in player.rows.items():
        for key, added in rows.by_key(backup.rows.get(kind, ())).items():
            yield None
            union = rows.merged(here := rows.under(key), added)
            if new := [row for row in added if union[id_of(row)] != here.get(id_of(row))]:
                if key in store.newer:
                    raise Refusal(tr("Some saved data comes from a newer release. Update the game first."))
                plan.batches.append((rows, new))
                plan.counts.update(
                    _count(here.get(id_of(row)), union[id_of(row)]) if kind == "games" else kind
                    for row in new
                )
                growth += max(0, len(key + rows.text_of(key, union)) - len(store.stored(key) or ""))
    # Where storage is blocked, a backup opens and is not kept.
    is_blocked = store.failure and not isinstance(store.failure, StorageFull)
    if growth and not is_blocked and not store.storage.has_room(growth + _KEPT_FREE):
        size = number(max(growth / 10**6, 0.1), decimals=1)
        raise Refusal(
            tr(
                "That backup needs {size} MB, which is more than this browser has free. "
                "Nothing was imported.",
                size=size,
            )
        )
    return plan


def carry_out(player: Player, plan: Import) -> None:
    """In one step, so that a reload finds all of it or none."""
    games = player.games
    if plan.settings:
        player.preferences.change(**plan.settings)
    for rows, added in plan.batches:
        rows.put(*added)
    games.refresh()
    # In study mode, coming to the table would cost the game its clean win.
    is_table_free = not (games.in_hand.steps or games.in_hand.friend or player.settings.study)
    if is_table_free and (arrived := plan.in_hand and player.saved.get(plan.in_hand)) and not arrived.won:
        games.resume(arrived.id)


def _count(old: str | None, merged: str) -> str:
    """A game is "past", "unfinished", "joined" with one that is here, or played "two ways"."""
    if old:
        return "two ways" if len(other_versions(merged)) > len(other_versions(old)) else "joined"
    game = game_in(merged)
    return "unfinished" if not game.has_ended else "past" if game.moves else "none"
