"""Runs inside Pyodide at build time (see `bytecode`). Each job leaves its result in result.zip."""

import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable

# Loaded on demand by the interpreter itself, with no import statement to show it.
ALWAYS = ("encodings.ascii", "encodings.cp437", "encodings.latin_1", "linecache", "traceback", "warnings")
UNCHECKED_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def trim_stdlib() -> None:
    """Keep what Pyodide loads to start, and what the game's imports load."""
    _import_needed()
    library = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(library) as stock:
        _compile(stock, (name for name in stock.namelist() if f"{library}/{name}" in loaded))


def compile_game() -> None:
    _import_needed()
    with zipfile.ZipFile("game.zip") as game:
        _compile(game, game.namelist())


def _import_needed() -> None:
    with open("needed.json") as file:
        needed = json.load(file)
    for wanted in (*ALWAYS, *needed):
        module, _, member = wanted.partition(":")
        try:
            __import__(module, fromlist=[member] if member else [])
        except ImportError:
            raise ImportError(f"the game imports {module}, which the page's runtime does not have") from None


def _compile(source: zipfile.ZipFile, names: Iterable[str]) -> None:
    # Stored, not deflated: the whole is gzipped, which is smaller, and the browser unpacks it faster.
    with zipfile.ZipFile("result.zip", "w") as result:
        for name in sorted(names):
            data = source.read(name)
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = name + "c", UNCHECKED_PYC + marshal.dumps(code)
            result.writestr(zipfile.ZipInfo(name), data)
