"""Storage that is blocked, full, damaged, shared or from the future."""

import json
import zlib
from binascii import b2a_base64
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.player.record.backup import take_backup
from game.player.saves.kinds import KINDS, StoredKind
from game.player.storage import MemoryStorage
from tests.player.visits import (
    SAMPLES,
    SAVED,
    WON,
    Clock,
    FailingStorage,
    begin,
    carry,
    lines,
    lose,
    notice_kinds,
    outcomes,
    play,
    visit,
    win,
)

TODAYS = json.loads((SAMPLES / "storage-v4.json").read_text())
GAMES = next(key for key in TODAYS if ".games." in key)
EVERY_VALUE = [(TODAYS, key) for key in TODAYS] + [(SAVED, key) for key in SAVED]
every_value = pytest.mark.parametrize(("values", "key"), EVERY_VALUE, ids=[key for _, key in EVERY_VALUE])


def read_everything(storage, clock=None):
    player = visit(storage, clock=clock)
    take_backup(player), player.notes.get("exercise"), player.games.waiting(), player.refresh()
    return player


def with_rows(change):
    """Today's sample, with the text of its games changed."""
    rows = visit(MemoryStorage(TODAYS)).saved.rows.under(GAMES).values()
    text = change("".join(f"{row}\n" for row in rows))
    return TODAYS | {
        GAMES: json.dumps({"version": 4, "games": b2a_base64(zlib.compress(text.encode())).decode()})
    }


@every_value
@pytest.mark.parametrize(
    "damage", [lambda text: text[:-9], lambda _: "", lambda _: "[]", lambda _: "[" * 9999]
)
def test_a_damaged_value_is_set_aside_and_all_else_is_kept(values, key, damage):
    player = read_everything(storage := MemoryStorage(values | {key: damage(values[key])}))
    assert notice_kinds(player) == ["damaged"]
    assert list(visit(storage).store.damaged().values()) == [damage(values[key])]
    without = read_everything(MemoryStorage({each: text for each, text in values.items() if each != key}))
    again = read_everything(storage)
    assert {each for each in lines(without) if each[1]} <= set(lines(again))
    assert (again.notices(), again.settings) == ((), without.settings)


def test_the_whole_rows_of_a_value_that_was_cut_short_are_kept():
    player = visit(storage := MemoryStorage())
    for deal in range(1, 41):
        lose(player, deal)
    (key,) = player.saved.rows.keys()
    storage.set(key, storage.values[key][:-200])
    read_everything(storage)
    assert 20 < len(visit(storage).results()) < 40


@given(st.integers(0, 9999), st.sampled_from('Aa0+/ "{'))
def test_one_changed_character_costs_at_most_the_game_or_two_that_it_lies_in(at, letter):
    key, text = "churchill.games.2027010", ten_games()["churchill.games.2027010"]
    at = at % (len(text) - 12) + 12  # past the version
    whole, damaged = (
        read_everything(MemoryStorage({key: each})) for each in (text, text[:at] + letter + text[at + 1 :])
    )
    assert len(set(lines(whole)) - set(lines(damaged))) <= 2 and set(lines(damaged)) <= set(lines(whole))


@cache
def ten_games():
    player = visit(storage := MemoryStorage())
    for deal in range(1, 11):
        lose(player, deal)
    return storage.values


def test_a_damaged_value_is_not_written_over_until_its_copy_is_stored():
    storage = MemoryStorage(TODAYS | {GAMES: "x" * 9000})
    storage.quota = storage.size
    player = read_everything(storage)
    assert (storage.values[GAMES], player.is_saving) == ("x" * 9000, False)
    player.store.delete_damaged()
    player.refresh()
    assert player.is_saving


def test_a_game_with_an_illegal_move_is_set_aside():
    player = read_everything(MemoryStorage(with_rows(lambda text: text.replace(" b43", " k43"))))
    assert (notice_kinds(player), outcomes(player)) == (["damaged"], ["won", "lost"])
    assert " k43" in "".join(player.store.damaged().values())


def test_a_game_of_an_unknown_profile_is_left_untouched():
    values = with_rows(lambda text: text.replace("churchill/1 1 open", "churchill/2 1 open"))
    player = read_everything(storage := MemoryStorage(values))
    begin(player, 3)
    assert (notice_kinds(player), "churchill/2" in player.notices()[0].cause) == (["newer"], True)
    assert "churchill/2 1 open" in "".join(visit(storage).saved.rows.all())


@every_value
def test_a_newer_releases_data_is_left_untouched(values, key):
    newer = json.dumps(json.loads(values[key]) | {"version": 9})
    player = read_everything(storage := MemoryStorage(values | {key: newer}), Clock("2028-01-01"))
    player.preferences.change(sound=True)
    player.referee.note_help(3, "h"), player.notes.set("exercise", "x")
    lose(player, 3)
    assert (storage.values[key], "newer" in notice_kinds(player), player.is_saving) == (newer, True, True)
    assert 3 in {result.deal for result in visit(storage).results()}


def test_a_game_that_would_go_under_a_newer_key_is_not_called_saved():
    begin(player := visit(MemoryStorage({"churchill.games.2027010": '{"version":9}'})), 1)
    assert (player.is_saving, outcomes(player)) == (False, ["open"])


def test_settings_that_this_release_lacks_break_nothing_and_survive_a_change():
    stored = {"version": 1, "felt": "blue", "theme": ["sepia"], "grade": "hard"}
    player = visit(storage := MemoryStorage({"churchill.settings": json.dumps(stored)}))
    player.preferences.change(sound=True)
    assert (player.settings.chosen(), player.notices()) == ({"grade": "hard", "sound": True}, ())
    assert json.loads(storage.values["churchill.settings"]) == stored | {"sound": True}


def test_a_kind_that_is_added_to_the_table_is_stored_exported_and_merged(monkeypatch):
    monkeypatch.setitem(KINDS, "medals", StoredKind(1, "[a-z]+ [0-9]"))
    here, there = visit(), visit(storage := MemoryStorage())
    here.rows["medals"].put("gold 2", "tin 1"), there.rows["medals"].put("gold 1")
    carry(here, there)
    assert visit(storage).rows["medals"].all() == ["gold 2", "tin 1"]


def test_play_goes_on_without_storage_and_is_saved_when_it_comes_back():
    storage = FailingStorage()
    storage.writes_left = 0
    player = visit(storage)
    lose(player, 1)
    begin(player, 2)
    assert (player.is_saving, storage.values, outcomes(player)) == (False, {}, ["lost", "open"])
    assert notice_kinds(player) == ["storage_blocked"]
    storage.writes_left = 99
    play(player, "deal")
    assert (player.is_saving, player.notices()) == (True, ())
    assert take_backup(visit(storage)) == take_backup(player)


def test_moves_that_had_to_wait_and_another_tabs_are_both_kept():
    play(first := visit(storage := FailingStorage(), "#deal=1"), "2-F")
    storage.writes_left = 0
    play(first, "deal")
    storage.writes_left = 99
    play(visit(storage), "4-3 deal")
    first.refresh()
    assert (first.is_saving, notice_kinds(first), first.in_hand.steps) == (True, ["other_version"], "b43s")
    play(first, "deal")
    assert (lines(visit(storage)), outcomes(first)) == ([(1, "b43ss"), (1, "bs")], ["open"])


def test_the_note_of_the_game_in_hand_is_never_stored_before_that_game():
    player = visit(storage := MemoryStorage(), "#deal=1")
    storage.quota = storage.size
    play(player, "2-F deal")
    assert visit(MemoryStorage(storage.values)).in_hand.id == player.in_hand.id


def test_a_move_that_another_tab_wrote_over_in_the_same_instant_is_written_again():
    play(player := visit(storage := MemoryStorage(), "#deal=1"), "2-F")
    before = dict(storage.values)
    play(player, "deal")
    storage.values = before
    player.refresh()
    assert visit(storage).in_hand.steps == "bs"


@pytest.mark.parametrize("writes", range(7))
def test_whichever_write_fails_no_game_is_lost_or_counted_twice(writes):
    begin(player := visit(storage := FailingStorage()), 1)
    player.open(str(WON.deal))
    play(player, WON.moves[:-1])
    storage.writes_left = writes
    play(player, WON.moves[-1:])
    player.open("1")
    player.referee.restart()
    again = read_everything(MemoryStorage(storage.values))
    assert (again.notices(), len(outcomes(again)), outcomes(again).count("won")) == ((), 2, writes > 0)


def test_full_storage_deletes_nothing_and_a_win_keeps_its_moves_until_the_player_makes_room():
    player = visit(storage := MemoryStorage(), clock=(clock := Clock("2026-01-01")))
    for month in range(1, 13):
        clock.date = f"2026-{month:02}-01"
        player.open(str(WON.deal))
        player.referee.record(WON)
    player.deal()
    clock.date, before, storage.quota = "2027-01-03", lines(player), storage.size
    win(player)
    won = player.in_hand.id
    player.referee.record(player.history.at(0))
    assert (notice_kinds(player), lines(visit(MemoryStorage(storage.values)))) == (["storage_full"], before)
    player.saved.remove_moves(2026, player.in_hand.id)
    again = visit(storage)
    assert [each.has_moves for each in again.results()] == [False] * 12 + [True]
    assert (player.is_saving, again.saved.find(won).history.at(182).moves) == (True, WON.moves)


def test_resuming_and_moving_read_no_other_days_games():
    class Watched(MemoryStorage):
        def get(self, key):
            touched.add(key)
            return super().get(key)

    touched = set()
    begin(visit(storage := Watched(TODAYS), clock=Clock("2028-01-01")), 7)
    touched.clear()
    play(visit(storage), "deal")
    assert {key for key in touched if ".games." in key} == {"churchill.games.2028010"}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)


@given(st.sampled_from(EVERY_VALUE), st.integers(0, 20), JSON)
def test_any_value_in_any_field_leaves_a_game_to_play(where, which, value):
    values, key = where
    document = json.loads(values[key])
    document[sorted(document)[which % len(document)]] = value
    player = read_everything(MemoryStorage(values | {key: json.dumps(document)}))
    lose(player, 3)
    assert 3 in {result.deal for result in player.results()}
