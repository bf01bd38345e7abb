"""The rule that merges two copies of a game, and carrying games between browsers with it."""

import random
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.player.game import Game, StoredReview
from game.player.record.backup import take_backup
from game.player.saves import versions
from tests.player.visits import DEAD, WON, Clock, begin, carry, export, lines, merge, outcomes, play, visit

SUMMARIES = st.builds(StoredReview, st.integers(0, 2), st.integers(0, 2), st.just("you"), st.just(""))
SMALL = st.integers(0, 2)
RESULTS = st.tuples(
    st.just("20270101aaaaa"), st.just("churchill/1"), st.just(1),
    st.sampled_from(["won", "lost", "left", "open"]), SMALL, SMALL, st.sampled_from(["", "u"]),
    st.just(""), st.just(""), SMALL, SUMMARIES,
).map(lambda fields: Game(*fields))  # fmt: skip
EDITS = st.dictionaries(st.sampled_from("abc"), st.integers(1, 2), min_size=1).map(
    lambda vector: ",".join(f"{name}:{number}" for name, number in sorted(vector.items()))
)
STEPS = st.sampled_from(["", "s", "ss", "b", "b/s"])
ROWS = st.builds(
    lambda game, edits, steps: game._replace(edits=edits, steps=steps).to_text(), RESULTS, EDITS, STEPS
)


@given(st.lists(ROWS, min_size=2, max_size=12), st.integers(0, 999))
def test_any_rows_merge_the_same_in_any_order_grouping_and_number_of_times(rows, seed):
    chance, wanted = random.Random(seed), reduce(versions.merge, rows)
    for _ in range(10):
        pile = rows + chance.choices(rows, k=3)
        while len(pile) > 1:
            chance.shuffle(pile)
            pile.append(versions.merge(pile.pop(), pile.pop()))
        assert pile == [wanted]


ACTIONS = st.sampled_from(["move", "move", "undo", "restart", "give up", "resume", "hint", "carry", "carry"])


@given(st.lists(st.tuples(st.integers(0, 2), ACTIONS, st.integers(0, 9)), max_size=25), st.integers(0, 999))
def test_any_backups_import_the_same_in_any_order_and_any_number_of_times(actions, seed):
    players, files = [visit() for _ in range(3)], []
    begin(players[0], 1)
    carry(players[0], players[1]), carry(players[0], players[2])
    id_ = players[0].in_hand.id
    for which, action, choice in actions:
        player = players[which]
        if action == "move":
            legal = player.history.position.legal_moves()
            play(player, legal[choice % len(legal) :][:1] if legal else [])
        elif action == "resume" and not player.saved.get(id_).won:
            player.referee.resume(id_)
        elif action == "carry":
            files.append(export(players[which - 1]))
            merge(player, files[-1])
        elif action == "give up":
            player.referee.give_up(player.in_hand.id)
        elif action == "hint":
            player.referee.note_help(1, "h")
        elif action != "resume":
            player.undo() if action == "undo" else player.referee.restart()
    files += map(export, players)
    found = []
    for order in (files, random.Random(seed).sample(files * 2, 2 * len(files))):
        player = visit()
        for file in order:
            merge(player, file)
        assert not any(merge(player, file) for file in files)
        found.append(take_backup(player).rows)
    assert found[0] == found[1]


def twins(deal, moves):
    """One game, in two browsers whose clocks disagree."""
    here, there = visit(None, f"#deal={deal}"), visit(clock=(clock := Clock()))
    clock.seconds -= 50_000
    play(here, moves)
    carry(here, there)
    return here, there


@pytest.mark.parametrize("moves", [DEAD.moves, DEAD.moves[:9]], ids=["dead", "restarted"])
def test_a_game_that_ends_in_both_browsers_is_one_loss(moves):
    here, there = twins(DEAD.deal, moves)
    here.referee.restart(), there.referee.restart()
    carry(there, here), carry(here, there)
    assert outcomes(here) == outcomes(there) == ["lost"]
    assert len(lines(here)) == 1


def test_a_restart_that_was_taken_back_and_won_is_a_win_everywhere():
    here, there = visit(None, f"#deal={WON.deal}"), visit()
    play(here, WON.moves[:9])
    id_ = here.in_hand.id
    here.referee.restart()
    carry(here, there)
    assert outcomes(there) == ["lost"]
    here.referee.resume(id_)
    play(here, WON.moves[9:])
    carry(here, there)
    assert [each.is_clean for each in there.results()] == [True]


def test_moves_that_were_undone_and_played_again_elsewhere_come_back_with_that_clock():
    here, there = visit(None, f"#deal={WON.deal}"), visit()
    play(here, WON.moves[:20])
    here.referee.record(here.history.at(12))
    carry(here, there)
    there.games.add_time(75)
    play(there, WON.moves[12:20])
    assert carry(there, here).counts == {"joined": 1}
    assert (len(here.history.moves), here.in_hand.seconds) == (20, 75)


def test_a_game_carried_to_and_fro_stays_one_game_whatever_is_undone():
    players, files = twins(1, "2-F deal deal"), []
    for turn, move in enumerate(["4-3", "5-4", "7-6", "deal"]):
        player, other = players[turn % 2], players[1 - turn % 2]
        player.referee.record(player.history.at(1))
        play(player, move)
        files.append(export(player))
        merge(other, files[-1])
        assert other.history.moves == player.history.moves and len(lines(other)) == 1
    assert not any(merge(player, file) for player in players for file in files)


def test_a_game_played_on_in_both_places_counts_once_and_keeps_both_versions():
    here, there = twins(WON.deal, WON.moves[:2])
    play(here, WON.moves[2:])
    play(there, "deal deal")
    both = sorted(lines(here) + lines(there))
    assert carry(here, there).counts == carry(there, here).counts == {"two ways": 1}
    assert (lines(here), outcomes(here)) == (lines(there), outcomes(there)) == (both, ["won"])


def test_a_file_from_before_a_given_up_game_was_won_changes_nothing():
    play(player := visit(None, f"#deal={WON.deal}"), WON.moves[:5])
    player.referee.give_up(id_ := player.in_hand.id)
    file = export(player)
    player.referee.resume(id_)
    play(player, WON.moves[5:])
    assert (bool(merge(player, file)), outcomes(player)) == (False, ["won"])


def test_a_win_elsewhere_ends_the_game_here_and_help_had_there_counts_here():
    here, there = twins(WON.deal, WON.moves[:5])
    here.referee.note_help(WON.deal, "h")
    carry(here, there)
    play(there, WON.moves[5:])
    carry(there, here)
    assert ([each.aids for each in here.results()], here.in_hand.won) == (["h"], True)


def test_the_version_whose_line_holds_the_others_wins_however_much_that_was_handled():
    here, there = twins(WON.deal, WON.moves[:12])
    play(there, WON.moves[12:27])
    for _ in range(8):
        here.undo(), here.referee.record(here.history.redo())
    carry(here, there), carry(there, here)
    assert (here.history.moves, there.history.moves, len(lines(there))) == (WON.moves[:27], WON.moves[:27], 1)


def test_a_stale_copy_that_is_given_up_takes_nothing_from_the_game_that_went_on():
    here, there = twins(WON.deal, WON.moves[:12])
    here.referee.give_up(here.in_hand.id)
    play(there, WON.moves[12:])
    carry(here, there)
    assert [each.is_clean for each in there.results()] == [True]


def test_a_loss_in_one_place_is_not_erased_by_a_win_in_another():
    here, there = twins(WON.deal, WON.moves[:1])
    play(here, "deal deal"), here.referee.call_lost()
    play(there, WON.moves[1:])
    carry(here, there)
    (game,) = there.results()
    assert (game.is_saved, there.saved.find(game.loss().id).history.moves) == (True, here.history.moves)


def test_playing_back_onto_the_other_versions_line_does_not_move_the_cards():
    here, there = twins(1, "2-F")
    play(here, "4-3 deal"), play(there, "5-4 deal deal")
    carry(here, there)
    there.referee.record(there.history.at(1))
    play(there, "4-3"), there.refresh()
    assert (there.in_hand.steps, len(lines(there))) == ("b43/s", 1)
