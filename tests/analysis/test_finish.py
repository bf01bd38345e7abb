from collections import Counter
from functools import cache
from itertools import permutations

from game.analysis.finish import finish, finishing
from game.engine import Position
from tests.builders import (
    can_be_won,
    crowded_ending,
    ending,
    hidden_cards,
    line,
    played,
    small_ending,
    table,
    with_hidden,
)
from tests.games import SURE_WIN, along_a_win

DONE = {"C": (13, 13), "D": (13, 13), "S": (13, 13)}


@cache
def goes_home(position):
    moves = [move for move in position.legal_moves() if move.target == "F"]
    return position.is_won or any(goes_home(position.play(move)) for move in moves)


def test_finish_includes_the_devils_six():
    assert finish(table("KH", devil="QH", H=(13, 11), **DONE)) == line("D-F 1-F")


def test_no_finish_with_a_low_card_under_a_high_one():
    assert finish(table("JH QH", "KH", H=(13, 10), **DONE)) is None
    assert finish(table(devil="QH KH", H=(13, 11), **DONE)) is None


def test_finish_turns_cards_and_deals_when_every_order_wins():
    assert finish(table("KH | QH", H=(13, 11), **DONE)) == line("1-F 1-F")
    assert finish(table("QH", stock="KH", H=(13, 11), **DONE)) == line("1-F deal 1-F")
    assert finish(table(stock="KH QH", H=(13, 11), **DONE)) == line("deal 2-F 1-F")


def test_finish_moves_cards_between_columns():
    assert finish(ending("QH KH")) == line("1-2 1-F 2-F")


def test_no_finish_if_another_order_would_lose_although_this_one_wins():
    position = ending("QH JH | TH", "KH")
    assert can_be_won(position) and not can_be_won(ending("JH QH | TH", "KH"))
    assert finish(position) is None


def test_deal_2958_is_finished_with_cards_still_hidden():
    position = SURE_WIN.position
    assert position.stock
    moves = finish(position)
    assert played(position, moves).is_won
    assert sum(move.target == "F" for move in moves) == 72


def test_with_many_cards_unseen_it_says_no_without_a_slice():
    assert list(finishing(Position.deal(1))) == []


def test_it_stops_at_its_limit():
    assert finish(SURE_WIN.position) and finish(SURE_WIN.position, 150) is None


def test_finish_takes_the_twin_that_is_in_the_way():
    position = table("KH KH QH", "JH QH", H=(11, 10), **DONE)
    moves = finish(position)
    assert moves[:1] == line("2-F") and played(position, moves).is_won


def test_a_won_game_has_nothing_left_to_finish():
    assert finish(table(H=(13, 13), **DONE)) == ()


def test_finish_is_offered_whenever_foundation_moves_win():
    endings = [small_ending(seed, width=4, hidden=False) for seed in range(200)]
    plain = [position for position in endings if goes_home(position)]
    assert len(plain) > 10
    assert all(played(position, finish(position)).is_won for position in plain)


def test_with_nothing_hidden_finish_is_offered_exactly_when_the_game_can_be_won():
    found = Counter()
    for seed in range(200):
        position = small_ending(seed, hidden=False)
        found[finish(position) is not None, can_be_won(position)] += 1
    assert set(found) == {(True, True), (False, False)}


def test_the_offer_is_the_same_for_every_order_of_the_hidden_cards_and_wins_them_all():
    endings = [crowded_ending(seed, 4) for seed in range(150)]
    endings += [position for deal in (1, 2, 3) for position in along_a_win(deal)[60::8]]
    found = Counter()
    for position in endings:
        if 2 <= len(hidden := hidden_cards(position)) <= 4:
            orders = [with_hidden(position, order) for order in set(permutations(hidden))]
            lines = [finish(each, 600) for each in orders]
            [is_offered] = {moves is not None for moves in lines}
            assert not is_offered or all(played(*pair).is_won for pair in zip(orders, lines, strict=True))
            found[is_offered, bool(position.stock)] += 1
    assert len(found) == 4 and min(found.values()) >= 3
