"""The tutorial and the lessons."""

import random
import re
from functools import reduce

import pytest

from bench.players import following_hints
from bench.school.newcomers import NEWCOMERS, after_the_tutorial
from bench.school.rating import obvious_moves
from game.analysis import assess
from game.analysis import solve as solver
from game.analysis.goals import Goal, failure
from game.analysis.report import Habit
from game.engine import Position
from game.engine.moves import DEAL
from game.player import puzzles
from game.player.school.topics import LESSON_PUZZLES, TUTORIAL_DEAL, Topic
from game.table import commands as do
from game.table.commands import Do
from game.table.school.lessons import lesson, tutorial_steps
from game.table.school.titles import lesson_button, title
from game.table.slots import lifted
from tests.app.seat import Seat
from tests.school.pupil import notes, progress, solve, watch_the_answer


def tap_the_arrow(seat):
    before, move = seat.position, seat.state.suggested
    seat.tap(*(("S",) if move == DEAL else lifted(before, move)))
    assert seat.position == before.play(move)


def after_the_steps():
    seat = Seat()
    seat.play("2-F")
    seat.run(Do.TUTORIAL)
    while seat.state.suggested:
        tap_the_arrow(seat)
    return seat


def test_the_tutorial_is_played_by_taps_and_shows_the_devils_six_and_a_skipped_column():
    seat = after_the_steps()
    assert len(seat.position.devil) == 3 and len(seat.position.stock) == 68 - 9
    assert seat.marked("skipped") == {"1"} and "skipped column 1" in notes(seat)
    seat.click("Leave")
    assert seat.moves == "2-F"


def test_a_wrong_tap_in_the_tutorial_gets_its_reason_and_leaves_the_instruction_as_does_a_reload():
    seat = Seat()
    seat.run(Do.TUTORIAL)
    for _, _, instruction in tutorial_steps():
        seat.tap("7")
        assert "Jack of spades has nowhere to go" in seat.says and instruction in notes(seat)
        if seat.state.suggested != DEAL:
            seat.tap("S")
            assert "one thing at a time" in seat.says and instruction in notes(seat)
        seat.reload_page()
        tap_the_arrow(seat)


@pytest.mark.parametrize("name", ["greedy", "any move, overlooking 10%"])
def test_careless_play_often_wins_the_tutorials_deal(name):
    rng = random.Random(1)
    assert sum(NEWCOMERS[name].wins(after_the_tutorial(), rng) for _ in range(20)) >= 12


def test_the_hints_win_the_tutorials_deal_and_no_move_that_it_gave_is_called_a_mistake():
    start = after_the_tutorial()
    assert reduce(Position.play, following_hints(start), start).is_won
    assert not assess(Position.deal(TUTORIAL_DEAL), [move for move, *_ in tutorial_steps()]).mistakes


@pytest.mark.parametrize("presses", [True, False], ids=["Play on", "just a move"])
def test_the_tutorials_deal_becomes_a_real_game_whose_win_leads_to_a_beginner_deal(presses):
    seat = after_the_steps()
    line = solver(seat.position, None, nodes=20_000).line
    if presses:
        seat.click("Play on")
    seat.play(line[:1])
    seat.reload_page()
    assert seat.games.in_hand.deal == TUTORIAL_DEAL and seat.state.shown is seat.state.own_game
    seat.play(line[1:])
    [result] = seat.player.saved.results()
    assert result.won and not result.is_clean
    assert [game.deal for game in seat.games.waiting()] == [1]
    seat.click("Next")
    assert seat.games.in_hand.grade == "beginner"


def test_the_tutorial_leads_to_the_first_lesson():
    seat = after_the_steps()
    seat.click("First lesson")
    assert title(Topic.DIG) in notes(seat)


def test_after_the_tutorial_hint_works_at_once():
    seat = after_the_steps()
    seat.run(Do.HINT)
    seat.wait(until=lambda: seat.state.here.hint)
    assert seat.state.here.hint and len(seat.games.in_hand.history.moves) == len(tutorial_steps())


def test_the_tutorial_taken_again_does_not_overwrite_its_game():
    seat = after_the_steps()
    seat.click("Play on")
    seat.play("deal deal")
    moves = seat.moves
    seat.run(Do.TUTORIAL)
    seat.play([move for move, *_ in tutorial_steps()])
    seat.click("Play on")
    assert seat.moves == moves


@pytest.mark.parametrize("topic", Topic)
def test_a_lesson_is_shown_by_taps_then_tried_and_leads_to_its_puzzles(topic):
    seat, text = Seat(), lesson(topic)
    example, *tries = (puzzles()[number - 1] for number in LESSON_PUZZLES[topic])
    assert {each.theme for each in (example, *tries)} == {topic}
    seat.run(do.OpenLesson(topic))
    start, tempting = seat.position, seat.state.suggested
    assert tempting in obvious_moves(start)
    tap_the_arrow(seat)
    why = failure(Goal.parse(example.aim, start), start, tempting)
    assert why.is_stuck and f"in column {why.pile} " in text.why_not and text.why_not in notes(seat)
    seat.run(Do.UNDO)
    for sentence in text.steps:
        seat.tap("S")
        seat.reload_page()
        assert sentence in notes(seat)
        tap_the_arrow(seat)
    assert text.moral in notes(seat) and len(text.steps) == len(example.solution)
    for onward in ("Your turn", "One more"):
        assert topic in progress(seat).lessons_left()
        seat.click(onward)
        seat.reload_page()
        solve(seat)
    assert topic not in progress(seat).lessons_left() and not progress(seat).scores()
    seat.click("More puzzles")
    solve(seat)
    seat.click("Next puzzle")
    assert seat.state.shown.puzzle.theme == topic


def test_a_lesson_is_not_done_by_watching_its_answers():
    seat = Seat()
    seat.run(do.OpenLessonPuzzle(LESSON_PUZZLES[Topic.DIG][-1]))
    watch_the_answer(seat)
    assert Topic.DIG in progress(seat).lessons_left()
    seat.click("Your turn")
    solve(seat)
    assert Topic.DIG not in progress(seat).lessons_left() and not progress(seat).solved()
    seat.tap("S")
    assert seat.says == "This one is solved."
    seat.click("Next lesson")
    assert title(Topic.HOLD) in notes(seat)


def test_a_lessons_example_is_neither_rated_nor_solved_by_copying_it():
    seat = Seat()
    seat.run(Do.NEXT_LESSON)
    seat.click("Next move", "Undo that move")
    seat.run(do.OpenPuzzle(71))
    seat.play(puzzles()[70].solution)
    assert not progress(seat).scores() and not progress(seat).solved()


def test_every_habit_has_a_lesson():
    assert [habit for habit in Habit.__args__ if not lesson_button(habit)] == ["weaker-plan"]


def lessons_row(seat):
    seat.run(Do.NEW_GAME)
    return seat.panel.partition("Lessons ")[2]


def test_a_half_done_lesson_goes_on_from_there_for_a_player_who_took_no_tutorial():
    seat = Seat(None)
    assert lessons_row(seat).startswith("Learn the rules")
    seat.run(do.OpenLesson(Topic.TWIN))
    seat.click("Next move", "Undo that move", "Next move")
    for onward in (["Next move", "Next move", "Your turn"], None, None):
        was = seat.position, notes(seat)
        seat.click("Leave")
        seat = seat.reload_page()
        assert lessons_row(seat).startswith(f"0 of 8 done · {title(Topic.TWIN)}")
        seat.click("Continue the lesson")
        assert (seat.position, notes(seat)) == was
        if onward:
            seat.click(*onward)
        else:
            solve(seat)
            seat.click(*["One more"] * ("One more" in seat.names))
    assert lessons_row(seat).startswith(f"1 of 8 done · {title(Topic.DIG)}")
    seat.run(do.OpenLesson(Topic.TWIN))
    assert lesson(Topic.TWIN).before_tempting in notes(seat)


def test_a_lesson_left_on_a_solved_puzzle_goes_on_with_the_next_on_another_device():
    (seat := Seat()).run(Do.NEXT_LESSON)
    seat.run(do.OpenLessonPuzzle(LESSON_PUZZLES[Topic.DIG][1]))
    solve(seat)
    (other := Seat()).import_(seat.export())
    other.run(do.OpenLesson(Topic.DIG))
    assert other.state.shown.puzzle.number == LESSON_PUZZLES[Topic.DIG][2]


@pytest.mark.parametrize("number", LESSON_PUZZLES[Topic.DIG][1:])
def test_a_lessons_puzzle_solved_after_its_answer_says_why_it_is_not_counted(number):
    (seat := Seat()).run(do.OpenLessonPuzzle(number))
    watch_the_answer(seat)
    seat.click("Your turn")
    solve(seat)
    assert "You saw the answer today" in seat.says and not progress(seat).solved()


def test_the_tutorial_names_each_card_and_its_keys_and_says_when_it_ends():
    (seat := Seat()).run(Do.TUTORIAL)
    assert "9 of diamonds in column 8" in notes(seat) and notes(seat).endswith("Type 8, 5.")
    while move := seat.state.suggested:
        assert move == DEAL or seat.position.moved_cards(move)[0].name in seat.says
        assert not re.search(r"arrow|glow|(red|black) (\d|Jack)", notes(seat) + seat.says)
        seat.press(*re.findall(r"\b[0-9dfs]\b", re.split("Type|Press", notes(seat))[1].lower()))
        seat.run(Do.SETTLE_KEYS)
        assert seat.state.shown.history.moves[-1] == move
    seat.press("escape")
    assert "The tutorial has ended" in str(seat.view.effects) and seat.state.shown is seat.state.own_game
