"""The whole table as a plain list, for a screen reader's own ways of moving through text."""

from game.engine import Position

from ..markup import Html, tag
from ..slots import SLOTS
from ..speech import slot_contents, slot_name


def table_in_words_panel(position: Position) -> Html:
    items = (tag("li", tag("b", slot_name(slot)), f": {slot_contents(position, slot)}.") for slot in SLOTS)
    return tag("div", tag("ul", items), class_="prose")
