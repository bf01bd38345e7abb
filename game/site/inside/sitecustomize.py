"""Python runs this as it starts. From then on, modules are imported from memory.

A pack is a marshalled dict from a file's path to its marshalled code, or to its bytes if it is data.
zipimport would parse a directory, then open and unmarshal each module twice, all in Python and all at
start-up. The game's pack also has the code that its dataclasses and named tuples generate, by its source.
"""

import marshal
import sys
from _collections_abc import Callable  # collections.abc is in the pack.
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

_waiting: dict[str, bytes] = {}


class PackImporter:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if file in _waiting:
                return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = vars(module)["__file__"] = vars(module)["__spec__"].origin
        exec(marshal.loads(_waiting[file]), vars(module))
        del _waiting[file]

    def get_data(self, path: str) -> bytes:
        """For `pkgutil.get_data`."""
        if path not in _waiting:
            raise FileNotFoundError(path)
        return _waiting[path]


def add_pack(pack: bytes) -> None:
    _waiting.update(marshal.loads(pack))


def run_generated(run: Callable[..., object]) -> Callable[..., object]:
    """`exec` or `eval`, but with no compiling of a source that is in a pack."""

    def running(source: str, *names: object) -> object:
        return run(marshal.loads(_waiting[source]) if source in _waiting else source, *names)

    return running


if __name__ == "sitecustomize":
    add_pack(globals()["__loader__"].get_data("stdlib.pack"))
    sys.meta_path.insert(sys.meta_path.index(PathFinder), PackImporter())
    __import__("stand_ins")
    vars(__import__("dataclasses"))["exec"] = run_generated(exec)
    vars(__import__("collections"))["eval"] = run_generated(eval)
