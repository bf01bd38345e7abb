"""What all the tests share. It also loads under Pyodide, so it imports little at the top."""

import os

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, and no clock: a busy machine must not fail a test.
settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2000, derandomize=False)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_addoption(parser):
    parser.addoption(
        "--all-browsers", action="store_true", help="run the smoke test in Firefox and WebKitGTK as well"
    )


@pytest.fixture(scope="session")
def built():
    """The site's files by path. The build's cache makes this quick after the first time."""
    from game.site.bundle import build_site

    return build_site()
