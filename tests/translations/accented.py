"""Plays the app in accented English, and notes any text that it shows without the accents."""

import re
from functools import cache
from html import unescape

from game import language
from game.app.dispatch import App
from game.language import Language, message_key
from game.site.sources import Sources
from game.table.commands import Do
from game.table.markup import Html
from game.table.view import Speak
from translations.catalogues import as_list, entries
from translations.pseudo import ACCENTED, UNACCENTED, plain_words, pseudo_text
from translations.template import make_template

_NOT_OURS = re.compile(r'<(textarea|kbd)\b.*?</\1>|<(\w+)[^>]* (translate="no"|lang="en").*?</\2>', re.DOTALL)
_SPOKEN_ATTRIBUTE = re.compile(r' (?:aria-label|aria-valuetext|title|alt|placeholder)="([^"]*)"')


@cache
class Accented(Language):
    def __init__(self):
        self.messages = {
            message_key(*as_list(each.id), context=each.context): [
                pseudo_text(it, 0) for it in as_list(each.id)
            ]
            for each in entries(make_template(Sources.read())).values()
        }

    def date(self, day, style):
        return super().date(day, style).translate(ACCENTED)

    def listed(self, items, joiner):
        return super().listed(items, joiner.translate(ACCENTED))


def texts_of(view):
    """All that a player could read or hear."""
    around_table, panel = view.around_table, view.panel
    found = [
        value
        for name, value in around_table._asdict().items()
        if isinstance(value, str) and name != "outcome"
    ]
    found += [
        around_table.message.text,
        around_table.ending.markup,
        around_table.timeline and around_table.timeline.words,
    ]
    found += [panel.title, panel.body, panel.error, panel.status] if panel else []
    found += [effect.words for effect in view.effects if isinstance(effect, Speak)]
    for text in filter(None, found):
        if isinstance(text, Html):
            text = _NOT_OURS.sub("<>", text)
            yield from map(unescape, [*re.split("<[^>]*>", text), *_SPOKEN_ATTRIBUTE.findall(text)])
        else:
            yield text


def without_accents(value):
    if type(value) in (str, Html):
        return type(value)(value.translate(UNACCENTED))
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(without_accents, value))
    return value


def play_accented(monkeypatch):
    """Gives the set to which untranslated text is added. A `Seat` still reads plain English."""
    untranslated, dispatch = set(), App.dispatch

    def dispatching(app, event):
        view = dispatch(app, event)
        if language.current() is not Accented():
            return view
        untranslated.update(filter(plain_words, texts_of(view)))
        return view._replace(
            around_table=without_accents(view.around_table), panel=without_accents(view.panel)
        )

    monkeypatch.setattr(language, "_language", Accented())
    monkeypatch.setattr(App, "dispatch", dispatching)
    return untranslated


def left_by_a_change_of_language(seat):
    """The text that is still accented after a change to English. The language is then changed back."""
    language.use(Language())
    seat.send(Do.LANGUAGE_CHANGED)
    left = {text for text in texts_of(seat.view) if text != text.translate(UNACCENTED)}
    language.use(Accented())
    seat.send(Do.LANGUAGE_CHANGED)
    return left
