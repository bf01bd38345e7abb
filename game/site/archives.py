"""Archives whose bytes depend on their contents alone: no clock, no file order, no platform."""

import io
import zipfile
import zlib
from collections.abc import Mapping

from game.site.cache import remembered

UNIX = 3
GZIP_FORMAT = 31


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_STORED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = UNIX
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, method)
    return buffer.getvalue()


def gzipped(data: bytes) -> bytes:
    return remembered("gzip", [data], lambda: zlib.compress(data, 9, wbits=GZIP_FORMAT))
