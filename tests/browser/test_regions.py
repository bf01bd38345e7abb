"""Numbers and the week, as the player's region has them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table


@pytest.mark.parametrize(
    ("locale", "first_day", "million"),
    [
        ("en-US", "Sun", "1,000,000"),
        ("en-IN", "Sun", "10,00,000"),
        ("es-MX", "dom", "1,000,000"),
        ("de-CH", "Mo", "1['\u2019]000['\u2019]000"),
        ("nl", "Mon", "1.000.000"),  # The page is in English.
    ],
)
def test_the_calendar_and_numbers(new_context, site, locale, first_day, million):
    page = Table(new_context(locale=locale).new_page()).open(site).page
    page.click("#tools [data-do=new-game]")
    page.locator("#panel textarea").evaluate(
        "(field) => { field.value = 'x'.repeat(1_000_001); field.form.requestSubmit(); }"
    )
    expect(page.locator("#panel-error")).to_contain_text(re.compile(million))
    page.click("#panel [data-do=calendar]")
    expect(page.locator("#panel th").first).to_contain_text(first_day)
