"""Every command in any order: two tabs on one device, a second device, backups, reloads and full storage."""

import os

import pytest
from game.player.games.help_had import HelpHad
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from game.analysis.jobs import FindHint
from game.app import dispatch, handlers
from game.app.menu import new_games
from game.app.play import viewer
from game.engine.link import write_link
from game.player import packing
from game.player.notices import Kind
from game.player.player import Player
from game.player.saves.versions import other_versions, versions
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from game.table.view import Browser
from tests.app.seat import ON_THE_TABLE, Seat
from tests.games import STUCK, WIN
from tests.player import visits
from tests.player.visits import Clock, visit

SCRIPTS = {game.deal: game for game in (WIN, STUCK)}
TEXTS = ["1", "7", "2", write_link(WIN.upto(3).history), write_link(WIN.history)]
MAKING_MOVES = (Do.DEAL, Do.FINISH, Do.SEND_HOME)
HELP = (Do.ASK, Do.SHOW_WIN, Do.RESCUE, Do.REVIEW)
# Whatever a key, a timer or a button left over from an earlier drawing could send with no argument.
UNASKED = [
    *ON_THE_TABLE,
    Do.MENU,
    Do.NEW_GAME,
    do.PastGames(0),
    Do.TUTORIAL,
    do.DealNext(),
    Do.CLOSE,
    Do.IDLE,
    Do.HIDE,
    do.Fault(),
]
# Each is what a player would do in one go, so that short runs reach the states where features meet.
ERRANDS = [
    [Do.RESTART],
    [Do.UNDO, Do.UNDO],
    [Do.ASK, "Go ahead", Do.CANCEL],
    [Do.HINT, Do.HINT, Do.RESTART, do.Open("2"), do.Open("1")],
    [Do.TUTORIAL, Do.RESTART],
    [do.Switch("study"), "Go ahead", do.Switch("study"), Do.CLOSE],
    [do.Switch("auto_play"), Do.CLOSE],
    [Do.REVIEW, "Go ahead", do.Seek(1), "Try from here"],
    [do.PastGames(0), "Review deal", "Go ahead", do.Seek(1), "Try from here"],
    [do.PastGames(0), "Replay deal"],
    [do.PastGames(0), "Resume deal"],
    [Do.NEW_GAME, "Resume deal"],
    [Do.NEW_GAME, "Give up", Do.CLOSE],
    [Do.RESTART, "Resume"],
    [do.PastGames(0), "Give up"],
]
TABS = st.sampled_from([0, 0, 0, 1, 2, 2])


def games_of(player):
    """The deal, every move whether undone or not, and whether the player made any: by id."""
    return {
        each.result.id + "+" * place: (each.result.deal, packing.line(each.steps), each.begun)
        for row in player.saved.rows.all()
        for place, each in enumerate((versions(row)[0], *other_versions(row)))
    }


class Device:
    def __init__(self):
        self.storage, self.helped = MemoryStorage(), set()


class Anything(RuleBasedStateMachine):
    @initialize(deal=st.sampled_from([WIN.deal, STUCK.deal]), head_start=st.sampled_from([(4, 6), (5,), ()]))
    def open_the_tabs(self, deal, head_start):
        """With a head start, some moves are made already, perhaps after a lost game of the same deal."""
        visits.restart_ids()
        self.clock, first = Clock(), Device()
        self.devices = [first, first, Device()]
        earlier = self.load(0, deal)
        for count in head_start:
            earlier.run(Do.RESTART)
            earlier.play(SCRIPTS[deal].moves[:count])
        self.tabs = [self.load(0), self.load(1), self.load(2, deal)]
        self.help_in_tab = [set(), set(), set()]
        self.played_over, self.backups = set(), []

    def load(self, tab, start=None):
        return Seat(start, storage=self.devices[tab].storage, clock=self.clock)

    # What a player can do

    @rule(tab=TABS, choices=st.lists(st.integers(0, 9), min_size=1, max_size=3))
    def move(self, tab, choices):
        seat = self.tabs[tab]
        self.run(tab, Do.CLOSE)
        for choice in choices:
            if legal := seat.position.legal_moves():
                keys = *str(legal[choice % len(legal)]).lower(), "enter"
                self.act(tab, lambda keys=keys: seat.press(*keys), makes_moves=True)

    @rule(tab=TABS, short_by=st.integers(0, 1))
    def play_to_the_end(self, tab, short_by):
        """From wherever the script has been left. All but its last move go in at once, to save time."""
        seat = self.tabs[tab]
        self.run(tab, Do.CLOSE)
        history, script = seat.games.in_hand.history, SCRIPTS.get(seat.games.in_hand.deal)
        if (
            script
            and seat.state.shown is seat.state.own_game
            and history.moves == script.moves[: len(history.moves)]
        ):
            if len(history.moves) < len(script.moves) - 1:
                self.act(
                    tab,
                    lambda: (seat.referee.record(script.upto(-1).history), seat.run(Do.NEWS)),
                    makes_moves=True,
                )
            if not short_by:
                self.act(tab, lambda: seat.press(*str(script.moves[-1]).lower(), "enter"), makes_moves=True)

    @rule(tab=TABS, help_=st.sampled_from([Do.ASK, Do.HINT, Do.NEWS]))
    def look_elsewhere_and_come_back_to_win(self, tab, help_):
        self.run(tab, help_), self.run(tab, help_)  # The first only brings the warning.
        self.the_worker_answers(tab, dies=False)
        for command in (Do.NEWS, do.Open("2"), do.Open(str(WIN.deal))):
            self.run(tab, command)
        self.play_to_the_end(tab, 0)

    @rule(tab=TABS)
    def play_in_both_tabs_while_storage_is_full(self, tab):
        storage = self.devices[0].storage
        storage.quota = storage.size
        self.move(tab % 2, [0, 1])
        storage.quota = None
        self.move(1 - tab % 2, [2])
        self.run(tab % 2, Do.NEWS)

    @rule(tab=TABS, command=st.sampled_from(UNASKED))
    def command(self, tab, command):
        self.run(tab, command)

    @rule(tab=TABS, choices=st.lists(st.integers(0, 99), min_size=1, max_size=3))
    def press_buttons(self, tab, choices):
        for choice in choices:
            if buttons := self.tabs[tab].buttons:
                self.run(tab, buttons[choice % len(buttons)][1])

    @rule(tab=TABS, errand=st.sampled_from(ERRANDS))
    def run_an_errand(self, tab, errand):
        for step in errand:
            named = (command for name, command in self.tabs[tab].buttons if step in name)
            if command := next(named, None) if type(step) is str else step:  # A `Do` is a str too.
                self.run(tab, command)

    @rule(tab=TABS, text=st.sampled_from(TEXTS))
    def open_a_game(self, tab, text):
        self.run(tab, do.Open(text))

    @rule(tab=TABS, dies=st.booleans())
    def the_worker_answers(self, tab, dies):
        seat = self.tabs[tab]
        job = next(iter(seat.jobs.values()), None)
        if dies:
            self.act(tab, seat.crash_worker)
        elif isinstance(job, FindHint):
            self.act(tab, seat.step)

    @rule(tab=TABS)
    def reload(self, tab):
        """As Update now does it: what is not saved goes only after the page has asked."""
        seat = self.tabs[tab]
        seat.effects.clear()
        self.run(tab, Do.RELOAD)
        before, is_unasked = games_of(seat.player), Browser("reload") in seat.effects
        assert is_unasked or "Reload anyway" in seat.names
        self.tabs[tab], self.help_in_tab[tab] = self.load(tab), set()
        if is_unasked:
            self.check_nothing_lost(before, games_of(self.tabs[tab].player))

    @rule(tab=TABS, room=st.sampled_from([0, 5, 150, None, None]))
    def storage_fills_or_empties(self, tab, room):
        storage = self.devices[tab].storage
        storage.quota = None if room is None else storage.size + room

    @rule(tab=TABS, age=st.integers(1, 3))
    def trade_backups(self, tab, age):
        """The other device exports, and this tab imports that file or an older one, twice."""
        seat, other = self.tabs[tab], 0 if tab == 2 else 2
        self.act(other, lambda: self.backups.append(self.tabs[other].export()))
        backup = self.backups[-min(age, len(self.backups))]
        self.act(tab, lambda: seat.import_(backup))
        if self.devices[tab].storage.quota is None:
            theirs = Seat(None)
            theirs.import_(backup)
            self.check_nothing_lost(games_of(theirs.player), games_of(seat.player))
            stored = dict(self.devices[tab].storage.values)
            assert "nothing to add" in seat.import_(backup)
            assert self.devices[tab].storage.values == stored

    # What must hold

    def run(self, tab, command):
        seat = self.tabs[tab]
        aside, in_hand = (
            seat.state.shown is not seat.state.own_game,
            visit(MemoryStorage(seat.player.store.storage.values)).in_hand,
        )
        if command == Do.CONFIRM_REMOVAL:
            self.played_over |= {each[:2] for each in games_of(seat.player).values()}
        self.act(tab, lambda: seat.run(command), makes_moves=command in MAKING_MOVES)
        now = seat.games.in_hand
        if (
            aside
            and in_hand.edits
            and seat.surroundings.is_saving
            and command in (*MAKING_MOVES, Do.UNDO, Do.HINT, Do.RESTART, Do.RESCUE)
        ):
            assert (now.steps, now.edits) == (in_hand.steps, in_hand.edits) or seat.notices, (
                "an aside touched the game"
            )
            assert now.id == in_hand.id or Kind.ENDED not in [each.kind for each in seat.player.notices()], (
                "an aside ended the game"
            )
        was_answered = seat.surroundings.timeline
        if ((command in HELP or isinstance(command, do.ReviewGame)) and was_answered) or (
            seat.state.here.hint and not aside
        ):
            self.help_in_tab[tab].add(seat.state.shown.history.deal)
        self.note_help(tab)

    def act(self, tab, action, makes_moves=False):
        seat, device = self.tabs[tab], self.devices[tab]
        before = games_of(seat.player)
        had_ended = {result.id for result in seat.player.results()}
        action()
        in_hand = seat.games.in_hand
        if (
            makes_moves
            and in_hand.id in before
            and not packing.line(in_hand.steps).startswith(before[in_hand.id][1])
        ):
            self.played_over.add(
                before[in_hand.id][:2]
            )  # A different move is the player's word that redo may go.
        self.check_nothing_lost(before, games_of(seat.player))
        if in_hand.result and in_hand.is_clean and in_hand.id not in had_ended and makes_moves:
            assert in_hand.deal not in device.helped | self.help_in_tab[tab], (
                "a win with help is called clean"
            )
        self.note_help(tab)
        self.check_promises(seat, device)

    def note_help(self, tab):
        seat = self.tabs[tab]
        if seat.scene.coming:
            self.help_in_tab[tab].add(seat.state.shown.history.deal)
        if seat.surroundings.is_saving:
            self.devices[tab].helped |= self.help_in_tab[tab]

    def check_nothing_lost(self, before, after):
        kept = self.played_over | {(deal, line) for deal, line, _ in after.values()}
        for deal, line, is_own in before.values():
            assert not is_own or any(deal == each and moves.startswith(line) for each, moves in kept), (
                "moves were lost"
            )

    def check_promises(self, seat, device):
        stored = visit(MemoryStorage(device.storage.values))
        assert ("will be kept" in seat.surroundings.update_words) == seat.surroundings.is_saving
        if seat.surroundings.is_saving:
            assert (stored.in_hand.id, stored.in_hand.steps) == (
                seat.games.in_hand.id,
                seat.games.in_hand.steps,
            ), "not saved"
        for notice in seat.player.notices():
            if notice.kind == Kind.KEPT:
                assert seat.player.saved.find(notice.about).in_progress
            elif notice.kind == Kind.ENDED and notice.cause:
                assert notice.about in [each.id for each in seat.player.results() if not each.won]


def run_machine(**changes):
    run_state_machine_as_test(Anything, settings=settings(stateful_step_count=30, **changes))


def test_whatever_is_done_in_whatever_order_nothing_is_lost_or_misreported(monkeypatch):
    # Hypothesis draws on the constants of whichever modules are loaded, which other tests would change.
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)
    run_machine()


def practise_over_the_game(shown):
    shown.state.player.referee.record(shown.history)
    shown.leave()


def offer_restart_anywhere(command, state, able):
    return (
        (lambda: new_games.restart(state))
        if command == Do.RESTART
        else handlers.handler_of(command, state, able)
    )


# Each fault: what is replaced to put it back, and what the machine must then complain of.
FAULTS = {
    "Try from here writes over the game": (
        viewer.Viewer,
        "try_from_here",
        practise_over_the_game,
        "were lost",
    ),
    "a command acts on the hidden game": (dispatch, "handler_of", offer_restart_anywhere, "an aside"),
    "help is noted on the game, not the deal": (HelpHad, "note", lambda *_: None, "called clean"),
    "the page always promises to keep the game": (Player, "is_saving", True, "not saved"),
}


@pytest.mark.skipif(os.environ.get("HYPOTHESIS_PROFILE") != "thorough", reason="takes minutes")
@pytest.mark.parametrize("fault", FAULTS)
def test_the_machine_catches_a_fault_that_is_put_back(fault, monkeypatch):
    *replacement, complaint = FAULTS[fault]
    monkeypatch.setattr(*replacement)
    with pytest.raises(AssertionError, match=complaint):
        run_machine(phases=[Phase.generate], report_multiple_bugs=False)
