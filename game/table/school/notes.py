"""What the tutorial, a lesson or a puzzle adds to the table: notes beside it, and marks on its cards."""

from game.analysis.goals import Goal
from game.engine import Position
from game.engine.moves import DEVIL
from game.language import number, tr, tr_count
from game.player.school.progress import PuzzleTry

from ..commands import Do
from ..markup import Child, Html, button, tag
from ..slots import COLUMNS, Grab, stack
from . import words


def notes(caption: Child, headline: str, *lines: Child) -> Html:
    """It can take the focus, since it may have to scroll."""
    return tag(
        "div",
        tag("p", caption, class_="caption"),
        tag("h2", headline, class_="headline"),
        (tag("p", each) for each in lines if each),
        id="exercise",
        tabindex=0,
    )


def pips(done: int, count: int) -> Html:
    """How far the player is through a few steps."""
    dots = (tag("i", class_="done" if at < done else "now" if at == done else None) for at in range(count))
    name = tr("Step {step} of {steps}", step=min(done + 1, count), steps=count)
    return tag("span", dots, class_="step-marks", role="img", aria_label=name)


def aside(*facts: str) -> Html:
    return tag("span", ((tag("span", each), " ") for each in facts if each), class_="note facts")


def rating(now: int, change: int | None) -> str:
    """`change` is None for a try that is not rated."""
    if not change:
        return tr("Not rated") if change is None else tr("Your rating: {rating}", rating=now)
    signed = ("+" if change > 0 else "\N{MINUS SIGN}") + number(abs(change))
    return tr("Your rating: {rating} ({change})", rating=now, change=signed)


def stars(try_: PuzzleTry) -> Html:
    return tag("span", words.stars(try_), class_="stars", aria_hidden="true")


def streak(days: int) -> str:
    return tr_count("{count} day in a row", "{count} days in a row", days) if days > 1 else ""


def daily_result(try_: PuzzleTry, days: int) -> Html:
    said = tag("span", stars(try_), " ", words.how_it_went(try_), " ", aside(streak(days)))
    return tag("span", said, button(tr("Share"), Do.SHARE_PUZZLE), class_="daily-result")


def goal_cards(goal: Goal, position: Position) -> frozenset[Grab]:
    """The cards that a goal is about. Either twin will do for one that is to go home, so both are given."""
    if goal.is_reached(position):
        return frozenset()
    if goal.kind == "devil":
        first = len(goal.start.devil) - goal.number
        return frozenset(Grab(DEVIL, at) for at in range(first, len(position.devil)))
    if goal.kind == "home":
        piles = {slot: stack(position, slot) for slot in (*COLUMNS, DEVIL)}
        return frozenset(
            Grab(slot, at)
            for slot, pile in piles.items()
            for at in range(pile.first_up, len(pile.cards))
            if pile.cards[at] == goal.card
        )
    if goal.kind in ("turn", "empty"):
        slot = COLUMNS[goal.number - 1]
        cards, first_up, _ = stack(position, slot)
        return frozenset(
            Grab(slot, at) for at in ([first_up - 1] if goal.kind == "turn" else range(len(cards)))
        )
    return frozenset()
