"""The New game panel: all that there is to play, each with its state, the likeliest first."""

import datetime
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from game.language import tr, tr_context, tr_count
from game.player.campaign import DEALS, Campaign
from game.player.daily import Days, deals_of
from game.player.game import Game
from game.player.graded_deals import BEGINNER, GRADES, numbers
from game.player.school.progress import Progress
from game.player.school.topics import Topic
from game.player.settings import RANDOM

from .. import commands as do
from ..campaign.chapters import chapter_name
from ..campaign.ranks import rank_name
from ..commands import Command, Do
from ..faces import icon
from ..markup import Child, Html, button, join, tag
from ..panel_parts import choices, file_button, ledger_entry, note
from ..school.titles import title
from ..school.words import stars
from ..words import duration, facts_line, grade_meaning, grade_name, hard_warning, label, move_count
from .calendar import deal_state, streak_words


class Row(Enum):
    """In their usual order."""

    NEW_DEAL = auto()
    DAILY = auto()
    CAMPAIGN = auto()
    PUZZLE = auto()
    LESSONS = auto()


class Situation(NamedTuple):
    today: datetime.date
    grade: str
    played: set[int]  # deals
    days: Days
    campaign: Campaign
    school: Progress
    mistakes_due: int
    is_newcomer: bool
    current: Game
    waiting: list[Game]
    can_restart: bool
    is_saving: bool

    @property
    def begun(self) -> set[str]:
        return origins_in_progress([self.current, *self.waiting])


class _Action(NamedTuple):
    label: str
    command: Command
    name: str | None = None  # for a screen reader, which may not have read the row's title


class _Row(NamedTuple):
    emblem: Html
    title: str
    state: str
    action: _Action | None
    links: tuple[tuple[str, Command], ...] = ()
    is_done: bool = False
    more: Child = None
    warning: str = ""


def origins_in_progress(games: list[Game]) -> set[str]:
    return {game.origin for game in games if game.in_progress}


def new_game_panel(situation: Situation, likeliest: Row) -> Html:
    rows = {
        Row.NEW_DEAL: [_new_deal(situation)],
        Row.DAILY: _daily(situation),
        Row.CAMPAIGN: [_campaign(situation.campaign)],
        Row.PUZZLE: [_puzzle(situation.school, situation.today)],
        Row.LESSONS: [_lessons(situation.school, situation.is_newcomer)],
    }
    first = rows.pop(likeliest)
    ordered = chain(first, _mistakes(situation.mistakes_due), *rows.values())
    return join(
        tag("ul", (_draw(row, row is first[0]) for row in ordered), class_="to-play"),
        _games_in_progress(situation),
        _open(),
    )


def _draw(row: _Row, is_first: bool) -> Html:
    action, look = row.action, "primary" if is_first else None
    links = [button(*link, class_="quiet link") for link in row.links]
    notes = (note(each) for each in (row.state, row.warning) if each)
    text = tag("h3", row.title), notes, tag("p", links, class_="links") if links else None
    return tag(
        "li",
        tag("span", row.emblem, class_="roundel done" if row.is_done else "roundel", aria_hidden="true"),
        tag("div", text, class_="text"),
        row.more,
        button(action.label, action.command, class_=look, aria_label=action.name) if action else None,
        class_="with-choices" if row.more else None,
    )


def _new_deal(situation: Situation) -> _Row:
    grade = situation.grade
    promise = tr("Not graded.") if grade == RANDOM else tr("Proven winnable, and new to you.")
    if grade != RANDOM and situation.played.issuperset(numbers(grade)):
        promise = tr("Proven winnable. You have tried them all, so any that you did not win come first.")
    options: dict[Command, str] = {do.ChooseGrade(each): grade_name(each) for each in (*GRADES, RANDOM)}
    deal = {
        BEGINNER: tr("Deal a beginner game"),
        "easy": tr("Deal an easy game"),
        "medium": tr("Deal a medium game"),
        "hard": tr("Deal a hard game"),
        "expert": tr("Deal an expert game"),
        RANDOM: tr("Deal a random game"),
    }[grade]
    grades = (
        choices(tr("Grade"), options, do.ChooseGrade(grade)),
        note(grade_meaning(grade), id="grade-meaning"),
    )
    return _Row(icon("new"), tr("A new deal"), promise, _Action(deal, do.DealNext()), more=grades)


def _daily(situation: Situation) -> list[_Row]:
    today, days, play = situation.today, situation.days, tr_context("a deal or a puzzle", "Play")
    (origin, deal), *challenges = deals_of(today).items()
    state, streak = deal_state(origin, days, situation.begun), streak_words(days.streak(today))
    usual = _Row(
        tag("b", today.day),
        tr("Today's deal"),
        facts_line(grade_name(deal.grade), state, streak),
        _Action(play, Do.TODAYS_DEAL, tr("Play today's deal")),
        ((tr("Calendar"), do.Calendar(today)),),
        bool(days.has_won(origin)),
    )
    return [usual] + [
        _Row(
            tag("b", "\N{BLACK STAR}"),
            tr("Today's challenge"),
            facts_line(grade_name(deal.grade), deal_state(origin, days, situation.begun)),
            _Action(play, Do.TODAYS_CHALLENGE, tr("Play the challenge")),
            is_done=bool(days.has_won(origin)),
            warning=hard_warning(deal.grade),
        )
        for origin, deal in challenges
    ]


def _campaign(campaign: Campaign) -> _Row:
    stage, won = campaign.next_stage, tr("{won} of {all} won", won=campaign.wins, all=len(DEALS))
    return _Row(
        icon("flag"),
        tr("Campaign"),
        facts_line(rank_name(campaign.rank) if campaign.rank else chapter_name(campaign.chapter), won),
        _Action(
            tr("Stage {stage}", stage=stage), do.PlayCampaign(stage), tr("Play stage {stage}", stage=stage)
        )
        if stage
        else None,
        ((tr("Map"), Do.CAMPAIGN),),
        stage is None,
        warning=hard_warning(DEALS[stage - 1].grade) if stage else "",
    )


def _puzzle(school: Progress, today: datetime.date) -> _Row:
    puzzle = school.daily(today)
    if puzzle.is_over:
        state = f"{tr('Solved')} {stars(puzzle)}" if puzzle.is_solved else tr("Answer seen")
    else:
        state = tr("Tried") if puzzle.had_miss else tr("One position, a few moves")
    action = _Action(tr_context("a deal or a puzzle", "Play"), Do.DAILY_PUZZLE, tr("Play the daily puzzle"))
    return _Row(
        icon("hint"),
        tr("Today's puzzle"),
        facts_line(state, streak_words(school.streak())),
        action,
        (),
        puzzle.is_solved,
    )


def _lessons(school: Progress, is_newcomer: bool) -> _Row:
    tutorial, everything = (tr("Tutorial"), Do.TUTORIAL), (tr("Lessons and puzzles"), Do.SCHOOL)
    topic, done = school.next_lesson(), len(Topic) - len(school.lessons_left())
    is_begun = topic and school.lesson_step(topic) is not None
    if is_newcomer and not (done or is_begun):
        return _Row(
            icon("guide"), tr("Lessons"), tr("Learn the rules by playing"), _Action(*tutorial), (everything,)
        )
    state = facts_line(tr("{done} of {all} done", done=done, all=len(Topic)), title(topic) if topic else "")
    action = (
        _Action(tr("Continue"), Do.NEXT_LESSON, tr("Continue the lesson"))
        if is_begun
        else _Action(tr("Start"), Do.NEXT_LESSON, tr("Start the next lesson"))
    )
    return _Row(
        icon("guide"), tr("Lessons"), state, action if topic else None, (everything, tutorial), not topic
    )


def _mistakes(due: int) -> list[_Row]:
    state = tr_count("{count} to put right", "{count} to put right", due)
    play = _Action(
        tr_context("a deal or a puzzle", "Play"), Do.NEXT_MISTAKE, tr("Play one of your own mistakes")
    )
    return [_Row(icon("undo"), tr("Your own mistakes"), state, play)] if due else []


def _games_in_progress(situation: Situation) -> Html | None:
    current = situation.current
    games = [current] * (current.in_progress and current.begun) + situation.waiting
    if not games:
        return None
    unsaved = (
        None
        if situation.is_saving
        else note(tr("Your game is not saved, and lasts only until this tab closes."))
    )
    entries = (_game(game, game is current, situation.can_restart) for game in games)
    return join(tag("h3", tr("Games in progress")), unsaved, tag("ul", entries, class_="ledger"))


def _game(game: Game, is_current: bool, can_restart: bool) -> Html:
    home = tr_count(
        "{count} card home", "{count} cards home", sum(map(sum, game.history.position.foundations))
    )
    facts = note(facts_line(home, move_count(len(game.history.moves)), duration(game.seconds)))
    play = button(tr("Resume"), do.Resume(game.id), aria_label=tr("Resume deal {deal}", deal=game.deal))
    if is_current and can_restart:
        play = button(tr("Restart"), Do.RESTART, aria_label=tr("Restart this deal"))
    name = tr("Give up deal {deal}", deal=game.deal)
    give_up = button(tr("Give up"), do.GiveUp(game.id), class_="quiet link", aria_label=name)
    return ledger_entry(
        game.deal, label(game), tr("On the table") if is_current else "", facts, (play, give_up)
    )


def _open() -> Html:
    text = tag(
        "textarea",
        id="game-text",
        rows=1,
        placeholder=tr("Number, link or moves"),
        aria_label=tr("Deal number, link or game text"),
        enterkeyhint="go",
        autocapitalize="off",
        autocomplete="off",
        spellcheck="false",
    )
    return join(
        tag("h3", tr("Open a deal")),
        tag(
            "form",
            text,
            tag("button", tr("Open"), type="submit"),
            file_button(tr("Choose a file"), do.Open, "open-file"),
            data_submit=do.name_of(do.Open),
            class_="opener",
        ),
        tag(
            "p",
            tr("You can also paste one, or drop a file, anywhere on the table."),
            class_="note with-mouse",
        ),
    )
