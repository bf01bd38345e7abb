"""What a win achieved, and what to play next."""

from collections import Counter

from game.app.referee import counted
from game.language import tr
from game.player.achievements import Achievements
from game.player.campaign import Campaign, stage_played
from game.player.daily import Days, date_of, deals_of
from game.player.game import Game
from game.player.graded_deals import BEGINNER, GRADES
from game.player.player import Player
from game.player.school.progress import Progress
from game.player.school.topics import TUTORIAL_DEAL
from game.player.settings import RANDOM
from game.table import commands as do
from game.table.commands import Do, Offer
from game.table.markup import Html
from game.table.result.win import victory
from game.table.school.titles import lesson_for, lesson_name
from game.table.words import grade_name

# A step up follows so many wins in the latest games of a grade, and a step down a run of losses.
_WINS, _OF_GAMES, _LOSSES = 3, 6, 3


def win_card(player: Player, game: Game, comparison: Html | None, par: str) -> Html:
    """`comparison` is the table of a friend's result. `par` is empty until the worker has found it."""
    achieved = Achievements(game, counted(player), player.today()) if game.counts else None
    return victory(game, achieved, par, comparison, *next_offers(player, game))


def next_offers(player: Player, game: Game) -> list[Offer]:
    """More of the same, and beside it a step up or down if the latest games call for one."""
    usual = _more_of_the_same(player, game)
    steps = _steps_up(player, game) if game.history.position.is_won else _steps_down(player, game)
    days, today = Days(player.saved.results()), player.today()
    if game.date < today and days.is_habit(today) and not days.is_played(today):
        steps = [Offer(tr("New daily deal"), Do.TODAYS_DEAL)]  # The Result has waited overnight.
    return [usual._replace(primary=True), *[step for step in steps if step.command != usual.command][:1]]


def _more_of_the_same(player: Player, game: Game) -> Offer:
    """The campaign, what is new today, or a grade."""
    results, today = player.saved.results(), player.today()
    days, chosen = Days(results), player.grade
    daily = Offer(tr("Next: today's deal"), Do.TODAYS_DEAL)
    if game.deal == TUTORIAL_DEAL:
        chosen = player.settings.grade or BEGINNER
    elif stage := stage_played(game.deal, game.history.profile.name, game.origin):
        if others := [each for each in Campaign(results).open_stages if each != stage]:
            stage = next((each for each in others if each > stage), others[0])
            return Offer(tr("Next: stage {stage}", stage=stage), do.PlayCampaign(stage))
    elif date_of(game.origin):
        if not days.is_won(today) and game.origin != next(iter(deals_of(today))):
            return daily
        if not Progress(player).daily(today).is_over:
            return Offer(tr("Next: today's puzzle"), Do.DAILY_PUZZLE)
    elif not game.grade and chosen != RANDOM and not days.is_played(today):
        return daily
    grade = game.grade if game.grade and not game.origin else chosen
    return Offer(tr("Next: a new {grade} deal", grade=grade_name(grade)), do.DealNext(grade))


def _steps_up(player: Player, game: Game) -> list[Offer]:
    """The campaign opens with the kindest Easy deals, so it is the step from Beginner until it is begun."""
    latest = [each for each in counted(player) if each.grade == game.grade][-_OF_GAMES:]
    if game.origin or game.grade not in GRADES[:-1] or sum(each.is_win for each in latest) < _WINS:
        return []
    if game.grade == BEGINNER and not Campaign(player.saved.results()).stars:
        return [Offer(tr("Try the campaign"), Do.CAMPAIGN)]
    return [_try_grade(GRADES[GRADES.index(game.grade) + 1])]


def _steps_down(player: Player, game: Game) -> list[Offer]:
    """The best first: the grade below, the lesson for the player's habit, and the next lesson."""
    latest, school = counted(player)[-_OF_GAMES:], Progress(player)
    if game.deal != TUTORIAL_DEAL and sum(not each.is_win for each in latest[-_LOSSES:]) < _LOSSES:
        return []
    habits = Counter(lesson_for(each.review.habit) for each in latest if each.review.habit)
    topics = [*(topic for topic, _ in habits.most_common()), school.next_lesson()]
    lessons = [
        Offer(lesson_name(each), do.OpenLesson(each)) for each in topics if each in school.lessons_left()
    ]
    # After a daily or a stage, the step is to no higher a grade than the player's own.
    own = player.grade if game.origin else ""
    below = GRADES[: GRADES.index(game.grade)] if game.grade else ()
    return [*map(_try_grade, [own] if own in below else below[-1:]), *lessons]


def _try_grade(grade: str) -> Offer:
    return Offer(tr("Try a new {grade} deal", grade=grade_name(grade)), do.DealNext(grade))
