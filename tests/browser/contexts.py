"""Browser profiles in which a test goes the same way on any machine, at any hour."""

from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

PATIENCE_MS = 60_000
STEADY = Path(__file__).with_name("steady.js")
BRISK = Path(__file__).with_name("brisk.js")
_DAY = datetime(2027, 5, 12, 12, tzinfo=UTC)  # Its month fills six rows of the calendar.
_SHIFT_DATE = """window.Date = class extends Date {{
    static now = () => super.now() + {shift};
    constructor(...given) {{ super(...(given.length ? given : [Date.now()])); }}
}}"""

expect.set_options(timeout=PATIENCE_MS)


def new_context(browser, brisk=True, **options):
    """Its date is the true one, as a server's is, but in a zone where midnight is far off.

    A test of what happens while cards are in flight turns `brisk` off.
    """
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
    context = browser.new_context(**{"timezone_id": zone} | options)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(path=STEADY)
    if brisk:
        context.add_init_script(path=BRISK)
    return context


def context_on_a_fixed_day(browser, **options):
    context = new_context(browser, timezone_id="UTC", **options)
    shift = round(1000 * (_DAY - datetime.now(UTC)).total_seconds())
    context.add_init_script(_SHIFT_DATE.format(shift=shift))
    return context
