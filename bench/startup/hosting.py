"""A stand-in for a static host, and the browser to visit it. The browser tests use both too."""

import os
import shutil
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from playwright.sync_api import Browser, Playwright

from game.site.server import SiteHandler, SiteServer

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FEATURES_OFF = (
    # Each window would load the address bar's own web pages, which costs as much as starting the game.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI",
    # Our list replaces Playwright's, so these are the ones of its own that matter here.
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay",
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
)
CHROMIUM_ARGUMENTS = (f"--disable-features={','.join(FEATURES_OFF)}",)


class Host(SiteServer):
    def publish(self, folder: str, site: Mapping[str, bytes]) -> str:
        """Replace all that is under a folder, as a deployment does, and give its address."""
        others = {path: data for path, data in self.files.items() if not path.startswith(folder)}
        self.files = others | {folder + path: data for path, data in site.items()}
        return self.url + folder

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


@contextmanager
def hosting(
    sites: Mapping[str, Mapping[str, bytes]], handler: type[SiteHandler] = SiteHandler
) -> Iterator[Host]:
    """Serve sites by folder, on a free port."""
    host = Host(0, handler)
    for folder, site in sites.items():
        host.publish(folder, site)
    threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield host
    finally:
        host.stop()


def find_chromium(*preferred: str) -> str | None:
    """$CHURCHILL_CHROMIUM, or one on the PATH. None leaves Playwright to use its own."""
    on_path = filter(None, map(shutil.which, (*preferred, *CHROMIUM_NAMES)))
    return os.environ.get("CHURCHILL_CHROMIUM") or next(on_path, None)


def launch_chromium(playwright: Playwright, *arguments: str) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*CHROMIUM_ARGUMENTS, *arguments])
