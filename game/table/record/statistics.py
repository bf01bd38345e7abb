"""The Statistics tab: how many the player wins, how that compares, and whether they are getting better."""

from collections.abc import Sequence
from typing import get_args

from game.analysis.report import Habit
from game.language import number, percent, sentences, tr, tr_count
from game.player.game import Game
from game.player.graded_deals import GRADES
from game.player.record.statistics import FEWEST_FOR_A_TREND, Tally, commonest_habit, par_of, tally, trend

from ..markup import Child, Html, join, tag
from ..panel_parts import note
from ..review.words import about_par, habit_name
from ..school.titles import lesson_button
from ..words import duration, grade_name
from .past_games import nothing_yet


def statistics_tab(games: Sequence[Game], compared: Sequence[Game], work_left: Html | None) -> Html:
    """`compared` are the games that are set against par. While some lack it, there is `work_left`."""
    if not games:
        return nothing_yet(
            tr("No games yet"), tr("A game is counted once it is won, lost or left for another.")
        )
    won = sum(game.is_clean for game in compared)
    return join(
        _question(tr("How many do you win?"), _wins(tally(games)), _by_grade(games)),
        _question(
            tr("How does that compare?"),
            _against_par(compared, won, work_left),
            data_won=won,
            data_played=len(compared),
        ),
        _question(tr("Are you getting better?"), _trend(compared, bool(work_left)), _habit(compared)),
    )


def _question(title: str, *answer: Child, **attributes: int) -> Html:
    return tag("section", tag("h3", title), answer, class_="question stack", **attributes)


def _wins(total: Tally) -> Html:
    # Only all reads as 100%, and only none as 0%.
    share = min(max(round(100 * total.wins / total.games), total.wins > 0), 100 - (total.wins < total.games))
    won = tr_count(
        "You have won {wins} of {count} game ({share}).",
        "You have won {wins} of {count} games ({share}).",
        total.games,
        wins=number(total.wins),
        share=percent(share / 100),
    )
    saved = tr_count(
        "{count} game that you lost and then saved counts as lost.",
        "{count} games that you lost and then saved count as lost.",
        total.saved,
    )
    unfinished = tr_count(
        "{count} game that you left counts as not won, until you finish it from Past games.",
        "{count} games that you left count as not won, until you finish them from Past games.",
        total.unfinished,
    )
    run = tr(
        "Wins in a row: {now} now, and {best} at best.",
        now=number(total.streak),
        best=number(total.best_streak),
    )
    asides = {saved: total.saved, unfinished: total.unfinished, run: total.best_streak > 1}
    shown = [text for text, applies in asides.items() if applies]
    return join(tag("p", won, class_="headline"), note(sentences(*shown)) if shown else None)


def _by_grade(games: Sequence[Game]) -> Html | None:
    def row(name: str, each: Tally) -> Html:
        won = tr("{done} of {total}", done=number(each.wins), total=number(each.games))
        best = "-" if each.best_time is None else duration(each.best_time)
        return tag("tr", tag("th", name, scope="row"), tag("td", won), tag("td", best))

    tallies = {grade: tally([game for game in games if game.grade == grade]) for grade in (*GRADES, "")}
    rows = [row(grade_name(grade) or tr("Other"), each) for grade, each in tallies.items() if each.games]
    head = tag("tr", (tag("th", name, scope="col") for name in (tr("Grade"), tr("Wins"), tr("Best time"))))
    table = tag("table", tag("thead", head), tag("tbody", rows), class_="grades", aria_label=tr("By grade"))
    return table if len(rows) > 1 else None


def _against_par(games: Sequence[Game], won: int, work_left: Html | None) -> Html:
    if not games:
        return tag("p", tr("Only deals that are new to you are compared, and there is none yet."))
    own = tr_count(
        "Of {count} deal that was new to you, you won {wins} cleanly.",
        "Of the last {count} deals that were new to you, you won {wins} cleanly.",
        len(games),
        wins=number(won),
    )
    clean = tr("A win is clean if you took no help, and never changed a move after seeing a new card.")
    if work_left:
        return join(tag("p", own), work_left, note(clean))
    expected = sum(map(par_of, games))
    bars = _bar(tr("You"), won, len(games), 0), _bar(tr("Careful players"), expected, len(games), 1)
    return join(tag("p", own), tag("dl", bars, class_="against-par"), note(sentences(clean, about_par())))


def _bar(name: str, wins: float, games: int, decimals: int) -> tuple[Html, Html]:
    bar = tag("svg", tag("rect", width=f"{wins / games:.0%}", height="100%"), aria_hidden="true")
    return tag("dt", name), tag("dd", bar, number(wins, decimals=decimals))


def _trend(games: Sequence[Game], lacks_par: bool) -> Html:
    found = "unknown" if lacks_par and len(games) >= FEWEST_FOR_A_TREND else trend(games)
    words = {
        "better": tr("Yes: lately you have gained on the careful players."),
        "worse": tr("Lately you have lost ground to the careful players."),
        "level": tr("So far there is no change that luck could not explain."),
        "unknown": tr("That will show once the careful players have played your deals."),
        "": tr_count(
            "It is too soon to say: that takes {count} more new deal.",
            "It is too soon to say: that takes {count} more new deals.",
            max(FEWEST_FOR_A_TREND - len(games), 0),
        ),
    }
    return tag("p", words[found], class_=f"trend {found}")


def _habit(games: Sequence[Game]) -> Html | None:
    stored, count = commonest_habit(games) or ("", 0)
    for habit in get_args(Habit):
        if habit == stored:
            said = tr_count(
                "A habit, seen in {count} game: {habit}.",
                "A habit, seen in {count} games: {habit}.",
                count,
                habit=habit_name(habit),
            )
            return tag("p", said, " ", lesson_button(habit))
    return None  # There is none, or it is a later release's.
