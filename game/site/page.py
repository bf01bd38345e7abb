"""Fills in index.html, for the hosted site or for the one file, and seals it with a security policy."""

import base64
import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from game.site import BuildError
from game.site.courts import court_figures
from game.site.sources import Sources

# Joined into one script, in which they share their top-level names.
BOOT_SCRIPTS = (
    "boot-parts",
    "boot-taps",
    "boot-journal",
    "boot-offline",
    "boot-snapshot",
    "boot-translate",
    "boot",
)
PAGE_END = '<template id="page-end"></template>'  # boot-guard.js looks for it.

_INCLUDE = re.compile(r"<!--include (\S+?)-->")
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="(static/[^"]+)"\s*/?>')
_SCRIPT = re.compile(r'<script src="(static/[^"]+)"></script>')
_FORM = re.compile(r' data-form="\w*"')
_IMAGE = re.compile(r"""url\(["']?([\w/-]+\.svg)["']?\)""")
_CSS_COMMENT_OR_INDENT = re.compile(r"/\*.*?\*/|^[ \t]+", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Form:
    """What sets one form of the page apart from the other."""

    name: str  # For <html data-form>.
    policy: Mapping[str, str]  # The directives that it needs beyond those of `_policy`.
    head: str
    image_address: Callable[[str, bytes], str]  # For an SVG that a stylesheet names, and its bytes.
    config: Mapping[str, object]  # For boot.js.
    languages: Mapping[str, object]  # For boot-language.js.
    before_boot: str = ""
    payload: str = ""


def render_page(sources: Sources, form: Form, runtime_scripts: Iterable[bytes]) -> bytes:
    """The page with its styles and scripts inline, so that the table needs one request and no more."""
    styles: list[str] = []
    scripts: list[str] = []

    def read(name: str) -> str:
        if name not in sources.files:
            raise BuildError(f"the page asks for {name}, which does not exist")
        return sources.text(name)

    def image(url: re.Match[str]) -> str:
        name = url[1].removeprefix("static/")
        svg = court_figures().get(name) or read(f"static/{name}").encode()
        return f'url("{form.image_address(name, svg)}")'

    def style(link: re.Match[str]) -> str:
        css = _CSS_COMMENT_OR_INDENT.sub("", read(link[1]))
        styles.append(_IMAGE.sub(image, css))
        return f"<style>{styles[-1]}</style>"

    def script(code: str) -> str:
        scripts.append(code)
        return f"<script>{code}</script>"

    page = _INCLUDE.sub(lambda include: read(include[1]), read("index.html"))
    page = _STYLESHEET.sub(style, page)
    page = _SCRIPT.sub(lambda tag: script(read(tag[1])), page)
    page = re.sub("<html[^>]*", lambda tag: f'{_FORM.sub("", tag[0])} data-form="{form.name}"', page, count=1)
    code = "\n".join(read(f"static/{name}.js") for name in BOOT_SCRIPTS)
    boot = script(f'"use strict";\n{{\nconst config = {json.dumps(form.config)};\n{code}}}')
    first = read("static/boot-language.js") + read("static/boot-guard.js")
    guard = script(f"var LANGUAGES = {json.dumps(form.languages)};\n{first}".replace("</", "<\\/"))
    policy = _policy(form, [*map(str.encode, scripts), *runtime_scripts], map(str.encode, styles))
    head = f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n{guard}\n{form.head}'
    if re.search("<style>|<script>|<!--boot-->", page.partition("<!--head-->")[0]):
        raise BuildError("index.html needs <!--head--> before its styles and scripts, for the policy to bind")
    if "<!--boot-->" not in page:
        raise BuildError("index.html needs <!--boot-->, where the game is started")
    tail = form.before_boot + boot + PAGE_END + form.payload
    return page.replace("<!--head-->", head, 1).replace("<!--boot-->", tail, 1).encode()


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _policy(form: Form, scripts: Iterable[bytes], styles: Iterable[bytes]) -> str:
    """Nothing runs, and no style applies, but those that this build named by hash."""
    directives = {
        "default-src": "'none'",
        "script-src": " ".join(["'wasm-unsafe-eval'", *(f"'{integrity(each)}'" for each in scripts)]),
        "style-src": " ".join(f"'{integrity(each)}'" for each in styles),
        "base-uri": "'none'",
        "form-action": "'none'",
        **form.policy,
    }
    return "; ".join(f"{name} {allowed}" for name, allowed in directives.items())
