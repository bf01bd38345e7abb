"""The table at every size, and in every look."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, Finger, Table, piles_of
from tests.games import COLUMN_OF_24, COLUMN_OF_34, WIN

SIZES = [(360, 640), (390, 844), (640, 360), (844, 390), (768, 1024), (1024, 768), (1440, 900), (3840, 2160)]

SETTLED_BOXES = """async (selector) => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) animation.finish();
  return [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect().toJSON());
}"""


def boxes(table, selector):
    return sorted(table.page.evaluate(SETTLED_BOXES, selector), key=lambda box: box["top"])


def assert_indices_show(table):
    cards, indices = boxes(table, '[data-in="1"]'), boxes(table, '[data-in="1"] .index')
    for card, index, covering in zip(cards, indices, cards[1:], strict=False):
        assert covering["top"] - card["top"] >= 11
        assert card["top"] + 8 <= index["bottom"] <= covering["top"]
    return cards


def test_the_table_fits_every_window(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, *WIN.upto(40))
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        (room,) = boxes(table, "main")
        for box in boxes(table, "[data-pile], [data-in]"):
            assert room["left"] <= box["left"] < box["right"] <= room["right"] <= width
            assert room["top"] <= box["top"] < box["bottom"] <= room["bottom"] <= height
        for box in boxes(table, "#tools button, #deal, #score, #words"):
            assert box["left"] >= 0 and box["right"] <= width + 0.5 and box["bottom"] <= height + 0.5
        assert table.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("phone", [SMALL_PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_24_cards_fit_a_phone_and_34_can_be_reached(new_context, site, phone):
    table = Table(new_context(**phone).new_page()).open(site, *COLUMN_OF_24)
    cards, (room,) = assert_indices_show(table), boxes(table, "main")
    assert len(cards) == 24
    assert cards[-1]["bottom"] <= room["bottom"]

    table.open(site, *COLUMN_OF_34)
    assert len(assert_indices_show(table)) == 34
    finger, y = Finger(table), room["top"] + 120
    x = boxes(table, '[data-pile="6"]')[0]["left"] + 10
    finger.send("Start", (x, y + 190))
    for rise in range(170, -40, -30):
        finger.send("Move", (x, y + rise))
    finger.send("End")
    expect(table.card(1, 33)).to_be_in_viewport(ratio=0.95)
    table.card(1, 33).tap()
    last = COLUMN_OF_34.position.columns[0].up[-1].name
    expect(table.page.get_by_role("status").filter(has_text=last)).to_have_count(1)


def luminance(colour):
    red, green, blue = (((int(part) / 255 + 0.055) / 1.055) ** 2.4 for part in re.findall(r"\d+", colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_highlights_and_colours_differ_by_more_than_hue_in_every_deck(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, 1)

    def style(card, name):
        return table.page.eval_on_selector(
            f"[data-card='{card}']", f"(card) => getComputedStyle(card).{name}"
        )

    table.page.keyboard.down("7")
    expect(table.page.locator(".found")).to_have_count(2)
    lines = "(cards) => cards.map((card) => getComputedStyle(card, '::after').outlineStyle)"
    assert table.page.eval_on_selector_all(".found", lines) == ["double"] * 2
    assert table.page.eval_on_selector_all(".card.target", lines) == ["dashed"] * 2
    table.page.keyboard.up("7")

    for switches, inks in (((), 2), (["High contrast"], 2), (["High contrast", "Four-colour"], 4)):
        table.switch(*switches)
        reds, blacks = ([style(card, "color") for card in cards] for cards in (("2H", "2D"), ("8S", "7C")))
        assert len({*reds, *blacks}) == inks
        assert (min(map(luminance, reds)) + 0.05) / (max(map(luminance, blacks)) + 0.05) >= 1.8
        assert (
            style("2H", "backgroundImage") == style("2D", "backgroundImage") != style("8S", "backgroundImage")
        )


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_the_left_hand_gets_the_stock_and_the_buttons_but_columns_keep_their_numbers(
    new_context, site, device
):
    table = Table(new_context(**device).new_page()).open(site, 1)
    middle = device["viewport"]["width"] / 2

    def on_the_left():
        places = ('[data-pile="S"]', '[data-do="menu"]', '[data-pile="1"]')
        return [boxes(table, place)[0]["left"] < middle for place in places]

    assert on_the_left() == [False, False, True]
    table.switch("Left-handed")
    assert on_the_left() == [True, True, True]
    Finger(table).drag("5-4", "deal")
    table.check()


def test_motion_theme_and_sound_follow_the_device_and_the_settings(new_context, site):
    page = new_context(**DESKTOP, color_scheme="dark").new_page()
    page.add_init_script("""
        window.tones = window.flights = 0;
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++;
        addEventListener("transitionrun", () => flights++);""")
    table = Table(page).open(site, 1)
    # On arrival every card is in its place already, so that the first drag finds it.
    boxes(table, "main")
    assert page.evaluate("flights") == 0
    table.type("deal")
    page.wait_for_function("() => flights > 0")
    assert page.evaluate("tones") == 0

    page.emulate_media(reduced_motion="reduce", color_scheme="light")
    expect(page.locator("html")).to_have_class("light still")
    table.switch("Sounds")
    page.locator("[data-pile=S]").click()
    assert page.evaluate("[document.getAnimations().length, tones > 0]") == [0, True]


def test_the_players_own_table_is_on_screen_before_python(new_context, site):
    table = Table(new_context(**DESKTOP).new_page()).open(site, *WIN.upto(30))
    table.drag(WIN.moves[30])
    drawn = boxes(table, "[data-in]")
    table.page.add_init_script("WebAssembly.instantiate = () => new Promise(() => {})")
    table.page.reload()
    assert table.page.get_attribute("html", "data-state") == "loading"
    assert table.piles() == piles_of(table.position)
    pictured = boxes(table, "[data-in]")
    for edge in ("left", "top"):
        assert sorted(box[edge] for box in pictured) == pytest.approx(
            sorted(box[edge] for box in drawn), abs=1.5
        )
