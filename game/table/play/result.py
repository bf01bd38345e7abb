"""The Result of a game that has no useful move left."""

from collections.abc import Sequence

from game.language import sentences, tr, tr_count
from game.player.attempt import Attempt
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


def loss(game: Attempt, verdict: str, can_save: bool, comparison: Html | None, onward: Offer) -> Html:
    home = sum(map(sum, game.history.position.foundations))
    review = Offer(tr("Review"), Do.REVIEW, primary=True)
    if game.begun:
        first = [review, *([rescue_offer()] if can_save else [])]
        share = [] if game.is_practice else [Offer(tr("Share"), Do.SHARE)]
        then = [Offer(tr("Restart"), Do.RESTART), *share, onward._replace(primary=False)]
    else:
        first, then = [review, Offer(tr("Play this deal"), Do.RESTART)], []
    lead = tr_count(
        "{home} of 104 cards home, after {count} move.",
        "{home} of 104 cards home, after {count} moves.",
        len(game.history.moves),
        home=home,
    )
    return join(
        tag("h2", tr("No way through") if game.begun else tr("Their game")),
        tag("p", verdict, class_="sentence") if verdict else None,
        tag("div", offer_buttons(first), class_="row"),
        tag("div", offer_buttons(then), class_="row") if then else None,
        comparison,
        tag("p", sentences(lead, _how_it_counts(game)), class_="note"),
    )


def _how_it_counts(game: Attempt) -> str:
    if game.result and game.result.won:
        return tr("Your win of this deal stands.")
    if game.is_practice:
        return tr("It does not count in your record.")
    return tr("It counts as a loss, unless you go back and play on.")
