"""The lessons' titles, and which lesson treats which habit. A review needs these, and no lesson's text."""

from game.language import tr
from game.player.school.topics import Topic

from .. import commands as do
from ..markup import Html, button

_LESSON_FOR = {
    "devil-blocked": Topic.DEVIL,
    "missed-devil": Topic.DEVIL,
    "devils-place": Topic.TWIN,
    "home-too-soon": Topic.HOLD,
    "missed-home": Topic.DIG,
    "covered-card": Topic.DIG,
    "early-deal": Topic.DIG,
    "missed-turn": Topic.TURN,
    "wrong-place": Topic.TURN,
    "missed-empty": Topic.COLUMN,
    "wrong-king": Topic.COLUMN,
    "early-king-run": Topic.KING,
}


def title(topic: Topic) -> str:
    return {
        Topic.DIG: tr("Dig out the low cards"),
        Topic.HOLD: tr("Do not send it home yet"),
        Topic.DEVIL: tr("Free the Devil's card"),
        Topic.TWIN: tr("Which twin goes home"),
        Topic.TURN: tr("Turn up a card"),
        Topic.COLUMN: tr("Empty a column"),
        Topic.KING: tr("Make a King run"),
        Topic.ENDING: tr("Win with every card face up"),
    }[topic]


def lesson_name(topic: Topic) -> str:
    return tr("Lesson: {title}", title=title(topic))


def lesson_for(habit: str | None) -> Topic | None:
    return _LESSON_FOR.get(habit or "")


def lesson_button(habit: str | None) -> Html | None:
    """A button that opens the habit's lesson, if it has one."""
    topic = lesson_for(habit)
    return button(lesson_name(topic), do.OpenLesson(topic), class_="link") if topic else None
