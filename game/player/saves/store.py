"""Documents by key. A damaged one is set aside, and a newer release's is left alone."""

from collections.abc import Callable
from typing import TypeVar

from game.engine import UnknownProfile

from ..notices import Noticeboard, damaged, from_the_future
from ..storage import Storage
from . import documents, keys
from .documents import Document, NewerFormat
from .write_queue import WriteQueue

T = TypeVar("T")


class Store:
    def __init__(self, storage: Storage, notices: Noticeboard) -> None:
        self.queue = WriteQueue(storage)
        self.notices = notices
        self._left_alone: set[str] = set()

    def read(self, key: str, interpret: Callable[[Document], T]) -> T | None:
        """What a key holds, or None if it holds nothing that this release can use."""
        text = self.queue.get(key)
        if text is None:
            return None
        try:
            return interpret(documents.load(kind_of(key), text))
        except (NewerFormat, UnknownProfile) as error:
            if key not in self._left_alone:
                self.notices.post(from_the_future(kind_of(key), error))
            self.leave_alone(key)
        except ValueError:
            self._set_aside(key, text)
        return None

    def write(self, key: str, fields: Document) -> None:
        """Replace what a key holds. Read it first: that is how a value comes to be protected."""
        if self.may_write(key):
            self.queue.set(key, documents.dump(kind_of(key), fields))

    def remove(self, key: str) -> None:
        if self.may_write(key):
            self.queue.set(key, None)

    def leave_alone(self, key: str) -> None:
        self._left_alone.add(key)

    def may_write(self, key: str) -> bool:
        return key not in self._left_alone

    def set_aside(self) -> dict[str, str]:
        """The damaged values, each under the key that it was moved to."""
        return {key: self.queue.get(key) or "" for key in self.queue.keys(keys.DAMAGED)}

    def _set_aside(self, key: str, text: str) -> None:
        stem, serial = keys.DAMAGED + key.removeprefix(keys.PREFIX), 1
        while self.queue.get(f"{stem}.{serial}") not in (None, text):
            serial += 1
        self.queue.set(f"{stem}.{serial}", text)
        self.queue.set(key, None)
        self.notices.post(damaged(kind_of(key)))


def kind_of(key: str) -> str:
    return key.split(".")[1]
