"""The twelve court figures: Adrian Kennard's drawings (CC0), taken out of a React bundle as plain SVG.

Only the figure is kept. The table draws its own card, indices and suit.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, SubElement, tostring

from game.site.packages import COURTS

WIDTH, HEIGHT = 164.8, 260.8  # The figure's box, about the centre of the card.
# The drawings' screen primaries, turned to inks that suit an ivory card.
INKS = {"red": "#b3262a", "#44F": "#27406b", "#FC4": "#dcae48", "#000": "#1d1b1a"}
BLACK = INKS["#000"]

_COMPONENT = re.compile(r"const Svg([CDHS])([JQK]) = .*?\n};", re.DOTALL)
_TOKEN = re.compile(r'createElement\("(\w+)", (?:null|(?:_extends)?\(?\{(.*?)\})|(\()|(\))', re.DOTALL)
_PROPERTY = re.compile(r'(\w+): ("[^"]*"|-?[\d.]+)')
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")


@cache
def court_figures() -> dict[str, bytes]:
    """SVG by the name that a stylesheet uses, such as "courts/KH.svg"."""
    bundle = COURTS.unpack()["dist/index.esm.js"].decode()
    return {
        f"courts/{found[2]}{found[1]}.svg": _figure(_parse(found[0])) for found in _COMPONENT.finditer(bundle)
    }


def _parse(component: str) -> Element:
    """The tree that a component's nested createElement calls would make."""
    root = Element("svg")
    open_calls = [root]
    for token in _TOKEN.finditer(component, component.index('createElement("defs"')):
        tag, properties, opening, _ = token.groups()
        if tag:
            open_calls.append(SubElement(open_calls[-1], tag, dict(_attributes(properties or ""))))
        elif opening:
            open_calls.append(open_calls[-1])
        else:
            open_calls.pop()
    return root


def _attributes(properties: str) -> Iterator[tuple[str, str]]:
    for name, literal in _PROPERTY.findall(properties):
        value = re.sub(r"\w-\w_svg__", "", json.loads(literal) if literal[0] == '"' else literal)
        if name.startswith("stroke"):
            name = re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), name)
        if name == "d":
            value = _shorten(value)
        yield "href" if name == "xlinkHref" else name, INKS.get(value, value)


def _shorten(path: str) -> str:
    """Round to a tenth of a unit, in a drawing 1300 wide: it saves a third of the bytes."""
    spaced = _NUMBER.sub(lambda number: f" {round(float(number[0]), 1) + 0:g}", path)
    tight = re.sub(r" +(?=[-a-zA-Z])|(?<=[a-zA-Z]) +|(?<= ) +", "", spaced)
    return re.sub(r"(?<![\d.])0\.", ".", tight)


def _figure(card: Element) -> bytes:
    box = f"{-WIDTH / 2} {-HEIGHT / 2} {WIDTH} {HEIGHT}"
    figure = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=box, fill=BLACK)
    figure.extend(part for part in card if part.tag == "defs" or part.get("width") == str(WIDTH))
    return tostring(figure, encoding="unicode").encode()
