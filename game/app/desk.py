"""Everything round the table, as values that the page copies into place."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from game.player.notices import duration
from game.player.session import Session
from game.table.faces import icon
from game.table.markup import Html, button, join, tag
from game.table.speech import counted

from .messages import Message, Offer
from .midend import App
from .viewer import Viewer

if TYPE_CHECKING:
    from .oracle import Oracle

_VERDICT_WORDS = {"winnable": "winnable", "lost": "lost", "unknown": "not known", "pending": "checking"}
# Each verdict has its own height as well as its own colour.
_BAR_HEIGHTS = {"winnable": 10, "unknown": 6, "lost": 3, "pending": 1}


class Controls(NamedTuple):
    """The viewer's timeline."""

    first: int
    place: int
    last: int
    playing: bool
    words: str
    bars: Html


class Desk(NamedTuple):
    deal: Html
    moves: str
    clock: str
    message: Message
    offers: Html
    notices: Html
    victory: Html
    saving: bool
    can_undo: bool
    can_redo: bool
    can_hint: bool
    can_finish: bool
    progress: float | None
    controls: Controls | None
    arrow_warns: bool
    outcome: str


def desk_of(app: App, oracle: Oracle | None) -> Desk:
    session, history, message = app.session, app.history, app.message
    controls = _controls(app.aside) if isinstance(app.aside, Viewer) else None
    in_play = not app.aside
    return Desk(
        deal=join(
            tag("b", f"Deal {history.deal}"),
            " ",
            tag("span", session.attempt.label, " ") if in_play and session.attempt.label else None,
            tag("span", history.profile.name, title="Rules profile"),
        ),
        moves=counted(_move_count(session), "move") if session.settings.show_moves and in_play else "",
        clock=clock(app),
        message=message,
        offers=join(map(_offer, message.offers), _standing_offers(app, oracle) if in_play else None),
        notices=join(_notice(notice.key, notice.text, notice.action) for notice in session.notices),
        victory=_victory(session) if in_play and app.outcome == "won" else Html(),
        saving=session.saving,
        can_undo=controls.place > controls.first if controls else in_play and history.can_undo,
        can_redo=history.can_redo,
        can_hint=in_play and app.outcome != "won",
        can_finish=bool(app.finishing),
        progress=oracle.progress if oracle and oracle.is_awaited else None,
        controls=controls,
        arrow_warns=isinstance(app.aside, Viewer) and app.aside.points_at_loss,
        outcome=app.outcome,
    )


def clock(app: App) -> str:
    return duration(app.session.attempt.seconds) if app.session.settings.show_timer and not app.aside else ""


def _move_count(session: Session) -> int:
    return sum(map(len, session.history.steps[: session.history.place]))


def _offer(offer: Offer) -> Html:
    return button(offer.label, offer.command, class_="primary" if offer.primary else None)


def _standing_offers(app: App, oracle: Oracle | None) -> list[Html]:
    settings, offers = app.session.settings, list[Html]()
    if app.outcome == "won" or app.message.offers:
        return offers
    if settings.live_verdict and oracle:
        verdict, words = oracle.live_verdict()
        seeing = tag("span", "Seeing hidden cards: ", class_="visually-hidden")
        offers.append(
            tag("span", icon("eye"), seeing, words, class_=f"verdict {verdict}", title="Sees hidden cards")
        )
        if verdict == "lost" and app.history.can_undo:
            offers.append(button("Take me back", "take-back"))
    if settings.study and app.position.stock:
        offers.append(button((icon("eye"), "Coming deals"), "coming-deals"))
    if not (settings.tutorial_offered or offers or app.finishing):
        offers.append(button("Tutorial", "tutorial", title="Learn the game in two minutes"))
        offers.append(button(icon("close"), "no-tutorial", class_="quiet icon", aria_label="No thanks"))
    return offers


def _notice(key: str, text: str, action: tuple[str, str] | None) -> Html:
    return tag(
        "div",
        tag("p", text),
        button(*action) if action else None,
        button(icon("close"), "dismiss", key, class_="quiet icon", aria_label="Dismiss"),
        class_="notice",
    )


def _victory(session: Session) -> Html:
    attempt = session.attempt
    is_clean = attempt.result and not attempt.aids
    return join(
        tag("h2", "Victory"),
        tag("p", f"{counted(_move_count(session), 'move')} in {duration(attempt.seconds)}"),
        tag("p", "A clean win: all your own work.", class_="note") if is_clean else None,
        tag(
            "div",
            button("Another deal", "deal-next", class_="primary"),
            button("Share", "share"),
            button("Review", "review"),
            class_="row",
        ),
    )


def _controls(viewer: Viewer) -> Controls:
    place, verdicts = viewer.history.place, viewer.verdicts
    words = f"{place - viewer.first} of {viewer.last - viewer.first}"
    if verdicts:
        words += f": {_VERDICT_WORDS[verdicts[place]]}"
    return Controls(viewer.first, place, viewer.last, viewer.playing, words, _bars(verdicts or ("unknown",)))


def _bars(verdicts: tuple[str, ...]) -> Html:
    bars, start = [], 0
    for verdict, same in groupby(verdicts):
        width, height = len(list(same)), _BAR_HEIGHTS[verdict]
        bars.append(tag("rect", x=start, y=5 - height / 2, width=width, height=height, class_=verdict))
        start += width
    # The slider's ends are the middles of the first and the last bar.
    view = f"0.5 0 {start - 1} 10" if start > 1 else "0 0 1 10"
    return tag("svg", bars, viewBox=view, preserveAspectRatio="none", aria_hidden="true")
