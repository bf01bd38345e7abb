"""Orca on a desktop with no screen and no sound. Keys go in by X, and speech comes from its log."""

import os
import re
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

from bench.startup.hosting import CHROMIUM_ARGUMENTS

PATIENCE_SECONDS = 30
QUIET_SECONDS = 0.8  # With no more speech for so long, it has said all that it will.

_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{.*)?$", re.MULTILINE)
_FIREFOX_PREFERENCES = {
    "browser.aboutwelcome.enabled": "false",
    "browser.preonboarding.enabled": "false",
    "browser.shell.checkDefaultBrowser": "false",
    "browser.startup.homepage_override.mstone": '"ignore"',
    "datareporting.policy.dataSubmissionEnabled": "false",
    "termsofuse.bypassNotification": "true",
    # Nothing but the site under test is to be reached.
    "network.dns.disabled": "true",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
}
_FILES = {
    ".libao": "default_driver=null",
    ".config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\n'
    'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"',
    ".local/share/orca/orca-customizations.py": "import orca.debug, orca.settings\n"
    "orca.debug.debugFile.reconfigure(line_buffering=True)\n"
    "orca.settings.enableKeyEcho = False",
    "firefox/user.js": "\n".join(f'user_pref("{name}", {to});' for name, to in _FIREFOX_PREFERENCES.items()),
}
BROWSERS = {
    "chromium": "chromium --no-sandbox --no-first-run --force-renderer-accessibility --user-data-dir=profile "
    "--disable-background-networking --disable-component-update --disable-sync --disable-gpu "
    + " ".join(CHROMIUM_ARGUMENTS),
    "firefox": "firefox-esr --no-remote --profile firefox",
}


class Listener:
    """Someone who has a keyboard, and hears Orca."""

    def __init__(self, environment, log):
        self._environment, self._log = environment, log

    def press(self, keys, until):
        """Press keys, named as X names them, and give all that is said, waiting for it to match a pattern."""
        if keys:
            subprocess.run(
                ["xdotool", "key", "--delay", "200", *keys.split()], env=self._environment, check=True
            )
        heard, last_heard = "", time.monotonic()
        while time.monotonic() - last_heard < (
            QUIET_SECONDS if re.search(until, heard) else PATIENCE_SECONDS
        ):
            time.sleep(0.1)
            if said := _SPEECH.findall(self._log.read()):
                heard, last_heard = " ".join([*heard.split(), *" ".join(said).split()]), time.monotonic()
        return heard


@contextmanager
def listening(browser, address, home):
    """Start the desktop in an empty folder, and stop all of it afterwards."""
    for name, text in _FILES.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text + "\n")
    environment = {"PATH": os.defpath, "LANG": "C.UTF-8", "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    environment |= {"ACCESSIBILITY_ENABLED": "1", "GNOME_ACCESSIBILITY": "1"}
    log = home / "orca.log"
    log.touch()
    with ExitStack() as running:

        def start(command, stdout=subprocess.DEVNULL):
            process = subprocess.Popen(
                command.split(),
                cwd=home,
                env=environment,
                stdout=stdout,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            running.enter_context(process)
            running.callback(_stop, process)
            return process

        def first_line(command):
            return start(command, subprocess.PIPE).stdout.readline().decode().strip()

        environment["DISPLAY"] = ":" + first_line("Xvfb -displayfd 1 -nolisten tcp -screen 0 1280x900x24")
        environment["DBUS_SESSION_BUS_ADDRESS"] = first_line("dbus-daemon --session --print-address")
        start("speech-dispatcher --run-single --timeout 0")
        start("openbox")
        start(f"orca --debug-file {log}")
        listener = Listener(environment, running.enter_context(log.open(errors="replace")))
        assert "Screen reader on" in listener.press("", until="Screen reader on")
        start(f"{BROWSERS[browser]} {address}")
        yield listener


def _stop(process):
    """Orca takes a polite signal only when it next hears a key. X must be left to remove its lock."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM if process.args[0] == "Xvfb" else signal.SIGKILL)
