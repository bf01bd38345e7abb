"""The Record panel: statistics, past games and the backup, a tab each."""

import datetime
from collections.abc import Container, Sequence

from game.player.graded_deals import GRADES
from game.player.notices import duration
from game.player.result import HINT, LEFT, PEEK, RETRY, UNDO, Result, month_name
from game.player.statistics import Statistics, Tally

from ..faces import icon
from ..markup import Child, Html, button, join, tag
from ..speech import counted
from .chart import chart
from .library_parts import choices, ledger_entry, note

PAGE_SIZE = 8
_TABS = {"statistics": "Statistics", "games": "Past games", "backup": "Backup"}
_AID_WORDS = {UNDO: "undo", HINT: "hints", PEEK: "a peek", RETRY: "a retry"}


def record_panel(tab: str, content: Html) -> Html:
    return join(choices("Part of the record", _TABS, tab, "record"), tag("div", content, class_="sheet"))


def statistics_tab(statistics: Statistics, today: datetime.date) -> Html:
    total = statistics.tally()
    if not total.games:
        return _nothing_yet(
            "No games on record yet", "A game is counted once you win it, restart it or give it up."
        )
    figures = {
        "Games": f"{total.games:,}",
        f"Wins · {100 * total.wins // total.games}%": f"{total.wins:,}",
        "Clean wins": f"{total.clean_wins:,}",
        "Streak": f"{total.streak:,}",
    }
    tallies = {grade.title() or "Other": statistics.tally(grade) for grade in (*GRADES, "")}
    heads = "Grade", "Games", "Wins", "Clean", "Best streak", "Best time", "Fewest moves"
    return join(
        tag("dl", (tag("div", tag("dt", k), tag("dd", v)) for k, v in figures.items()), class_="figures"),
        chart(statistics.over_time(today)),
        tag(
            "table",
            tag("thead", tag("tr", (tag("th", head, scope="col") for head in heads))),
            tag("tbody", (_row(name, tally) for name, tally in tallies.items() if tally.games)),
            tag("tfoot", _row("All", total)),
            class_="grades",
            aria_label="By grade",
        ),
        note("A clean win has no undo, hint or peek at hidden cards, and is no retry of a recent deal."),
    )


def page_of(results: Sequence[Result], page: int) -> list[Result]:
    """The results on a page of the list. Page 0 has the latest."""
    return list(results[::-1][page * PAGE_SIZE : (page + 1) * PAGE_SIZE])


def games_tab(statistics: Statistics, page: int, replayable: Container[str]) -> Html:
    total, shown = len(statistics.results), page_of(statistics.results, page)
    if not shown:
        return _nothing_yet("No past games yet", "Each game that ends is kept here, to replay or review.")
    games = (_game(result, result.id in replayable) for result in shown)
    first, last_page = page * PAGE_SIZE + 1, (total - 1) // PAGE_SIZE
    pager = tag(
        "div",
        _turn([icon("back")] * 2, "Latest games", 0, page > 0) if last_page > 2 else None,
        _turn(icon("back"), "Later games", page - 1, page > 0),
        note(f"{first:,} to {first + len(shown) - 1:,} of {total:,}", role="status"),
        _turn(icon("on"), "Earlier games", page + 1, page < last_page),
        _turn([icon("on")] * 2, "Earliest games", last_page, page < last_page) if last_page > 2 else None,
        class_="pager",
    )
    return join(pager if last_page else None, tag("ul", games, class_="ledger past"))


def _nothing_yet(headline: str, detail: str) -> Html:
    return tag("div", tag("p", headline, class_="headline"), note(detail), class_="nothing-yet centred")


def _row(name: str, tally: Tally) -> Html:
    counts = (f"{number:,}" for number in (tally.games, tally.wins, tally.clean_wins, tally.best_streak))
    bests = ("-", "-") if tally.best_time is None else (duration(tally.best_time), tally.fewest_moves)
    return tag("tr", tag("th", name, scope="row"), (tag("td", cell) for cell in (*counts, *bests)))


def _turn(arrow: Child, name: str, page: int, possible: bool) -> Html:
    return button(
        arrow,
        "past-games",
        page,
        id=name.lower().replace(" ", "-"),
        class_="quiet icon",
        aria_label=name,
        aria_disabled=None if possible else "true",
    )


def _game(result: Result, replayable: bool) -> Html:
    year, month, day = map(int, result.date.split("-"))
    when = f"{day} {month_name(month)[:3]} {year}"
    verbs = ("Resume" if result.outcome == LEFT else "Replay", "Review") if replayable else ()
    commands = {"Resume": "resume", "Replay": "replay-game", "Review": "review-game"}
    facts = (
        tag("p", _ending(result), class_="ending won" if result.won and result.counts else "ending"),
        note(f"{counted(result.moves, 'move')} · {duration(result.seconds)}"),
    )
    actions = (
        button(v, commands[v], result.id, aria_label=f"{v} deal {result.deal} of {when}") for v in verbs
    )
    return ledger_entry(result.deal, result.label, when, facts, actions)


def _ending(result: Result) -> str:
    if not result.counts:
        return f"{'Won' if result.won else 'Played'} from a given position: not counted"
    if not result.won:
        return "Left unfinished" if result.outcome == LEFT else "Lost"
    if result.is_clean:
        return "Clean win"
    return "Won with " + ", ".join(words for aid, words in _AID_WORDS.items() if aid in result.aids)
