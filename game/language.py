"""Text in the player's language. It is English until the page calls `use`, so programs always get English.

    tr("Move {number} cut your chance to {chance}.", number=24, chance=percent(0.35))
    tr_count("{count} move", "{count} moves", 3)
    tr_context("verb", "Deal")

Each message is a literal, for Babel to find, and a whole sentence or label, so that it can be translated.
Look it up when it is shown, never at import, since the language can change in mid-game. Put a `Name`, such as
a card's, into a slot as it is: a translation can then ask for it in a case. See docs/translating.md.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cache
from typing import Literal

SLOT = re.compile(r"\{(\w+)(?::([\w-]+))?\}")  # `{card}`, or in a translation `{card:accusative}`

# "3 January 2027", "3 Jan 2027", "3 Jan", "January 2027", "Sunday" and "Sun".
DateStyle = Literal["long", "short", "day", "month", "weekday", "short-weekday"]


class Language:
    """English. The page's subclasses know the player's region, and have a catalogue."""

    code = "en"
    choices: Mapping[str, str] = {"en": "English"}  # Each language that the page has, named in itself.
    # Translations by `message_key`, each with one text for each of its plural forms.
    messages: Mapping[str, Sequence[str]] = {}

    def first_weekday(self) -> int:
        return 0

    def plural_form(self, count: int) -> int:
        return int(count != 1)

    def number(self, value: float, decimals: int) -> str:
        return f"{value:,.{decimals}f}"

    def percent(self, share: float) -> str:
        return f"{share:.0%}"

    def date(self, day: date, style: DateStyle) -> str:
        patterns = {
            "long": "{0.day} {0:%B %Y}",
            "short": "{0.day} {0:%b %Y}",
            "day": "{0.day} {0:%b}",
            "month": "{0:%B %Y}",
            "weekday": "{0:%A}",
            "short-weekday": "{0:%a}",
        }
        return patterns[style].format(day)

    def listed(self, items: Sequence[str], joiner: Literal["and", "or"]) -> str:
        return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


class Name(str):
    """A name that a translated sentence may ask for in another form, such as with its article."""

    in_form: Callable[[str], str]

    @classmethod
    def with_forms(cls, in_form: Callable[[str], str]) -> "Name":
        name = cls(in_form(""))
        name.in_form = in_form
        return name

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


_language = Language()


def use(language: Language) -> None:
    global _language
    _language = language


def current() -> Language:
    """Part of the key of any cache that holds text."""
    return _language


def message_key(message: str, plural: str | None = None, context: str | None = None) -> str:
    """As in gettext's compiled catalogues."""
    return (f"{context}\x04" if context else "") + message + (f"\0{plural}" if plural else "")


def tr(message: str, /, **slots: object) -> str:
    return _filled(_language.messages.get(message, (message,))[0], slots)


def tr_count(one: str, many: str, count: int, /, **slots: object) -> str:
    """A message whose form depends on a number, which fills the slot `{count}`."""
    texts = _language.messages.get(message_key(one, many))
    text = texts[_language.plural_form(count)] if texts else one if count == 1 else many
    return _filled(text, {"count": number(count), **slots})


def tr_context(context: str, message: str, /, **slots: object) -> str:
    """A message whose English has more than one meaning. The context is for the translator."""
    return _filled(_in_context(context, message), slots)


def tr_name(context: str, message: str, /, **slots: object) -> Name:
    """A noun whose translation may list other forms: `król | accusative: króla`."""
    forms = forms_in(_in_context(context, message))
    return Name.with_forms(lambda form: _filled(forms.get(form, forms[""]), slots))


@cache
def forms_in(translation: str) -> Mapping[str, str]:
    """The forms of a name by their labels. The plain one has the empty label."""
    plain, *others = translation.split("|")
    labelled = (other.partition(":") for other in others)
    return {"": plain.strip(), **{label.strip(): text.strip() for label, _, text in labelled}}


def _in_context(context: str, message: str) -> str:
    return _language.messages.get(message_key(message, context=context), (message,))[0]


def _filled(text: str, slots: Mapping[str, object]) -> str:
    return SLOT.sub(lambda slot: _in_form(slots[slot[1]], slot[2] or ""), text) if "{" in text else text


def _in_form(value: object, form: str) -> str:
    """A form that is asked for with a capital, as at the start of a sentence, gets one."""
    text = value.in_form(form.lower()) if form and isinstance(value, Name) else str(value)
    return text[:1].upper() + text[1:] if form[:1].isupper() else text


def number(value: float, decimals: int = 0) -> str:
    """A quantity. The number of a deal, a move or a column is a name, and goes into a slot as it is."""
    return _language.number(value, decimals)


def percent(share: float) -> str:
    return _language.percent(share)


def first_weekday() -> int:
    """The day that a week begins on where the player lives, from 0 for Monday."""
    return _language.first_weekday()


def date_text(day: date, style: DateStyle = "long") -> str:
    return _language.date(day, style)


def listed(items: Sequence[str], joiner: Literal["and", "or"] = "and") -> Name:
    return Name.with_forms(lambda form: _language.listed([_in_form(item, form) for item in items], joiner))


def sentences(*parts: str) -> str:
    """One after another, less any that is empty. Japanese puts no space after its full stop."""
    return " ".join(filter(None, parts)).replace("\u3002 ", "\u3002")
