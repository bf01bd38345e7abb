"""Values by key. A write that is refused waits in memory, so play goes on whether or not storage works.

A damaged value is set aside, and one from a newer release is left alone.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from game.engine import Refusal, UnknownProfile

from ..notices import Kind, Notice, Noticeboard
from ..storage import Storage, StorageError
from .documents import Document, NewerFormat, parse, versioned
from .kinds import KINDS, PREFIX, key_of, kind_of

T = TypeVar("T")


class Store:
    def __init__(self, storage: Storage, notices: Noticeboard) -> None:
        self.storage, self.notices = storage, notices
        self.failure: StorageError | None = None
        self.newer: set[str] = set()  # the keys that are never written
        self.waiting: dict[str, Callable[[], str | None]] = {}  # what makes each value, or None to remove it
        self.uncopied: dict[str, tuple[str, str]] = {}  # for each damaged key, its copy's key and text
        self._texts: dict[str, str | None] = {}
        self._keys: set[str] | None = None
        self._changes = storage.changes()

    # What storage itself holds

    def stored(self, key: str, is_cached: bool = False) -> str | None:
        """A cached value may be a moment behind another tab, so it does for lists but not for writing."""
        if not (is_cached and key in self._texts):
            self._texts[key] = self.storage.get(key)
        return self._texts[key]

    def keys(self, kind: str) -> list[str]:
        """Those of a kind, in order."""
        self._notice_changes()
        if self._keys is None:
            self._keys = set(self.storage.keys())
        whole, start = key_of(kind), key_of(kind) + "."
        return sorted(key for key in self._keys.union(self.waiting) if key.startswith(start) or key == whole)

    def put(self, key: str, text: str | None) -> None:
        """Store or remove a value at once. Raises StorageError."""
        if key in self.uncopied:
            self.put(*self.uncopied[key])
            del self.uncopied[key]
        self._notice_changes()
        self.storage.remove(key) if text is None else self.storage.set(key, text)
        self._texts[key], self._changes = text, self.storage.changes()
        if self._keys is not None:
            self._keys.discard(key) if text is None else self._keys.add(key)

    def _notice_changes(self) -> None:
        if (changes := self.storage.changes()) != self._changes:
            self._texts, self._keys, self._changes = {}, None, changes

    # Writes that can wait

    def save(self, key: str, make: Callable[[], str | None]) -> None:
        self.waiting[key] = make
        self.retry()

    def retry(self) -> None:
        """No further than the first that fails. `current` goes last, after the game that it names."""
        try:
            for key, make in sorted(self.waiting.items(), key=lambda each: kind_of(each[0]) == "current"):
                if key not in self.newer:
                    text = make()  # This reads the key again, and may find that it has become newer.
                    if key not in self.newer:
                        self.put(key, text)
                        del self.waiting[key]
        except StorageError as error:
            self.failure = error
        else:
            self.failure = None

    # Single objects

    def text(self, key: str) -> str | None:
        return self.waiting[key]() if key in self.waiting else self.stored(key)

    def read(self, key: str, interpret: Callable[[Document], T]) -> T | None:
        """What a key holds, or None if it holds nothing that this release can use."""
        text = self.text(key)
        found = None if text is None else self.opened(key, text, KINDS[kind_of(key)].version, interpret)
        if found is None and text is not None and key not in self.newer:
            self.save(key, lambda: None)
        return found

    def write(self, key: str, fields: Document) -> None:
        """Replace what a key holds. Read it first: that is how a newer value comes to be left alone."""
        if (text := dump(key, fields)) != self.text(key):
            self.save(key, lambda: text)

    # What cannot be read

    def opened(self, key: str, text: str, latest: int, interpret: Callable[[Document], T]) -> T | None:
        """None if the text is newer or damaged, and then the player is told."""
        try:
            return interpret(versioned(parse(text), latest))
        except NewerFormat:
            self.leave_alone(key)
        except UnknownProfile as error:
            self.leave_alone(key, str(error))
        except Refusal:
            self.set_aside(key, text)
        return None

    def leave_alone(self, key: str, cause: str = "") -> None:
        if not self.newer:
            self.notices.post(Notice(Kind.NEWER, cause=cause))
        self.newer.add(key)

    def set_aside(self, key: str, text: str) -> None:
        """The copy is stored before the key is next written."""
        stem, serial, damaged = key_of("damaged", key.removeprefix(PREFIX)), 1, self.damaged()
        while damaged.get(f"{stem}.{serial}", text) != text:
            serial += 1
        self.uncopied[key] = f"{stem}.{serial}", text
        self.notices.post(Notice(Kind.DAMAGED))

    def damaged(self) -> dict[str, str]:
        """The values that were set aside, each under the key that it was moved to."""
        return {key: self.stored(key) or "" for key in self.keys("damaged")} | dict(self.uncopied.values())

    def delete_damaged(self) -> None:
        self.uncopied.clear()
        with suppress(StorageError):
            for key in self.keys("damaged"):
                self.put(key, None)


def dump(key: str, fields: Document) -> str:
    return json.dumps({"version": KINDS[kind_of(key)].version, **fields}, separators=(",", ":"))
