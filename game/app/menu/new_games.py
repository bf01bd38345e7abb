"""The commands that bring a game to the table, and the panels that offer them."""

import datetime

from game.app.handlers import handles
from game.engine import History, Refusal
from game.language import date_text, tr
from game.player.campaign import CHAPTERS, DEALS, Campaign, stage_played
from game.player.daily import Days, deals_of, is_open
from game.player.school.mistakes import OwnMistakes
from game.player.school.progress import Progress
from game.table import commands as do
from game.table.campaign.panel import campaign_panel
from game.table.commands import Do
from game.table.menu.calendar import calendar_panel
from game.table.menu.new_game import Row, Situation, new_game_panel, origins_in_progress
from game.table.view import Panel
from game.table.words import hard_warning

from ..play.own_game import OwnGame
from ..state import State


@handles(Do.NEW_GAME)
def new_game(state: State) -> None:
    player = state.player
    games, results = player.games, player.saved.results()
    waiting = games.waiting()
    situation = Situation(
        today=player.today(),
        grade=player.grade,
        played={each.deal for each in results} | {game.deal for game in (games.in_hand, *waiting)},
        days=Days(results),
        campaign=Campaign(results),
        school=Progress(player),
        mistakes_due=len(OwnMistakes(player).due()),
        is_newcomer=not (player.settings.tutorial_offered or results),
        current=games.in_hand,
        waiting=waiting,
        can_restart=state.is_offered(Do.RESTART),
        is_saving=player.is_saving,
    )
    state.panel = Panel(tr("New game"), new_game_panel(situation, _likeliest(situation)), Do.NEW_GAME)


def _likeliest(situation: Situation) -> Row:
    """What is new today in a habit of the player's, or else more of what they were playing."""
    today, game, days = situation.today, situation.current, situation.days
    is_at_it = game.origin.endswith(today.isoformat())
    if days.is_habit(today) and not (days.is_played(today) or is_at_it):
        return Row.DAILY
    if situation.school.streak() and not situation.school.daily(today).is_over:
        return Row.PUZZLE
    if stage_played(game.deal, game.history.profile.name, game.origin) and situation.campaign.next_stage:
        return Row.CAMPAIGN
    return Row.NEW_DEAL


@handles(do.ChooseGrade)
def choose_grade(state: State, grade: str) -> None:
    state.player.preferences.change(grade=grade)
    new_game(state)


@handles(do.DealNext)
def deal_next(state: State, grade: str) -> None:
    state.player.games.deal(grade)
    _show(state)


@handles(Do.RESTART, on=OwnGame)
def restart(state: State) -> None:
    state.referee.restart()
    state.show_new_game()


@handles(do.Resume)
def resume(state: State, id_: str) -> None:
    state.referee.resume(id_)
    state.show_new_game()


@handles(do.Calendar)
def calendar(state: State, date: datetime.date) -> None:
    player, today = state.player, state.player.today()
    begun = origins_in_progress([player.games.in_hand, *player.games.waiting()])
    body = calendar_panel(min(date, today), Days(player.saved.results()), begun, today)
    state.panel = Panel(tr("Daily deals"), body, do.Calendar(date))


@handles(do.PlayDaily)
def play_daily(state: State, date: datetime.date, is_reload: bool = False, which: int = -1) -> None:
    if not is_open(date, state.player.today()):
        raise Refusal(tr("That daily deal opens on {date}.", date=date_text(date)))
    origin, deal = list(deals_of(date).items())[which]
    _open(state, deal.number, origin, is_reload)


@handles(do.PlayGentle)
def play_gentle(state: State, date: datetime.date) -> None:
    play_daily(state, date, which=0)


@handles(Do.TODAYS_DEAL)
def play_todays_deal(state: State) -> None:
    play_gentle(state, state.player.today())


@handles(Do.TODAYS_CHALLENGE)
def play_todays_challenge(state: State) -> None:
    play_daily(state, state.player.today())


@handles(Do.CAMPAIGN)
def campaign(state: State) -> None:
    show_chapter(state, 0)


@handles(do.Chapter)
def show_chapter(state: State, chapter: int) -> None:
    progress = Campaign(state.player.saved.results())
    chapter = chapter if chapter in CHAPTERS else progress.chapter
    state.panel = Panel(tr("Campaign"), campaign_panel(progress, chapter), do.Chapter(chapter))


@handles(do.PlayCampaign)
def play_campaign(state: State, stage: int) -> None:
    _open(state, DEALS[stage - 1].number, f"campaign:{stage}")


def _open(state: State, number: int, origin: str, is_reload: bool = False) -> None:
    state.referee.open(History.replay(number), origin, is_reload)
    _show(state)


def _show(state: State) -> None:
    state.show_new_game()
    game = state.player.games.in_hand
    if not game.history.steps and (warning := hard_warning(game.grade)):
        state.say(warning)
