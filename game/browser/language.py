"""The language that static/boot-language.js has loaded, with the browser's own formats for it."""

import json
from collections.abc import Callable, Sequence
from datetime import date
from gettext import c2py
from typing import Any, Literal

import js

from game import language
from game.app.events import Send
from game.language import DateStyle, Language, tr
from game.table.commands import Do, Refuse

from .dom import element, guarded

_DATE_STYLES: dict[DateStyle, dict[str, str]] = {
    "long": {"day": "numeric", "month": "long", "year": "numeric"},
    "short": {"day": "numeric", "month": "short", "year": "numeric"},
    "day": {"day": "numeric", "month": "short"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "long"},
    "short-weekday": {"weekday": "short"},
}
# Where the week does not begin on Monday, from Unicode's CLDR. Firefox does not tell.
_FIRST_WEEKDAYS = {
    4: "MV",
    5: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    6: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ "
    "NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}


class Regional(Language):
    """English, with the numbers and the week of the player's region."""

    def __init__(self) -> None:
        self._formats: dict[str, Any] = {}

    def first_weekday(self) -> int:
        region = js.Intl.Locale.new(js.pageLocale()).maximize().region
        return next((day for day, regions in _FIRST_WEEKDAYS.items() if region in regions.split()), 0)

    def number(self, value: float, decimals: int) -> str:
        if not decimals and 0 <= value < 999:  # The start needs no more, and `Intl` would slow it.
            return super().number(value, decimals)
        return self._format(
            "NumberFormat", value, minimumFractionDigits=decimals, maximumFractionDigits=decimals
        )

    def _format(self, kind: str, value: object, **options: object) -> str:
        key = f"{kind} {options}"
        if key not in self._formats:
            self._formats[key] = getattr(js.Intl, kind).new(
                js.pageLocale(), numberingSystem="latn", **options
            )
        return str(self._formats[key].format(value))


class Translated(Regional):
    def __init__(self, code: str, catalogue: str) -> None:
        super().__init__()
        content = json.loads(catalogue)
        self.code, self.messages = code, content["messages"]
        self._plural_form = c2py(content["plural"])

    def plural_form(self, count: int) -> int:
        return self._plural_form(count)

    def percent(self, share: float) -> str:
        return self._format("NumberFormat", share, style="percent")

    def date(self, day: date, style: DateStyle) -> str:
        midnight = js.Date.parse(day.isoformat()[:10])
        return self._format(
            "DateTimeFormat", midnight, timeZone="UTC", calendar="gregory", **_DATE_STYLES[style]
        )

    def listed(self, items: Sequence[str], joiner: Literal["and", "or"]) -> str:
        kind = "conjunction" if joiner == "and" else "disjunction"
        return self._format("ListFormat", js.Array.of(*items), type=kind)


def follow_language(send: Send, forget_drawing: Callable[[], None]) -> None:
    """Use the page's language, now and whenever it changes."""

    def use_current() -> None:
        current = translator.current()
        chosen = Translated(current.code, current.json) if current.json else Regional()
        chosen.choices = json.loads(translator.names)
        language.use(chosen)

    def on_change() -> None:
        use_current()
        forget_drawing()
        send(Do.LANGUAGE_CHANGED)

    def on_failure() -> None:
        if choice := element("language"):
            choice.value = language.current().code
        send(Refuse(tr("That language could not be loaded. Check your connection, or reload the page.")))

    translator = js.churchill.translator
    translator.onChange = guarded(on_change)
    translator.onFailure = guarded(on_failure)
    use_current()
