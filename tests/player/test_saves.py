"""Storage that is blocked, full, damaged or from the future."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.player.backup import take_backup
from game.player.saves import documents
from game.player.saves.write_queue import MONTHS_ALWAYS_KEPT
from game.player.storage import MemoryStorage
from tests.player.sessions import (
    CURRENT,
    SAVED,
    WON,
    Clock,
    FailingStorage,
    begin,
    lose,
    notice_keys,
    play,
    visit,
)

DOCUMENTS = sorted(SAVED.keys() - {"churchill.preview"})


def read_everything(storage):
    session = visit(storage)
    return session, take_backup(session)


def test_a_real_save_of_each_format_loads_and_is_left_as_it_was():
    assert {key.split(".")[1] for key in DOCUMENTS} == documents.VERSIONS.keys() - {"backup"}
    session, kept = read_everything(storage := MemoryStorage(SAVED))
    assert storage.values == SAVED
    assert (session.notices, session.settings.chosen()["grade"]) == ((), "hard")
    assert [str(move) for move in session.history.moves] == ["2-F", "4-3"]
    assert str(session.history.redo().moves[-1]) == "deal"
    assert [game.history.deal for game in kept.games] == [1, 617]
    assert [(result.deal, result.outcome) for result in kept.results] == [(WON.deal, "won"), (2, "lost")]
    assert session.shelf.archive.history(kept.results[0]).moves == WON.moves


def test_a_migration_brings_an_old_version_up(monkeypatch):
    monkeypatch.setitem(documents.VERSIONS, "settings", 2)
    monkeypatch.setitem(documents.MIGRATIONS, ("settings", 1), lambda old: old | {"sound": True})
    assert visit(MemoryStorage(SAVED)).settings.sound


@pytest.mark.parametrize("key", DOCUMENTS)
@pytest.mark.parametrize(
    "damage", [lambda text: text[:-9], lambda _: "", lambda _: "[]", lambda _: "[" * 9999]
)
def test_a_damaged_value_is_set_aside_and_all_else_is_kept(key, damage):
    session, _ = read_everything(storage := MemoryStorage(SAVED | {key: damage(SAVED[key])}))
    assert notice_keys(session) == ["damaged"]
    assert list(session.store.set_aside().values()) == [damage(SAVED[key])]
    # With the game on the table unknown, the latest of the others takes its place.
    may_change = ("churchill.current", "churchill.game.") if key in (CURRENT, "churchill.current") else key
    assert all(storage.values[each] == SAVED[each] for each in DOCUMENTS if not each.startswith(may_change))
    assert all(each in storage.values for each in DOCUMENTS if each != key)
    assert not visit(storage).notices


def test_the_whole_rows_of_a_month_that_was_cut_short_are_kept():
    key = next(key for key in SAVED if ".results." in key)
    visit(storage := MemoryStorage(SAVED | {key: SAVED[key][:-9]})).results()
    assert len(visit(storage).results()) == 1


def test_a_save_with_an_illegal_move_is_damaged_and_a_second_damage_keeps_the_first():
    storage = MemoryStorage(SAVED)
    for steps in ("kkk", "kk"):
        storage.set(CURRENT, json.dumps(json.loads(SAVED[CURRENT]) | {"steps": steps}))
        _, kept = read_everything(storage)
        assert [game.history.deal for game in kept.games] == [617]
    assert len(visit(storage).store.set_aside()) == 2


@pytest.mark.parametrize(
    ("key", "change"), [*((key, {"version": 2}) for key in DOCUMENTS), (CURRENT, {"profile": "churchill/2"})]
)
def test_a_newer_releases_data_is_left_untouched(key, change):
    newer = json.dumps(json.loads(SAVED[key]) | change)
    clock = Clock(f"{CURRENT[15:19]}-{CURRENT[19:21]}-01")
    session = visit(storage := MemoryStorage(SAVED | {key: newer}), clock=clock)
    session.change_settings(sound=True)
    lose(session, 3)
    begin(session, 4)
    assert 3 in {result.deal for result in session.results()}
    assert storage.values[key] == newer
    assert "newer" in notice_keys(session)
    again = visit(storage)
    assert 4 in {game.history.deal for game in take_backup(again).games}
    assert 3 in {result.deal for result in again.results()}


def test_a_setting_from_a_later_release_survives_a_change():
    storage = MemoryStorage({"churchill.settings": '{"version":1,"felt":"blue"}'})
    visit(storage).change_settings(sound=True)
    assert json.loads(storage.values["churchill.settings"]) == {"version": 1, "felt": "blue", "sound": True}


def test_play_goes_on_without_storage_and_is_saved_when_it_comes_back():
    storage = FailingStorage()
    storage.writes_left = 0
    session = visit(storage)
    lose(session, 1)
    begin(session, 2)
    assert (session.saving, storage.values, len(session.results())) == (False, {}, 1)
    assert "not being saved" in session.notices[0].text
    storage.writes_left = 99
    play(session, "deal")
    assert (session.saving, session.notices) == (True, ())
    assert take_backup(visit(storage)) == take_backup(session)


def test_results_that_had_to_wait_do_not_overwrite_another_tabs():
    first = visit(storage := FailingStorage())
    storage.writes_left = 0
    lose(first, 1)
    storage.writes_left = 99
    lose(visit(storage), 2)
    first.flush()
    assert {result.deal for result in visit(storage).results()} == {1, 2}


@pytest.mark.parametrize("writes", range(14))
def test_whichever_write_fails_no_game_is_lost_or_counted_twice(writes):
    session = visit(storage := FailingStorage())
    begin(session, 1)
    session.open_text(str(WON.deal))
    play(session, WON.moves[:-1])
    storage.writes_left = writes
    play(session, WON.moves[-1:])
    session.open_text("1")
    session.restart()
    again, kept = read_everything(MemoryStorage(storage.values))
    assert not again.notices
    assert len({each.id for each in kept.games + kept.results}) == 2
    assert [result.deal for result in kept.results if result.won] == [WON.deal] * (writes > 0)
    assert all(again.shelf.archive.history(result).moves for result in kept.results if result.won)


def months_of_play(storage, months):
    session = visit(storage, clock=(clock := Clock()))
    for month in range(months):
        clock.date = f"{2027 + month // 12}-{month % 12 + 1:02}-01"
        session.open_text(str(WON.deal))
        session.record(WON)
    return session


def test_when_storage_is_full_the_oldest_moves_go_and_every_result_stays():
    session = months_of_play(storage := MemoryStorage(quota=9_000), 30)
    assert (session.saving, notice_keys(session)) == (True, ["moves-dropped"])
    _, kept = read_everything(storage)
    with_moves = [result.id in kept.moves for result in kept.results]
    assert len(with_moves) == 30
    assert with_moves == sorted(with_moves)
    assert MONTHS_ALWAYS_KEPT <= sum(with_moves) < 30


def test_recent_moves_do_not_go_to_make_room_for_another_site():
    session = months_of_play(storage := MemoryStorage(), MONTHS_ALWAYS_KEPT)
    before, storage.quota = dict(storage.values), storage.size
    begin(session, 1)
    assert "full" in session.notices[0].text
    assert storage.values == before


def test_resuming_and_moving_read_nothing_of_the_record():
    class Watched(MemoryStorage):
        def get(self, key):
            touched.add(key)
            return super().get(key)

        def keys(self):
            raise AssertionError("listing the keys takes longer as the record grows")

    touched = set()
    play(visit(Watched(SAVED)), "deal")
    assert touched == {"churchill.settings", "churchill.current", CURRENT}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)


@given(st.sampled_from(DOCUMENTS), st.integers(0, 20), JSON)
def test_any_value_in_any_field_leaves_a_game_to_play(key, which, value):
    document = json.loads(SAVED[key])
    document[sorted(document)[which % len(document)]] = value
    session, _ = read_everything(MemoryStorage(SAVED | {key: json.dumps(document)}))
    lose(session, 3)
    assert 3 in {result.deal for result in session.results()}
