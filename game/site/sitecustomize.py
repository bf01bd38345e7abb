"""Goes into the trimmed standard library, where Python runs it before Pyodide's own imports.

To learn a module's file name, zipimport reads and unmarshals the whole module, and then does so again to
run it. Every module here is a .pyc, so the name can be worked out instead.
"""

from zipimport import zipimporter


def get_filename(self: zipimporter, fullname: str) -> str:
    stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


zipimporter.get_filename = get_filename  # type: ignore[method-assign]
