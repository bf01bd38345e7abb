"""Export, and an import that merges."""

import json

import pytest

from game.app.events import MOST_FILE_BYTES
from game.engine.steps import finished
from game.player.record.backup import MOST_BACKUP_BYTES, planning
from game.player.storage import MemoryStorage
from tests.player.visits import (
    SAMPLES,
    WON,
    Clock,
    FailingStorage,
    begin,
    export,
    lines,
    lose,
    merge,
    outcomes,
    play,
    read_backup,
    visit,
    win,
)

BACKUP, TODAYS = ((SAMPLES / f"backup-v{version}.json").read_text() for version in (1, 4))


def test_a_preview_changes_nothing_and_neither_does_a_second_import():
    player = visit(storage := MemoryStorage())
    before = dict(storage.values)
    preview = finished(planning(player, read_backup(BACKUP)))
    assert (preview.counts, storage.values) == ({"past": 2, "unfinished": 2}, before)
    assert merge(player, BACKUP).counts == preview.counts
    assert (visit(storage).in_hand.steps, MOST_FILE_BYTES) == ("b43/s", MOST_BACKUP_BYTES)
    after = dict(storage.values)
    assert (bool(merge(player, BACKUP)), storage.values) == (False, after)


def test_an_import_keeps_the_game_record_and_choices_that_are_here():
    lose(player := visit(), 7)
    begin(player, 8)
    player.preferences.change(grade="expert")
    merge(player, BACKUP)
    assert (player.history.deal, player.settings.grade) == (8, "expert")
    assert [deal for deal, _ in lines(player)] == [1, 2, WON.deal, 7, 8, 617]


def test_a_backup_brings_back_removed_moves_and_a_deleted_game():
    win(player := visit()), lose(player, 2), player.deal()
    backup, whole = export(player), lines(player)
    player.saved.remove_moves(2027, player.in_hand.id)
    player.referee.delete(player.results()[1].id)
    assert lines(player) == [(WON.deal, "")]
    merge(player, backup)
    assert lines(player) == whole


def test_a_deleted_game_comes_back_as_the_backup_has_it_and_stays_so():
    begin(player := visit(), WON.deal)
    backup, whole = export(player), lines(player)
    play(player, "deal")
    player.referee.delete(player.in_hand.id)
    merge(player, backup), player.refresh()
    assert lines(player) == whole


@pytest.mark.parametrize("room", [0, 22_000, 99_000])
def test_a_backup_goes_in_whole_or_is_refused_with_its_size(room):
    source = visit(clock=(clock := Clock()))
    for year in range(1980, 2026):
        clock.date = f"{year}-01-01"
        source.open(str(WON.deal))
        source.referee.record(WON)
    win(player := visit(storage := MemoryStorage()))
    storage.quota, before = storage.size + room, dict(storage.values)
    if room < 99_000:
        with pytest.raises(ValueError, match=r"needs 0\.1 MB"):
            merge(player, export(source))
        assert storage.values == before
    else:
        merge(player, export(source))
        assert [each.has_moves for each in visit(storage).results()] == [True] * 47


def test_with_blocked_storage_a_backup_still_opens_and_is_said_not_to_last():
    storage = FailingStorage()
    storage.writes_left = 0
    merge(player := visit(storage), BACKUP)
    assert not player.is_saving
    assert (player.in_hand.steps, outcomes(player)) == ("b43/s", ["won", "lost", "open", "open"])


@pytest.mark.parametrize(
    "source",
    [
        BACKUP.encode("utf-8-sig"),
        BACKUP.replace("\n", "\r\n").encode("utf-16"),
        BACKUP.encode("utf-16-be"),
        BACKUP.replace(" ", "\u00a0"),
        BACKUP.replace('"', "\u201d").replace("-", "\u2011"),
        f"Hello,\n\nhere is my backup:\n\n{BACKUP}\nBest wishes",
        "".join(f"> {line}\n" for line in BACKUP.replace(" won ", " won\n").splitlines()),
    ],
    ids=range(7),
)
def test_a_backup_as_an_editor_or_a_mail_leaves_it(source):
    assert read_backup(source) == read_backup(BACKUP)


def altered(**changes):
    return json.dumps(json.loads(BACKUP) | changes)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('{"name": "another program"}', "not a backup"),
        (b"PK\x03\x04\0\0\0\0\x08", "not text"),
        (BACKUP[:-40], "cut short"),
        (BACKUP + BACKUP.replace("617", "618"), "damaged"),
        (altered(version=9), "newer version"),
        (altered(version=True), '"version"'),
        (BACKUP.replace('"profile": "churchill/1"', '"profile": "churchill/2"'), "churchill/2"),
        (BACKUP.replace('"steps": "', '"steps": "k'), r"Move 1 \(D-F\)"),
        (altered(results=["<img src=x>"]), '"results"'),
        (TODAYS.replace(" won ", " <b> "), '"games"'),
        (TODAYS.replace(" b43", " k43"), r"Move 1 \(D-F\)"),
        (altered(games=[{"steps": ""}] * 5000), '"games"'),
        (altered(games="X").replace('"X"', "[" * 99 + "]" * 99), "nested too deeply"),
        (altered(games="X").replace('"X"', "1" * 9999), "damaged"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_backup_is_refused_with_its_cause(source, cause):
    with pytest.raises(ValueError, match=cause):
        read_backup(source)
