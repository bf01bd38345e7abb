"""The campaign's chapters. Each is a place on a map of no real country."""

from game.language import tr, tr_context
from game.player.campaign import Stars

from ..markup import Html, tag


def chapter_names() -> tuple[str, ...]:
    return (
        tr_context("chapter", "Harbour"),
        tr_context("chapter", "The Narrows"),
        tr_context("chapter", "Lightship"),
        tr_context("chapter", "Open Water"),
        tr_context("chapter", "Landfall"),
        tr_context("chapter", "The Dunes"),
        tr_context("chapter", "Salt Marsh"),
        tr_context("chapter", "Causeway"),
        tr_context("chapter", "The Junction"),
        tr_context("chapter", "The Bridge"),
        tr_context("chapter", "Airfield"),
        tr_context("chapter", "The Forest"),
        tr_context("chapter", "Viaduct"),
        tr_context("chapter", "The Lake"),
        tr_context("chapter", "Foothills"),
        tr_context("chapter", "The Gorge"),
        tr_context("chapter", "Snow Line"),
        tr_context("chapter", "The Pass"),
        tr_context("chapter", "Long Ridge"),
        tr_context("chapter", "The Beacon"),
    )


def chapter_name(chapter: int) -> str:
    return chapter_names()[chapter - 1]


def chapter_title(chapter: int) -> str:
    return tr("Chapter {number}: {name}", number=chapter, name=chapter_name(chapter))


def closing_words(chapter: int) -> str:
    """Read out in the map room as the chapter's pin goes in."""
    return (
        tr("The last ship has cleared the harbour, and your first pin is in the map."),
        tr("Rocks to either side, and not a plate scratched."),
        tr("The lightship dips its flag as you pass. Ahead there is only sea."),
        tr("Days without a landmark, and your reckoning was true."),
        tr("Everyone is ashore. The easy sailing is over."),
        tr("The sand shifted under every step, and still you found the track."),
        tr("Through the marsh, with dry boots."),
        tr("Across the causeway before the tide turned."),
        tr("Every line is clear, and every train is on time."),
        tr("The bridge is yours, and half the map lies behind you."),
        tr("The fog has lifted, and every aircraft is home."),
        tr("No path, no view, and no wrong turning that you could not put right."),
        tr("Over the valley, one arch at a time."),
        tr("The far shore at last, with the mountains in its water."),
        tr("The road ends here. The rest is on foot."),
        tr("There was one way through, and you found it."),
        tr("The last trees are below you."),
        tr("The pass is open. In the map room, someone has sent out for more pins."),
        tr("A long way, with a drop on either hand. One summit remains."),
        tr("The beacon is lit, and can be seen from the harbour."),
    )[chapter - 1]


def stars_meaning(stars: Stars) -> str:
    return (
        tr("Tried"),
        tr("Won"),
        tr("Won at a later try, with no help and no going back"),
        tr("Clean win at the first try"),
    )[stars]


def star_row(stars: Stars) -> Html:
    """For the eye alone: say what they mean beside them."""
    missing = tag("span", "\N{WHITE STAR}" * (max(Stars) - stars))
    return tag("span", "\N{BLACK STAR}" * stars, missing, class_="stars", aria_hidden="true")
