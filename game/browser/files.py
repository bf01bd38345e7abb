"""Files, the clipboard, and asking the browser to keep what is stored."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable, to_js

from game.language import tr

from .dom import element

Answer = Callable[[str], object]

_ONE_FILE = "churchill.html"


def download(name: str, text: str, media_type: str, is_shared: bool, cancelled: Answer) -> None:
    """By the share sheet if asked, and on an iPhone or iPad, where a download may go nowhere."""
    navigator, file = js.navigator, js.File.new(to_js([text]), name, type=media_type)

    def not_shared(error: Any) -> None:
        if error.name == "AbortError":
            cancelled(tr("The file was not saved."))
        else:
            _link_to(file, name)

    # An iPad calls itself a Mac, but no Mac has a touch screen.
    is_ios = "Mac OS X" in navigator.userAgent and navigator.maxTouchPoints > 0
    # Chrome shares only a few kinds of file, and JSON is not one of them.
    as_text = js.File.new(to_js([file]), name.replace(".json", ".txt"), type="text/plain")
    files = to_js([file if is_ios else as_text])
    if (is_shared or is_ios) and hasattr(navigator, "canShare") and navigator.canShare(files=files):
        navigator.share(files=files).catch(not_shared)
    else:
        _link_to(file, name)


def download_one_file(failed: Answer) -> None:
    """Fetched first, since a link that fails tells the page nothing."""

    def arrived(response: Any) -> None:
        if response.ok:
            response.blob().then(lambda blob: _link_to(blob, _ONE_FILE), lambda _: failed("offline"))
        else:
            failed("missing")

    js.fetch(_ONE_FILE).then(arrived, lambda _: failed("offline"))


def read_licences(answer: Answer) -> None:
    def arrived(response: Any) -> None:
        if response.ok:
            response.text().then(answer, lambda _: answer("no"))
        else:
            answer("no")

    if embedded := element("licences"):
        answer(embedded.textContent.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
    else:
        js.fetch("NOTICES.txt").then(arrived, lambda _: answer("no"))


def ask_to_persist(answer: Answer) -> None:
    storage = getattr(js.navigator, "storage", None)
    if storage and hasattr(storage, "persist"):
        storage.persist().then(lambda agreed: answer("yes" if agreed else "no"), lambda _: answer("no"))
    else:
        answer("no")


def persist_quietly(may_be_cleared: Callable[[], object]) -> None:
    """Only Firefox would ask the player, so there it waits for their button. Only Safari clears by age."""
    agent = js.navigator.userAgent
    is_installed = (
        getattr(js.navigator, "standalone", False) or js.matchMedia("(display-mode: standalone)").matches
    )
    # Every browser on an iPhone or an iPad is Safari inside, and none of them calls itself Chrome.
    is_safari = "AppleWebKit" in agent and "Chrome/" not in agent and not is_installed
    if "Firefox/" not in agent:
        ask_to_persist(lambda answer: may_be_cleared() if is_safari and answer == "no" else None)


def _link_to(blob: Any, name: str) -> None:
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    # Safari reads the blob some time after the click.
    js.setTimeout(js.URL.revokeObjectURL.bind(js.URL, link.href), 60_000)


def read(
    file: Any, most_bytes: int, done: Callable[[bytes], object], failed: Callable[[str], object]
) -> None:
    """Fetch a chosen or dropped file's bytes. One that is too large is refused unread."""
    if file.size > most_bytes:
        failed(tr("That file is too large: the limit is {limit} MB.", limit=most_bytes // 10**6))
        return
    reader = js.FileReader.new()

    def ended(_event: Any) -> None:
        if reader.error:
            failed(tr("That file could not be read. Is it a folder?"))
        else:
            done(reader.result.to_bytes())

    reader.onloadend = create_once_callable(ended)
    reader.readAsArrayBuffer(file)


def copy(field: Any) -> bool:
    """Copy a text field's value. If the browser refuses, the text is left selected."""
    focused = js.document.activeElement
    field.select()
    # Unlike navigator.clipboard, this also works on plain HTTP, and it answers at once.
    copied = bool(js.document.execCommand("copy"))
    if copied:
        field.setSelectionRange(0, 0)
        focused.focus()
    return copied
