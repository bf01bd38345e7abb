"""The backup file: everything that lasts, as one JSON document."""

import json
import re
from typing import NamedTuple

from game.engine import UnknownProfile
from game.engine.text import decode, plain

from .attempt import Attempt
from .result import Result
from .saves import documents
from .saves.archive import read_rows
from .saves.documents import NewerFormat, field
from .saves.packing import MOST_SAVED_MOVES
from .session import Session
from .settings import Settings

FORMAT = "churchill-backup"
_MARK = re.compile(r"format\W{2,6}churchill\Wbackup")

# Ten years of five games a day make 6 MB, and twice that if an editor saves them as UTF-16.
MOST_BACKUP_BYTES = 32_000_000
MOST_RESULTS = 100_000
MOST_GAMES_IN_PROGRESS = 200


class Backup(NamedTuple):
    settings: Settings
    games: list[Attempt]  # the one that was on the table comes first
    results: list[Result]
    moves: dict[str, str]  # packed, by id


def take_backup(session: Session) -> Backup:
    session.flush()
    games = [session.attempt] * session.attempt.in_progress + session.in_progress()
    return Backup(session.settings, games, session.results(), session.shelf.past_moves())


def write_backup(backup: Backup) -> str:
    fields = {
        "settings": backup.settings.chosen(),
        "games": [documents.stamped("game", game.to_document()) for game in backup.games],
        "results": [result.to_row() for result in backup.results],
        "moves": [f"{id_} {packed}" for id_, packed in sorted(backup.moves.items())],
    }
    return json.dumps({"format": FORMAT, **documents.stamped("backup", fields)}, indent=1) + "\n"


def is_backup(source: str | bytes) -> bool:
    """Whether this was meant as a backup, whole or not."""
    return _MARK.search(_text(source)) is not None


def read_backup(source: str | bytes) -> Backup:
    """Check a backup from end to end. ValueError says what is wrong."""
    text = _text(source)
    if not is_backup(text):
        raise ValueError("That is not a backup of this game.")
    try:
        return _read(documents.parse(_without_greeting(plain(text))))
    except NewerFormat:
        raise ValueError("That backup comes from a newer release: update the game to import it.") from None
    except UnknownProfile as error:
        raise ValueError(f"That backup cannot be imported. {error}") from None
    except ValueError as error:
        raise ValueError(f"That backup cannot be imported: {str(error).rstrip('.')}.") from None


def _text(source: str | bytes) -> str:
    if isinstance(source, bytes):
        return decode(source, MOST_BACKUP_BYTES)
    if len(source) > MOST_BACKUP_BYTES:
        raise ValueError(f"That text is too long: the limit is {MOST_BACKUP_BYTES:,} characters.")
    return source


def _without_greeting(text: str) -> str:
    start, end = max(text.find("{"), 0), text.rfind("}") + 1
    return text[start:] if '"' in text[end:] else text[start:end]


def _read(data: object) -> Backup:
    documents.matching(data, "format", FORMAT)
    document = documents.upgraded("backup", data)
    limits = {"games": MOST_GAMES_IN_PROGRESS, "results": MOST_RESULTS, "moves": MOST_RESULTS}
    for name, most in limits.items():
        if len(field(document, name, list)) > most:
            raise ValueError(f'it has more than {most:,} entries under "{name}"')
    games = [documents.upgraded("game", game) for game in document["games"]]
    if sum(len(field(game, "steps", str)) for game in games) > 3 * MOST_SAVED_MOVES:
        raise ValueError("its games in progress have too many moves")
    return Backup(
        settings=Settings.from_document(field(document, "settings", dict)),
        games=[Attempt.from_document(game) for game in games],
        results=[Result.from_row(row) for row in read_rows("results", document).values()],
        moves={id_: row.partition(" ")[2] for id_, row in read_rows("moves", document).items()},
    )
