"""Every command in any order: two tabs, a second device, links, midnights, backups and full storage.

After each event nothing is lost, and the record agrees with the model in model.py.
The long run, on a fresh seed: HYPOTHESIS_PROFILE=thorough pytest tests/app/test_any_order.py
"""

import copy
import datetime
import os
import random
import re
from collections import Counter

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.analysis import jobs, solve
from game.analysis.last_win import LastWin
from game.analysis.report import Par
from game.app import referee
from game.app.referee import Referee
from game.engine.link import write_link
from game.player.notices import Kind
from game.player.player import Player
from game.player.saves.versions import other_versions, versions
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from game.table.view import Browser
from tests.app.model import Model
from tests.app.seat import ON_THE_TABLE, Seat
from tests.games import SHUTTLING, THROWN_AWAY, WIN
from tests.player import visits
from tests.player.visits import WON, Clock, visit

# Deal 5 can be lost and then saved. Each deal's first script is the one that ends it soonest.
SCRIPTS = {1: [WIN.moves], 5: [SHUTTLING.moves, WON.moves], 2735: [THROWN_AWAY.moves]}
TEXTS = [
    *map(str, SCRIPTS),
    write_link(WIN.upto(3).history),
    write_link(WIN.history),
    write_link(SHUTTLING.upto(2).history),
    "#deal=1&won=300m900s",
    "#daily=2027-01-02",
]
# Whatever a key, a timer or a button left over from an earlier drawing could send with no argument.
UNASKED = [
    *ON_THE_TABLE,
    *(Do.MENU, Do.NEW_GAME, Do.RECORD, do.PastGames(0), Do.TUTORIAL, do.DealNext(), do.PlayCampaign(1)),
    *(Do.CLOSE, Do.IDLE, Do.HIDE, Do.TICK, do.Fault()),
]
WAIT = "wait for the worker"
# Each is what a player would do in one go, so that short runs reach the states where features meet.
ERRANDS = [
    [Do.RESTART],
    [Do.UNDO],
    [Do.UNDO, Do.UNDO],
    [Do.UNDO_DEAL, Do.REDO],
    [Do.ASK, "Go ahead", Do.CANCEL],
    [Do.ASK, "Go ahead", WAIT, "Show me a win", WAIT],
    [Do.RESCUE, "Go ahead", WAIT],
    [Do.IDEAS, "Go ahead", WAIT],
    [Do.HINT, Do.HINT, WAIT, Do.RESTART, do.Open("2"), do.Open("1")],
    [Do.TUTORIAL, Do.RESTART],
    [do.Switch("study"), "Go ahead", do.Switch("study"), Do.CLOSE],
    [do.Switch("auto_play"), Do.CLOSE],
    [Do.REVIEW, "Go ahead", WAIT, do.Seek(1), Do.TRY_FROM_HERE],
    [do.PastGames(0), WAIT, "Review deal", "Go ahead", do.Seek(1), Do.TRY_FROM_HERE],
    [do.PastGames(0), "Replay deal", "Go ahead"],
    [do.PastGames(0), "Resume deal"],
    [do.PastGames(0), "Delete deal", Do.CONFIRM_REMOVAL],
    [Do.NEW_GAME, "Resume deal"],
    [Do.NEW_GAME, "Give up", Do.CLOSE],
    [Do.RESTART, "Resume"],
    [do.PastGames(0), "Give up"],
]
TABS = st.sampled_from([0, 0, 0, 1, 2])
FIRST_DAY = datetime.date(2027, 1, 3)
FINISHED = Counter()  # jobs, by kind


def quick_answer(job):
    """The searches that take seconds answer at once here: the rule must hold whatever they find."""
    match job:
        case jobs.FindPar():
            return Par(8, 16, ())
        case jobs.Solve():
            found = solve(job.position, None, nodes=100)
            done = next((at for at in range(9) if WIN.upto(at).position == job.position), None)
            return (found.verdict, tuple(found.line)) if done is None else ("winnable", WIN.moves[done:])
        case jobs.Rescue():
            return len(job.moves) // 2 if len(job.moves) % 2 else -1
        case jobs.FindLastWinnable():
            return LastWin(("unknown",) * (len(job.moves) + 1), None, None, ())
    return None


def games_of(player):
    """The deal, every move whether undone or not, and whether the player made any: by id."""
    return {
        each.id + "+" * place: (each.deal, each.line, each.begun and each.moves)
        for row in player.saved.rows.all()
        for place, each in enumerate((versions(row)[0], *other_versions(row)))
    }


class Device:
    def __init__(self):
        self.storage, self.model = MemoryStorage(), Model()


class Anything(RuleBasedStateMachine):
    @initialize(deal=st.sampled_from(list(SCRIPTS)), moves=st.integers(0, 6), can_fill=st.integers(0, 3))
    def open_the_tabs(self, deal, moves, can_fill):
        """With full storage two tabs know different things, so those runs check only that nothing is lost."""
        visits.restart_ids()
        self.clock, self.day, first, self.can_fill = Clock(str(FIRST_DAY)), 0, Device(), can_fill == 3
        self.devices = [first, first, Device()]
        self.tabs = [self.load(0, deal), self.load(1), self.load(2, deal)]
        self.played_over, self.backups = set(), []
        for move in SCRIPTS[deal][-1][:moves]:
            self.type(0, move)

    def load(self, tab, start=None):
        return Seat(start, storage=self.devices[tab].storage, clock=self.clock)

    def type(self, tab, move):
        self.act(tab, lambda: self.tabs[tab].press(*str(move).lower(), "enter"))

    # What a player can do

    @rule(tab=TABS, back=st.integers(0, 2), choices=st.lists(st.integers(0, 9), min_size=1, max_size=3))
    def move(self, tab, back, choices):
        for command in (Do.CLOSE, *[Do.UNDO] * back):
            self.run(tab, command)
        for choice in choices:
            if legal := self.tabs[tab].position.legal_moves():
                self.type(tab, legal[choice % len(legal)])

    @rule(tab=TABS, which=st.integers(0, 1), short_by=st.integers(0, 1))
    def play_to_the_end(self, tab, which, short_by):
        """Back to where a script was left, and along it. All but its last move go in at once."""
        seat = self.tabs[tab]
        self.run(tab, Do.CLOSE), self.run(tab, Do.LEAVE)
        if (scripts := SCRIPTS.get(seat.view.deal)) and not seat.games.in_hand.won:
            script = scripts[which % len(scripts)]
            history = seat.games.in_hand.history.replay(seat.view.deal, [(move,) for move in script[:-1]])
            if not seat.games.in_hand.line.startswith(seat.games.in_hand.with_history(history).line):
                self.act(tab, lambda: (seat.referee.record(history), seat.run(Do.REFRESH)))
                if not short_by:
                    self.type(tab, script[-1])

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
        self.run(tab, Do.REFRESH)
        for step in errand:
            named = (command for name, command in self.tabs[tab].buttons if step in name)
            if step is WAIT:
                self.the_worker_answers(tab, 9)
            elif command := next(named, None) if type(step) is str else step:  # A `Do` is a str too.
                self.run(tab, command)

    # For numbers from 100, hypothesis draws on whichever modules are loaded, and runs would differ.
    @rule(seed=st.tuples(*[st.integers(0, 99)] * 3))
    def play_for_a_while(self, seed):
        """Hypothesis favours its first choices, so this draws evenly among all of them."""
        chance = random.Random(bytes(seed))
        for _ in range(3):
            tab = chance.choice([0, 0, 1, 2])
            match chance.randrange(5):
                case 0:
                    self.open_a_link(tab, chance.choice(TEXTS), chance.random() < 0.5)
                case 1:
                    self.play_to_the_end(tab, chance.randrange(2), chance.randrange(2))
                case 2:
                    self.trade_backups(tab, chance.randint(1, 2))
            self.move(tab, chance.randrange(3), [chance.randrange(9)])
            self.run_an_errand(tab, chance.choice(ERRANDS))
        if not self.can_fill:
            self.look_at_the_record(tab, 0)

    @rule(tab=TABS, text=st.sampled_from(TEXTS), agrees=st.booleans())
    def open_a_link(self, tab, text, agrees):
        for _ in range(1 + agrees):
            self.run(tab, do.Open(text))

    @rule(tab=TABS, count=st.integers(0, 3))
    def the_worker_answers(self, tab, count):
        """With no answer, it dies."""
        seat = self.tabs[tab]
        if not count:
            self.act(tab, seat.crash_worker)
        for _ in range(count):
            if job := next(iter(seat.jobs.values()), None):
                FINISHED[type(job)] += 1
                self.act(tab, lambda job=job: seat.finish(quick_answer(job)))

    @rule(days=st.sampled_from([2, 8]))
    def midnights_pass(self, days):
        self.day += days
        self.clock.date = str(FIRST_DAY + datetime.timedelta(self.day))

    @rule(tab=TABS)
    def reload(self, tab):
        """As Update now does it: what is not saved goes only after the page has asked."""
        seat = self.tabs[tab]
        seat.effects.clear()
        self.run(tab, Do.RELOAD)
        before, is_unasked = games_of(seat.player), Browser("reload") in seat.effects
        assert is_unasked or "Reload anyway" in seat.names
        self.tabs[tab] = self.load(tab)
        if is_unasked:
            self.check_nothing_lost(before, games_of(self.tabs[tab].player))

    @precondition(lambda self: self.can_fill)
    @rule(tab=TABS, room=st.sampled_from([0, 5, 150, None, None]))
    def storage_fills_or_empties(self, tab, room):
        storage = self.devices[tab].storage
        storage.quota = None if room is None else storage.size + room

    @precondition(lambda self: self.can_fill)
    @rule(tab=st.integers(0, 1))
    def play_in_both_tabs_while_storage_is_full(self, tab):
        storage = self.devices[0].storage
        storage.quota = storage.size
        self.move(tab, 0, [0, 1])
        storage.quota = None
        self.move(1 - tab, 0, [2])
        self.run(tab, Do.REFRESH)

    @rule(tab=TABS, age=st.integers(1, 3))
    def trade_backups(self, tab, age):
        """The other device exports, and this tab imports that file or an older one, twice."""
        seat, other = self.tabs[tab], 0 if tab == 2 else 2
        self.run(other, Do.REFRESH), self.run(tab, Do.REFRESH)
        self.backups.append((self.tabs[other].export(), copy.deepcopy(self.devices[other].model)))
        backup, model = self.backups[-min(age, len(self.backups))]
        self.act(
            tab, lambda: (seat.import_(backup), self.devices[tab].model.take_in(model, seat.player.saved))
        )
        if self.devices[tab].storage.quota is None:
            theirs = Seat(None)
            theirs.import_(backup)
            self.check_nothing_lost(games_of(theirs.player), games_of(seat.player))
            stored = dict(self.devices[tab].storage.values)
            assert "nothing to add" in seat.import_(backup)
            assert self.devices[tab].storage.values == stored

    @precondition(lambda self: not self.can_fill)
    @rule(tab=TABS, days=st.sampled_from([0, 0, 8]))
    def look_at_the_record(self, tab, days):
        seat = self.tabs[tab]
        if days:
            self.run(tab, do.DealNext()), self.midnights_pass(days)
        self.run(tab, Do.REFRESH), self.run(tab, Do.RECORD)
        if wanted := self.devices[tab].model.against_par(seat.games.in_hand.id, self.day):
            figures = re.search(r'data-won="(\d+)" data-played="(\d+)"', seat.view.panel.body)
            won, played = map(int, figures.groups()) if figures else (0, 0)
            assert wanted[0] <= won <= wanted[1] and played == wanted[2], "the comparison with par is wrong"

    # What must hold

    def run(self, tab, command):
        seat, model = self.tabs[tab], self.devices[tab].model
        is_aside, panel = seat.state.shown is not seat.state.own_game, seat.view.panel
        before = visit(MemoryStorage(seat.player.store.storage.values), clock=self.clock).in_hand

        def action():
            seat.run(command)
            now = seat.games.in_hand
            if command == Do.CONFIRM_REMOVAL:
                self.played_over |= {each[:2] for each in lines.values()}
            if self.can_fill:
                return
            if command == Do.RESTART and now.id != before.id:
                assert not is_aside, "an aside ended the game"
                model.resign(before.id)
            elif isinstance(command, do.GiveUp) and command.value in model.games:
                model.resign(command.value)
            elif isinstance(command, do.Resume) and now.id == command.value:
                model.resume(now.id, bool(now.lost_at))
            elif command == Do.CONFIRM_REMOVAL and panel and isinstance(panel.command, do.DeleteGame):
                if panel.command.value in model.games and not seat.player.saved.get(panel.command.value):
                    model.delete(panel.command.value)
            elif is_aside and command in (Do.DEAL, Do.FINISH, Do.SEND_HOME, Do.UNDO, Do.RESCUE):
                assert now.id != before.id or now.steps == before.steps, "an aside touched the game"

        lines = games_of(seat.player)
        self.act(tab, action)

    def act(self, tab, action):
        seat, device = self.tabs[tab], self.devices[tab]
        before = games_of(seat.player)
        old = visit(MemoryStorage(device.storage.values), clock=self.clock).in_hand, seat.games.in_hand
        if not self.can_fill and old[0].id not in device.model.games:
            seat.run(Do.REFRESH), device.model.watch(seat, self.day)
        action()
        now = seat.games.in_hand
        # A different move is the player's word that the moves which were undone may go.
        for was in old:
            if (
                was.id == now.id
                and not now.line.startswith(was.line)
                and seat.state.shown is seat.state.own_game
            ):
                self.played_over.add((was.deal, was.line))
        self.check_nothing_lost(before, games_of(seat.player))
        self.check_promises(seat, device)
        if not self.can_fill:
            device.model.watch(seat, self.day)
            device.model.check(seat.player.saved)

    def check_nothing_lost(self, before, after):
        kept = self.played_over | {(deal, line) for deal, line, _ in after.values()}
        for deal, line, is_own in before.values():
            assert not is_own or any(deal == each and moves.startswith(line) for each, moves in kept), (
                "moves were lost"
            )

    def check_promises(self, seat, device):
        stored, in_hand = (
            visit(MemoryStorage(device.storage.values), clock=self.clock).in_hand,
            seat.games.in_hand,
        )
        assert ("will be kept" in seat.around_table.update_words) == seat.around_table.is_saving
        if seat.around_table.is_saving:
            assert (stored.id, stored.steps) == (in_hand.id, in_hand.steps), "not saved"
        for notice in seat.player.notices():
            if notice.kind == Kind.KEPT:
                assert not seat.player.saved.find(notice.about).won
            elif notice.kind == Kind.ENDED and notice.cause:
                assert notice.about in [each.id for each in seat.player.counted() if not each.is_win]


def run_machine(**changes):
    examples = min(settings().max_examples // 2, 300)  # Each is a long sequence.
    run_state_machine_as_test(
        Anything, settings=settings(stateful_step_count=25, max_examples=examples, **changes)
    )


def test_whatever_is_done_in_whatever_order_nothing_is_lost_or_misreported():
    run_machine()
    if os.environ.get("HYPOTHESIS_PROFILE") == "thorough":
        # The seat answers Finish by itself, as soon as it is asked for.
        kinds = jobs.FindHint, jobs.FindIdeas, jobs.Solve, jobs.FindPar, jobs.Assess, jobs.Rescue
        assert [kind for kind in (*kinds, jobs.FindLastWinnable) if not FINISHED[kind]] == []


def forget_the_loss(referee_, history, record=Referee.record):
    games = referee_._games
    games.in_hand = games.in_hand._replace(lost_at=0, lost_line="")
    record(referee_, history)


# Each fault: what is replaced to put it in, and what the machine must then complain of.
FAULTS = {
    "going back erases a loss": (Referee, "record", forget_the_loss, "a loss"),
    "going back is always free": (referee, "hides_a_card", lambda _: False, "called clean|with par"),
    "help is not noted": (Referee, "note_help", lambda *_: None, "called clean"),
    "help is not warned of": (Referee, "ask", lambda *_: None, "without a warning"),
    "a daily deal can be left for ever": (referee, "DAYS_TO_FINISH", 999, "with par"),
    "the page always promises to keep the game": (Player, "is_saving", True, "not saved"),
}


@pytest.mark.skipif(os.environ.get("HYPOTHESIS_PROFILE") != "thorough", reason="belongs to the long run")
@pytest.mark.parametrize("fault", FAULTS)
def test_the_machine_catches_a_fault_that_is_put_in(fault, monkeypatch):
    *replacement, complaint = FAULTS[fault]
    monkeypatch.setattr(*replacement)
    with pytest.raises(AssertionError, match=complaint):
        # Seeded, because several checks can notice a fault, and the first to do so ends the run.
        run_machine(phases=[Phase.generate], report_multiple_bugs=False, derandomize=True)
