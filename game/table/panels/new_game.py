"""The New game panel: one obvious button, and every other way to a game beneath it."""

import datetime

from game.player import campaign, daily_deal
from game.player.attempt import Attempt
from game.player.graded_deals import GRADES, numbers
from game.player.notices import duration
from game.player.result import month_name
from game.player.settings import RANDOM
from game.player.statistics import Statistics

from ..markup import Child, Html, button, join, tag
from ..speech import counted
from .campaign import open_stages
from .library_parts import choices, file_button, ledger_entry, note


def new_game_panel(
    grade: str, current: Attempt, in_progress: list[Attempt], statistics: Statistics, today: datetime.date
) -> Html:
    played = {result.deal for result in statistics.results}
    played |= {game.history.deal for game in (current, *in_progress)}
    return join(
        _next_deal(grade, current, played),
        tag("div", _daily(statistics, today), _campaign(statistics), class_="dossiers"),
        _in_progress(in_progress),
        _open(),
    )


def _next_deal(grade: str, current: Attempt, played: set[int]) -> Html:
    options = {each: each.title() for each in (*GRADES, RANDOM)}
    if grade == RANDOM:
        promise = "Any shuffle: it may not be winnable."
    elif played.issuperset(numbers(grade)):
        promise = "Proven winnable. You have tried them all, so any that you did not win come first."
    else:
        promise = "Proven winnable, and new to you."
    at_stake = current.in_progress and current.begun
    if at_stake and current.history.position.legal_moves():
        promise += " Your game is kept."
    deal = button(f"Deal {'an' if grade[0] == 'e' else 'a'} {grade} game", "deal-next", class_="primary")
    restart = tag(
        "div", button("Restart this deal", "restart"), note("Counts as a loss.") if at_stake else None
    )
    return tag(
        "div",
        choices("Grade", options, grade, "choose-grade"),
        tag(
            "div",
            tag("div", deal, note(promise)),
            restart if current.history.steps else None,
            class_="dealing",
        ),
        class_="stack",
    )


def _daily(statistics: Statistics, today: datetime.date) -> Html:
    streak, won = statistics.daily_streak(today), statistics.days().get(today.isoformat())
    return _dossier(
        "Daily deal",
        f"{today.day} {month_name(today.month)}",
        ["Won" if won else daily_deal(today).grade.title(), f" · streak {streak}" if streak else None],
        button("Play again" if won else "Play today's", "play-daily", today.isoformat()),
        button("Calendar", "daily", class_="quiet link"),
    )


def _campaign(statistics: Statistics) -> Html:
    stages = statistics.stages()
    wins, ahead = sum(stages.values()), open_stages(stages)
    return _dossier(
        "Campaign",
        campaign.rank_for(wins).name,
        f"{wins} of {len(campaign.DEALS)} won",
        button(f"Play stage {ahead[0]}", "play-campaign", ahead[0]) if ahead else None,
        button("Map", "campaign", class_="quiet link"),
    )


def _dossier(title: str, headline: str, detail: Child, *actions: Child) -> Html:
    return tag(
        "section",
        tag("h3", title),
        tag("p", headline, class_="headline"),
        note(detail),
        tag("div", actions, class_="row"),
        class_="dossier",
    )


def _in_progress(games: list[Attempt]) -> Html | None:
    if not games:
        return None
    return join(tag("h3", "Games in progress"), tag("ul", map(_game_in_progress, games), class_="ledger"))


def _game_in_progress(game: Attempt) -> Html:
    deal, home = game.history.deal, sum(map(sum, game.history.position.foundations))
    facts = (
        note(f"{counted(home, 'card')} home"),
        note(f"{counted(len(game.history.moves), 'move')} · {duration(game.seconds)}"),
    )
    actions = (
        button("Resume", "resume", game.id, aria_label=f"Resume deal {deal}"),
        button("Give up", "give-up", game.id, class_="quiet link", aria_label=f"Give up deal {deal}"),
    )
    return ledger_entry(deal, game.label, "", facts, actions)


def _open() -> Html:
    text = tag(
        "textarea",
        id="game-text",
        rows=1,
        placeholder="Number, link or record",
        aria_label="Deal number, link or record",
        enterkeyhint="go",
        autocapitalize="off",
        autocomplete="off",
        spellcheck="false",
    )
    return join(
        tag("h3", "Open a deal"),
        tag(
            "form",
            text,
            tag("button", "Open", type="submit"),
            file_button("Choose a file", "open-file"),
            data_submit="open-text",
            class_="opener",
        ),
        tag("p", "You can also paste one, or drop a file, anywhere on the table.", class_="note with-mouse"),
    )
