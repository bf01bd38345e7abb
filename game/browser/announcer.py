"""All that a screen reader is told goes through one live region, so it comes once and in order."""

from collections.abc import Sequence
from typing import Any

import js

from game.language import listed, sentences, tr
from game.table.markup import tag

from .dom import Timer, element, listen
from .page_history import is_about_to_go_back

_REGIONS = "#result, #side-panel, #notices"
_WORDS = f":is({_REGIONS}) :is(h2, h3, p, .moment > :last-child):not(details *, :has(button)), #status"
_BUTTONS = f":is({_REGIONS}, #offers, #play-on) button:not([hidden], details *, .icon, .moment)"
_MOST_BUTTONS = 4
# A screen reader drops what it was about to say when the focus moves, and Chromium while it goes back.
_SECONDS_TO_SETTLE, _MOST_SECONDS_TO_GO_BACK = 0.3, 2


class Announcer:
    def __init__(self) -> None:
        self._region, self._panel = element("speech"), element("panel")
        self._board = element("board")
        self._timer, self._step_in = Timer(self._write), Timer(self._focus_pile)
        self._seen: list[str] = []
        self._spoken: list[str] = []
        self._focused: Any = None
        self._is_waiting, self._title = False, ""
        listen(js.window, "popstate", lambda _: self._wait(_SECONDS_TO_SETTLE))

    def announce(self, spoken: Sequence[str]) -> None:
        was_focused, self._focused = self._focused, js.document.activeElement
        self._spoken += spoken
        if was_focused and was_focused != self._focused:
            self._make_focus_heard(was_focused)
        if is_about_to_go_back():
            self._wait(_MOST_SECONDS_TO_GO_BACK)
        elif self._focused != was_focused:
            self._wait(_SECONDS_TO_SETTLE)
        if not self._is_waiting:
            self._write()

    def _make_focus_heard(self, left: Any) -> None:
        """Orca keeps the table's keys unless it notices the focus arrive."""
        # When a focused button goes, it falls back on the caret unsaid, so that must not be at the focus.
        if self._board.contains(js.getSelection().anchorNode):
            js.getSelection().removeAllRanges()
        if self._board.contains(self._focused) and not self._board.contains(left):
            has_gone = not (self._title or left.offsetParent or left == js.document.body)
            if has_gone and "Firefox" in js.navigator.userAgent:  # Its caret follows the focus to a pile.
                self._board.focus(preventScroll=True)
            elif getattr(js.event, "type", "") == "popstate":  # Chromium has not reported it.
                self._board.focus(preventScroll=True)
                self._step_in.start(_SECONDS_TO_SETTLE / 2)

    def _focus_pile(self) -> None:
        if js.document.activeElement == self._board:
            self._board.querySelector('[tabindex="0"], button:not([tabindex])').focus(preventScroll=True)

    def _wait(self, seconds: float) -> None:
        self._is_waiting = True
        self._timer.start(seconds)

    def _write(self) -> None:
        """What the commands did, then the words and the buttons that have come onto the page."""
        spoken, self._spoken, self._is_waiting = self._spoken, [], False
        earlier, self._title = self._title, element("panel-title").textContent if self._panel.open else ""
        if self._title != earlier:
            self._region.replaceChildren()  # It is inert under a panel, and would be read again afterwards.
            # Orca does not notice that one panel has taken another's place.
            element("panel-speech").textContent = self._title if earlier else ""
        if self._title:
            return
        words, buttons = _texts(_WORDS), _texts(_BUTTONS)
        spoken += (each for each in words if each not in self._seen)
        if offers := [each for each in buttons if each not in self._seen][:_MOST_BUTTONS]:
            spoken.append(tr("Tab to {buttons}.", buttons=listed(offers, "or")))
        self._seen, text = words + buttons, ""
        for each in spoken:
            if each not in text:
                text = sentences(text, each + "." if each[-1].isalnum() else each)
        if text:  # A new element is read even if its words are the same as the last.
            self._region.innerHTML = tag("span", text)


def _texts(selector: str) -> list[str]:
    return [text for each in js.document.querySelectorAll(selector) if (text := each.textContent.strip())]
