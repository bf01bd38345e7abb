"""One card's element, and what was last written to it."""

from typing import Any, NamedTuple

from game.engine import Card
from game.engine.moves import STOCK
from game.language import tr
from game.table.faces import face
from game.table.layout import Spot
from game.table.slots import IN_PLAY, Grab
from game.table.speech import slot_name

BLANK = '<div role="img" aria-hidden="true"></div>'


class Pace(NamedTuple):
    """In milliseconds: how long a card waits, and how long it is then in flight."""

    wait: int = 0
    flight: int = 200


USUAL_PACE = Pace()


class Sprite:
    """Only Python knows which card a hidden one is."""

    card: Card

    def __init__(self, element: Any) -> None:
        self._element, self.style = element, element.style
        self.grab = Grab(STOCK, -1)
        self.spot = Spot(-1, -1, 0)
        # CSS classes: what the card is, what points at it, and how it is moving.
        self.state = self.marks = self.motion = ""
        self._classes, self._pace = "", USUAL_PACE
        self._attributes: dict[str, str | None] = {"aria-hidden": "true"}
        self._shown: Card | None = None
        self._strip = 0.0

    def show(self, card: Card | None, template: str) -> None:
        if self.spot.strip != self._strip:
            self._strip = self.spot.strip
            self.style.setProperty("--strip", f"{self._strip}px" if self._strip else "")
        if card != self._shown:
            self.motion = " turned" if card and self.state and not self._shown else ""
            self._shown = card
            self._element.innerHTML = face(template, card) if card else ""

    def put(self, grab: Grab, is_up: bool) -> None:
        """Write the attributes that scripts go by."""
        self.grab, is_in_play = grab, grab.slot in IN_PLAY
        self._write("data-in", grab.slot if is_in_play else None)
        self._write("data-at", str(grab.at) if is_in_play else None)
        self._write("data-card", str(self.card) if is_in_play and is_up else None)

    def name(self, is_up: bool, is_shown: bool) -> None:
        """Write those that screen readers go by."""
        label = None
        if self.grab.slot in IN_PLAY:
            pile = slot_name(self.grab.slot)
            if is_up:
                label = tr("{card}, {pile}", card=self.card.name, pile=pile)
            elif is_shown:
                label = tr("Face-down {card}, {pile}", card=self.card.name, pile=pile)
            else:
                label = tr("Face-down card, {pile}", pile=pile)
        self._write("aria-label", label)
        self._write("aria-hidden", None if label else "true")

    def go(self, spot: Spot, pace: Pace = USUAL_PACE) -> None:
        if spot[:2] != self.spot[:2]:
            self.translate(spot.x, spot.y, pace)
        self.spot = spot

    def translate(self, x: float, y: float, pace: Pace = USUAL_PACE) -> None:
        if pace.wait != self._pace.wait:
            self.style.transitionDelay = f"{pace.wait}ms"
        if pace.flight != self._pace.flight:
            self.style.transitionDuration = f"{pace.flight}ms, 0s"
        self._pace = pace
        self.style.translate = f"{x}px {y}px"

    def restyle(self) -> None:
        classes = self.state + self.marks + self.motion
        if classes != self._classes:
            self._element.className = self._classes = classes

    def _write(self, attribute: str, value: str | None) -> None:
        if value != self._attributes.get(attribute):
            self._attributes[attribute] = value
            if value is None:
                self._element.removeAttribute(attribute)
            else:
                self._element.setAttribute(attribute, value)
