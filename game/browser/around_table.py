"""Copies what surrounds the table into the page, touching only what changed."""

from collections.abc import Callable
from typing import Any

import js

from game.browser.dom import element, replace_markup
from game.language import tr
from game.table.commands import Do
from game.table.view import AroundTable, Ending, Message, Timeline

_HOLDING_CONTROLS = {"offers", "notices", "ending", "side_panel", "offered", "timeline"}


class AroundTableView:
    def __init__(self) -> None:
        self._drawn: dict[str, object] = {}
        self._status = element("status")
        self._writers: dict[str, Callable[[Any], object]] = {
            "deal": _markup("deal"),
            "moves": _property("moves", "textContent"),
            "clock": _property("clock", "textContent"),
            "message": self._write_message,
            "offers": _markup("offers"),
            "notices": _markup("notices"),
            "ending": _write_ending,
            "side_panel": _write_side_panel,
            "is_saving": lambda is_saving: setattr(element("kept"), "hidden", not is_saving),
            "update_words": _property("update-words", "textContent"),
            "offered": _write_offered,
            "progress": _write_progress,
            "timeline": self._write_timeline,
            "arrow_warns": _write_warning,
            "outcome": lambda outcome: js.document.documentElement.setAttribute("data-outcome", outcome),
        }

    def draw(self, around_table: AroundTable) -> bool:
        """True if a control may have come or gone."""
        written = {
            name
            for name, value in zip(around_table._fields, around_table, strict=True)
            if self._write(name, value)
        }
        if written & {"ending", "side_panel"}:
            kind = around_table.ending.kind
            js.document.body.classList.toggle("with-panel", kind == "lost" or bool(around_table.side_panel))
        return bool(written & _HOLDING_CONTROLS)

    def _write(self, name: str, value: object) -> bool:
        if name in self._drawn and self._drawn[name] == value:
            return False
        self._drawn[name] = value
        self._writers[name](value)
        return True

    def forget(self) -> None:
        self._drawn = {}

    def _write_message(self, message: Message) -> None:
        self._status.textContent = message.text
        self._status.className = message.tone
        element("brief").classList.toggle("speaks", bool(message.text))

    def _write_timeline(self, timeline: Timeline | None) -> None:
        element("controls").hidden = timeline is None
        js.document.body.classList.toggle("watching", timeline is not None)
        if timeline is None:
            return
        slider, toggle = element("place"), element("play-pause")
        slider.min, slider.max, slider.value = timeline.first, timeline.last, timeline.place
        slider.setAttribute("aria-valuetext", timeline.words)
        element("place-words").textContent = timeline.words
        toggle.setAttribute("aria-label", tr("Pause") if timeline.playing else tr("Play"))
        toggle.querySelector("use").setAttribute("href", "#icon-pause" if timeline.playing else "#icon-play")


def _property(id_: str, name: str) -> Callable[[object], None]:
    target = element(id_)
    return lambda value: setattr(target, name, value)


def _markup(id_: str) -> Callable[[str], None]:
    return lambda markup: replace_markup(element(id_), markup)


def _write_offered(offered: frozenset[Do]) -> None:
    for tool in js.document.querySelectorAll("#tools [aria-disabled], #hint"):
        # Not `disabled`, which would drop the focus of whoever has just undone the last move.
        tool.setAttribute("aria-disabled", str(Do(tool.id) not in offered).lower())
    for command in (Do.FINISH, Do.SEND_HOME):
        element(command.value).hidden = command not in offered


def _write_ending(ending: Ending) -> None:
    element("result").className = ending.kind
    _fill(element("result"), ending.markup)


def _write_side_panel(markup: str) -> None:
    side_panel = element("side-panel")
    page, was_shown = getattr(side_panel.firstElementChild, "id", ""), not side_panel.hidden
    _fill(side_panel, markup)
    # To scroll is to lay the page out, so not while the panel is only coming or going.
    if was_shown and markup and getattr(side_panel.firstElementChild, "id", "") != page:
        side_panel.scrollTop = 0


def _write_warning(warns: bool) -> None:
    for id_ in ("arrow", "table"):
        element(id_).classList.toggle("warns", warns)


def _fill(region: Any, markup: str) -> None:
    region.hidden = not markup
    replace_markup(region, markup)


def _write_progress(progress: float | None) -> None:
    bar = element("searching")
    bar.hidden, bar.value = progress is None, progress or 0
