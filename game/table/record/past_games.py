"""The Record panel's frame, and its list of games."""

from game.analysis.report import Summary
from game.language import date_text, number, tr
from game.player.game import GIVEN_UP, UNFINISHED, Game, StoredReview

from .. import commands as do
from ..commands import Command, Do
from ..faces import icon
from ..markup import Child, Html, button, join, tag
from ..panel_parts import choices, ledger_entry, note, status_line
from ..review.words import opening, par_sentence
from ..view import Panel
from ..words import aids_of, duration, facts_line, how_saved, label, move_count

PAGE_SIZE = 8


def tabs(command: Command) -> Html:
    names: dict[Command, str] = {
        Do.RECORD: tr("Statistics"),
        do.PastGames(0): tr("Past games"),
        Do.BACKUP: tr("Backup"),
    }
    return choices(
        tr("Part of the record"), names, do.PastGames(0) if isinstance(command, do.PastGames) else command
    )


def record_panel(command: Command, content: Html | None) -> Panel:
    return Panel(
        tr("Record"), join(tabs(command), tag("div", content, class_="tab-content"), status_line()), command
    )


def working(above: Html | None) -> Html:
    words = tr("One moment…")
    return join(above, tag("div", note(words), tag("progress", aria_label=words), class_="tab-content"))


def work_left(done: int, total: int, halt: str) -> Html:
    """`halt` is "stopped" or "failed" if the work is not going on."""
    words = {
        "": tr(
            "The careful players are playing these deals: {done} of {total} done.", done=done, total=total
        ),
        "stopped": tr("Stopped, with {done} of {total} deals done.", done=done, total=total),
        "failed": tr("The careful players could not play these deals just now."),
    }[halt]
    name = {"": tr("Stop"), "stopped": tr("Go on"), "failed": tr("Try again")}[halt]
    bar = tag("progress", value=done, max=total, aria_label=words)
    return tag(
        "div", note(words), bar, button(name, Do.STOP_OR_GO_ON, id="stop-or-go-on"), class_="work-left"
    )


def nothing_yet(headline: str, detail: str) -> Html:
    return tag("div", tag("p", headline, class_="headline"), note(detail), class_="nothing-yet centred")


def games_tab(entries: dict[Game, int], first: int, total: int, work: Html | None) -> Html:
    """One page of the games, each with how many other versions it has."""
    if not entries:
        return nothing_yet(tr("No games yet"), tr("Each game is kept here, to resume, replay or review."))
    page, last = first // PAGE_SIZE, (total - 1) // PAGE_SIZE
    span = tr(
        "{first} to {last} of {total}",
        first=number(first + 1),
        last=number(first + len(entries)),
        total=number(total),
    )
    pager = tag(
        "div",
        _turn("latest-games", [icon("back")] * 2, tr("Latest games"), 0, page) if last > 2 else None,
        _turn("later-games", icon("back"), tr("Later games"), max(page - 1, 0), page),
        note(span, role="status"),
        _turn("earlier-games", icon("on"), tr("Earlier games"), min(page + 1, last), page),
        _turn("earliest-games", [icon("on")] * 2, tr("Earliest games"), last, page) if last > 2 else None,
        class_="pager",
    )
    rows = (game_entry(game, _actions(game), _more(game, others)) for game, others in entries.items())
    return join(pager if last else None, tag("ul", rows, class_="ledger past"), work)


def game_entry(game: Game, actions: Child = None, more: Child = None) -> Html:
    tone = "ending won" if game.is_win and game.counts else "ending"
    facts = (
        tag("p", _ending(game), class_=tone),
        note(facts_line(move_count(game.moves), duration(game.seconds))),
    )
    # Until a game has ended, its par would be help.
    verdict = (
        note(verdict_sentence(game.review, is_win=game.is_win))
        if game.counts and game.review.par_played
        else None
    )
    return ledger_entry(
        game.deal, label(game), date_text(game.date, "short"), facts, actions, (verdict, more)
    )


def verdict_sentence(kept: StoredReview, theirs: bool = False, is_win: bool = False) -> str:
    """Par, after the verdict on a loss. Another release may know more verdicts."""
    for verdict in ("cards", "both", "you"):
        if kept.verdict == verdict and not is_win:
            return opening(Summary(kept.par_won, kept.par_played, verdict, None), theirs)
    return par_sentence(kept.par_won, kept.par_played, is_win)


def _turn(id_: str, arrow: Child, name: str, page: int, shown: int) -> Html:
    disabled = "true" if page == shown else None
    return button(
        arrow, do.PastGames(page), id=id_, class_="quiet icon", aria_label=name, aria_disabled=disabled
    )


def _actions(game: Game) -> list[Html]:
    id_, slots, found = game.id, {"deal": game.deal, "date": date_text(game.date, "short")}, []
    is_being_saved = game.has_left_its_loss and not game.won
    if game.has_moves and (game.outcome in (UNFINISHED, GIVEN_UP) or is_being_saved):
        found.append(
            button(tr("Resume"), do.Resume(id_), aria_label=tr("Resume deal {deal} of {date}", **slots))
        )
    elif game.has_moves:
        found.append(
            button(tr("Replay"), do.ReplayGame(id_), aria_label=tr("Replay deal {deal} of {date}", **slots))
        )
    if game.has_moves and not game.has_ended:
        found.append(button(tr("Give up"), do.GiveUp(id_), aria_label=tr("Give up deal {deal}", **slots)))
    elif game.has_moves:
        review = do.ReviewGame(game.loss().id if game.has_left_its_loss else id_)
        found.append(button(tr("Review"), review, aria_label=tr("Review deal {deal} of {date}", **slots)))
    name = tr("Delete deal {deal} of {date}", **slots)
    return [*found, button(icon("bin"), do.DeleteGame(id_), class_="quiet icon", aria_label=name, title=name)]


def _more(game: Game, other_versions: int) -> list[Html]:
    """The review of a saved game is of its loss, so that of its win is here."""
    links: list[tuple[str, Command]] = [(tr("Review the win"), do.ReviewGame(game.id))] * (
        game.has_left_its_loss and game.won
    )
    links += [
        (tr("Open its other version"), do.OtherVersion(f"{game.id} {at}")) for at in range(other_versions)
    ]
    return [button(*each, class_="quiet link") for each in links]


def _ending(game: Game) -> str:
    if not game.has_ended:
        return tr("Unfinished") if game.begun else tr("Not started")
    if game.is_practice:
        return tr("Won in practice: not counted") if game.won else tr("Practice: not counted")
    if game.is_saved:
        return how_saved(game)
    if not game.won:
        return tr("Given up") if game.outcome == GIVEN_UP else tr("Lost")
    return tr("Won with {help}", help=aids_of(game)) if game.aids else tr("Clean win")
