import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from tests.native.native import SANITIZERS, native_core
from tools import chromium

# Most pages close before V8's optimised WebAssembly would have paid for its compiling.
_OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=200000000"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no process is left to end the run alone."""
    items.sort(key=lambda item: item.path.name != "test_packaging.py")


@pytest.fixture(scope="session")
def browser():
    """One for all folders, since Playwright cannot be started twice in a thread."""
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright, _OPTIMISE_LATE)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def native(tmp_path_factory):
    """A fast build that probes and restarts at once, as small positions never would otherwise."""
    with native_core(tmp_path_factory.mktemp("native"), "-O2", "-DPATIENCE=2") as core:
        yield core


@pytest.fixture(scope="session")
def sanitized(tmp_path_factory):
    with native_core(tmp_path_factory.mktemp("sanitized"), *SANITIZERS) as core:
        yield core
