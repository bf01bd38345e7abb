"""Files and the clipboard."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable, to_js


def download(name: str, text: str, media_type: str) -> None:
    options = js.Object.new()
    options.type = media_type
    link = js.document.createElement("a")
    link.href = js.URL.createObjectURL(js.Blob.new(to_js([text]), options))
    link.download = name
    link.click()
    # Safari reads the blob some time after the click.
    js.setTimeout(js.URL.revokeObjectURL.bind(js.URL, link.href), 60_000)


def read(file: Any, most_bytes: int, done: Callable[[bytes], None], failed: Callable[[str], None]) -> None:
    """Fetch a chosen or dropped file's bytes. One that is too large is refused unread."""
    if file.size > most_bytes:
        failed(f"That file is too large: the limit is {most_bytes // 10**6} MB.")
        return
    reader = js.FileReader.new()

    def ended(_event: Any) -> None:
        if reader.error:
            failed("That file could not be read. Is it a folder?")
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
