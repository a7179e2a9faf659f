"""Export and Import of a long history, and of ten times that: python -m benchmarks.backup"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.histories import DEALS_A_DAY, stored_days
from benchmarks.page_driver import GAME, new_phone
from tools import chromium

RUNS = 3
# The longest gap between two frames.
_WATCH = """
globalThis.longestGap = 0;
(function frame(last) {
  requestAnimationFrame(() => {
    longestGap = Math.max(longestGap, performance.now() - last);
    frame(performance.now());
  });
})(performance.now());
"""


class Run(NamedTuple):
    seconds: float
    frozen_ms: float
    megabytes: float


def measured(page: Page, work: Callable[[], None]) -> Run:
    page.wait_for_selector("html[data-coach]")
    page.click("#menu")
    page.click("[data-do='open:statistics']")
    page.wait_for_timeout(2500)  # For what the page does in its first pause.
    page.evaluate(_WATCH)
    started = time.perf_counter()
    work()
    seconds = time.perf_counter() - started
    page.wait_for_timeout(2500)
    return Run(seconds, page.evaluate("longestGap"), page.evaluate("probe.pythonBytes()") / 1e6)


def export(browser: Browser, stored: dict[str, str], file: Path) -> Run:
    def work() -> None:
        with page.expect_download(timeout=0) as download:
            page.click("[data-do='export']")
        download.value.save_as(file)

    with new_phone(browser) as context:
        page = context.new_page()
        page.goto(GAME.as_uri())
        page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        page.reload()
        return measured(page, work)


def import_(browser: Browser, file: Path, deals: int) -> Run:
    def work() -> None:
        page.set_input_files("input[type=file]", file)
        page.wait_for_selector(".dialog-note:not(:empty)", timeout=0)
        note = page.inner_text(".dialog-note")
        assert note == f"Imported {deals:,} new deals.", note

    with new_phone(browser) as context:
        page = context.new_page()
        page.goto(GAME.as_uri())
        return measured(page, work)


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser, file = chromium.launch(playwright), Path(folder, "backup.json")
        for years in (5, 50):
            stored, deals = stored_days(365 * years), 365 * years * DEALS_A_DAY
            exports = [export(browser, stored, file) for _ in range(RUNS)]
            imports = [import_(browser, file, deals) for _ in range(RUNS)]
            size = file.stat().st_size / 1e6
            print(f"{years} years, {deals:,} deals, {size:.1f} MB")
            for name, runs in (("Export", exports), ("Import", imports)):
                seconds = statistics.median(run.seconds for run in runs)
                print(
                    f"  {name}: {seconds:.2f} s, {seconds / size:.2f} s a MB;"
                    f" longest frame {max(run.frozen_ms for run in runs):.0f} ms;"
                    f" Python's memory {max(run.megabytes for run in runs):.0f} MB"
                )


if __name__ == "__main__":
    main()
