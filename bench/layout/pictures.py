"""Take the pictures in docs/: a review at a desk, and a game beside that review on a phone."""

import base64
from pathlib import Path

from .states import MIDWAY_MOVES, WON_DEAL, State
from .viewer import Viewer, viewing
from .windows import Window

_DOCS = Path(__file__).parents[2] / "docs"
_DESK, _PHONE = Window(1440, 900), Window(390, 844)
_SIDE_BY_SIDE = """async (pictures) => {
  const decode = (text) => createImageBitmap(new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]));
  const images = await Promise.all(pictures.map(decode));
  const [canvas, pitch] = [document.createElement("canvas"), images[0].width + 24];
  Object.assign(canvas, { width: pitch * images.length - 24, height: images[0].height });
  images.forEach((image, at) => canvas.getContext("2d").drawImage(image, pitch * at, 0));
  return canvas.toDataURL("image/webp", 0.85).split(",")[1];
}"""


def main() -> None:
    with viewing(pixel_ratio=1.5) as viewer:
        viewer.reach(State("midway", f"#deal={WON_DEAL}", (MIDWAY_MOVES,)))
        game = viewer.picture(_PHONE)
        for _ in viewer.each_of(["review"]):
            _write(viewer, "screenshot.webp", viewer.picture(_DESK))
            _write(viewer, "phone.webp", game, viewer.picture(_PHONE))


def _write(viewer: Viewer, name: str, *pictures: bytes) -> None:
    webp = viewer.page.evaluate(_SIDE_BY_SIDE, [base64.b64encode(png).decode() for png in pictures])
    (_DOCS / name).write_bytes(base64.b64decode(webp))


if __name__ == "__main__":
    main()
