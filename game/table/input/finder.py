"""The card finder: where a card is and what it could go on, or what a Devil's card is waiting for."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from game.engine import Card, Position
from game.engine.moves import DEVIL
from game.language import sentences, tr, tr_context, tr_count

from ..slots import COLUMNS, FOUNDATIONS, SLOTS, Grab, Slot, showing
from ..speech import slot_name


class Finds(NamedTuple):
    sought: dict[Grab, Card]
    parents: dict[Grab, Card]
    words: str
    held: Grab | None = None


def _listed(finds: dict[Grab, Card]) -> str:
    places = (f"{card.name}, {slot_name(grab.slot)}" for grab, card in finds.items())
    return "; ".join(places) or tr_context("cards", "none")


def find(position: Position, sought: Collection[Card], goes_to: Collection[Slot] = SLOTS) -> Finds:
    """`goes_to` is where such a card may be put at all."""
    seen = showing(position)
    found = {grab: card for grab, card in seen.items() if card in sought}
    parents = {
        grab: card
        for grab, card in seen.items()
        if grab.slot in goes_to and any(_could_go_on(position, each, card, grab.slot) for each in sought)
    }
    words = tr("Showing: {cards}. Could go on: {places}.", cards=_listed(found), places=_listed(parents))
    return Finds(found, parents, words)


def awaited(position: Position, at: int) -> Finds:
    """What must go home before a Devil's card can. Only what is face up counts, so this is no help."""
    card, held, seen = position.devil[at], Grab(DEVIL, at), showing(position)
    # Each of its suit that goes first takes the nearest foundation, and the cards on the way there.
    heights, gap, needed = sorted(position.heights(card.suit), reverse=True), [], Counter[Card]()
    for each in (each for each in position.devil[at:][::-1] if each.suit == card.suit):
        height = max((height for height in heights if height < each.rank), default=None)
        if height is None:
            return Finds(
                {}, {}, tr("Neither foundation will have room for the {card}.", card=card.name), held
            )
        heights[heights.index(height)] = each.rank
        gap = [Card(rank, card.suit) for rank in range(height + 1, each.rank)]
        needed.update(gap)
    found = {grab: each for grab, each in seen.items() if grab.slot in COLUMNS and each in gap}
    before = {Grab(DEVIL, place): each for place, each in enumerate(position.devil) if place > at}
    missing = needed - Counter(found.values())
    unseen = sum(each in missing and _is_hidden(position, each) for each in gap)
    return Finds(found, before, _waiting_words(card, gap, unseen, len(before)), held)


def _is_hidden(position: Position, card: Card) -> bool:
    """Whether a copy is still face down, as anyone can tell by counting those that are not."""
    in_play = [*position.devil, *(each for column in position.columns for each in column.up)]
    return in_play.count(card) + sum(height >= card.rank for height in position.heights(card.suit)) < 2


def _waiting_words(card: Card, gap: list[Card], unseen: int, before: int) -> str:
    first = tr_count("{count} Devil's card must go first.", "{count} Devil's cards must go first.", before)
    if not gap:
        return first if before else tr("The {card} can go home now.", card=card.name)
    if len(gap) == 1:
        waits = tr("The {card} is waiting for the {needed}.", card=card.name, needed=gap[0].name)
    else:
        ends = {"lowest": gap[0].name, "highest": gap[-1].name}
        waits = tr("The {card} is waiting for the {lowest} up to the {highest}.", card=card.name, **ends)
    count = tr("Still unseen: {unseen} of {all}.", unseen=unseen, all=len(gap))
    return sentences(
        waits, first if before else "", count if unseen else tr("Nothing that it needs is hidden.")
    )


def _could_go_on(position: Position, card: Card, parent: Card, slot: str) -> bool:
    if slot in FOUNDATIONS:
        return parent == Card(card.rank - 1, card.suit)
    return slot in COLUMNS and position.profile.builds_on(card, parent)
