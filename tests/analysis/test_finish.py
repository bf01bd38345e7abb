from functools import cache

from coach_tables import line, played, small_ending, table

from game.analysis.finish import finish

DONE = {"C": (13, 13), "D": (13, 13), "S": (13, 13)}


@cache
def goes_home(position):
    moves = [move for move in position.legal_moves() if move.target == "F"]
    return position.is_won or any(goes_home(position.play(move)) for move in moves)


def test_finish_includes_the_devils_six():
    assert finish(table("KH", devil="QH", H=(13, 11), **DONE)) == line("D-F 1-F")


def test_no_finish_with_a_low_card_under_a_high_one():
    assert finish(table("QH KH", H=(13, 11), **DONE)) is None
    assert finish(table(devil="QH KH", H=(13, 11), **DONE)) is None


def test_no_finish_while_a_card_is_hidden():
    assert finish(table("KH | QH", H=(13, 11), **DONE)) is None
    assert finish(table("QH", stock="KH", H=(13, 11), **DONE)) is None


def test_finish_takes_the_twin_that_is_in_the_way():
    position = table("KH KH QH", "JH QH", H=(11, 10), **DONE)
    moves = finish(position)
    assert moves[:1] == line("2-F") and played(position, moves).is_won


def test_a_won_game_has_nothing_left_to_finish():
    assert finish(table(H=(13, 13), **DONE)) == ()


def test_finish_is_offered_exactly_when_foundation_moves_win():
    offered = refused = 0
    for seed in range(200):
        position = small_ending(seed, width=4, hidden=False)
        if (moves := finish(position)) is None:
            assert not goes_home(position), seed
            refused += 1
        else:
            assert played(position, moves).is_won
            offered += 1
    assert offered > 10 and refused > 10
