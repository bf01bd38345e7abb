"""The 104 card elements. Each is made once; drawing changes only what differs from the last scene."""

import js

from game.engine import Card
from game.engine.cards import DECK
from game.engine.moves import DEVIL, STOCK
from game.table.faces import face_classes
from game.table.layout import Point
from game.table.scene import PileView, Scene
from game.table.slots import FOUNDATIONS, IN_PLAY, Grab, Slot

from .dom import element
from .sprite import BLANK, USUAL_PACE, Pace, Sprite

_MS_BETWEEN_DEALT, _MS_BETWEEN_NEW, _MS_BETWEEN_RANKS = 16, 7, 70


class Cards:
    def __init__(self) -> None:
        self.layer = element("cards")
        self._sprites: list[Sprite] = []
        self._face = element("face").innerHTML
        self.piles: dict[Slot, list[Sprite]] = {}
        self._drawn: dict[Slot, PileView] = {}
        # What `move` has left for `draw` to do.
        self._undressed: set[Slot] = set()
        self._rising: list[Sprite] = []
        self._marked: list[Sprite] = []
        self._held: list[Sprite] = []
        self._height = 0  # A card that moves goes above all others, and may as well stay there.

    def lay_out(self, scene: Scene, from_stock: bool) -> None:
        """Begin another game. Elements get their cards anew, so that watching one tells nothing."""
        if not self._sprites:
            # Not made sooner: an element that the browser has once styled would glide in from the corner.
            self.layer.innerHTML = BLANK * 2 * len(DECK)
            self._sprites = [Sprite(child) for child in self.layer.children]
        spare, self._drawn = list(self._sprites), {}
        for slot, view in scene.piles.items():
            self.piles[slot] = [spare.pop() for _ in view.spots]
            for sprite, card in zip(self.piles[slot], view.stack.cards, strict=True):
                sprite.card = card
                self._raise(sprite)
        if from_stock and scene.piles[STOCK].spots:
            self._deal_out(scene)
        self.draw(scene)

    def move(self, scene: Scene) -> None:
        """Send each card to its place, looking as it did. This is all that a first frame needs."""
        changed = {slot: view for slot, view in scene.piles.items() if view != self._drawn.get(slot)}
        paces = self._rearrange(changed)
        if DEVIL in changed:
            element("fan").classList.toggle("freed", DEVIL in self._drawn and not changed[DEVIL].spots)
        for slot, view in changed.items():
            pile = self.piles[slot]
            for at in range(view.unchanged_from(self._drawn.get(slot)), len(pile)):
                pile[at].put(Grab(slot, at), at >= view.stack.first_up)
                pile[at].go(view.spots[at], paces.get(pile[at], USUAL_PACE))
        self._drawn |= changed
        self._undressed.update(changed)

    def draw(self, scene: Scene) -> None:
        self.move(scene)
        for sprite in self._rising:
            self._raise(sprite)
        self._rising = []
        touched = []
        while self._undressed:
            slot = self._undressed.pop()
            self._dress(slot, scene.piles[slot], scene.structure(slot))
            touched += self.piles[slot]
        for sprite in self._marked:
            sprite.marks = ""
        marked = []
        for (slot, at), marks in scene.card_marks.items():
            if 0 <= at < len(self.piles[slot]):
                marked.append(self.piles[slot][at])
                marked[-1].marks = marks
        for sprite in (*touched, *self._marked, *marked):
            sprite.restyle()
        self._marked = marked
        if not scene.position.is_won:
            js.document.body.classList.toggle("celebrating", False)

    def draw_at_once(self, scene: Scene) -> None:
        self.layer.classList.add("instant")
        self.draw(scene)
        self._settle_styles()

    def hold(self, grab: Grab, offset: Point) -> None:
        if not self._held:
            self._held = self.piles[grab.slot][grab.at :]
            for sprite in self._held:
                sprite.motion = " held"
                self._raise(sprite)
                sprite.restyle()
        for sprite in self._held:
            sprite.translate(sprite.spot.x + offset.x, sprite.spot.y + offset.y)

    def drop(self, scene: Scene) -> None:
        """`move`, for cards that may be held. They keep their shadow for now, which spares a repaint."""
        for sprite in self._held:
            sprite.motion = " held dropped"
            sprite.restyle()
        self.move(scene)

    def let_go(self) -> None:
        for sprite in self._held:
            sprite.motion = ""
            sprite.translate(sprite.spot.x, sprite.spot.y)
            sprite.restyle()
        self._held = []

    def celebrate(self) -> None:
        """The cards form a V, in shares of the table. The win's card waits: see static/boot-taps.js."""
        by_rank = zip(*(self.piles[slot] for slot in FOUNDATIONS), strict=True)
        for index, sprite in enumerate(sprite for rank in by_rank for sprite in rank):
            sprite.style.setProperty("--celebration-side", -1 if index % 2 else 1)
            sprite.style.setProperty("--celebration-down", index // 2 / (len(DECK) - 1))
            sprite.motion = ""
            self._raise(sprite)
            sprite.restyle()
        js.document.body.classList.add("celebrating")

    def shake(self, grab: Grab) -> None:
        sprites = self.piles[grab.slot][grab.at :]
        for motion in ("", " refused"):
            for sprite in sprites:
                sprite.motion = motion
                sprite.restyle()
            self._settle_styles()

    def _deal_out(self, scene: Scene) -> None:
        self.layer.classList.add("instant")
        for sprite in self._sprites:
            sprite.go(scene.piles[STOCK].spots[0])
        self._settle_styles()
        places = (
            place
            for slot, view in scene.piles.items()
            for place in zip(self.piles[slot], view.spots, strict=True)
            if slot != STOCK
        )
        for order, (sprite, spot) in enumerate(places):
            sprite.go(spot, Pace(flight=USUAL_PACE.flight + order * _MS_BETWEEN_NEW))

    def _rearrange(self, changed: dict[Slot, PileView]) -> dict[Sprite, Pace]:
        """Hand each element that left a pile to the pile that its card came to, and set its pace."""
        loose: dict[Card, list[Sprite]] = {}
        for slot, view in changed.items():
            pile, kept = self.piles[slot], 0
            for sprite, card in zip(pile, view.stack.cards, strict=False):
                if sprite.card != card:
                    break
                kept += 1
            for sprite in pile[kept:]:
                loose.setdefault(sprite.card, []).append(sprite)
            del pile[kept:]
        dealt, sent_home = [], []
        for slot, view in changed.items():
            for card in view.stack.cards[len(self.piles[slot]) :]:
                sprite = loose[card].pop()
                self.piles[slot].append(sprite)
                self._rising.append(sprite)
                if slot in FOUNDATIONS:
                    sent_home.append(sprite)
                elif sprite.grab.slot == STOCK:
                    dealt.append(sprite)
        ranks = sorted({sprite.card.rank for sprite in sent_home})
        # Dealt cards all leave at once and land in turn, so that none seems to be at rest where it is not.
        paces = {
            sprite: Pace(flight=USUAL_PACE.flight + order * _MS_BETWEEN_DEALT)
            for order, sprite in enumerate(dealt[:10])
        }
        return paces | {
            sprite: Pace(wait=ranks.index(sprite.card.rank) * _MS_BETWEEN_RANKS) for sprite in sent_home
        }

    def _dress(self, slot: Slot, view: PileView, structure: list[str]) -> None:
        (cards, first_up, _), spots, study = view
        for at, sprite in enumerate(self.piles[slot]):
            is_up = at >= first_up
            sprite.show(sprite.card if is_up or study else None, self._face)
            state = f"card {face_classes(sprite.card)}" if is_up or study else "card back"
            sprite.name(is_up, is_up or study)
            if slot in IN_PLAY:
                state += " in-play"
            if at + 1 < len(cards) and spots[at] == spots[at + 1]:
                state += " buried"
            elif study and not is_up:
                state += " peeked"
            sprite.state = state + structure[at]

    def _raise(self, sprite: Sprite) -> None:
        self._height += 1
        sprite.style.zIndex = self._height

    def _settle_styles(self) -> None:
        """Make the browser apply what was written so far, so that what follows is animated from there."""
        self.layer.getBoundingClientRect()
        self.layer.classList.remove("instant")
