"""Records, links and deal numbers, as people bring them."""

import json
import textwrap
from contextlib import suppress
from datetime import date
from itertools import product
from urllib.parse import quote

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.engine import History, IllegalMove, Move, Position, UnknownProfile
from game.engine.fields import read_date
from game.engine.link import SharedResult, link_fields, read_result, result_link, write_link
from game.engine.move_list import MOST_MOVES
from game.engine.reading import read_game, read_position
from game.engine.record import write_record
from game.engine.text import MOST_BYTES, MOST_CHARACTERS
from tests.games import SHUTTLING, WIN

RECORD = "Profile: churchill/1\nDeal: 1\nMoves: 2-F 4-3 deal\n"
LINK = "https://example.org/play/#deal=1&moves=2-F,4-3,deal"
POSITION = json.dumps(Position.deal(1).to_dict(), indent=1)
ENDS = [*"\u3002\u201d\u2026\u300d\u060c\U0001f600>)]/*_!", "%29", "/).", "\u3002\u3069\u3046\u305e"]
ENDS += ["?fbclid=x", "/?fbclid=IwAR2-7_x", "&utm_campaign=deal", "#_=_"]


def summary(source):
    history = read_game(source)
    return history.deal, " ".join(map(str, history.moves))


@st.composite
def games(draw):
    history = History.replay(draw(st.integers(1, 40) | st.integers(1, 10**20 - 1)))
    for choice in draw(st.lists(st.integers(0, 50), max_size=50)):
        if legal := history.position.legal_moves():
            history = history.play(legal[choice % len(legal)])
    return history


def test_what_is_written():
    history = read_game(RECORD)
    assert write_record(history) == RECORD
    assert write_link(history, "https://example.org/play/") == LINK + "&profile=churchill/1"
    assert write_record(history.undo()).endswith("Moves: 2-F 4-3\n")


@pytest.mark.parametrize(
    "source",
    [
        RECORD.upper(),
        RECORD.lower(),
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "\r"),
        RECORD.replace("\n", " "),
        RECORD.replace("\n", "\n\n"),
        RECORD.replace(" ", "\u00a0"),
        RECORD.replace(" ", "\t  "),
        RECORD.replace(" ", "\n"),
        RECORD.replace(": ", ":"),
        RECORD.replace(":", " \uff1a"),
        RECORD.replace("-", "\u2013"),
        RECORD.replace("-", " \u2014 "),
        RECORD.replace("-", "\u2212\u200b"),
        RECORD.replace("-", "-\n"),
        "\ufeff" + RECORD,
        "Profile: churchill/1, Deal: #1, Moves: 2-F, 4-3, deal.",
        "Deal: 1\nMoves: 2-F,4-3,deal,",
        "Moves: 2-F 4-3 deal\nDeal: 1\nProfile: churchill/1",
        "Hi Sam,\n\nHere's the deal: I lost. Look at my moves: awful! 3-7 next?\n\n" + RECORD,
        "Try this deal: 1\n" + RECORD,
        "I play at https://example.org/#deal=7\n\n" + RECORD,
        RECORD + "\nBest wishes,\nJo\n",
        textwrap.indent(RECORD, "> > "),
        f"```\n{RECORD}```",
        "**Profile:** churchill/1\n**Deal:** 1\n**Moves:** 2-F 4-3 deal",
        *(RECORD.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        ("Voil\u00e0\n" + RECORD.replace("-", "\u2013").replace(" ", "\u00a0")).encode("cp1252"),
        LINK,
        LINK.upper(),
        LINK.partition("#")[2],
        LINK.replace(",", "%2C") + "&profile=churchill%2F1",
        LINK.replace(",", "%20"),
        LINK.replace(",", ", "),
        LINK.replace(",deal", ",\ndeal") + "\nHave fun",
        LINK.replace("&", "&amp;") + "&utm_source=mail",
        f"Try this deal: <{LINK}>, it is a good deal.",
        f"See [my game]({LINK}).",
        f"[{LINK}]({LINK})",
        "#profile=churchill/1&moves=2-F,4-3,deal&deal=1",
    ],
)
def test_the_same_game_however_it_comes(source):
    assert summary(source) == (1, "2-F 4-3 deal")


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("#617", 617),
        (" 617 ", 617),
        ("Deal 617", 617),
        ("ms617", 617),
        ("#MS617", 617),
        ("ms31999", 31_999),
        ("00617", 617),
        ("\uff16\uff11\uff17", 617),
        ("\u0666\u0661\u0667", 617),  # Arabic-Indic
        ("\u061c\u0661\u0661\u066c\u0669\u0668\u0662", 11_982),
        ("#\u06f6\u06f1\u06f7", 617),  # Persian
        ("\u096c\u0967\u096d", 617),  # Devanagari
        ("\u0967,\u0966\u0966,\u096c\u0967\u096d", 100_617),
        ("\u0e56\u0e51\u0e57", 617),  # Thai
        ("11,982", 11_982),
        ("11\u202f982", 11_982),
        ("12345-67890-12345", 123_456_789_012_345),
        ("# 12345\u201367890", 1_234_567_890),
        ("9" * 20, 10**20 - 1),
    ],
)
def test_deal_numbers(text, number):
    assert summary(text) == summary(f"Deal: {text.replace('Deal', '')}\nMoves:") == (number, "")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "empty"),
        ("0", "out of range"),
        ("-5", "out of range"),
        ("1" + "0" * 20, "out of range"),
        ("9" * 5000, "out of range"),
        ("ms32000", "another shuffle"),
        ("#ms32000", "another shuffle"),
        ("#deal=ms0", "out of range"),
        ("#deal=6%E2%80%A617", "not a deal number"),
        ("#deal=1&moves=%3Cimg%20id=injected%20src=x%3E", '"<img"'),
        ("#deal=1&moves=%22%3E", "Move 1"),
        ("#deal=1&moves=\u2026", "Move 1"),
        *((f"#deal=1&moves=2-F{mark}deal", "Move 1") for mark in ("%3C", "%22", ")", "|", "?")),
        *((f"#deal=6{mark}17", "not a deal number") for mark in ("%3E", "]", "?", "#", "\u2026")),
        ("#daily=2027-01-01", "in the page"),
        (POSITION, "a position"),
        ("1.500", "not a deal number"),
        ("6,17", "not a deal number"),
        ("4-3", "not a deal number"),
        ("Dear Sir", "not a game's text"),
        ("Moves: 2-F", 'no "Deal:"'),
        ("#moves=2-F", 'no "deal="'),
        ("#deal=", "missing"),
        ("Deal: 1\n2-F 4-3", "not a deal number"),
        ("Deal: 1\n4-3", "not a deal number"),
        ("Deal: 1\nMoves: 2-F dael 4-3", r'Move 2 \("dael"\)'),
        ("Deal: 1\nMoves: 2-F\n\ndael", "Move 2"),
        ("Deal: 1\nMoves: 2-F\n\nand then 4-3", "Move 2"),
        ("Deal: 1\nMoves: 2-F\n\n4-", "Move 2"),
        ("Deal: 1\nMoves: 2-F 11-3", "Move 2"),
        ("Deal: 1\nMoves: 2-F4-3", "Move 1"),
        ("Profil: churchill/2\nDeal: 1", "churchill/2"),
        ("Profile: churchill/2\n" + RECORD, "twice"),
        (RECORD + RECORD.replace("Deal: 1", "Deal: 2"), "twice"),
        ("#deal=1&deal=2", "twice"),
        ("#deal=1 or #deal=2", "two links"),
        ("#deal=1&move=2-F", "moves="),
        ("#deal=1&moves=2-F, oops 4-3", "broken"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (RECORD.encode("utf-16")[:-1], "cut short"),
        ('{"format": "churchill-backup", "games": [{"deal": "1"}]}', "backup"),
        pytest.param("x" * (MOST_CHARACTERS + 1), "limit", id="characters"),
        pytest.param(b"x" * (MOST_BYTES + 1), "limit", id="bytes"),
        pytest.param("Deal: 1 Moves: " + "deal " * (MOST_MOVES + 1), "limit", id="moves"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_cannot_be_read_for_sure_is_refused_in_one_short_line(source, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        read_game(source)
    assert len(str(refusal.value)) < 160
    assert "\n" not in str(refusal.value)


def test_an_illegal_move_is_named_with_its_number_and_reason():
    with pytest.raises(IllegalMove, match=r"Move 3 \(D-4\).*never to a column"):
        read_game("Deal: 1\nMoves: 2-F 4-3 D-4")


@pytest.mark.parametrize("source", ["Profile: klondike/3\nDeal: 1", "#deal=1&profile=klondike/3"])
def test_an_unknown_profile_is_refused_by_name(source):
    with pytest.raises(UnknownProfile, match="klondike/3"):
        read_game(source)


@pytest.mark.parametrize("link", [LINK, LINK + "&profile=churchill/1", LINK + "&won=182m754s"])
@pytest.mark.parametrize("end", ENDS)
def test_a_link_opens_whatever_follows_it(link, end):
    # The second is the form in which a browser hands over its address.
    for text in (link + end, link + quote(end, safe="?&=#/%")):
        assert summary(text) == (1, "2-F 4-3 deal")
        assert link_fields(text) == link_fields(link)


@pytest.mark.parametrize("end", ENDS)
def test_other_addresses_are_split_as_forgivingly(end):
    assert link_fields(f"#daily=2027-01-01{end}") == {"daily": "2027-01-01"}
    assert link_fields(f"Try https://example.org/?a=b#Puzzle%3D12{end}") == {"puzzle": "12"}
    assert summary(f"https://example.org/#ms617{end}") == (617, "")


def test_an_address_that_is_none_of_ours_has_no_fields():
    assert link_fields("") == link_fields("#guide") == link_fields("#fbclid=x") == {}


def test_dates():
    assert read_date("2027-01-31") == read_date(" 2027/1/31") == date(2027, 1, 31)
    for text, cause in ("2027-02-29", "no day"), ("0000-01-01", "no day"), ("01/02/2027", "not a date"):
        with pytest.raises(ValueError, match=cause):
            read_date(text)


@pytest.mark.parametrize(
    ("result", "written"),
    [
        (SharedResult(182, 754), "&won=182m754s"),
        (SharedResult(60, 0, cards_home=0, play="helped"), "&lost=60m0s0h&play=helped"),
        (
            SharedResult(182, 9, play="clean", daily=date(2027, 1, 1)),
            "&won=182m9s&play=clean&daily=2027-01-01",
        ),
    ],
)
def test_a_result_link_holds_the_figures_and_no_move(result, written):
    link = result_link(read_game(RECORD), result)
    assert link == "#deal=1&profile=churchill/1" + written
    assert summary(link) == (1, "")
    assert read_result(link_fields(f"I did it ({link.upper()}).")) == result


def test_a_plain_link_shares_no_result():
    assert read_result(link_fields(LINK)) is None


@pytest.mark.parametrize(
    ("marks", "cause"),
    [
        ("won=182m", "damaged"),
        ("won=182m754s12h", "damaged"),
        ("won=9999999m1s", "damaged"),
        ("lost=60m5s", "damaged"),
        ("lost=200m5s104h", "too many cards"),
        ("lost=3m5s4h", "too many cards"),
        ("won=182m754s&lost=60m5s4h", "both"),
        ("won=182m754s&play=best", "marked"),
        ("won=182m754s&daily=2027-13-01", "no day"),
    ],
)
def test_a_damaged_result_is_refused_and_its_deal_still_opens(marks, cause):
    assert summary(f"#deal=1&{marks}") == (1, "")
    with pytest.raises(ValueError, match=cause):
        read_result(link_fields(f"#deal=1&{marks}"))


@pytest.mark.parametrize("write", [write_link, write_record])
def test_no_game_is_written_that_could_not_be_read(write):
    start = SHUTTLING.history
    there = start.position.legal_moves()[0]
    back = Move(there.target, there.source)
    longest = start.play(*[there, back] * ((MOST_MOVES - len(start.moves)) // 2))
    assert len(read_game(write(longest)).moves) == MOST_MOVES
    with pytest.raises(ValueError, match="too long to share: it has 20,002 moves"):
        write(longest.play(there, back))


@pytest.mark.parametrize(
    "source",
    [
        f"```json\n{POSITION}\n```\n",
        f"Is this lost {{or not}}?\n\n~~~\n{POSITION}\n~~~\nThanks",
        f"`{POSITION}`",
        textwrap.indent(POSITION, "> "),
        POSITION.lower(),
        POSITION.replace(" 0", " 0.0"),
        POSITION.upper(),
        POSITION.replace('"KC"', '" KC "').replace('"TH"', '"10h"'),
        POSITION.replace('"', "\u201d").replace(" ", "\u00a0"),
        POSITION.encode("utf-16"),
        "Deal: 1",
    ],
    ids=lambda value: repr(value)[:30],
)
def test_the_same_position_however_it_comes(source):
    assert read_position(source) == Position.deal(1)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (f"```\n{POSITION[:-20]}\n```", "not valid JSON"),
        (POSITION + POSITION, "two positions"),
        (POSITION.replace('"stock"', '"Devil"'), '"devil" twice'),
        ('{"format": "churchill-backup"}', "backup"),
    ],
    ids=lambda value: repr(value)[-20:],
)
def test_a_position_is_refused_with_the_true_cause(source, cause):
    with pytest.raises(ValueError, match=cause):
        read_position(source)


@given(games())
def test_every_game_comes_back(history):
    assert read_game(write_record(history)) == read_game(write_link(history, "http://a/b")) == history


@given(games(), st.integers(2, 60))
def test_wrapping_at_any_width_keeps_the_moves(history, width):
    head, moves = write_record(history).replace("\n", " ").split("Moves:")
    wrapped = "\n".join(moves[at : at + width] for at in range(0, len(moves), width))
    assert read_game(f"{head}\nMoves:{wrapped}") == history


def test_a_wrapped_link_is_whole_or_refused_but_never_cut_short():
    whole = 0
    for count, width in product((0, 3, 20, 45), range(20, 81)):
        history = WIN.upto(count).history
        link = write_link(history, "https://example.org/")
        with suppress(ValueError):
            assert read_game("\n".join(link[at : at + width] for at in range(0, len(link), width))) == history
            whole += 1
    assert whole > 200


@example(RECORD)
@example("Deal: 1 Moves: 1-F")
@given(
    st.lists(st.sampled_from([*RECORD.split(), *"#&=,-\n %0", "deal=", "moves=", "\u2013"])) | st.text(RECORD)
)
def test_any_text_gives_a_game_or_a_message(pieces):
    try:
        history = read_game("".join(pieces))
    except ValueError as error:
        assert str(error).isprintable()
    else:
        assert read_game(write_record(history)) == history
