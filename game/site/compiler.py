"""Runs inside Pyodide at build time (see `bytecode`). Each job compiles add.zip into result.zip."""

import importlib.util
import json
import marshal
import sys
import zipfile

# Loaded on demand by the interpreter itself, with no import statement to show it.
ALWAYS = ("encodings.ascii", "encodings.cp437", "encodings.latin_1", "linecache", "traceback", "warnings")
UNCHECKED_PYC = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def trim_stdlib() -> None:
    """Also keep what Pyodide loads to start, and what the game's imports load."""
    _import_needed()
    library = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(library) as stock:
        _compile({name: stock.read(name) for name in stock.namelist() if f"{library}/{name}" in loaded})


def compile_game() -> None:
    _import_needed()
    _compile({})


def _import_needed() -> None:
    with open("needed.json") as file:
        needed = json.load(file)
    for wanted in (*ALWAYS, *needed):
        module, _, member = wanted.partition(":")
        try:
            __import__(module, fromlist=[member] if member else [])
        except ImportError:
            raise ImportError(f"the game imports {module}, which the page's runtime does not have") from None


def _compile(files: dict[str, bytes]) -> None:
    with zipfile.ZipFile("add.zip") as added:
        files = files | {name: added.read(name) for name in added.namelist()}
    # Stored, not deflated: the whole is gzipped, which is smaller, and the browser unpacks it faster.
    with zipfile.ZipFile("result.zip", "w") as result:
        for name, data in sorted(files.items()):
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = name + "c", UNCHECKED_PYC + marshal.dumps(code)
            result.writestr(zipfile.ZipInfo(name), data)
