"""The Result of a game that has no useful move left."""

from collections.abc import Sequence

from game.language import sentences, tr
from game.table.commands import Do, Offer
from game.table.markup import Html, button, join, tag
from game.table.panel_parts import note
from game.table.status_bar import offer_buttons


def rescue_offer() -> Offer:
    return Offer(tr("Go back to where it could be saved"), Do.RESCUE)


def no_verdict_yet(has_failed: bool) -> str:
    if has_failed:
        return tr("Whether it was the cards or you could not be worked out just now.")
    return tr("Working out whether it was the cards or you…")


def loss_panel(
    is_own: bool,
    verdict: str,
    blocked: str,
    expected: str,
    offers: Sequence[Offer],
    comparison: Html | None,
    footnote: str = "",
) -> Html:
    """The first offer is the thing to do. The others are drawn as links."""
    first, *others = offers
    links = [button(label, command, class_="quiet") for label, command, _ in others]
    return join(
        tag("h2", tr("No way through") if is_own else tr("Their game")),
        tag("p", blocked) if blocked else None,
        tag("p", sentences(verdict, expected), class_="sentence") if verdict or expected else None,
        tag("div", offer_buttons([first._replace(primary=True)]), links, class_="row"),
        comparison,
        note(footnote) if footnote else None,
    )
