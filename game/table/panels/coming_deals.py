"""Study mode's view of the stock."""

from game.engine import Position
from game.engine.moves import DEAL

from ..faces import small_face
from ..markup import Html, join, tag
from ..slots import COLUMNS


def coming_deals_panel(position: Position) -> Html:
    rows = []
    while position.stock:
        dealt = dict(zip(map(str, position.next_deal()), map(small_face, position.stock), strict=False))
        rows.append(tag("tr", (tag("td", dealt.get(slot)) for slot in COLUMNS)))
        position = position.play(DEAL)
    head = tag("tr", (tag("th", slot, scope="col") for slot in COLUMNS))
    return join(
        tag("p", "One row a deal, the next one first, while the same columns are skipped.", class_="note"),
        tag("table", tag("thead", head), tag("tbody", rows), class_="deals"),
    )
