"""The rows of one kind. To write a row is to merge it with what is there, so no write can undo another."""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache, partial

from .documents import Document, checked, field, wrong
from .kinds import KINDS, id_of, key_of
from .store import Store, dump

ById = dict[str, str]
# Rows are compressed in this many blocks a key at most, so that damage to one spares the others.
_MOST_BLOCKS = 8
_MOST_CHARACTERS = 30_000_000


class Rows:
    def __init__(self, store: Store, name: str) -> None:
        self._store, self.name, self._kind = store, name, KINDS[name]
        self._read: dict[str, tuple[str | None, ById]] = {}  # with the stored text that they are from
        self._unsaved: dict[str, ById] = {}  # of the keys that are waiting

    def key_for(self, row: str) -> str:
        """The key that a row or an id belongs under."""
        return key_of(self.name, row[: self._kind.split])

    def keys(self) -> list[str]:
        return self._store.keys(self.name)

    def by_key(self, rows: Iterable[str]) -> dict[str, list[str]]:
        grouped: dict[str, list[str]] = {}
        for row in rows:
            grouped.setdefault(self.key_for(row), []).append(row)
        return grouped

    def merged(self, rows: ById, added: Iterable[str]) -> ById:
        """The union by id."""
        union = dict(rows)
        for row in added:
            other = union.get(id_ := id_of(row), row)
            union[id_] = row if other == row else self._kind.merge(other, row)
        return union

    # Reading

    def under(self, key: str, is_cached: bool = False) -> ById:
        text = self._store.stored(key, is_cached)
        if key not in self._read or self._read[key][0] != text:
            rows = self._parsed(key, text)
            self._read[key] = text, self.merged(rows, self._waiting(key).values())
        return self._read[key][1]

    def get(self, id_: str) -> str | None:
        return self.under(self.key_for(id_)).get(id_)

    def all(self) -> list[str]:
        """Every row, in the order of their ids."""
        return [row for key in self.keys() for row in sorted(self.under(key, is_cached=True).values())]

    # Writing

    def put(self, *rows: str) -> None:
        """Merge rows in. If storage refuses, they wait, and then join what other tabs have added."""
        for key, added in self.by_key(rows).items():
            if (union := self.merged(self.under(key), added)) != self.under(key):
                self._unsaved[key] = self.merged(self._waiting(key), added)
                self._read[key] = self._read[key][0], union
                self._store.save(key, partial(self._next_text, key))
                if key not in self._store.waiting:
                    self._read[key] = self._store.stored(key, is_cached=True), union

    def replace(self, key: str, changes: Mapping[str, str | None]) -> None:
        """Cut down or delete rows, which only the player may ask for. Raises StorageError."""

        def changed(rows: ById) -> ById:
            return {id_: new for id_, row in rows.items() if (new := changes.get(id_, row))}

        self.under(key)
        if (text := self._store.stored(key)) and key not in self._store.newer:
            self._store.put(key, self.text_of(key, changed(self._parsed(key, text))))
        self._unsaved[key] = changed(self._waiting(key))
        del self._read[key]
        self._store.retry()

    def text_of(self, key: str, rows: ById) -> str:
        found = sorted(rows.values())
        if not self._kind.is_compressed:
            return dump(key, {self.name: found})
        size = -(-len(found) // _MOST_BLOCKS) or 1
        blocks = (_compressed(tuple(found[at : at + size])) for at in range(0, len(found), size))
        return dump(key, {self.name: " ".join(blocks)})

    def _waiting(self, key: str) -> ById:
        return self._unsaved.get(key, {}) if key in self._store.waiting else {}

    def _next_text(self, key: str) -> str:
        return self.text_of(key, self.under(key))

    def _parsed(self, key: str, text: str | None) -> ById:
        def interpret(document: Document) -> list[str]:
            if not self._kind.is_compressed:
                return checked(field(document, self.name, list), self.name, self._kind.row)
            blocks = list(map(_expanded, field(document, self.name, str).split()))
            if not all(is_whole for _, is_whole in blocks):
                raise wrong(self.name)
            return checked([row for rows, _ in blocks for row in rows], self.name, self._kind.row)

        rows = [] if text is None else self._store.opened(key, text, self._kind.version, interpret)
        if text and rows is None and key not in self._store.newer:
            # It has been set aside. The rows that can be read are still good, and the next write stores them.
            rows = self._readable(text)
            self._unsaved[key] = self.merged(self._waiting(key), rows)
        if text is not None and key in self._store.uncopied:
            self._store.waiting.setdefault(key, partial(self._next_text, key))
        return {id_of(row): row for row in rows or ()}

    def _readable(self, damaged: str) -> list[str]:
        fits = re.compile(self._kind.row).fullmatch
        if not self._kind.is_compressed:
            return list(filter(fits, damaged.split('"')[:-1]))
        blocks = map(_expanded, re.findall("eJ[0-9A-Za-z+/]*=*", damaged))
        return [
            row
            for rows, is_whole in blocks
            for row in rows
            if fits(row) and (is_whole or self._kind.is_sound(row))
        ]


@lru_cache(maxsize=5000)  # A write changes one block, and an import is compressed before it is written.
def _compressed(rows: tuple[str, ...]) -> str:
    return b2a_base64(zlib.compress("".join(f"{row}\n" for row in rows).encode()), newline=False).decode()


def _expanded(block: str) -> tuple[list[str], bool]:
    """The lines of a block, as far as it can be read, and whether its checksum says that they are right."""
    with suppress(ValueError, zlib.error):
        data = a2b_base64(block + "A" * (-len(block) % 4))
        text = (expander := zlib.decompressobj(-zlib.MAX_WBITS)).decompress(data[2:], _MOST_CHARACTERS)
        is_whole = expander.unused_data == zlib.adler32(text).to_bytes(4)
        return text.decode("ascii", "replace").split("\n")[:-1], is_whole
    return [], False
