"""A result as it is shared, and a friend's beside the player's own."""

from game.engine.link import SharedResult, link_fields, read_result
from game.language import number, sentences, tr, tr_count
from game.player.game import Game

from ..markup import Html, tag
from ..words import duration


def shared(game: Game) -> SharedResult:
    """A lost game is shared as it was lost, if the player has since gone back in it."""
    is_clean = not (game.aids or game.is_saved)
    if game.has_left_its_loss and not game.won:
        game = game.loss()
    return SharedResult(game.moves, int(game.seconds), game.cards_home, "clean" if is_clean else "helped")


def challenge(their_link: str, own_link: str) -> str:
    """For a result link that has just been opened. `own_link` is of the player's best try, if any."""
    theirs, own = (read_result(link_fields(link)) for link in (their_link, own_link))
    assert theirs
    if theirs.is_won:
        claim = tr_count(
            "Your friend says they won this deal in {count} move and {time}.",
            "Your friend says they won this deal in {count} moves and {time}.",
            theirs.moves,
            time=duration(theirs.seconds),
        )
    else:
        claim = tr(
            "Your friend says they lost this deal with {home} of 104 cards home.", home=theirs.cards_home
        )
    if not own:
        then = tr("Play it, and see the two side by side.")
    elif own.is_won:
        then = tr_count(
            "Your best try won in {count} move and {time}.",
            "Your best try won in {count} moves and {time}.",
            own.moves,
            time=duration(own.seconds),
        )
    else:
        then = tr("Your best try got {home} of 104 cards home.", home=own.cards_home)
    return sentences(claim, then)


def side_by_side(own: SharedResult, theirs: SharedResult, is_best_try: bool) -> Html:
    def column(figures: SharedResult) -> tuple[str, ...]:
        outcome = tr("Won") if figures.is_won else tr("{home} of 104 home", home=figures.cards_home)
        help_ = {"clean": tr("None"), "helped": tr("Some"), None: tr("Not said")}[figures.play]
        return outcome, number(figures.moves), duration(figures.seconds), help_

    heads = tr("Your best try") if is_best_try else tr("You"), tr("Your friend")
    rows = zip((tr("Result"), tr("Moves"), tr("Time"), tr("Help")), column(own), column(theirs), strict=True)
    return tag(
        "table",
        tag("thead", tag("tr", tag("td"), (tag("th", head, scope="col") for head in heads))),
        tag(
            "tbody",
            (tag("tr", tag("th", name, scope="row"), tag("td", a), tag("td", b)) for name, a, b in rows),
        ),
        class_="versus",
        aria_label=tr("You and your friend"),
    )
