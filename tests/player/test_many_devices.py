"""Games in any order on three devices: tabs, backups, wrong clocks and full storage.

The long run, on a fresh seed: HYPOTHESIS_PROFILE=thorough pytest tests/player/test_many_devices.py
"""

import os
from contextlib import suppress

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

from game.app.referee import Referee
from game.engine import History, Refusal
from game.player import packing
from game.player.notices import Kind
from game.player.record.backup import take_backup
from game.player.saves import versions as merging
from game.player.saves.versions import other_versions, versions
from game.player.storage import MemoryStorage, StorageError
from tests.player import visits
from tests.player.visits import DEAD, WON, Clock, export, merge, visit

SCRIPTS = {game.deal: game for game in (WON, DEAD)}
TABS = st.sampled_from([0, 0, 1, 2, 2, 3])  # The first two share a device.
CHOICE = st.integers(0, 9)
ACTIONS = st.sampled_from(
    [
        "move",
        "move",
        "undo",
        "end",
        "restart",
        "take back",
        "give up",
        "resume",
        "open",
        "practise",
        "hint",
        "wait",
    ]
)


def rows_of(player):
    return player.saved.rows.all()


def moves_of(player):
    """The id and the moves of every version that the player can get at, and has played in."""
    found = (each for row in rows_of(player) for each in (versions(row)[0], *other_versions(row)))
    return {(each.id, packing.line(each.steps)) for each in found if each.begun}


def wins_of(player):
    return {row[:13] for row in rows_of(player) if versions(row)[0].won}


class Device:
    def __init__(self):
        self.storage, self.clock = MemoryStorage(), Clock()

    def as_stored(self):
        """What the next visit would find."""
        return visit(MemoryStorage(self.storage.values), clock=self.clock)


class Devices(RuleBasedStateMachine):
    @initialize(deal=st.sampled_from(list(SCRIPTS)))
    def open_the_tabs(self, deal):
        visits.restart_ids()
        devices, self.files = [Device() for _ in range(3)], []
        self.played_over, self.helped = set(), set()
        self.devices = [devices[0], *devices]
        self.tabs = [self.load(tab, f"#deal={deal}") for tab in range(4)]

    def load(self, tab, fragment=""):
        player = visit(self.devices[tab].storage, fragment, self.devices[tab].clock)
        player.referee.is_agreed = True
        return player

    # What a player can do

    @rule(tab=TABS, actions=st.lists(st.tuples(ACTIONS, CHOICE), min_size=1, max_size=4))
    def play(self, tab, actions):
        player = self.tabs[tab]
        for action, choice in actions:
            self.check(tab, lambda action=action, choice=choice: self.act(player, action, choice))

    def act(self, player, action, choice):
        games, history = player.games, player.history
        script, resumable = (
            SCRIPTS.get(history.deal),
            [row[:13] for row in rows_of(player) if not versions(row)[0].won],
        )
        match action:
            case "move" if legal := history.position.legal_moves():
                self.record(player, history.play(legal[choice % len(legal)]))
            case "undo":
                self.record(player, history.at(max(0, history.place - 1 - choice % 3)))
            case "end" if script:
                self.record(player, script)
            case "restart":
                player.referee.restart()
            case "take back" if notice := player.board.get(Kind.ENDED):
                player.referee.resume(notice.about)
            case "give up" if resumable:
                player.referee.give_up(resumable[choice % len(resumable)] if choice % 2 else games.in_hand.id)
            case "resume" if resumable:
                player.referee.resume(resumable[choice % len(resumable)])
            case "open":
                player.referee.open(History.replay([*SCRIPTS, 2][choice % 3]))
            case "practise":
                player.referee.open(History.replay(history.deal, history.steps[: choice % 4]))
            case "hint":
                player.referee.note_help(history.deal, "h")
                # Once it is stored, it holds in every tab of the device.
                self.helped.add((player.store.storage if player.is_saving else player, history.deal))
            case "wait":
                games.add_time(choice), games.flush()

    def record(self, player, history):
        before = player.in_hand
        player.referee.record(history), player.referee.watch(history)
        self.note_played_over(before, player.in_hand)
        is_helped = self.helped & {(player, history.deal), (player.store.storage, history.deal)}
        if is_helped and not before.won:
            assert player.in_hand.aids, "a game with help is called clean"

    def note_played_over(self, before, after):
        """A different move is the player's word that the moves which were undone may go."""
        if not packing.line(after.steps).startswith(line := packing.line(before.steps)):
            self.played_over.add((before.id, line))

    @rule(tab=TABS)
    def reload(self, tab):
        before = self.tabs[tab]
        before.refresh()
        moves, wins = moves_of(before), wins_of(before)
        self.tabs[tab] = after = self.load(tab)
        if before.is_saving:
            self.check_nothing_lost(moves, moves_of(after))
            assert wins <= wins_of(after), "a win was lost"

    @rule(tab=TABS, room=st.sampled_from([0, 40, 300, None, None, None]))
    def storage_fills_or_empties(self, tab, room):
        storage = self.devices[tab].storage
        storage.quota = None if room is None else storage.size + room

    @rule(tab=TABS, years=st.sampled_from([-10, 0, 10]))
    def the_clock_is_set(self, tab, years):
        self.devices[tab].clock.date = f"{2027 + years}-01-03"

    @rule(tab=TABS, choice=CHOICE)
    def delete_a_game(self, tab, choice):
        player = self.tabs[tab]
        player.refresh()
        if rows := rows_of(player):
            id_, before = rows[choice % len(rows)][:13], moves_of(player)
            with suppress(StorageError):
                player.referee.delete(id_)
                assert not player.saved.get(id_)
            self.check_nothing_lost({each for each in before if each[0] != id_}, moves_of(player))

    @rule(tab=TABS)
    def export_a_backup(self, tab):
        self.tabs[tab].refresh()
        self.files.append(export(self.tabs[tab]))

    @precondition(lambda self: self.files)
    @rule(tab=TABS, age=st.integers(1, 5))
    def import_a_backup(self, tab, age):
        self.import_(tab, self.files[-min(age, len(self.files))])

    def import_(self, tab, file):
        player, storage = self.tabs[tab], self.devices[tab].storage
        with suppress(Refusal):  # It does not fit.
            self.check(tab, lambda: merge(player, file))
        if storage.quota is None:
            merge(theirs := visit(), file)
            self.check_nothing_lost(moves_of(theirs), moves_of(player))
            assert wins_of(theirs) <= wins_of(player), "a win was lost"
            stored = dict(storage.values)
            assert not merge(player, file), "an import was not the same the second time"
            assert storage.values == stored

    @rule(tab=TABS, other=st.sampled_from([2, 3]), actions=st.lists(st.tuples(ACTIONS, CHOICE), max_size=5))
    def carry_games_away_and_back(self, tab, other, actions):
        """What is played on only one device replaces its older self on the other, and doubles nothing."""
        here, there = self.tabs[tab], self.tabs[other]
        self.devices[tab].storage.quota = self.devices[other].storage.quota = None
        for each in (0, 1, other, tab):
            self.tabs[each].refresh()
        self.import_(other, export(here))
        self.import_(tab, export(there))
        assert take_backup(here).rows == take_backup(there).rows, "the devices differ"
        self.play(other, actions)
        played = export(there), rows_of(there)
        self.import_(tab, played[0])
        assert rows_of(here) == played[1], "the devices differ"

    # What must hold

    def check(self, tab, action):
        player = self.tabs[tab]
        moves, wins = moves_of(player), wins_of(player)
        player.refresh()
        if any(each != tab and self.devices[each] is self.devices[tab] for each in range(4)):
            # The other tab may have deleted a game that this one was still waiting to store.
            moves = {each for each in moves if player.saved.get(each[0])}
        action()
        self.check_nothing_lost(moves, moves_of(player))
        assert wins <= wins_of(player), "a win was lost"
        listed = visits.listed(player)
        assert len({each.id for each in listed}) == len(listed), "a game is counted twice"
        assert all(each.moves for each in player.results())
        if player.is_saving:
            stored = self.devices[tab].as_stored()
            assert (stored.in_hand.id, stored.in_hand.steps) == (player.in_hand.id, player.in_hand.steps), (
                "not saved"
            )
            assert rows_of(stored) == rows_of(player), "not saved"
        else:
            assert Kind.STORAGE_FULL in visits.notice_kinds(player)

    def check_nothing_lost(self, before, after):
        for id_, line in before:
            kept = (moves for each, moves in after | self.played_over if each == id_)
            assert any(moves.startswith(line) for moves in kept), "moves were lost"


def run_machine(**changes):
    examples = min(settings().max_examples, 1000)
    run_state_machine_as_test(
        Devices, settings=settings(stateful_step_count=25, max_examples=examples, **changes)
    )


def test_whatever_is_played_wherever_nothing_is_lost_doubled_or_misreported():
    run_machine()


# Each fault: what is replaced to put it in, and what the machine must then complain of.
FAULTS = {
    "a version that does not count is dropped": (merging, "_MOST_VERSIONS", 1, "were lost"),
    "any two versions are in order": (
        merging,
        "_follows",
        lambda a, b: a.edits > b.edits,
        "lost|differ|not saved",
    ),
    "help is forgotten": (Referee, "_aids", lambda _, game, **__: game.aids, "called clean"),
}


@pytest.mark.skipif(os.environ.get("HYPOTHESIS_PROFILE") != "thorough", reason="belongs to the long run")
@pytest.mark.parametrize("fault", FAULTS)
def test_the_machine_catches_a_fault_that_is_put_in(fault, monkeypatch):
    *replacement, complaint = FAULTS[fault]
    monkeypatch.setattr(*replacement)
    with pytest.raises(AssertionError, match=complaint):
        run_machine(phases=[Phase.generate], report_multiple_bugs=False)
