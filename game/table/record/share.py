"""The Share panel: one thing to copy, with the other links and the game's text folded away."""

import datetime
from contextlib import suppress

from game.engine import History, Refusal
from game.engine.link import SharedResult, result_link, write_link
from game.engine.record import write_record
from game.language import tr, tr_count
from game.player.game import Game

from .. import commands as do
from ..commands import Do
from ..markup import Html, button, join, tag
from ..panel_parts import note, status_line
from ..words import duration, label
from .friends import shared


def share_panel(game: Game, shown: History, address: str, par: str) -> Html:
    """With no address, as in a file on disk, each link is only its part from the `#` on."""
    link = write_link(game.history.at(0), address)
    names = tr("Link to this deal"), tr("Copy the link to this deal")
    ways = [_way("deal", tr("This deal"), tr("The same cards, from the start."), link, *names)]
    if game.counts and game.moves:
        names = tr("Link to your result"), tr("Copy the link to your result")
        text = _result(game, address, par)
        ways.insert(0, _way("result", tr("Your result"), tr("It shows no card and no move."), text, *names))
    try:
        ways += _with_moves(game.history, shown, address)
    except Refusal as too_long:
        ways.append(note(str(too_long)))
    return join(
        None if address else note(tr("This copy has no web address. A friend pastes these into their own.")),
        ways[0],
        tag("details", tag("summary", tr("More ways to share")), ways[1:], id="more-ways", class_="fold"),
        status_line(),
    )


def _result(game: Game, address: str, par: str) -> str:
    figures, title = shared(game), tr("Churchill Solitaire, deal {deal}", deal=game.deal)
    with suppress(ValueError):  # Only a daily deal's origin ends in a date.
        figures = figures._replace(daily=datetime.date.fromisoformat(game.origin.partition(":")[2]))
    filled = figures.cards_home * 8 // 104
    lines = (
        f"{title} ({label(game)})" if label(game) else title,
        "\N{BLACK SQUARE}" * filled + "\N{WHITE SQUARE}" * (8 - filled) + " " + _how_it_went(figures),
        par,
        tr("Can you do better? {link}", link=result_link(game.history, figures, address)),
    )
    return "\n".join(filter(None, lines))


def _how_it_went(figures: SharedResult) -> str:
    if not figures.is_won:
        return tr("I lost with {home} of 104 cards home.", home=figures.cards_home)
    moves, time = figures.moves, duration(figures.seconds)
    if figures.play == "clean":
        return tr_count(
            "I won in {count} move and {time}, with no help.",
            "I won in {count} moves and {time}, with no help.",
            moves,
            time=time,
        )
    return tr_count(
        "I won in {count} move and {time}, with help.",
        "I won in {count} moves and {time}, with help.",
        moves,
        time=time,
    )


def _with_moves(history: History, shown: History, address: str) -> list[Html]:
    position = _way(
        "position",
        tr("This position"),
        tr("The table as it stands, with the moves that led to it."),
        write_link(shown, address),
        tr("Link to this position"),
        tr("Copy the link to this position"),
    )
    text = _way(
        "record",
        tr("Game text"),
        tr("Every move, as plain text."),
        write_record(history),
        tr("Game text"),
        tr("Copy the game text"),
        button(tr("Download"), Do.DOWNLOAD_RECORD, aria_label=tr("Download the game text")),
    )
    return [position, text] if shown.place and not shown.position.is_won else [text]


def _way(
    name: str, title: str, detail: str, text: str, field_name: str, button_name: str, *more: Html
) -> Html:
    """The style sheet makes the field as tall as its text, by laying `data-text` under it."""
    field = tag("textarea", text, id=f"share-{name}", rows=1, readonly=True, aria_label=field_name)
    copy = button(tr("Copy"), do.CopyField(f"share-{name}"), aria_label=button_name)
    box, buttons = tag("div", field, class_="whole", data_text=text), tag("div", copy, more, class_="row")
    return tag("section", tag("h3", title), note(detail), box, buttons, class_="share")
