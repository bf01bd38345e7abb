"""Which game is on the table, and what becomes of the others."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import History, Move
from game.engine.link import write_link, write_result_link
from game.player.graded_deals import GRADES, grade_of, numbers
from game.player.result import Result
from game.player.saves.shelf import MOST_SHELVED
from game.player.storage import MemoryStorage
from tests.player.sessions import WON, begin, lose, notice_keys, play, visit, win


def test_a_reload_brings_back_steps_the_place_and_what_can_be_redone():
    session = visit(storage := MemoryStorage(), "#deal=1")
    session.record(session.history.play(Move.parse("2-F"), Move.parse("4-3")))
    play(session, "deal deal")
    session.add_time(61.5)
    session.record(session.history.undo())
    again = visit(storage)
    assert again.history == session.history
    assert [len(step) for step in again.history.steps] == [2, 1, 1]
    assert (again.history.place, again.attempt.seconds, again.attempt.aids) == (2, 61, {"undo"})


@pytest.mark.parametrize("link", ["#deal=1", "#deal=1&moves=2-F,4-3"])
def test_reloading_a_link_keeps_the_moves_made_since(link):
    session = visit(storage := MemoryStorage(), link)
    play(session, "deal")
    assert visit(storage, link).history == session.history
    session.new_game()
    assert visit(storage, link).history.moves[-1] == Move.parse("deal")


def test_other_moves_on_the_same_deal_are_another_game():
    session = visit(None, "#deal=1")
    play(session, "deal")
    session.open_text("#deal=1&moves=2-F")
    assert [str(move) for move in session.history.moves] == ["2-F"]
    assert [game.history.moves for game in session.in_progress()] == [(Move.parse("deal"),)]


def test_a_link_to_ones_own_position_is_ones_own_game():
    session = visit(None, "#deal=1")
    play(session, "2-F deal")
    attempt = session.attempt
    session.open_text(write_link(session.history))
    assert session.attempt is attempt


def test_an_address_with_ones_own_position_finds_the_same_game_at_every_reload():
    play(visit(storage := MemoryStorage(), "#deal=1"), "2-F")
    play(session := visit(storage, "#deal=1&moves=2-F"), "deal")
    assert visit(storage, "#deal=1&moves=2-F").history == session.history


@pytest.mark.parametrize(
    "leave",
    [
        lambda session: session.open_text("#deal=2"),
        lambda session: session.open_deal(2, "daily:2027-01-03"),
        lambda session: session.open_deal(1, "campaign:1"),
        lambda session: session.new_game(),
        lambda session: session.branch(WON.at(9)),
    ],
)
def test_an_unfinished_game_is_never_discarded(leave):
    begin(session := visit(storage := MemoryStorage()), 1)
    left = session.attempt
    leave(session)
    again = visit(storage)
    assert again.attempt.id != left.id
    assert not again.results()
    again.resume(again.in_progress()[0].id)
    assert (again.attempt.id, again.history) == (left.id, left.history)


def test_a_game_pushed_off_the_list_is_announced_and_can_still_be_resumed():
    session = visit()
    for deal in range(1, MOST_SHELVED + 3):
        begin(session, deal)
    (result,) = session.results()
    assert (result.deal, result.outcome, len(session.in_progress())) == (1, "left", MOST_SHELVED)
    session.new_game()
    assert "pushed-off" in notice_keys(session)
    session.resume(result.id)
    assert (session.history.deal, len(session.history.moves)) == (1, 1)
    assert result.id not in {each.id for each in session.results()}


def test_looking_at_links_never_pushes_a_game_of_ones_own_off_the_list():
    begin(session := visit(), 1)
    for deal in range(2, MOST_SHELVED + 5):
        session.open_text(f"#deal={deal}&moves=deal")
    assert session.in_progress()[-1].history.deal == 1
    assert not any(result.counts for result in session.results())


def test_a_deal_that_was_only_looked_at_leaves_no_trace():
    session = visit(storage := MemoryStorage())
    session.restart()
    session.new_game()
    session.open_text("617")
    assert (session.results(), session.in_progress(), len(storage.values)) == ([], [], 2)


def test_bad_text_changes_nothing_and_a_bad_link_is_a_notice():
    begin(session := visit(storage := MemoryStorage()), 1)
    before = dict(storage.values)
    with pytest.raises(ValueError, match="Move 2"):
        session.open_text("Deal: 2\nMoves: deal D-3")
    again = visit(storage, "#deal=0")
    assert storage.values == before
    assert again.history == session.history
    assert "out of range" in again.notices[0].text


def test_a_bad_link_at_a_first_visit_is_a_notice_beside_a_new_game():
    session = visit(None, "#deal=1&profile=churchill/2")
    assert "churchill/2" in session.notices[0].text
    assert session.attempt.label == "Easy"


def test_a_result_link_opens_the_deal_and_tells_the_claim():
    session = visit(None, write_result_link(WON, 182, 754))
    assert (session.history.deal, session.history.steps) == (WON.deal, ())
    assert "182 moves and 12:34" in session.notices[0].text


@pytest.mark.parametrize("grade", GRADES)
def test_new_game_deals_the_last_unplayed_deal_of_the_grade(grade):
    session = visit(None, "#deal=99999")
    session.change_settings(grade=grade)
    *played, last = numbers(grade)
    lost = (Result(f"20270101{n:05}", "churchill/1", n, "lost", 1, 1, "", "", grade, 1) for n in played)
    session.shelf.archive.file(lost, {})
    session.new_game()
    assert (session.history.deal, session.attempt.label) == (last, grade.title())
    lose(session, last)
    session.new_game()
    assert grade_of(session.history.deal) == grade


def test_going_back_in_a_review_is_the_same_game_but_a_past_games_review_is_practice():
    session = visit(None, f"#deal={WON.deal}")
    play(session, WON.moves[:20])
    id_ = session.attempt.id
    session.branch(session.history.at(10))
    assert (session.attempt.id, session.attempt.aids) == (id_, {"undo", "peek"})
    play(session, WON.moves[10:])
    session.branch(History.replay(WON.deal, WON.steps[:-1]))
    play(session, WON.moves[-1:])
    assert [(result.won, result.counts) for result in session.results()] == [(True, True), (True, False)]


def test_two_tabs_take_turns_and_the_stale_one_never_writes():
    first = visit(storage := MemoryStorage(), "#deal=1")
    play(first, "2-F")
    second = visit(storage)
    second.add_time(30)
    play(first, "4-3")
    before = dict(storage.values)
    second.flush()
    second.note_aid("hint")
    second.keep_preview("old")
    play(second, "deal")
    assert storage.values == before
    assert second.history == first.history
    play(second, "deal")
    second.change_settings(sound=True)
    assert first.refresh()
    assert (first.history, first.settings.sound) == (second.history, True)
    assert not first.refresh()


def test_two_tabs_keep_each_others_results_and_settings():
    first, second = visit(storage := MemoryStorage()), visit(storage)
    win(first)
    first.change_settings(sound=True)
    lose(second, 1)
    second.change_settings(theme="light")
    again = visit(storage)
    assert sorted(result.outcome for result in again.results()) == ["lost", "won"]
    assert again.settings.chosen() == {"sound": True, "theme": "light"}


def test_a_stale_restart_does_not_give_up_the_other_tabs_game():
    begin(first := visit(storage := MemoryStorage()), 1)
    begin(visit(storage), 2)
    first.restart()
    assert 2 in {game.history.deal for game in first.in_progress()}


@given(st.lists(st.tuples(st.booleans(), st.sampled_from("mmmmurnRo"), st.integers(0, 20)), max_size=40))
def test_whatever_two_tabs_do_every_begun_game_is_stored_once(actions):
    storage, begun = MemoryStorage(), set()
    tabs = visit(storage), visit(storage)
    for which, action, choice in actions:
        tab = tabs[which]
        tab.refresh()
        if action == "m" and (legal := tab.history.position.legal_moves()):
            play(tab, [legal[choice % len(legal)]])
            begun.add(tab.attempt.id)
        elif action in "ur":
            tab.record(tab.history.undo() if action == "u" else tab.history.redo())
        elif action in "nR":
            tab.new_game() if action == "n" else tab.restart()
        else:
            tab.open_text(str(choice + 1))
        again = visit(storage)
        assert again.history == tab.history
        kept = [again.attempt] * again.attempt.begun + again.in_progress() + again.results()
        assert sorted(each.id for each in kept) == sorted(begun)
