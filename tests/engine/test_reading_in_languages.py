"""Deal numbers, moves and links as each language writes them."""

import re
from pathlib import Path
from urllib.parse import quote

import pytest

from game.engine import Refusal
from game.engine.reading import read_game

CATALOGUES = sorted((Path(__file__).parents[2] / "translations").glob("*.po"))
ADDRESS = "https://example.org/churchill/"


def full_width(text):
    return "".join(chr(ord(each) + 0xFEE0) if "!" <= each <= "~" else each for each in text)


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_the_headers_own_words_open_the_deal(catalogue):
    header = re.search(r'msgid "Deal \{deal\}"\nmsgstr "(.*)"', catalogue.read_text())[1]
    for number in ("617", full_width("617"), "#617"):
        text = header.format(deal=number)
        assert [read_game(each).deal for each in (text, text.upper(), f"{text}.")] == [617] * 3


@pytest.mark.parametrize(
    "text",
    [
        "4.480.898",
        "Mão nº 4.480.898",
        "Spiel Nr. 4\u2019480\u2019898",
        "Spiel: 4.480.898",
        "Spielnummer 4480898",
        "Donne n°\u00a04\u202f480\u202f898",
        "«\u00a0Donne 4480898\u00a0»",
        "„Rozdanie nr 4 480 898”",
        "「配置4480898」",
        "配置番号" + full_width(":4,480,898"),
        "4、480、898番。",
    ],
)
def test_a_number_with_any_languages_marks(text):
    assert read_game(text).deal == 4_480_898


@pytest.mark.parametrize(
    "text", ["4.48", "4.480,898", "1.5", "Rätsel 12", "パズル12", "ー617", "Spiel 6、17"]
)
def test_what_is_no_deal_number_in_any_language(text):
    with pytest.raises(Refusal):
        read_game(text)


@pytest.mark.parametrize("dash", "ー\uff70\u2212\uff0d\u2010\u2500")
@pytest.mark.parametrize("comma", ["、", "。", "\uff0c", "\u3000", "・"])
def test_moves_typed_in_japanese(dash, comma):
    moves = comma.join(full_width(move).replace("\uff0d", dash) for move in ("2-F", "4-3", "deal"))
    for text in (f"Deal: 1\nMoves: {moves}。", f"{ADDRESS}#deal=1&moves={moves}"):
        assert list(map(str, read_game(text).moves)) == ["2-F", "4-3", "deal"]


@pytest.mark.parametrize("link", ["#deal=1", "#deal=1&moves=2-F", "#deal=1&moves=2-F&profile=churchill/1"])
@pytest.mark.parametrize(
    "after",
    [
        "。",
        "を開いて",
        "。3回目で勝った",
        "、2回目です",
        "」です",
        "\uff013回目",
        "\uff08難しい\uff09",
        "“",
        "»",
        "…",
        "\u203a",
    ],
)
def test_a_link_ends_where_the_sentence_goes_on(link, after):
    for ending in (after, quote(after)):
        history = read_game(f"これ{ADDRESS}{link}{ending}")
        assert (history.deal, len(history.moves)) == (1, link.count("2-F"))
