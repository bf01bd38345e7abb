"""A card as markup outside the table."""

from game.engine import Card
from game.engine.cards import RANKS

from .markup import Html, tag


def face_classes(card: Card) -> str:
    rank, suit = RANKS[card.rank - 1], card.suit
    return f"rank-{rank} suit-{suit}"


def face(template: str, card: Card) -> str:
    """The page's template of a face, filled in."""
    return template.replace("{rank}", RANKS[card.rank - 1]).replace("{suit}", card.suit)


def small_face(card: Card) -> Html:
    """Just the index, for a card that is still to be dealt."""
    rank, suit = RANKS[card.rank - 1], card.suit
    return tag(
        "svg",
        tag("use", href=f"#rank-{rank}"),
        tag("use", href=f"#suit-{suit}", class_="suit"),
        viewBox="0 0 86 40",
        class_=f"coming {face_classes(card)}",
        role="img",
        aria_label=card.name,
    )


def icon(name: str) -> Html:
    return tag("svg", tag("use", href=f"#icon-{name}"), class_="glyph", aria_hidden="true")
