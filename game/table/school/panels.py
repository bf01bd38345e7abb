"""The panel of lessons and puzzles, and the one that shares the day's result."""

import datetime
from collections import Counter

from game.language import date_text, number, tr, tr_count
from game.player.school.mistakes import OwnMistakes
from game.player.school.progress import Progress, PuzzleTry
from game.player.school.puzzle_book import puzzles
from game.player.school.topics import Topic

from .. import commands as do
from ..commands import Do
from ..markup import Html, button, join, tag
from ..panel_parts import note, status_line
from . import notes, words
from .titles import lesson_name, title


def school_panel(progress: Progress, mistakes: OwnMistakes, today: datetime.date) -> Html:
    solved = Counter(puzzle.theme for puzzle in progress.solved())
    counts, left = Counter(puzzle.theme for puzzle in puzzles()), progress.lessons_left()
    figures = {
        tr("Your rating"): str(progress.rating()),
        tr("Puzzles solved"): number(solved.total()),
        tr("Lessons done"): tr("{done} of {all}", done=len(Topic) - len(left), all=len(Topic)),
    }
    due, later = len(mistakes.due()), mistakes.later()
    starts = {
        Do.NEXT_MISTAKE: tr_count("{count} mistake to try again", "{count} mistakes to try again", due)
        if due
        else "",
        Do.DAILY_PUZZLE: tr("Today's puzzle"),
        Do.NEXT_PUZZLE: tr("Next puzzle"),
    }
    first = Do.NEXT_MISTAKE if due else Do.NEXT_PUZZLE if progress.daily(today).is_over else Do.DAILY_PUZZLE
    waiting = tr_count(
        "{count} mistake from your games will come back on another day.",
        "{count} mistakes from your games will come back on another day.",
        later,
    )
    return join(
        tag(
            "dl",
            (tag("div", tag("dt", name), tag("dd", figures[name])) for name in figures),
            class_="figures three",
        ),
        _week(progress, today),
        tag(
            "div",
            (
                button(label, command, class_="primary" if command == first else None)
                for command, label in starts.items()
                if label
            ),
            class_="school-starts",
        ),
        tag(
            "ul",
            (_topic(each, progress, solved[each], counts[each]) for each in Topic),
            class_="topics",
        ),
        note(waiting) if later else None,
    )


def _week(progress: Progress, today: datetime.date) -> Html:
    """How each day's puzzle went, from Monday."""

    def entry(day: datetime.date) -> Html:
        try_ = progress.daily(day)
        result = notes.stars(try_), tag("span", words.how_it_went(try_), class_="visually-hidden")
        return tag(
            "li",
            tag("span", date_text(day, "short-weekday")),
            result if try_.is_over else tag("span", "\N{MIDDLE DOT}", aria_hidden="true"),
            aria_current="date" if day == today else None,
        )

    days = (today + datetime.timedelta(at - today.weekday()) for at in range(7))
    return tag("ol", map(entry, days), class_="puzzle-week", aria_label=tr("This week's puzzles"))


def _topic(topic: Topic, progress: Progress, solved: int, count: int) -> Html:
    is_learned, is_begun = progress.has("learned", topic), progress.lesson_step(topic) is not None
    lesson = tr("Lesson done") if is_learned else tr("Lesson begun") if is_begun else ""
    facts = tr("{solved} of {all} solved", solved=solved, all=count), lesson
    return tag(
        "li",
        tag("p", tag("b", title(topic)), " ", notes.aside(*facts)),
        button(tr("Lesson"), do.OpenLesson(topic), aria_label=lesson_name(topic)),
        button(tr("Puzzles"), do.NextPuzzleOn(topic), aria_label=tr("Puzzles: {title}", title=title(topic))),
        class_="learned" if is_learned else None,
    )


def share_panel(day: datetime.date, try_: PuzzleTry, link: str) -> Html:
    lines = (
        tr("Churchill Solitaire, puzzle of {date}", date=date_text(day)),
        f"{words.stars(try_)} {words.how_it_went(try_)}",
        link,
    )
    field = tag(
        "textarea", "\n".join(lines), id="share-result", rows=7, readonly=True, aria_label=tr("Your result")
    )
    copy = button(tr("Copy"), do.CopyField("share-result"), class_="primary")
    return join(
        tag(
            "section",
            note(tr("It shows no card and no move.")),
            tag("div", field, copy, class_="copyable"),
            class_="share puzzle-share",
        ),
        status_line(),
    )
