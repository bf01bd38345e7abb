"""All that a screen reader is told goes through one live region, so it comes once and in order."""

from collections.abc import Sequence

import js

from game.language import listed, sentences, tr

from .dom import Timer, element

_WORDS = ":is(#notices, #result, #side-panel) :is(h2, h3, p):not(details *, :has(button)), #status"
_BUTTONS = ":is(#result, #side-panel, #notices, #offers, #play-on) button:not([hidden], details *, .icon)"
_MOST_BUTTONS = 4
# A screen reader drops what it was about to say when the focus moves.
_SECONDS_AFTER_FOCUS = 0.3


class Announcer:
    def __init__(self) -> None:
        self._region, self._panel = element("speech"), element("panel")
        self._timer = Timer(self._write)
        self._seen: list[str] = []
        self._unsaid: list[str] = []
        self._focused = js.document.activeElement

    def announce(self, spoken: Sequence[str]) -> None:
        """Say what a command did, then the words and the buttons that have come onto the page."""
        was_focused, self._focused = self._focused, js.document.activeElement
        if self._panel.open:  # The region is inert, and would be read again when the panel closed.
            self._region.replaceChildren()
            self._unsaid = []
            return
        is_waiting = bool(self._unsaid)
        words, buttons = _texts(_WORDS), _texts(_BUTTONS)
        news = [*spoken, *(each for each in words if each not in self._seen)]
        if offers := [each for each in buttons if each not in self._seen][:_MOST_BUTTONS]:
            news.append(tr("Tab to {buttons}.", buttons=listed(offers, "or")))
        self._seen = words + buttons
        for each in news:
            if not any(each in said for said in self._unsaid):
                self._unsaid.append(each + "." if each[-1].isalnum() else each)
        if self._focused != was_focused:
            self._timer.start(_SECONDS_AFTER_FOCUS)
        elif not is_waiting:
            self._write()

    def _write(self) -> None:
        if self._unsaid:
            # A new element is read even if its words are the same as the last.
            line = js.document.createElement("span")
            line.textContent, self._unsaid = sentences(*self._unsaid), []
            self._region.replaceChildren(line)


def _texts(selector: str) -> list[str]:
    return [text for each in js.document.querySelectorAll(selector) if (text := each.textContent.strip())]
