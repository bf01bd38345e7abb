"""Every state of the layout sweep, in a made-up language that shows up any untranslated text."""

import pytest

from bench.layout.states import visits
from bench.layout.viewer import Viewer
from bench.layout.windows import Window
from bench.layout.wording import Wording
from translations.pseudo import TAG, plain_words

SMALL_PHONE = Window(320, 568)
ALL_TEXT = """(root) => {
  const found = [root.ownerDocument.title];
  for (const element of root.querySelectorAll("*:not(script, style, noscript, textarea, kbd)")) {
    if (element.closest("[translate=no], [lang=en]")) continue;
    for (const name of ["aria-label", "aria-valuetext", "aria-description", "title", "alt", "placeholder"])
      found.push(element.getAttribute(name));
    found.push(...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data));
    // A field is sized by a hidden copy of its text, which may be a link or notation.
    for (const part of element.dataset.text ? [] : ["::before", "::after"])
      found.push(getComputedStyle(element, part).content.match(/^"(.*)"$/)?.[1]);
  }
  return found.filter(Boolean);
}"""


@pytest.mark.parametrize("visit", visits(), ids=lambda visit: visit[0].name)
def test_no_english_is_left_and_longer_text_fits_a_small_phone(
    page, host, multilingual, multilingual_sources, visit
):
    viewer = Viewer(page, host.publish("", multilingual), Wording(TAG, multilingual_sources))
    faults = {}
    for state in visit:
        viewer.reach(state)
        for text in viewer.game.locator("body").evaluate(ALL_TEXT):
            if plain_words(text):
                faults.setdefault(f"not translated: {text.strip()[:100]}", state.name)
        for _, fault in viewer.faults([SMALL_PHONE], in_both_prints=False):
            faults.setdefault(fault, state.name)
    assert not faults, "\n".join(f"{state}: {fault}" for fault, state in faults.items())
