"""The picture of the table that static/preview.js draws before Python is up. It holds no hidden card."""

import json

from .layout import Geometry
from .scene import Scene
from .slots import COLUMNS, SLOTS


def preview(scene: Scene, geometry: Geometry, look: str, link: str) -> str:
    """Each card's name ("" if face down), its drop and its strip in card widths, and its classes."""
    width = geometry.card_width or 1  # A page in a hidden frame has no size.
    piles = {}
    for slot in SLOTS:
        (cards, first_up, _), spots, _ = scene.piles[slot]
        drawn = [
            (
                str(card) if at >= first_up else "",
                round((spot.y - spots[0].y) / width, 3),
                round(spot.strip / width, 3),
                classes,
            )
            for at, (card, spot, classes) in enumerate(zip(cards, spots, scene.structure(slot), strict=True))
        ]
        piles[slot] = drawn if slot in COLUMNS or slot == "D" else drawn[-1:]
    return json.dumps(
        {"format": 1, "look": look + scene.look, "link": link, "piles": piles}, separators=(",", ":")
    )
