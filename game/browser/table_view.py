"""Draws a scene on the table: the slots, the cards, the hint's arrow and the celebration."""

from typing import Any

import js

from game.engine import Card, Position
from game.engine.moves import STOCK
from game.language import tr_count
from game.table import speech
from game.table.faces import small_face
from game.table.layout import Geometry, Point, Rect, Spread
from game.table.markup import join
from game.table.scene import Scene
from game.table.slots import COLUMNS, SLOTS, Slot
from game.table.view import View

from .cards import Cards
from .dom import element


class TableView:
    def __init__(self) -> None:
        self.table = element("table")
        self.slots = {slot: element(f"pile-{slot}") for slot in SLOTS}
        self.tab_stop: Slot = COLUMNS[0]
        self._ruler = element("ruler")
        self._places: tuple[list[Point], int] = [], 0
        self.forget()

    def forget(self) -> None:
        """The next drawing starts from nothing."""
        self.cards = Cards()
        self._scene: Scene | None = None
        self._deal = 0
        self._has_shifted = False

    def measure(self) -> Geometry:
        origin = self.origin()

        def rect(slot: Any) -> Rect:
            box = slot.getBoundingClientRect()
            return Rect(round(box.x - origin.x, 2), round(box.y - origin.y, 2), box.width, box.height)

        slots = {slot: rect(place) for slot, place in self.slots.items()}
        card, strips = slots[STOCK], rect(self._ruler)
        width = card.width or 1  # A page in a hidden frame has no size.
        spread = Spread(strips.height / width, strips.width / width)
        geometry = Geometry(card.width, card.height, slots, spread=spread, scrolled=self._scrolled())
        places = geometry.corners(), geometry.scrolled
        self._has_shifted, self._places = places != self._places, places
        return geometry

    def browser_font_size(self) -> float:
        return float(js.getComputedStyle(self._ruler).fontSize.removesuffix("px") or 0)

    def _scrolled(self) -> int:
        return max(round(-self.table.scrollTop), 0)  # The table rests at its end, and counts back from there.

    def origin(self) -> Point:
        """Where the table's top left corner is in the window."""
        box = self.cards.layer.getBoundingClientRect()
        return Point(box.x, box.y)

    def move_cards(self, scene: Scene) -> None:
        """Start a move on its way. `draw` does the rest."""
        self.cards.drop(scene)
        if self._scene and scene.position.stock != self._scene.position.stock:
            element("stock-count").textContent = str(len(scene.position.stock))

    def draw(self, view: View) -> None:
        if not view.held:
            self.cards.let_go()
        if view.scene is not self._scene:
            self._draw_scene(view.scene, view.deal)
        if view.held:
            self.cards.hold(*view.held)
        if view.tab_stop != self.tab_stop:  # The table is one stop for Tab; the arrow keys move within it.
            self.slots[self.tab_stop].tabIndex, self.slots[view.tab_stop].tabIndex = -1, 0
            self.tab_stop = view.tab_stop

    def _draw_scene(self, scene: Scene, deal: int) -> None:
        old = self._scene
        if old is None:
            for picture in self.table.querySelectorAll(".preview"):
                picture.remove()
        if deal != self._deal:
            self.cards.lay_out(scene, from_stock=old is not None)
        elif self._has_shifted:
            self.cards.draw_at_once(scene)
        else:
            self.cards.draw(scene)
        self._scene, self._deal, self._has_shifted = scene, deal, False
        for slot, place in self.slots.items():
            marks = scene.slot_marks.get(slot, "")
            if not old or marks != old.slot_marks.get(slot, ""):
                place.className = marks
        if not old or scene.position is not old.position:
            self._name_slots(scene, old)
        if scene.coming != (old.coming if old else {}):
            self._draw_heads(scene.coming)
        if not old or scene.arrow != old.arrow:
            for path in element("arrow").children:
                path.setAttribute("d", scene.arrow)
        if not old or scene.overflow != old.overflow:
            element("baize").style.height = f"calc(100% + {scene.overflow}px)"
            self.table.classList.toggle("folding", scene.overflow > 0)
        if old and self._places[1] and scene.position != old.position:
            self.table.scrollTop = 0

    def rescue_focus(self) -> None:
        """A control that had the focus may be gone: the table then takes it."""
        focused = js.document.activeElement
        if focused == js.document.body or focused.closest("[hidden], dialog:not([open])"):
            self.slots[self.tab_stop].focus(preventScroll=True)

    def has_focus(self) -> bool:
        return bool(self.table.contains(js.document.activeElement))

    def follow(self, rect: Rect) -> None:
        """Give the focus to the keyboard's pile. If that is folded, open it at the card."""
        self.slots[self.tab_stop].focus(preventScroll=True)
        if (scene := self._scene) and self.slots[self.tab_stop].classList.contains("folded"):
            spots = scene.piles[self.tab_stop].spots
            self.table.scrollTop = -scene.overflow * sum(spot.y > rect.y for spot in spots) / (len(spots) - 1)

    def _name_slots(self, scene: Scene, old: Scene | None) -> None:
        position = scene.position
        stock_changed = not old or _stock_state(position) != _stock_state(old.position)
        for slot, place in self.slots.items():
            if stock_changed or (old and scene.piles[slot].stack != old.piles[slot].stack):
                place.setAttribute("aria-label", speech.slot_label(position, slot))
        if stock_changed:
            element("stock-count").textContent = str(len(position.stock))
            deals = tr_count("Deals {count} card", "Deals {count} cards", len(position.next_deal()))
            element("stock-deals").textContent = deals if position.stock else ""

    def _draw_heads(self, coming: dict[Slot, Card]) -> None:
        for slot in COLUMNS:
            head = self.slots[slot].firstElementChild
            head.innerHTML = join(slot, small_face(coming[slot])) if slot in coming else slot
            head.classList.toggle("foretold", slot in coming)


def _stock_state(position: Position) -> tuple[int, tuple[int, ...]]:
    return len(position.stock), position.next_deal()
