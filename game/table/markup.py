"""HTML built so that text stays text: only `Html` passes through unescaped."""

from collections.abc import Iterable
from typing import TypeAlias

from .commands import Command, Do, name_of


class Html(str):
    """Markup that is safe to hand to `innerHTML`. Never wrap outside text in it."""

    __slots__ = ()


Child: TypeAlias = "str | int | Iterable[Child] | None"

_VOID = frozenset({"br", "hr", "img", "input"})
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


def join(*children: Child) -> Html:
    """Children side by side. None is left out, and lists are flattened."""
    return Html("".join(_markup(child) for child in children))


def tag(element: str, /, *children: Child, **attributes: str | float | bool | None) -> Html:
    """An element. `class_` is `class` and `data_do` is `data-do`; None or False leaves an attribute out."""
    opening = element
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.rstrip("_").replace("_", "-")
            opening += "" if value is True else f'="{str(value).translate(_ESCAPES)}"'
    return Html(f"<{opening}>" if element in _VOID else f"<{opening}>{join(*children)}</{element}>")


def button(label: Child, command: Command, **more: str | bool | None) -> Html:
    """A button that runs one of the page's commands."""
    argument = None if isinstance(command, Do) else str(command.value)
    return tag("button", label, type="button", data_do=name_of(command), data_arg=argument, **more)


def _markup(child: Child) -> str:
    if child is None:
        return ""
    if isinstance(child, Html):
        return child
    if isinstance(child, str | int):
        return str(child).translate(_ESCAPES)
    return join(*child)
