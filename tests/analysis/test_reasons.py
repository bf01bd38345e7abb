"""A hint's reason names something that its move changes, and what it promises comes true."""

from collections import Counter
from itertools import accumulate
from typing import get_args

import pytest

from game.analysis.guidance import Reason, ReasonKind
from game.analysis.hints import advice
from game.analysis.hints.reasons import reason_for
from game.analysis.hints.view import after, to_first_hidden, view_of
from game.analysis.players import playing
from game.engine import Card, Move, Position
from game.engine.moves import DEAL
from game.engine.steps import finished
from tests.builders import line, played, table
from tests.cases import case
from tests.games import winning_line

EXAMPLES = {
    "only-move": (table("5C", stock="2C"), "deal"),
    "deal": (table("5C", "4H", stock="2C"), "deal"),
    "devil-next": (table(devil="9D AC"), "D-F"),
    "devil-last": (table(devil="AC"), "D-F"),
    "lets-devil": (table("9S 3C", devil="4C", C=(2, 0)), "1-F D-F"),
    "towards-devil": (table("9S 3C", devil="7C", C=(2, 0)), "1-F"),
    "turns": (table("3C | 8H", "9S"), "1-2"),
    "empties": (table("8H", "9S", "2C KD"), "1-2 3-1"),  # The King had empty columns already.
    "empties-for": (table("8H", "9S", "2C KD", *["2H"] * 7), "1-2 3-1"),
    "uncovers-for": (table("5C 8H", "9S", "4D"), "1-2 3-1"),
    "frees-to-move": (table("5C 8H", "9S", "6D", "6H"), "1-2 1-4"),
    "frees-for-devil": (table("3C 8H", "9S", devil="4C", C=(2, 0)), "1-2 1-F"),
    "frees-for-home": (table("3C 8H", "9S", devil="4C", C=(3, 2)), "1-2 1-F"),
    "starts-foundation": (table("5C AH"), "1-F"),
    "ends-foundation": (table("5C KH", H=(12, 0)), "1-F"),
    "home-uncovers": (table("5C 2H", H=(1, 0)), "1-F"),
    "bares-king-run": (table("KC 8H", "9S", stock="2C"), "1-2"),
    "makes-king-run": (table("5C KH", stock="2C"), "1-2"),
    "shifts-king-run": (table("KH", stock="2C"), "1-2"),
    "uncovers": (table("9C 8H", "9S"), "1-2"),
    "puts-in-order": (table("3C 8H", "9S", C=(2, 0)), "1-2"),
}


def can_go(view, card, place):
    """Whether a legal move takes a card of this name to a column (int) or a foundation (str)."""
    moves = (move for move in view.legal_moves() if move != DEAL and isinstance(move.target, place))
    return any(view.moved_cards(move)[0] == card for move in moves)


def is_true(view, moves, reason):
    """Checks a reason by the rules alone, given the moves that follow it."""
    (source, target), now = moves[0], after(view, moves[0])
    kind, card, other, column = reason
    later = [(after(view, *moves[:at]).moved_cards(move)[0], *move) for at, move in enumerate(moves)][1:]
    if not isinstance(source, int):
        return {
            "only-move": view.legal_moves() == [DEAL],
            "deal": moves[0] == DEAL and len(view.legal_moves()) > 1,
            "devil-next": source == "D" and now.devil[-1:] == (card,),
            "devil-last": source == "D" and not now.devil,
        }[kind]
    old, new, moved = view.columns[source - 1], now.columns[source - 1], view.moved_cards(moves[0])[0]
    uncovers, is_skipped = new.up[-1:] == (card,), lambda each: each.is_skipped(view.profile)
    checks = {
        "lets-devil": lambda: (
            (card, "D", "F") in later and now.fits_foundation(card) > view.fits_foundation(card)
        ),
        "towards-devil": lambda: (
            target == "F" and card in view.devil and card > moved and card.suit == moved.suit
        ),
        "turns": lambda: column == source and len(new.down) < len(old.down),
        "empties": lambda: column == source and not new.up,
        "empties-for": lambda: not new.up and arrives(later, other, column) and not can_go(view, other, int),
        "uncovers-for": lambda: uncovers and arrives(later, other, source) and not can_go(view, other, int),
        "frees-to-move": lambda: (
            (card, source, column) in later
            and can_go(now, card, int) > can_go(view, card, int)
            and Move(source, column) in now.legal_moves()
        ),
        "frees-for-home": lambda: uncovers and (card, source, "F") in later and not can_go(view, card, str),
        "frees-for-devil": lambda: checks["frees-for-home"]() and other in view.devil and other > card,
        "starts-foundation": lambda: target == "F" and moved.rank == 1,
        "ends-foundation": lambda: target == "F" and moved.rank == 13,
        "home-uncovers": lambda: target == "F" and uncovers,
        "bares-king-run": lambda: view.stock and column == source and is_skipped(new) > is_skipped(old),
        "makes-king-run": lambda: view.stock and uncovers and not view.columns[target - 1].up,
        "shifts-king-run": lambda: view.next_deal() != now.next_deal(),
        "uncovers": lambda: uncovers,
        "puts-in-order": lambda: uncovers and other == moved and not view.profile.builds_on(moved, card),
    }
    if kind in ("empties-for", "uncovers-for") and not can_go(now, other, int):
        return False
    return checks[kind]() and (kind != "frees-for-home" or now.fits_foundation(card))


def arrives(later, card, column):
    return any((head, target) == (card, column) for head, _, target in later)


@pytest.mark.parametrize("kind", get_args(ReasonKind))
def test_each_kind_has_an_example_and_a_whole_sentence(kind):
    view, moves = view_of(EXAMPLES[kind][0]), line(EXAMPLES[kind][1])
    reason = reason_for(view, moves)
    assert reason.kind == kind and is_true(view, moves, reason)
    assert reason.sentence().startswith("This ") and "None" not in reason.sentence()


def test_every_reason_is_true_over_many_games():
    games = [(deal, finished(playing(Position.deal(deal), "", 3))) for deal in range(1, 60)]
    games += [(deal, winning_line(deal)) for deal in (1, 2, 4)]
    met = Counter()
    for deal, moves in filter(all, games):
        for at, position in enumerate(accumulate(moves[:-1], Position.play, initial=Position.deal(deal))):
            view = view_of(position)
            plan = to_first_hidden(view, moves[at : at + 5])
            reason = reason_for(view, plan)
            assert is_true(view, plan, reason), (deal, at, reason)
            met[reason.kind] += 1
    assert met.total() > 2000 and set(get_args(ReasonKind)) - set(met) <= {"bares-king-run"}


@pytest.mark.parametrize("name", ["reason-15", "reason-16"])
def test_a_card_that_could_move_already_is_not_said_to_be_freed(name):
    position = played(*case(name))
    move, reason = advice(position)
    assert position.unseen and not reason.startswith(("frees the 7", "gives the 7"))
    assert move in position.legal_moves()


def test_a_reason_is_made_of_values():
    reason = reason_for(view_of(EXAMPLES["frees-for-devil"][0]), (Move(1, 2), Move(1, "F")))
    assert reason == Reason("frees-for-devil", Card.parse("3C"), Card.parse("4C"))
    assert reason.sentence() == "This frees the 3 of clubs, which the Devil's 4 of clubs is waiting for."
