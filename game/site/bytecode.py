"""Precompiles the game and the part of the standard library that it needs.

Bytecode belongs to one version of Python, so Pyodide does the compiling itself, under Node:
`compiler.mjs` starts it and calls a function of `compiler.py`.
"""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from game.site.archives import zipped
from game.site.cache import remembered
from game.site.imports import needed_modules
from game.site.packages import PYODIDE, run_tool

HERE = Path(__file__).parent


def precompile(runtime: Mapping[str, bytes], game: Mapping[str, bytes]) -> tuple[bytes, bytes]:
    """The trimmed standard library and the game, each a zip of .pyc files."""
    needed = json.dumps(needed_modules(game)).encode()
    ours = {"sitecustomize.py": (HERE / "sitecustomize.py").read_bytes()}
    stdlib = _in_pyodide("trim_stdlib", runtime, {"needed.json": needed, "add.zip": zipped(ours)})
    # The game is compiled on the trimmed library, which proves that it starts and has all that is needed.
    trimmed = {"python_stdlib.zip": stdlib, "needed.json": needed, "add.zip": zipped(game)}
    return stdlib, _in_pyodide("compile_game", runtime, trimmed)


def _in_pyodide(job: str, runtime: Mapping[str, bytes], inputs: Mapping[str, bytes]) -> bytes:
    files = {**inputs, **{name: (HERE / name).read_bytes() for name in ("compiler.mjs", "compiler.py")}}

    def make() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            for name, data in {**runtime, **files}.items():
                Path(folder, name).write_bytes(data)
            run_tool(("node", "compiler.mjs", job), Path(folder), "compile the game")
            return Path(folder, "result.zip").read_bytes()

    return remembered(job, [PYODIDE.integrity.encode(), *files.values()], make)
