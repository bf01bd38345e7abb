"""One message at a time: which notice is shown, when it goes, and which offer stands meanwhile."""

from game.app.handlers import handles
from game.language import tr
from game.player.daily import Days
from game.player.notices import NOT_SAVED, PASSING, Kind, Notice
from game.table.commands import Calendar, Do, Offer, name_of
from game.table.markup import Html
from game.table.status_bar import invitation
from game.table.view import NOTHING, Message

from .state import State

# Whoever plays this many moves with an offer in sight has passed it over.
_MOVES_TO_PASS_OVER = 5
_DAILY_OFFERED = "daily-offered"
_DATED_PANELS = Do.NEW_GAME, Do.SCHOOL, Do.RECORD, name_of(Calendar)  # drawn again at midnight


class Messages:
    def __init__(self, state: State) -> None:
        self.state = state
        self._seen: Notice | None = None
        self._offer: Offer | None = None  # as last shown
        self._moves_with_offer = 0
        self._today = state.player.today()
        self._daily: tuple[object, bool] = None, False

    def update(self, has_moved: bool) -> None:
        player, panel = self.state.player, self.state.panel
        seen, is_playing = self._seen, self.state.shown is self.state.own_game
        if has_moved and seen and seen is player.board.get(Kind.FAULT):
            player.dismiss(seen.kind)
        if has_moved and is_playing and self._offer:
            self._moves_with_offer += 1
            if self._moves_with_offer >= _MOVES_TO_PASS_OVER:
                self._retire(self._offer)
        self._offer, last_day, self._today = None, self._today, player.today()
        if last_day != self._today and panel and name_of(panel.command) in _DATED_PANELS:
            self.state.redraw_panel()

    def choose(self, message: Message) -> tuple[Notice | None, Message]:
        """The notice to show, if any, and what is left for the status line."""
        state, notices = self.state, self.state.player.notices()
        is_free = state.shown is state.own_game and not (state.here.feedback or message.offers)
        notice = next((each for each in notices if each.kind in NOT_SAVED), None)
        notice = notice or next((each for each in notices if each.kind == Kind.FAULT), None)
        if notice is None and is_free and notices:
            notice = ([each for each in notices if each.kind in PASSING] or notices)[-1]
            if notice.kind == Kind.KEPT and message.text:
                notice = None  # The message is about this game, and the way back to that one is beside it.
            elif notice.kind in PASSING:
                message = Message()
        self._seen = notice
        return notice, message

    def invitation(self) -> Html:
        """What is on offer while nothing else is."""
        player, today = self.state.player, self.state.player.today()
        game = player.games.in_hand
        if self._seen:
            return NOTHING
        if self._is_new_daily():
            self._offer = Offer(tr("New daily deal"), Do.TODAYS_DEAL)
            return invitation(self._offer, Do.NO_DAILY)
        if player.settings.tutorial_offered:
            return NOTHING
        self._offer = Offer(tr("Tutorial"), Do.TUTORIAL)
        if game.begun and not game.id.startswith(today.isoformat().replace("-", "")):
            self._retire(self._offer)  # It was passed over on an earlier day.
            return NOTHING
        return invitation(self._offer, Do.NO_TUTORIAL)

    @property
    def is_inviting(self) -> bool:
        return self._offer is not None

    def _is_new_daily(self) -> bool:
        """Whether the player has lately played a daily deal, and has not yet opened today's."""
        player, today = self.state.player, self.state.player.today()
        key = today, player.games.in_hand.id
        if self._daily[0] != key and self.state.has_read_record:
            days, games = Days(player.saved.results()), (player.games.in_hand, *player.games.waiting())
            is_opened = days.is_played(today) or any(game.origin.endswith(str(today)) for game in games)
            self._daily = key, days.is_habit(today) and not is_opened
        return self._daily == (key, True) and player.notes.get(_DAILY_OFFERED) != str(today)

    def _retire(self, offer: Offer) -> None:
        self._moves_with_offer = 0
        if offer.command == Do.TUTORIAL:
            self.state.player.preferences.change(tutorial_offered=True)
        else:
            no_daily(self.state)


@handles(Do.NO_DAILY)
def no_daily(state: State) -> None:
    state.player.notes.set(_DAILY_OFFERED, str(state.player.today()))
