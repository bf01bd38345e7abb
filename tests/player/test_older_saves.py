"""What the released builds stored opens whole, even if a tab of one stores more after the update."""

import json

import pytest

from game.player.campaign import DEALS, Campaign
from game.player.game import StoredReview
from game.player.record.backup import take_backup
from game.player.saves.kinds import KINDS, kind_of
from game.player.storage import MemoryStorage
from tests.player.visits import (
    DEAD,
    SAMPLES,
    WON,
    FailingStorage,
    lines,
    listed,
    merge,
    play,
    visit,
)

OLD_KINDS = {"game", "results", "moves", "reviews", "trails", "reports"}


def sample(name):
    """Each is real, as a build wrote it. Never change one: add another for a new version."""
    return json.loads((SAMPLES / f"{name}.json").read_text())


def games(player):
    """By deal, how each game stands, with its moves replayed."""
    found = listed(player)
    assert all(len(player.saved.find(each.id).history.moves) == each.moves for each in found)
    return sorted((each.deal, each.outcome, each.moves) for each in found)


def every_ending(version):
    # The first build stored a game that was one too many as given up.
    crowded = [(4, "left" if version == 1 else "open", 2), (7, "left" if version == 1 else "open", 2)]
    waiting = [(deal, "open", 1) for deal in range(100, 108)]
    ended = [(2, "lost", 2), (3, "left", 1), (5, "won", 182), (DEAD.deal, "lost", len(DEAD.moves))]
    return sorted(crowded + waiting + ended)


WANTED = {
    "v1": [(1, "open", 2), (2, "lost", 1), (5, "won", 182), (617, "open", 1)],
    "v2": [(1, "open", 1), (5, "won", 182)],
    "v1-every-ending": every_ending(1),
    "v2-every-ending": every_ending(2),
    "v3": [(1, "open", 2), (2, "lost", 1), (5, "won", 182)],
    "v4": [(1, "open", 2), (2, "lost", 1), (5, "won", 182)],
}


@pytest.mark.parametrize("name", WANTED)
def test_real_storage_and_a_real_backup_of_each_version_open_whole(name):
    values = sample(f"storage-{name}")
    player, other = visit(storage := MemoryStorage(values)), visit()
    assert player.in_hand.id == json.loads(values["churchill.current"])["id"]
    merge(other, json.dumps(sample(f"backup-{name}")))
    assert games(player) == games(other) == games(visit(storage)) == WANTED[name]
    assert (lines(player), player.settings, player.notices()) == (lines(other), other.settings, ())
    assert take_backup(player).rows["school"] == take_backup(other).rows["school"]
    assert not OLD_KINDS & set(map(kind_of, storage.values))
    merge(player, json.dumps(sample(f"backup-{name}")))
    assert (games(player), lines(player)) == (WANTED[name], lines(other))


def test_there_is_a_real_save_of_every_kind_as_it_is_today():
    stored = {kind_of(key): json.loads(text)["version"] for key, text in sample("storage-v4").items()}
    assert stored == {name: kind.version for name, kind in KINDS.items()}


def test_the_details_come_through():
    first, second = (visit(MemoryStorage(sample(f"storage-v{version}"))) for version in (1, 2))
    assert (first.in_hand.steps, first.in_hand.aids, first.in_hand.seconds, first.settings.grade) == (
        "b43/s",
        "u",
        1,
        "hard",
    )
    assert ("lost=60m300s12h" in second.in_hand.friend, second.in_hand.aids) == (True, "h")
    (win,) = second.results()
    assert (win.origin, win.review) == ("gentle:2027-01-03", StoredReview(0, 0, "", "missed-turn"))
    assert len(second.rows["school"].all()) == 3


def test_storage_that_is_full_to_the_brim_is_upgraded_all_the_same():
    storage = MemoryStorage(sample("storage-v2-every-ending"))
    storage.quota = storage.size
    assert (player := visit(storage)).is_saving
    assert games(player) == games(visit(storage)) == WANTED["v2-every-ending"]


@pytest.mark.parametrize("writes", range(16))
def test_an_upgrade_that_stops_at_any_write_loses_nothing(writes):
    storage = FailingStorage(sample("storage-v2-every-ending"))
    storage.writes_left = writes
    assert games(visit(storage)) == games(visit(MemoryStorage(storage.values))) == WANTED["v2-every-ending"]


def test_the_whole_rows_of_an_old_month_that_was_cut_short_are_kept():
    values = sample("storage-v1")
    cut = values["churchill.results.202612"] = values["churchill.results.202612"][:-9]
    player = visit(storage := MemoryStorage(values))
    assert (list(player.store.damaged().values()), len(visit(storage).results())) == ([cut], 1)


def test_what_an_older_tab_stores_later_is_read_at_the_next_start():
    """Its game goes on from the one that was moved to today's keys, or falls behind it."""
    values = sample("storage-v2")
    key = "churchill.game." + json.loads(values["churchill.current"])["id"]
    old = json.loads(values[key])
    play(visit(storage := MemoryStorage(values)), "deal")
    for steps, wanted in ((old["steps"], "s"), (old["steps"] + "ss", "ss")):
        storage.set(key, json.dumps(old | {"steps": steps}))
        player = visit(storage)
        assert (player.in_hand.steps, len(lines(player)), key in storage.values) == (
            old["steps"] + wanted,
            2,
            False,
        )


def test_version_3_keeps_its_clean_wins_its_stars_and_what_was_played_after_a_win():
    player = visit(MemoryStorage(sample("storage-v3-every-ending")))
    wins = [(each.deal, each.is_clean) for each in player.results() if each.won]
    first, second, third = (each.number for each in DEALS[:3])
    assert wins == [(first, True), (second, False), (third, True), (WON.deal, True)]
    assert Campaign(player.results()).stars == {1: 3, 2: 1, 3: 2}
    assert (player.in_hand.is_practice, player.in_hand.steps) == (True, "s")
    (lost,) = (each for each in player.results() if each.deal == DEAD.deal)
    assert player.saved.find(lost.loss().id).history.moves == DEAD.moves
