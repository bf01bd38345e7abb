"""The notices about saved games, in words, each with what can be done about it."""

from typing import assert_never

from game.language import sentences, tr
from game.player.notices import NOT_SAVED, Kind, Notice

from .. import commands as do
from ..commands import Do, Offer
from ..faces import icon
from ..markup import Html, button, tag
from .friends import challenge


def notice_markup(notice: Notice) -> Html:
    text, offers = _words(notice)
    return tag(
        "div",
        tag("p", text),
        tag(
            "div",
            (button(offer.label, offer.command) for offer in offers),
            button(icon("close"), do.Dismiss(notice.kind), class_="quiet icon", aria_label=tr("Dismiss")),
            class_="row",
        ),
        class_="notice unsaved" if notice.kind in NOT_SAVED else "notice",
    )


def _words(notice: Notice) -> tuple[str, list[Offer]]:
    export, room = Offer(tr("Export a backup"), Do.EXPORT_BACKUP), Offer(tr("Make room"), Do.BACKUP)
    deal, resume = notice.deal, Offer(tr("Resume"), do.Resume(notice.about))
    match notice.kind:
        case Kind.STORAGE_FULL:
            text = tr(
                "Your game is not being saved: this browser's storage is full. "
                "It lasts until you reload or close the page."
            )
            return text, [export, room]
        case Kind.STORAGE_BLOCKED:
            text = tr(
                "Your game is not being saved: this browser's storage is "
                "blocked. It lasts until you reload or close the page."
            )
            return text, [export]
        case Kind.STORAGE_LOW:
            return tr("This browser's storage is nearly full. Nothing is deleted unless you ask."), [
                export,
                room,
            ]
        case Kind.MAY_BE_CLEARED:
            text = tr(
                "This browser erases your games after a week without a visit. "
                "Install the game, or keep a backup."
            )
            return text, [export, Offer(tr("Install"), Do.INSTALL)]
        case Kind.DAMAGED:
            text = tr(
                "Some saved data was damaged and could not be read. It is set aside, and all else is kept."
            )
            return text, [Offer(tr("Download it"), Do.DOWNLOAD_DAMAGED)]
        case Kind.NEWER:
            text = tr(
                "Some saved data comes from a newer release, and is left "
                "untouched. Reload to update the game."
            )
            return sentences(text, notice.cause), [Offer(tr("Reload"), Do.RELOAD)]
        case Kind.KEPT:
            return tr("Your game of deal {deal} is kept.", deal=deal), [resume]
        case Kind.OTHER_TAB if notice.about:
            return tr("Another tab has changed the game. Your game of deal {deal} is kept.", deal=deal), [
                resume
            ]
        case Kind.OTHER_TAB:
            again = Offer(tr("Open deal {deal}", deal=deal), do.Open(str(deal)))
            return tr("Another tab has changed the game."), [again]
        case Kind.ENDED if notice.cause:
            return tr("Your last game of deal {deal} counts as a loss.", deal=deal), [resume]
        case Kind.ENDED:
            return tr("Your last game of deal {deal} is not counted.", deal=deal), [resume]
        case Kind.OTHER_VERSION:
            text = tr(
                "Deal {deal} was also played on somewhere else. The moves that you made here are kept.",
                deal=deal,
            )
            return text, [Offer(tr("Open them"), do.OtherVersion(notice.about))]
        case Kind.FRIEND:
            return challenge(notice.about, notice.cause), []
        case Kind.FAULT:
            text = tr("Something went wrong in the page, so the table was drawn again from your game.")
            return text, [Offer(tr("Reload"), Do.RELOAD), Offer(tr("Details"), Do.FAULT_DETAILS)]
        case _:
            assert_never(notice.kind)
