"""Pyodide's scripts and WebAssembly, less the work that the game's start does not need.

The runtime exports some 9,700 names for extensions to link to, and makes OpenGL and OpenAL ready for
them, at every start. The game loads none. No function is changed or removed, only its name.
"""

import re
from collections.abc import Iterator, Mapping

from game.site import BuildError

HEADER_BYTES = 8
IMPORTS, EXPORTS = 2, 7  # Sections of a WebAssembly module.
_BINDING = re.compile(rb'var (\w+)=Module\["\1"\]=wasmExports\["(\w+)"\];')
_WORD = re.compile(rb"\w+")
_LINK_ALL = b"of Object.entries(GOT)){if(entry.value==0"
_BUILTINS = b"API._pyodide.__builtins__"
_IMPORT = _BUILTINS + b'.get("__import__")'
# By file: some of its text, and what takes the place of that.
_EDITS = {
    "pyodide.asm.js": {
        _LINK_ALL: _LINK_ALL + b"&&!/^emscripten_(gl|al)/.test(symName)",
        # To run any source, the browser would first have to compile Python's parser and compiler.
        b'=API.rawRun("import _pyodide_core")': b'=t?[]:API.rawRun("import _pyodide_core")',
        b'API._pyodide._base.eval_code("{}")': _BUILTINS + b'.get("dict")()',
        b'API.runPythonInternal("import importlib; importlib")': _IMPORT + b'("importlib")',
        b'API.runPythonInternal("import __main__; __main__.__dict__")': _IMPORT + b'("__main__").__dict__',
        b'API.runPythonInternal("import builtins; builtins.__dict__")': _BUILTINS,
        # Chromium notes the line that asks for shared memory, and parses the whole script again to find it.
        # It is only for waiting on a stream, and the game has none.
        b"new Int32Array(new WebAssembly.Memory({shared:!0,initial:1,maximum:1}).buffer)": b"null",
        # Our snapshots hold only the memory that has changed: see static/boot-python.js.
        b"return Module.HEAP8.set(t),l": b"return API.config.fillMemory(Module.HEAP32),l",
    },
    "pyodide.js": {
        b"t.INITIAL_MEMORY=i.length": b"t.INITIAL_MEMORY=e.memoryBytes",
        # In a browser this throws, and so has the script parsed again as well.
        b"try{Object.assign(exports,": b'try{typeof exports=="object"&&Object.assign(exports,',
    },
}


def lightened(runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same files by name, with a script and a module that keep only the exports that they use."""
    runtime = {name: _edited(name, data) for name, data in runtime.items()}
    script, module = runtime["pyodide.asm.js"], runtime["pyodide.asm.wasm"]
    sections = list(_sections(module))
    words = set(_WORD.findall(_BINDING.sub(b"", script) + runtime["pyodide.js"]))
    imports = dict(sections)[IMPORTS]

    def is_used(name: bytes) -> bool:
        return name in words or b"_" + name in words or _sized(name) in imports

    def slim(kind: int, body: bytes) -> bytes:
        if kind == EXPORTS:
            kept = [entry for name, entry in _exports(body) if is_used(name)]
            body = _encode(len(kept)) + b"".join(kept)
        return bytes([kind]) + _sized(body)

    return {
        **runtime,
        "pyodide.asm.js": _BINDING.sub(lambda binding: binding[0] if is_used(binding[2]) else b"", script),
        "pyodide.asm.wasm": module[:HEADER_BYTES] + b"".join(slim(*section) for section in sections),
    }


def _edited(name: str, data: bytes) -> bytes:
    for old, new in _EDITS.get(name, {}).items():
        if data.count(old) != 1:
            raise BuildError(f"this Pyodide's {name} is not as game/site/runtime.py expects: {old.decode()}")
        data = data.replace(old, new)
    return data


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    at = HEADER_BYTES
    while at < len(module):
        size, start = _decode(module, at + 1)
        yield module[at], module[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each export's name, and its whole entry: the name, a byte for its kind, and an index."""
    count, at = _decode(section, 0)
    for _ in range(count):
        length, start = _decode(section, at)
        _, end = _decode(section, start + length + 1)
        yield section[start : start + length], section[at:end]
        at = end


def _decode(data: bytes, at: int) -> tuple[int, int]:
    """The LEB128 number at a place, and the place after it."""
    if data[at] < 0x80:
        return data[at], at + 1
    rest, end = _decode(data, at + 1)
    return data[at] & 0x7F | rest << 7, end


def _encode(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _encode(number >> 7)


def _sized(data: bytes) -> bytes:
    return _encode(len(data)) + data
