"""The New game panel: all that there is to play, each with its state, the likeliest first."""

import datetime
from enum import Enum, auto
from typing import NamedTuple

from game.language import tr, tr_context, tr_count
from game.player.attempt import Attempt
from game.player.campaign import DEALS, Campaign
from game.player.daily import Days, daily_deal, gentle_deal
from game.player.graded_deals import BEGINNER, GRADES, numbers
from game.player.school.overview import Overview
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
from ..words import duration, facts_line, grade_meaning, grade_name, label, move_count
from .calendar import deal_state, streak_words


class Choice(Enum):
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
    school: Overview
    is_newcomer: bool
    current: Attempt
    waiting: list[Attempt]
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


def origins_in_progress(games: list[Attempt]) -> set[str]:
    return {game.origin for game in games if game.in_progress}


def new_game_panel(situation: Situation, likeliest: Choice) -> Html:
    rows = {
        Choice.NEW_DEAL: _new_deal(situation),
        Choice.DAILY: _daily(situation),
        Choice.CAMPAIGN: _campaign(situation.campaign),
        Choice.PUZZLE: _puzzle(situation.school),
        Choice.LESSONS: _lessons(situation.school, situation.is_newcomer),
    }
    first = rows.pop(likeliest)
    ordered = filter(None, (first, _mistakes(situation.school), *rows.values()))
    return join(
        tag("ul", (_draw(row, row is first) for row in ordered), class_="to-play"),
        _games_in_progress(situation),
        _open(),
    )


def _draw(row: _Row, is_first: bool) -> Html:
    action, look = row.action, "primary" if is_first else None
    links = [button(*link, class_="quiet link") for link in row.links]
    text = tag("h3", row.title), note(row.state), tag("p", links, class_="links") if links else None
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


def _daily(situation: Situation) -> _Row:
    today, days = situation.today, situation.days
    state = deal_state(f"daily:{today}", days, situation.begun)
    if days.is_won(today) and not days.has_won(f"daily:{today}"):
        state = tr("Gentler deal won")
    gentler = [(tr("Gentler deal"), do.PlayGentle(today))] if gentle_deal(today) else []
    return _Row(
        tag("b", today.day),
        tr("Today's deal"),
        facts_line(
            grade_name(daily_deal(today).grade),
            state,
            streak_words(days.streak(today)),
        ),
        _Action(tr_context("a deal or a puzzle", "Play"), do.PlayDaily(today), tr("Play today's deal")),
        (*gentler, (tr("Calendar"), do.Calendar(today))),
        days.is_won(today),
    )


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
    )


def _puzzle(school: Overview) -> _Row:
    puzzle = school.puzzle
    if puzzle.is_over:
        state = f"{tr('Solved')} {stars(puzzle)}" if puzzle.is_solved else tr("Answer seen")
    else:
        state = tr("Tried") if puzzle.had_miss else tr("One position, a few moves")
    action = _Action(tr_context("a deal or a puzzle", "Play"), Do.DAILY_PUZZLE, tr("Play the daily puzzle"))
    return _Row(
        icon("hint"),
        tr("Today's puzzle"),
        facts_line(state, streak_words(school.streak)),
        action,
        (),
        puzzle.is_solved,
    )


def _lessons(school: Overview, is_newcomer: bool) -> _Row:
    tutorial, everything = (tr("Tutorial"), Do.TUTORIAL), (tr("Lessons and puzzles"), Do.SCHOOL)
    if is_newcomer:
        return _Row(
            icon("guide"), tr("Lessons"), tr("Learn the rules by playing"), _Action(*tutorial), (everything,)
        )
    done = tr("{done} of {all} done", done=school.lessons_done, all=school.lessons_total)
    state = facts_line(done, title(school.next_lesson) if school.next_lesson else "")
    action = _Action(tr("Start"), Do.NEXT_LESSON, tr("Start the next lesson")) if school.next_lesson else None
    return _Row(icon("guide"), tr("Lessons"), state, action, (everything, tutorial), action is None)


def _mistakes(school: Overview) -> _Row | None:
    if not school.mistakes_due:
        return None
    state = tr_count("{count} to put right", "{count} to put right", school.mistakes_due)
    return _Row(
        icon("undo"),
        tr("Your own mistakes"),
        state,
        _Action(
            tr_context("a deal or a puzzle", "Play"), Do.NEXT_MISTAKE, tr("Play one of your own mistakes")
        ),
    )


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


def _game(game: Attempt, is_current: bool, can_restart: bool) -> Html:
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
