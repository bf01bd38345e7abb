"""All that a screen reader is told goes through one live region, so it comes once and in order."""

from collections.abc import Sequence

import js

from game.language import listed, sentences, tr
from game.table.markup import tag

from .dom import Timer, element, listen
from .page_history import is_about_to_go_back

_WORDS = ":is(#notices, #result, #side-panel) :is(h2, h3, p):not(details *, :has(button)), #status"
_BUTTONS = ":is(#result, #side-panel, #notices, #offers, #play-on) button:not([hidden], details *, .icon)"
_MOST_BUTTONS = 4
# A screen reader drops what it was about to say when the focus moves, and Chromium while it goes back.
_SECONDS_TO_SETTLE, _MOST_SECONDS_TO_GO_BACK = 0.3, 2


class Announcer:
    def __init__(self) -> None:
        self._region, self._panel = element("speech"), element("panel")
        self._timer = Timer(self._write)
        self._seen: list[str] = []
        self._spoken: list[str] = []
        self._focused: object = None
        self._is_waiting, self._title = False, ""
        listen(js.window, "popstate", lambda _: self._wait(_SECONDS_TO_SETTLE))

    def announce(self, spoken: Sequence[str]) -> None:
        was_focused, self._focused = self._focused, js.document.activeElement
        self._spoken += spoken
        if is_about_to_go_back():
            self._wait(_MOST_SECONDS_TO_GO_BACK)
        elif self._focused != was_focused:
            self._wait(_SECONDS_TO_SETTLE)
        if not self._is_waiting:
            self._write()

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
