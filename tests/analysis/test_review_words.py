"""The review's sentences, and the command that prints them."""

import io
import json
import re
from dataclasses import replace
from typing import get_args

import pytest

from game.analysis import assess
from game.analysis.last_win import LastWin
from game.analysis.report import Habit, Judgement, Mistake, Report, Slipped, Summary, Verdict
from game.cli import main
from game.engine import Move, Position
from game.table.review import words
from tests.games import THROWN_AWAY

RECORD = "Profile: churchill/1\nDeal: 2735\nMoves: deal 9-F 8-F\n"
MISTAKE = Mistake(24, Move.parse("deal"), 0.2, (), "missed-turn", "missed-turn", 0.6, 0.35, None)


@pytest.mark.parametrize(
    ("won", "verdict", "sentence"),
    [
        (11, "you", "Mostly your moves. 11 of 16 careful players win this deal."),
        (1, "both", "Partly the cards, partly your moves. 1 of 16 careful players wins this deal."),
        (0, "cards", "Mostly the cards. 0 of 16 careful players win this deal."),
        (14, "cards", "Mostly bad luck. 14 of 16 careful players win this deal."),
        (2, "won", "You won. Only 2 of 16 careful players win this one."),
        (0, "won", "You won. Remarkable: 0 of 16 careful players win this one."),
        (9, "won", "You won. 9 of 16 careful players win this deal."),
    ],
)
def test_the_opening(won, verdict, sentence):
    assert words.opening(Summary(won, 16, verdict, None)) == sentence


def test_a_game_that_can_go_on_says_nothing_of_par():
    assert words.opening(Summary(0, 0, "open", None)) == "This game is not over."


@pytest.mark.parametrize("verdict", get_args(Verdict))
def test_a_friends_game_is_never_the_readers(verdict):
    report = Report(0.5, 0, 0.5, verdict, mistakes=(MISTAKE,))
    text = words.opening(Summary(9, 16, verdict, None), theirs=True) + words.key_moment(report, theirs=True)
    assert "you" not in text.lower()


def test_the_key_moment_is_a_move_or_a_stretch():
    report = Report(0.5, 0, 0.5, "you", mistakes=(MISTAKE,))
    assert words.key_moment(report) == "Move 24 cut your chance from 60% to 35%."
    slipped = words.key_moment(replace(report, mistakes=(), slipped=Slipped(12, 31, 0.5, 0.004)))
    assert "moves 12 to 31" in slipped and "from 50% to under 1%" in slipped


def test_a_mistake_under_a_verdict_that_blames_the_cards_is_led_up_to():
    report = Report(0.5, 0, 0.5, "cards", mistakes=(MISTAKE,))
    assert words.key_moment(report).startswith("Even so, ")
    assert words.even_so(replace(report, mistakes=())) == words.even_so(replace(report, verdict="both")) == ""


def test_only_what_is_proven_reads_as_certain():
    said = [words.chance_text(each) for each in (0, 0.0001, 0.005, 0.5, 0.995, 0.9999, 1)]
    assert said == ["0%", "under 1%", "under 1%", "50%", "over 99%", "over 99%", "100%"]


def test_every_flaw_and_outcome_has_its_own_words():
    habits = get_args(Habit)
    assert len(set(map(words.habit_name, habits))) == len(habits)
    outcomes = "better", "closer", "no better", "unfinished"
    assert len({words.judgement_sentence(Judgement(each, 0.5, 0.3, None, 0.6)) for each in outcomes}) == 4


@pytest.mark.parametrize(
    ("won", "lost", "ending"),
    [
        (78, 79, "it could be won until move 79."),
        (17, 79, ""),
        (0, 79, ""),
        (None, 0, "this deal cannot be won."),
        (None, 79, ""),
        (90, None, ""),
    ],
)
def test_the_solvers_line_claims_only_what_is_proven(won, lost, ending):
    said = words.solver_line(LastWin(("unknown",) * 91, won, lost, ()))
    assert said.endswith(ending) and bool(said) == bool(ending)


def run(monkeypatch, capsys, text, *options):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    return main(["review", "-", *options]), *capsys.readouterr()


def test_the_command_gives_the_review_in_words_and_as_json(monkeypatch, capsys):
    report = assess(Position.deal(THROWN_AWAY.deal), THROWN_AWAY.moves)
    status, text, _ = run(monkeypatch, capsys, RECORD)
    assert status == 0 and text.startswith(words.opening(report.summary)) and text.count("programs") == 1
    assert re.search(r"Move 3 cut your chance from \d+% to 0%", text) and "until move 3" in text
    assert "point" not in text
    data = json.loads(run(monkeypatch, capsys, RECORD, "--json")[1])
    assert data["par"] == {"won": report.par.won, "played": 16} and data["verdict"] == report.verdict
    assert data["mistakes"][0]["number"] == 3 and len(data["moves"]) == 3
    assert "need a foundation each" in data["mistakes"][0]["reason"] in text and data["ending"] in text


def test_the_command_keeps_par_back_while_the_game_can_go_on(monkeypatch, capsys):
    assert "careful" not in run(monkeypatch, capsys, "#deal=1&moves=2-F")[1]
    assert json.loads(run(monkeypatch, capsys, "#deal=1&moves=2-F", "--json")[1])["par"] is None
    ended = json.loads(run(monkeypatch, capsys, "#deal=1&moves=2-F", "--json", "--ended")[1])
    assert ended["par"]["played"] == 16 and ended["verdict"] in ("cards", "both", "you")


@pytest.mark.parametrize("text", ["", "hello", "Deal: 1\nMoves: D-F", "#deal=0", "{}"])
def test_bad_input_gets_one_line_and_status_2(monkeypatch, capsys, text):
    status, out, error = run(monkeypatch, capsys, text)
    assert (status, out, error.count("\n")) == (2, "", 1)
