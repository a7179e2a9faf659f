"""How soon the cards show and how soon they answer, on a slow phone over slow 4G."""

import json
import statistics
from collections import defaultdict
from contextlib import ExitStack

from playwright.sync_api import Browser, BrowserContext, Page

from benchmarks.page_driver import new_phone, throttled
from benchmarks.page_peers import Entrant, hosted
from tools.taps import click_each

_BYTES_A_SECOND = 1_600_000 // 8
_SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": _BYTES_A_SECOND,
    "uploadThroughput": _BYTES_A_SECOND,
}
_SETTLE_MS = 1500


def starts(browser: Browser, entrants: list[Entrant], rounds: int) -> None:
    """The entrants take turns, so that a noisy machine slows them alike."""
    times: dict[tuple[str, str], list[list[float]]] = defaultdict(list)
    with ExitStack() as stack:
        urls = [stack.enter_context(hosted(entrant.page)) for entrant in entrants]
        for _ in range(rounds):
            for entrant, url in zip(entrants, urls, strict=True):
                with new_phone(browser) as phone:
                    selectors = json.dumps([entrant.cards, entrant.ready])
                    phone.add_init_script(f"probe.timeStart(...{selectors})")
                    for visit in ("First visit", "Returning", "Returning"):
                        times[visit, entrant.name].append(_visit(phone, entrant, url))
    print(f"| Start | Page | Cards | Against {entrants[0].name} | Playable |")
    for visit in ("First visit", "Returning"):
        yardstick = statistics.median(cards for cards, _ in times[visit, entrants[0].name])
        for entrant in entrants:
            cards, ready = map(statistics.median, zip(*times[visit, entrant.name], strict=True))
            row = f"{cards / 1000:.2f} s | {cards / yardstick:.2f} | {ready / 1000:.2f} s"
            print(f"| {visit} | {entrant.name} | {row} |")


def _visit(phone: BrowserContext, entrant: Entrant, url: str) -> list[float]:
    """In a new tab, which is closed after a move."""
    with phone.new_page() as page:
        _slow_the_network(page)
        with throttled(page):
            page.goto(url, wait_until="commit")
            times: list[float] = page.evaluate("probe.start")
        page.wait_for_load_state()
        click_each(page.frames[-1], [entrant.stock])
        page.wait_for_timeout(_SETTLE_MS)
    return times


def _slow_the_network(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", _SLOW_4G)
