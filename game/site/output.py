"""Writes the site to a folder, and never over or beside a file that is someone else's."""

import contextlib
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from game.site import BuildError

LEDGER = ".churchill-files"  # Lists what the last build wrote: all that the next one may replace.
LEFT_BY_FILE_MANAGERS = (".DS_Store", "Thumbs.db")


def check_folder(folder: Path) -> list[str]:
    """The files of an earlier build in the folder. Raises BuildError if it holds any other."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder; choose another with --out")
    ledger = folder / LEDGER
    ours = {LEDGER, *ledger.read_text("utf-8", "replace").splitlines()} if ledger.is_file() else set()
    found = []
    for path in _files(folder):
        name = path.relative_to(folder).as_posix()
        if name not in ours or path.is_symlink():
            raise BuildError(
                f"{folder} holds {name}, which this build did not write. "
                "Nothing was changed; choose a new or empty folder with --out"
            )
        found.append(name)
    return [name for name in found if name != LEDGER]


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    stale = set(check_folder(folder)) - set(files)
    folder.mkdir(parents=True, exist_ok=True)
    _write_ledger(folder, [*files, *stale])  # First, so that a build cut short can be run again.
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in stale:
        (folder / name).unlink()
    _write_ledger(folder, files)


def _write_ledger(folder: Path, names: Iterable[str]) -> None:
    (folder / LEDGER).write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


def _files(folder: Path) -> Iterator[Path]:
    """Every file and link below a folder, lazily: it may be somebody's whole home."""
    with contextlib.suppress(FileNotFoundError):
        for name in sorted(os.listdir(folder)):
            path = folder / name
            if path.is_dir() and not path.is_symlink():
                yield from _files(path)
            elif name not in LEFT_BY_FILE_MANAGERS:
                yield path
