"""Past games, a month to a key, so that filing one costs the same however many there are.

Results and moves have separate keys: when storage is full, old moves go and their results stay.
"""

import re
from collections.abc import Callable, Iterable, Mapping

from game.engine import History, Profile

from ..result import ID, ROW, Result
from . import documents, keys, packing
from .documents import Document
from .store import Store, kind_of
from .write_queue import MONTHS_ALWAYS_KEPT

# Each month is a list of rows of text that begin with an attempt's id.
Rows = dict[str, str]
MOVES_ROW = f"{ID} [0-9a-ks+/]*"
_PATTERNS = {"results": ROW, "moves": MOVES_ROW}


class Archive:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[str, tuple[str | None, list[Result]]] = {}

    def results(self) -> list[Result]:
        """Every result, in no particular order."""
        return [result for key in self._store.queue.keys(keys.RESULTS) for result in self._month(key)]

    def result(self, id_: str) -> Result | None:
        return next((result for result in self._month(keys.RESULTS + _month(id_)) if result.id == id_), None)

    def packed_moves(self, ids: Iterable[str] | None = None) -> dict[str, str]:
        """Move lists by id: all of them, or those filed in the same months as these games."""
        months = self._store.queue.keys(keys.MOVES) if ids is None else {keys.MOVES + _month(i) for i in ids}
        return {id_: row.partition(" ")[2] for key in months for id_, row in self._rows(key).items()}

    def history(self, result: Result) -> History:
        """A past game, replayed. Raises ValueError if its moves are gone or wrong."""
        packed = self.packed_moves([result.id]).get(result.id)
        if packed is None:
            raise ValueError("That game's moves are no longer kept.")
        profile = Profile.named(result.profile)
        try:
            return packing.unpack(packed, result.deal, profile)
        except ValueError:
            raise ValueError("That game's moves are damaged, so it cannot be replayed.") from None

    def file(self, results: Iterable[Result], moves: Mapping[str, str]) -> bool:
        """Add or replace games. False if a newer release's data stood in the way of any."""
        filed = self._add(keys.RESULTS, {result.id: result.to_row() for result in results})
        return self._add(keys.MOVES, _moves_rows(moves)) and filed

    def restore_moves(self, moves: Mapping[str, str]) -> None:
        """Add many move lists, the latest first. Old ones that do not fit are left out."""
        queue = self._store.queue
        months = sorted(_by_month(keys.MOVES, _moves_rows(moves)).items(), reverse=True)
        for age, (key, rows) in enumerate(months):
            if age < MONTHS_ALWAYS_KEPT or queue.failure:
                self._add(keys.MOVES, rows)
            elif self._is_ours(key) and not queue.set_if_easy(key, _adding("moves", rows)(queue.get(key))):
                queue.months_dropped += 1
                return

    def _add(self, prefix: str, rows: Rows) -> bool:
        months = _by_month(prefix, rows)
        for key, added in months.items():
            if self._is_ours(key):
                self._store.queue.change(key, _adding(kind_of(key), added))
        return all(map(self._store.may_write, months))

    def _is_ours(self, key: str) -> bool:
        self._rows(key)
        return self._store.may_write(key)

    def _month(self, key: str) -> list[Result]:
        text = self._store.queue.get(key)
        if key not in self._parsed or self._parsed[key][0] != text:
            self._parsed[key] = text, [Result.from_row(row) for row in self._rows(key).values()]
        return self._parsed[key][1]

    def _rows(self, key: str) -> Rows:
        kind, text = kind_of(key), self._store.queue.get(key)
        rows = self._store.read(key, lambda document: read_rows(kind, document))
        if rows is None and text and self._store.may_write(key):
            # The month was damaged and has been set aside. Its whole rows are still good.
            rows = _by_id(match[1] for match in re.finditer(f'"({_PATTERNS[kind]})"', text))
            if rows:
                self._store.queue.change(key, _adding(kind, rows))
        return rows or {}


def read_rows(kind: str, document: Document) -> Rows:
    rows, whole = documents.field(document, kind, list), re.compile(_PATTERNS[kind]).fullmatch
    for number, row in enumerate(rows, 1):
        if not (isinstance(row, str) and whole(row)):
            raise ValueError(f'entry {number} of its "{kind}" is unreadable')
    return _by_id(rows)


def _adding(kind: str, added: Rows) -> Callable[[str | None], str]:
    def change(text: str | None) -> str:
        try:
            rows = _by_id(documents.field(documents.load(kind, text), kind, list)) if text else {}
        except (ValueError, AttributeError):
            return text or ""  # it became unreadable while this write waited, so it is not ours to replace
        return documents.dump(kind, {kind: sorted((rows | added).values())})

    return change


def _moves_rows(moves: Mapping[str, str]) -> Rows:
    return {id_: f"{id_} {packed}" for id_, packed in moves.items()}


def _by_month(prefix: str, rows: Rows) -> dict[str, Rows]:
    months: dict[str, Rows] = {}
    for id_, row in rows.items():
        months.setdefault(prefix + _month(id_), {})[id_] = row
    return months


def _by_id(rows: Iterable[str]) -> Rows:
    return {row.partition(" ")[0]: row for row in rows}


def _month(id_: str) -> str:
    return id_[:6]
