"""Spares the start some seventy modules that Pyodide imports, and that the game needs late or never.

This leans on the pinned Pyodide's internals; if a new version needs more of them, the build fails as it
starts the runtime.
"""

import sys
from importlib import import_module
from types import ModuleType


class _Path:
    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


def _from_asyncio(name: str) -> object:
    if name.startswith("__") and name != "__path__":
        raise AttributeError(name)
    if "__getattr__" in vars(sys.modules["asyncio"]):
        del sys.modules["asyncio"], sys.modules["pyodide.webloop"]
        import_module("pyodide.webloop")._initialize_event_loop()
    return getattr(sys.modules["asyncio"], name)


if sys.platform == "emscripten":
    # The event loop waits until JavaScript first hands Python a promise.
    _stand_in("asyncio", __getattr__=_from_asyncio)
    _stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
    # The page installs no package, so this is all that is asked of the package loader.
    _stand_in(
        "pyodide._package_loader",
        SITE_PACKAGES=_Path("/lib/python3.13/site-packages"),
        DSO_DIR=_Path("/usr/lib"),
        init_loaded_packages=lambda: None,
    )
    # importlib.abc imports the whole of importlib.resources, only to keep some deprecated aliases.
    _stand_in("importlib.resources", abc=None)
    import_module("importlib.abc")
    del sys.modules["importlib.resources"]
