"""Small helpers over the DOM. Every proxy made here lives as long as the page, so none can leak."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy


def element(id_: str) -> Any:
    return js.document.getElementById(id_)


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    target.addEventListener(event, create_proxy(handler))


class Timer:
    """One action that can be put off, again and again."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._action = create_proxy(action)
        self._handle = 0

    def start(self, seconds: float) -> None:
        self.stop()
        self._handle = js.setTimeout(self._action, seconds * 1000)

    def stop(self) -> None:
        if self._handle:
            js.clearTimeout(self._handle)
            self._handle = 0


def _control_key(control: Any) -> tuple[str, ...]:
    """What tells a control from its neighbours, when markup is drawn again."""
    names = ("id",) if control.id else ("data-do", "data-arg", "data-change", "value")
    return tuple(control.getAttribute(name) or "" for name in names)


def replace_markup(container: Any, markup: str) -> None:
    """Redraw a container, leaving the focus on the same control if that is still there."""
    focused = js.document.activeElement
    key = _control_key(focused) if container.contains(focused) else None
    container.innerHTML = markup
    if key:
        for control in container.querySelectorAll("button, input, textarea, a, summary"):
            if _control_key(control) == key:
                control.focus()
                return
