"""The book's puzzles on the table, and what counts."""

import pytest

from bench.school.proof import goal_of
from game.analysis import goals
from game.analysis.goals import reachable
from game.engine.moves import DEVIL
from game.player import puzzles
from game.player.school.progress import Rating
from game.player.school.topics import Topic
from game.player.storage import MemoryStorage
from game.table import commands as do
from game.table.commands import Do
from game.table.input.gestures import moves_of
from game.table.slots import lifted, stack
from tests.app.seat import Seat
from tests.player.visits import Clock
from tests.school.pupil import miss, notes, pass_days, play, progress, solve, watch_the_answer


def test_a_wrong_move_says_why_and_can_be_undone():
    seat = Seat("#puzzle=3")
    start = seat.position
    assert "Send the 4 of hearts home." in notes(seat)
    play(seat, "6-F")
    assert seat.says == "The 5 of clubs was still needed, to hold the 4 of hearts in column 10."
    seat.play(seat.position.legal_moves()[:1])
    seat.click("Undo to before that")
    assert seat.position == start and Do.UNDO not in seat.around_table.offered
    seat.run(Do.REDO)
    assert "still needed" in seat.says
    seat.run(Do.UNDO)
    solve(seat)
    assert progress(seat).rating() < 900


def test_the_page_itself_never_searches(monkeypatch):
    monkeypatch.setattr(goals, "reachable", None)
    seat = Seat("#puzzle=3")
    seat.play("6-F")
    assert seat.says == "Checking…"
    seat.run(Do.HINT)
    seat.run(do.OpenLesson(Topic.DIG))
    seat.click("Next move")
    solve(seat, 3)


def test_with_no_worker_a_puzzle_can_still_be_solved():
    seat = Seat("#puzzle=3")
    seat.play("6-F")
    seat.crash_worker()
    seat.crash_worker()
    assert "could not be checked" in seat.says
    seat.run(Do.HINT)
    assert seat.says == "Look at the 4 of hearts in column 10."
    solve(seat)


def test_a_deal_is_refused_and_costs_nothing():
    seat = Seat("#puzzle=3")
    seat.run(Do.DEAL)
    assert "no deal" in seat.says and not seat.player.rows["school"].all()


@pytest.mark.parametrize("puzzle", puzzles()[1:40:6], ids=lambda each: str(each.number))
def test_the_longest_way_round_is_accepted_too(puzzle):
    goal = goal_of(puzzle)
    *_, line = (line for _, line, reached in reachable(goal, goal.start) if reached)
    seat = Seat(f"#puzzle={puzzle.number}")
    for move in line:
        play(seat, [move])
    assert seat.says.startswith("Solved!") and progress(seat).rating() > 900


def test_hint_twice_is_one_hint():
    seat = Seat("#puzzle=3")
    for _ in range(3):
        seat.run(Do.HINT)
        assert seat.says == "Look at the 4 of hearts in column 10." and not seat.scene.arrow
    solve(seat)
    assert progress(seat).scores() == {3: 0.5}


@pytest.mark.parametrize("has_waited", [True, False])
def test_a_hint_after_a_wrong_move_goes_back_and_lights_its_one_card(has_waited):
    seat = Seat("#puzzle=3")
    start = seat.position
    (play if has_waited else Seat.play)(seat, "6-F")
    seat.ask(Do.HINT)
    assert seat.position == start
    assert seat.marked("hinted") == {lifted(start, puzzles()[2].solution[0])}
    assert not seat.marked("found") and not seat.marked("dimmed")


def test_the_answer_has_an_arrow_for_each_move():
    seat = Seat("#puzzle=3")
    seat.run(Do.HINT)
    seat.click("Show the answer")
    for _ in puzzles()[2].solution:
        assert seat.says.startswith("Follow the arrow") and seat.scene.arrow
        seat.tap(*lifted(seat.position, seat.state.suggested))
    assert seat.says.startswith("That is the answer.")


def test_a_tap_on_the_hinted_card_never_guesses_between_its_moves():
    seat, asked = Seat(), []
    for puzzle in puzzles()[:130]:
        seat.run(do.OpenPuzzle(puzzle.number))
        seat.run(Do.HINT)
        start, [card] = seat.position, seat.marked("hinted")
        seat.tap(*card)
        if len({move.target for move in moves_of(start, card)}) > 1 and seat.position == start:
            asked.append(puzzle.number)
            assert seat.state.here.chosen == card
        else:
            assert seat.position == start.play(puzzle.solution[0])
    assert 29 in asked


@pytest.mark.parametrize("kind", ["home", "devil", "turn", "empty"])
def test_the_goal_is_marked_until_it_is_reached(kind):
    seat = Seat()
    for puzzle in [each for each in puzzles() if each.aim.startswith(kind)][::8]:
        seat.run(do.OpenPuzzle(puzzle.number))
        goal = goal_of(puzzle)
        for move in puzzle.solution:
            marked = seat.marked("marked")
            assert marked
            if kind == "home":
                assert {stack(seat.position, slot).cards[at] for slot, at in marked} == {goal.card}
            else:
                assert {slot for slot, _ in marked} == {DEVIL if kind == "devil" else str(goal.number)}
            seat.play([move])
        assert not seat.marked("marked")


def test_an_ending_plays_out_to_the_win_and_is_in_no_record():
    seat = Seat()
    for puzzle in [each for each in puzzles() if each.aim == "win"][::4]:
        solve(seat, puzzle.number)
        assert seat.position.is_won and seat.cue == "won" and "Play on" not in seat.names
    assert not seat.player.saved.results()


def test_a_shown_answer_is_not_solved_until_the_player_solves_it_on_another_day():
    seat = Seat("#puzzle=3", clock=(clock := Clock()))
    watch_the_answer(seat)
    seat.run(do.OpenPuzzle(3))
    seat.play(puzzles()[2].solution)
    assert "on another day" in seat.says and not progress(seat).solved()
    pass_days(clock, 1)
    solve(seat, 3)
    assert progress(seat).solved() == [puzzles()[2]] and progress(seat).scores() == {3: 0}


def test_only_a_first_try_is_rated_and_opening_it_again_forgets_no_hint():
    clean, hinted = Seat("#puzzle=3", clock=(clock := Clock())), Seat("#puzzle=3")
    hinted.run(Do.HINT)
    for seat in (clean, hinted):
        solve(seat, 3)
    pass_days(clock, 1)
    miss(clean, 3)
    assert [progress(seat).scores() for seat in (clean, hinted)] == [{3: 1}, {3: 0.5}]
    assert "Not rated" in notes(clean)


def test_a_puzzle_that_was_ever_seen_in_study_mode_is_not_rated():
    seat = Seat("#puzzle=3", clock=(clock := Clock()))
    seat.run(do.Switch("study"))
    seat.run(do.Switch("study"))
    pass_days(clock, 1)
    solve(seat, 3)
    assert not progress(seat).scores() and "Not rated" in notes(seat)


def test_a_clock_set_back_cannot_turn_a_miss_into_a_first_try():
    seat = Seat(clock=(clock := Clock()))
    miss(seat, 3)
    pass_days(clock, -40)
    solve(seat, 3)
    assert progress(seat).scores() == {3: 0}


def test_the_rating_is_glickos():
    # By Glickman's formulas: q = 0.0057565, E = 0.5, d^2 = 120,712, and so a new deviation of 173.3.
    assert Rating(1500, 200).after(1500, 1) == pytest.approx((1586.5, 173.3), abs=0.1)


def test_the_next_puzzle_follows_the_rating_and_never_repeats():
    strong, weak, seen = Seat(), Seat(), []
    for _ in range(8):
        for seat in (strong, weak):
            seat.run(Do.SCHOOL)
            seat.click("Next puzzle")
        seen.append(strong.state.shown.puzzle)
        solve(strong)
        miss(weak)
    assert len(set(seen)) == 8 and len({each.theme for each in seen}) >= 4
    assert seen[-1].rating > seen[0].rating + 150 and seen[-1].rating > weak.state.shown.puzzle.rating + 200


def test_a_reload_goes_on_at_each_point_and_counts_nothing_twice():
    seat = Seat(clock=(clock := Clock()))
    seat.run(do.NextPuzzleOn(Topic.HOLD))
    for act in (
        lambda: miss(seat),
        lambda: seat.run(Do.HINT),
        lambda: seat.click("Show the answer"),
        *[lambda: seat.click("Next move")] * len(seat.state.shown.puzzle.solution),
        lambda: seat.click("Play on"),
        lambda: seat.play("deal"),
    ):
        act()
        before = seat.position, seat.says, seat.buttons, seat.player.rows["school"].all()
        pass_days(clock, 1)
        seat.reload_page()
        seat.wait(until=lambda: seat.says != "Checking…")
        assert (seat.position, seat.says, seat.buttons, seat.player.rows["school"].all()) == before
    assert not progress(seat).solved()


def test_school_leaves_the_game_in_hand_alone():
    seat = Seat()
    seat.play("2-F")
    before = seat.games.in_hand._replace(seconds=0)
    miss(seat, 2)
    solve(seat, 3)
    seat.click("Play on")
    seat.play("deal")
    seat.ask(Do.HINT)
    assert seat.state.here.hint
    seat.run(do.OpenLesson(Topic.TWIN))
    seat.click("Next move", "Leave")
    assert seat.games.in_hand._replace(seconds=0) == before and not seat.player.saved.results()


def test_two_tabs_and_backups_add_up_to_one_record():
    storage, clock = MemoryStorage(), Clock()
    one, two, other = Seat(storage=storage, clock=clock), Seat(None, storage=storage, clock=clock), Seat()
    one.run(do.OpenPuzzle(3))
    miss(two, 3)
    solve(one)
    solve(two, 2)
    solve(other, 5)
    other.import_(one.export())
    other.import_(two.export())
    one.import_(other.export())
    assert progress(one).scores() == progress(other).scores() == {5: 1, 2: 1, 3: 0}
    assert progress(one).rating() == progress(two).rating() == progress(other).rating()


def test_the_progress_of_release_1_0_carries_over():
    seat = Seat()
    events = ["nudged.12", "solved.12", "missed.3", "solved.3", "solved.71", "missed.71"]
    events += ["nudged.9", "learned.devil"]
    rows = (f"202701.{1798900000 + at}.{event}" for at, event in enumerate(events))
    seat.player.rows["school"].put("202612.1798195363.solved.1", *rows)
    solve(seat, 9)
    assert progress(seat).scores() == {1: 1, 12: 0.5, 3: 0, 71: 1, 9: 0.5}
    assert [each.number for each in progress(seat).solved()] == [1, 3, 9, 12, 71]
    assert Topic.DEVIL not in progress(seat).lessons_left()


@pytest.mark.parametrize("text", ["0", "99999", "-1", "1.5", "twelve", "", "own", "9" * 5000])
def test_a_link_to_no_puzzle_says_so(text):
    seat = Seat(f"#puzzle={text}")
    assert f"they run from 1 to {len(puzzles())}" in seat.notices + seat.says
    assert seat.state.shown is seat.state.own_game


@pytest.mark.parametrize(
    "text", ["https://example.org/#puzzle=12", "Try #puzzle=12.", "#Puzzle%3D012?fbclid=x"]
)
def test_a_pasted_link_opens_its_puzzle(text):
    seat = Seat()
    seat.run(do.Open(text))
    assert "Puzzle 12" in seat.around_table.deal
