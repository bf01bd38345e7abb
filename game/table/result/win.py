"""The card that the Result region shows for a win."""

from collections.abc import Iterator

from game.language import date_text, number, tr, tr_count
from game.player.achievements import Achievements
from game.player.campaign import CHAPTERS, Stars, chapter_of, stages_of
from game.player.game import Game
from game.table import commands as do
from game.table.campaign.chapters import chapter_name, closing_words, star_row, stars_meaning
from game.table.campaign.map import map_detail
from game.table.campaign.ranks import rank_name, strap
from game.table.commands import Do, Offer
from game.table.markup import Html, join, tag
from game.table.panel_parts import note
from game.table.review.words import about_par
from game.table.status_bar import offer_buttons
from game.table.words import aids_of, duration, facts_line, grade_name, how_saved, move_count

_MOST_LINES = 3  # under the heading


def victory(
    result: Game, achieved: Achievements | None, par: str, comparison: Html | None, *onward: Offer
) -> Html:
    """`achieved` is None for practice."""
    heading, *others = [*(_achievements(result, achieved) if achieved else ())] or [
        tr("All 104 cards are home")
    ]
    return join(
        map_detail(achieved.campaign, achieved.chapter) if achieved and achieved.chapter else _laurel(result),
        tag("h2", tag("span", tr("Victory")), " ", heading),
        _ceremony(achieved) if achieved else None,
        tag("ul", (tag("li", line) for line in others[:_MOST_LINES]), class_="gains") if others else None,
        _how(result) if achieved else note(tr("Practice, so it is not counted in your record.")),
        tag("p", par, class_="par") if achieved else None,
        comparison,
        _actions(*onward, Offer(tr("Share"), Do.SHARE), Offer(tr("Review"), Do.REVIEW)),
    )


def their_win(game: Game) -> Html:
    moves = len(game.history.moves)
    return join(
        tag("h2", tr("Their game")),
        tag(
            "p",
            tr_count(
                "Whoever played it won in {count} move.", "Whoever played it won in {count} moves.", moves
            ),
        ),
        note(tr("It came with all its moves, so it is not in your record.")),
        _actions(
            Offer(tr("Watch it"), do.ReplayGame(game.id), primary=True),
            Offer(tr("Review"), Do.REVIEW),
            Offer(tr("Play this deal"), Do.RESTART),
        ),
    )


def _achievements(result: Game, achieved: Achievements) -> Iterator[str]:
    """The greatest first."""
    grade = grade_name(result.grade)
    if achieved.chapter and achieved.campaign.next_stage is None:
        yield tr("The campaign is won")
    elif achieved.chapter:
        yield tr("Chapter {number} of {all} complete", number=achieved.chapter, all=len(CHAPTERS))
    if achieved.is_first_win:
        yield tr("Your first win")
    if achieved.stage and not achieved.chapter:
        yield tr("Stage {stage} is won", stage=achieved.stage)
    if achieved.daily_streak > 1:
        yield tr_count("{count} day in a row", "{count} days in a row", achieved.daily_streak)
    if achieved.date:
        yield tr("{date} is won", date=date_text(achieved.date, "day"))
    if not achieved.is_first_win:
        if achieved.is_first_clean_win:
            yield tr("Your first clean win")
        if achieved.is_first_of_grade:
            yield tr("Your first {grade} win", grade=grade)
    if achieved.seconds_saved:
        yield tr("Your fastest {grade} win, by {time}", grade=grade, time=duration(achieved.seconds_saved))
    if achieved.moves_saved:
        yield tr_count(
            "Your shortest {grade} win, by {count} move",
            "Your shortest {grade} win, by {count} moves",
            achieved.moves_saved,
            grade=grade,
        )
    if achieved.streak > 1 and achieved.is_best_streak:
        yield tr_count(
            "{count} win in a row, your best run", "{count} wins in a row, your best run", achieved.streak
        )
    elif achieved.streak > 1:
        yield tr_count("{count} win in a row", "{count} wins in a row", achieved.streak)


def _ceremony(achieved: Achievements) -> Html:
    """What the win did for the campaign."""
    campaign, stage = achieved.campaign, achieved.stage
    words = promotion = None
    if achieved.chapter:
        words = tag("p", closing_words(achieved.chapter), class_="citation")
    elif stage:
        chapter = chapter_of(stage)
        won = tr("{won} of {all} won", won=number(campaign.wins_in(chapter)), all=len(stages_of(chapter)))
        words = note(facts_line(chapter_name(chapter), won))
    if achieved.is_promoted:
        promoted = tr("Promoted to {rank}", rank=rank_name(campaign.rank))
        promotion = tag("p", strap(campaign.rank), promoted, class_="promotion")
    meaning = stars_meaning(achieved.stars)
    stars = (
        tag(
            "p",
            star_row(achieved.stars),
            " ",
            tr("From an earlier game") if achieved.has_done_better else meaning,
        )
        if achieved.stars > Stars.TRIED
        else None
    )
    return join(words, promotion, None if achieved.chapter else stars)


def _how(result: Game) -> Html:
    """Only a clean win is remarked on. Why another was not is a tap away."""
    if result.is_clean:
        reason = tr(
            "The deal was new to you, you took no help, and you never changed a move after seeing a new card."
        )
    elif result.is_saved:
        reason = tr("It counts for a stage or a daily deal, but your record keeps the loss.")
    else:
        reason = tr("Not a clean win: it was won with {help}.", help=aids_of(result))
    line = facts_line(
        move_count(result.moves),
        duration(result.seconds),
        tr("Clean win") if result.is_clean else how_saved(result) if result.is_saved else "",
    )
    return tag("details", tag("summary", line), note(reason), note(about_par()), id="how-won")


def _laurel(result: Game) -> Html:
    leaves = [
        tag("path", d="M0 27q-7-9-15-5 5 7 15 5Zq-4 8-13 5 4-6 13-5Z", transform=f"rotate({turn})")
        for turn in range(4, 130, 24)
    ]
    star = tag(
        "path",
        d="M0-15 3.6-4.9 14.3-4.6 5.8 1.9 8.8 12.1 0 6.1-8.8 12.1-5.8 1.9-14.3-4.6-3.6-4.9Z",
        class_=None if result.is_clean else "hollow",
    )
    return tag(
        "svg",
        leaves,
        tag("g", leaves, transform="scale(-1 1)"),
        star,
        viewBox="-36 -32 72 68",
        class_="laurel",
        aria_hidden="true",
    )


def _actions(*offers: Offer) -> Html:
    return tag("div", offer_buttons(offers), class_="row")
