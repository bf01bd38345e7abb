"""Writes in order. One that is refused waits in memory, and so does every write after it."""

from collections.abc import Callable
from typing import NamedTuple

from ..documents import is_known, key_of
from ..storage import Storage, StorageError, StorageFull

Change = Callable[[str | None], str | None]

# The latest months' move lists never make way: if those do not fit, something else has the room.
MONTHS_ALWAYS_KEPT = 12
KEPT_REPORTS = key_of("reports")  # These can be worked out again, so they are the first to make way.
# No browser gives a site more characters than this.
_MOST_ROOM = 11_000_000


class _Write(NamedTuple):
    base: str | None  # what was stored when the write was first asked for
    value: str | None  # None removes the key
    changes: tuple[Change, ...]  # how to make the value again, if another tab has altered the base


class WriteQueue:
    """Reads see the waiting writes, so play goes on the same whether or not storage works."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._waiting: dict[str, _Write] = {}
        self.failure: StorageError | None = None
        self.months_dropped = 0
        self.overtaken: dict[str, str] = {}  # values that waited until another tab had written their keys

    def get(self, key: str) -> str | None:
        return self._waiting[key].value if key in self._waiting else self._storage.get(key)

    def keys(self, prefix: str) -> list[str]:
        stored = [key for key in self._storage.keys() if key not in self._waiting]  # noqa: SIM118
        waiting = [key for key, write in self._waiting.items() if write.value is not None]
        return sorted(key for key in stored + waiting if key.startswith(prefix))

    def set(self, key: str, value: str | None) -> None:
        """Store or remove a value. If it has to wait and another tab writes the key, that tab wins."""
        self._add(key, value, ())

    def change(self, key: str, change: Change) -> None:
        """Store a function of the present value. If another tab writes the key, both are kept."""
        earlier = self._waiting[key].changes if key in self._waiting else ()
        self._add(key, change(self.get(key)), (*earlier, change))

    def set_now(self, key: str, value: str, make_room: bool = False) -> bool:
        """Store a value at once or not at all, and tell which."""
        if self._waiting:
            return False
        try:
            self._store(key, value, make_room)
        except StorageError:
            return False
        return True

    def retry(self) -> None:
        try:
            for key, write in list(self._waiting.items()):
                self._write(key, write)
                del self._waiting[key]
        except StorageError as error:
            self.failure = error
        else:
            self.failure = None

    def room(self, wanted: int) -> int:
        """How many more characters fit, up to this many. Browsers do not tell, so it is found by trying."""
        size = 0 if self._waiting else min(wanted, _MOST_ROOM)
        fits, too_many = 0, size + 1
        while too_many - fits > 1 + fits // 1000:
            if self._storage.has_room(size):
                fits = size
            else:
                too_many = size
            size = (fits + too_many) // 2
        return fits

    def spare_months(self) -> list[str]:
        """The keys of the move lists that may make way for something else, oldest first."""
        prefix = key_of("moves") + "."
        months = sorted(key for key in self._storage.keys() if key.startswith(prefix))  # noqa: SIM118
        return [
            key for key in months[:-MONTHS_ALWAYS_KEPT] if is_known("moves", self._storage.get(key) or "")
        ]

    def _add(self, key: str, value: str | None, changes: tuple[Change, ...]) -> None:
        base = self._waiting[key].base if key in self._waiting else self._storage.get(key)
        if value is None or key == key_of("current"):
            # A removal must come after the writes that made it safe, and a pointer after what it points to.
            self._waiting.pop(key, None)
        self._waiting[key] = _Write(base, value, changes)
        self.retry()

    def _write(self, key: str, write: _Write) -> None:
        value = stored = self._storage.get(key)
        if stored == write.base:
            value = write.value
        elif write.changes:
            for change in write.changes:
                value = change(value)
        elif write.value is not None:
            self.overtaken[key] = write.value
        if value is None and stored is not None:
            self._storage.remove(key)
        elif value is not None and value != stored:
            self._store(key, value, make_room=True)

    def _store(self, key: str, value: str, make_room: bool) -> None:
        while True:
            try:
                return self._storage.set(key, value)
            except StorageFull:
                if key != KEPT_REPORTS and self._storage.get(KEPT_REPORTS) is not None:
                    self._storage.remove(KEPT_REPORTS)
                    continue
                spare = [month for month in self.spare_months() if month != key] if make_room else []
                if not spare:
                    raise
                self._storage.set(
                    spare[0], ""
                )  # raises if even less is refused: then dropping would not help
                self._storage.remove(spare[0])
                self.months_dropped += 1
