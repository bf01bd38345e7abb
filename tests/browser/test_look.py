"""The table in every look. test_room.py has its sizes, and test_windows.py sweeps every state."""

import re
from base64 import b64encode
from itertools import product

import pytest
from playwright.sync_api import expect

from game.engine import Move
from game.player.settings import BACKS, BAIZES
from tests.browser.boxes import boxes
from tests.browser.table import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, Finger, Table, piles_of
from tests.games import WIN

GREATEST_DIFFERENCE = """async (pictures) => {
  const [a, b] = await Promise.all(pictures.map(async (text) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height).data;
  }));
  return a.reduce((most, level, at) => Math.max(most, Math.abs(level - b[at])), 0);
}"""

COLOURS = """([look, names]) => {
  document.documentElement.className = look;
  return names.map((name) => {
    document.body.style.color = `var(--${name})`;
    return getComputedStyle(document.body).color;
  });
}"""


def looks_alike(page, *pictures):
    """A shadow that is painted again may differ by a level or two of 255."""
    return page.evaluate(GREATEST_DIFFERENCE, [b64encode(png).decode() for png in pictures]) < 16


def channels(colour):
    return [float(part) for part in re.findall(r"[\d.]+", colour)]


def luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in channels(colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(ink, ground):
    red, green, blue, alpha, *_ = (*channels(ink), 1)
    mixed = [
        top * alpha + under * (1 - alpha)
        for top, under in zip((red, green, blue), channels(ground), strict=True)
    ]
    darker, lighter = sorted((luminance(str(mixed)), luminance(ground)))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_baize_and_card_back_has_enough_contrast_in_every_theme(page, site):
    Table(page).open(site, 1)
    on_baize = {"chalk": 4.5, "lamp": 4.5, "paper": 4.5, "slot": 3}
    least = {(ink, ground): ratio for ink, ratio in on_baize.items() for ground in ("baize", "baize-rim")}
    least |= {
        (ink, ground): 4.5
        for ink in ("ink", "ink-soft", "brass", "good", "bad")
        for ground in ("bar", "panel", "raised")
    }
    least["back-colour", "paper"] = 7  # The border of a back, and a back beside a face.
    names, seen = list({name for pair in least for name in pair}), set()
    for theme, baize, back in product(("", "light", "contrast", "contrast light"), BAIZES, BACKS):
        look = f"{theme} baize-{baize} back-{back}"
        colours = dict(zip(names, page.evaluate(COLOURS, [look, names]), strict=True))
        weak = [pair for pair, ratio in least.items() if contrast(*map(colours.get, pair)) < ratio]
        assert weak == [], look
        seen.add((theme, colours["baize"], colours["back-colour"]))
    assert len(seen) == 4 * len(BAIZES) * len(BACKS)


def test_a_chosen_baize_and_back_are_drawn_and_are_there_before_python(page, site):
    table = Table(page).open(site, 1)

    def drawn():
        return page.evaluate("""() => [getComputedStyle(document.querySelector("main")).backgroundColor,
            getComputedStyle(document.querySelector(".card.back"), "::before").backgroundImage]""")

    usual = drawn()
    table.menu("Settings")
    table.button("Claret").click()
    table.button("Laurel").click()
    table.button("Close").click()
    chosen = drawn()
    assert [old != new for old, new in zip(usual, chosen, strict=True)] == [True, True]
    page.add_init_script(
        "WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => new Promise(() => {})"
    )
    table.wait_for_history()
    page.reload()
    assert (page.get_attribute("html", "data-state"), drawn()) == ("loading", chosen)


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


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS, DESKTOP], ids=["upright", "sideways", "desktop"])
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
    (Finger(table) if "has_touch" in device else table).drag("5-4", "deal")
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
    assert page.evaluate("document.getAnimations().length") == 0
    page.wait_for_function("() => tones > 0")  # A sound follows the cards by a frame.
    assert page.evaluate("document.getAnimations().length") == 0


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


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["upright", "wide"])
def test_each_devils_card_is_labelled_with_its_turn(new_context, site, device):
    first = WIN.moves.index(Move.parse("D-F"))
    table = Table(new_context(**device).new_page()).open(site, *WIN.upto(first))
    along = "left" if device is PHONE else "top"
    for move in (None, *WIN.moves[first : first + 3]):
        if move:
            table.drag(move)
        turns = table.page.locator("#turns > :visible")
        count = len(table.position.devil)
        expect(turns).to_have_text(["next", "2nd", "3rd", "4th", "5th", "6th"][:count])
        for turn, label in enumerate(turns.all()):
            (card,) = boxes(table, f'[data-in="D"][data-at="{count - 1 - turn}"]')
            assert label.bounding_box()["x" if along == "left" else "y"] == pytest.approx(card[along], abs=8)
    assert count == 3


def test_forced_colours_leave_the_table_as_it_is_meant(new_context, site):
    page = new_context(**DESKTOP, contrast="more", reduced_motion="reduce").new_page()
    table = Table(page).open(site, *WIN.upto(60))
    expect(page.locator(".skipped")).to_have_count(1)
    table.button("Hint").click()
    page.wait_for_selector("#arrow path[d^=M], #pile-S.target, .card.back.target", state="attached")
    (room,) = boxes(table, "#table")
    # Its edges fall within pixels that it shares with the frame.
    inside = {"x": 0, "y": room["y"] + 2, "width": room["width"], "height": room["height"] - 4}
    meant = page.screenshot(clip=inside)
    page.emulate_media(forced_colors="active")
    assert looks_alike(page, page.screenshot(clip=inside), meant)


def test_a_browser_that_darkens_every_page_leaves_the_light_theme_alone(new_context, site):
    table = Table(new_context(**PHONE, color_scheme="dark", reduced_motion="reduce").new_page()).open(site, 1)
    table.menu("Settings")
    table.button("Light").click()
    table.button("Close").click()
    meant = table.page.screenshot()
    browser = table.page.context.new_cdp_session(table.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert looks_alike(table.page, table.page.screenshot(), meant)
    expect(table.page.locator("head > meta[name=darkreader-lock]")).to_have_count(1)


def test_the_whole_guide_prints(new_context, site):
    table = Table(new_context(viewport={"width": 700, "height": 900}).new_page()).open(site, 1)
    table.menu("Guide")
    table.page.emulate_media(media="print")
    (guide,) = boxes(table, "#panel-body > *")
    (panel,) = boxes(table, "#panel")
    assert panel["bottom"] >= guide["bottom"] > 900
    expect(table.page.locator("#table")).to_be_hidden()
    sheets = table.page.pdf(width="700px", height="900px").count(b"/Type /Page\n")
    assert sheets >= guide["bottom"] / 900


def test_the_celebration_stays_on_the_table_when_the_window_turns(new_context, site):
    table = Table(new_context(**SIDEWAYS).new_page()).open(site, *WIN.upto(-1))
    table.drag(WIN.moves[-1])
    to_the_middle = """() => document.getAnimations().filter((each) => each.animationName === "celebration")
        .map((each) => { each.pause(); each.currentTime = 2300; }).length"""
    table.page.wait_for_function(f"() => ({to_the_middle})() === 104")
    table.page.set_viewport_size(PHONE["viewport"])
    for _ in range(3):
        table.page.evaluate("new Promise(requestAnimationFrame)")
    table.page.evaluate("document.getAnimations().forEach((each) => each.animationName || each.finish())")
    room, *cards = table.page.eval_on_selector_all(
        "main, .card", "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    for card in cards:
        assert room["left"] <= card["left"] < card["right"] <= room["right"]
        assert room["top"] <= card["top"] < card["bottom"] <= room["bottom"]
    assert max(card["top"] for card in cards) > room["top"] + room["height"] / 2


def test_study_mode_shows_the_coming_cards_and_keeps_the_column_numbers(new_context, site):
    table = Table(new_context(**SMALL_PHONE).new_page()).open(site, 1)
    table.switch("Study mode")
    expect(table.page.locator(".head .coming")).to_have_count(10)
    expect(table.page.locator(".head")).to_have_text([str(number) for number in range(1, 11)])
