"""The settings panel."""

from collections.abc import Callable
from typing import NamedTuple

from game import language
from game.language import tr
from game.player.settings import Settings
from game.table import commands as do
from game.table.markup import Html, button, join, tag
from game.table.panel_parts import choices
from game.table.view import Message
from game.table.words import grade_name


class _Switch(NamedTuple):
    name: str
    label: str
    note: str = ""


def _look() -> list[_Switch]:
    return [
        _Switch(
            "large_print", tr("Large print"), tr("Plain cards, with the largest rank and suit that fit.")
        ),
        _Switch("four_colour", tr("Four-colour deck"), tr("Blue clubs and orange diamonds.")),
    ]


def _play() -> list[_Switch]:
    return [
        _Switch(
            "tap_to_select",
            tr("Tap to select, tap to place"),
            tr("Otherwise one tap sends a card to its best place."),
        ),
        _Switch(
            "auto_play", tr("Safe auto-play"), tr("Sends a card home only when that cannot cost the game.")
        ),
        _Switch("left_handed", tr("Left-handed"), tr("Moves the stock and the buttons over.")),
        _Switch("sound", tr("Sounds")),
    ]


def _rare() -> list[_Switch]:
    return [
        _Switch("high_contrast", tr("High contrast")),
        _Switch("reduced_motion", tr("Less motion"), tr("Always on if the device asks for it.")),
        _Switch("show_timer", tr("Show the moves and the time")),
        _Switch(
            "loss_warning",
            tr("Point out a losing move"),
            tr("Only when the face-up cards show it. It does not count as help."),
        ),
        _Switch(
            "keys_anywhere", tr("Keys work everywhere"), tr("Otherwise single keys work only on the table.")
        ),
        _Switch("study", tr("Study mode"), tr("Shows every hidden card. A win with it on is not clean.")),
    ]


def _themes() -> dict[str, str]:
    return {"auto": tr("Automatic"), "dark": tr("Dark"), "light": tr("Light")}


def settings_panel(settings: Settings, warning: Message | None = None) -> Html:
    """The warning is about Study mode, which is the last switch."""
    themes: dict[do.Command, str] = {do.Theme(name): label for name, label in _themes().items()}
    return join(
        language_choice(),
        tag("h3", tr("Look")),
        _switches(settings, _look()),
        tag("p", tr("Theme"), class_="legend", aria_hidden="true"),
        choices(tr("Theme"), themes, do.Theme(settings.theme)),
        swatches(settings),
        tag("h3", tr("Playing")),
        _switches(settings, _play()),
        tag(
            "details",
            tag("summary", tr("More settings")),
            _switches(settings, _rare()),
            _question(warning) if warning else None,
            id="more-settings",
            class_="fold",
        ),
    )


def _question(warning: Message) -> Html:
    answers = (
        button(label, command, class_="primary" if is_primary else None, aria_controls="switch-study")
        for label, command, is_primary in warning.offers
    )
    return tag("div", tag("p", warning.text), tag("div", answers, class_="row"), class_="stack", role="alert")


def setting_name(name: str) -> str:
    names = {switch.name: switch.label for switch in (*_look(), *_play(), *_rare())}
    names |= {
        "theme": tr("Theme"),
        "baize": tr("Baize"),
        "card_back": tr("Card back"),
        "grade": tr("Grade of new deals"),
        "tutorial_offered": tr("Offer the tutorial"),
    }
    return names.get(name, name)


def setting_words(name: str, value: object) -> str:
    """`Sounds: on`."""
    if isinstance(value, bool):
        words = tr("on") if value != (name == "tutorial_offered") else tr("off")
    else:
        words = (
            (_themes() | baize_names() | back_names()).get(str(value)) or grade_name(str(value)) or str(value)
        )
    return tr("{setting}: {value}", setting=setting_name(name), value=words)


def _switches(settings: Settings, switches: list[_Switch]) -> Html:
    return join(
        tag(
            "label",
            tag("span", label, tag("span", note, class_="note") if note else None),
            tag(
                "input",
                type="checkbox",
                id=f"switch-{name}",
                data_change=do.name_of(do.Switch),
                value=name,
                checked=getattr(settings, name),
            ),
            class_="switch",
        )
        for name, label, note in switches
    )


def language_choice() -> Html:
    current = language.current()
    options = (
        tag("option", name, value=code, lang=code, translate="no", selected=code == current.code)
        for code, name in sorted(current.choices.items(), key=lambda choice: choice[1])
    )
    caveat = tr("The translations were made by a language model, and native speakers have not checked them.")
    return tag(
        "div",
        tag("label", tr("Language"), for_="language"),
        tag(
            "select",
            options,
            id="language",
            data_change=do.name_of(do.ChooseLanguage),
            aria_describedby="language-note",
        ),
        tag("p", caveat, id="language-note", class_="note"),
        class_="language",
    )


def baize_names() -> dict[str, str]:
    return {"green": tr("Green"), "blue": tr("Blue"), "claret": tr("Claret"), "slate": tr("Slate")}


def back_names() -> dict[str, str]:
    return {"compass": tr("Compass"), "chevrons": tr("Chevrons"), "laurel": tr("Laurel")}


def swatches(settings: Settings) -> Html:
    return join(
        _group(tr("Baize"), "baize", baize_names(), settings.baize, do.Baize),
        _group(tr("Card back"), "back", back_names(), settings.card_back, do.CardBack),
    )


def _group(
    title: str, kind: str, names: dict[str, str], chosen: str, command: Callable[[str], do.Command]
) -> Html:
    buttons = (
        button(
            (tag("span", class_=f"swatch {kind}-{name}"), label),
            command(name),
            aria_pressed=str(name == chosen).lower(),
        )
        for name, label in names.items()
    )
    return tag("fieldset", tag("legend", title), buttons, class_="swatches")
