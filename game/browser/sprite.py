"""One card's element, and what was last written to it."""

from typing import Any, NamedTuple

from game.engine import Card
from game.engine.moves import DEVIL, STOCK
from game.table.faces import face
from game.table.layout import Spot
from game.table.slots import COLUMNS, Grab
from game.table.speech import slot_name

BLANK = '<div role="img" aria-hidden="true"></div>'
# Cards in the stock and on the foundations are spoken for by their piles.
_OUT_OF_PLAY = {"aria-hidden": "true"}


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
        self._classes, self._pace, self._attributes = "", USUAL_PACE, _OUT_OF_PLAY
        self._shown: Card | None = None
        self._strip = 0.0
        self._described: object = None

    def show(self, card: Card | None, template: str) -> None:
        if self.spot.strip != self._strip:
            self._strip = self.spot.strip
            self.style.setProperty("--strip", f"{self._strip}px" if self._strip else "")
        if card != self._shown:
            self.motion = " turned" if card and self.state and not self._shown else ""
            self._shown = card
            self._element.innerHTML = face(template, card) if card else ""

    def describe(self, is_up: bool, is_shown: bool) -> None:
        """Write the attributes that scripts and screen readers go by."""
        if (described := (self.grab, self.card, is_up, is_shown)) == self._described:
            return
        self._described = described
        (slot, at), attributes = self.grab, _OUT_OF_PLAY
        if slot in COLUMNS or slot == DEVIL:
            name = ("" if is_up else "Face-down ") + (self.card.name if is_shown else "card")
            attributes = {"data-in": slot, "data-at": str(at), "aria-label": f"{name}, {slot_name(slot)}"}
            if is_up:
                attributes["data-card"] = str(self.card)
        for attribute in self._attributes.keys() - attributes.keys():
            self._element.removeAttribute(attribute)
        for attribute, value in attributes.items():
            if value != self._attributes.get(attribute):
                self._element.setAttribute(attribute, value)
        self._attributes = attributes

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
