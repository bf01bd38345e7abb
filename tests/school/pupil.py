"""What the school's tests do again and again."""

import datetime

from bench.school.rating import obvious_moves
from game.player.school.progress import Progress
from game.table import commands as do
from game.table.commands import Do
from tests.app.seat import text_of


def progress(seat):
    return Progress(seat.player)


def notes(seat):
    return text_of(seat.around_table.side_panel)


def play(seat, moves):
    """And wait until they have been judged."""
    seat.play(moves)
    seat.wait(until=lambda: seat.says != "Checking…")


def solve(seat, number=None):
    if number:
        seat.run(do.OpenPuzzle(number))
    seat.play(seat.state.shown.puzzle.solution)
    assert seat.says.startswith("Solved!")


def miss(seat, number=None):
    if number:
        seat.run(do.OpenPuzzle(number))
    play(seat, obvious_moves(seat.position)[:1])
    assert seat.around_table.message.tone == "bad"


def watch_the_answer(seat):
    seat.run(Do.HINT)
    seat.click("Show the answer")
    while "Next move" in seat.names:
        seat.click("Next move")


def pass_days(clock, days):
    clock.date = str(datetime.date.fromisoformat(clock.date) + datetime.timedelta(days))
    clock.seconds += days * 86_400
