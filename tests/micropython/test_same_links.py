"""Links, challenges, dates and dailies, which lean on big integers and on text, in MicroPython."""

import json

import pytest

from solitaire._engine.modes import MODES
from tests.engine.test_challenges import CODE, SAMPLES, SENT, sealed
from tests.engine.test_links import URL
from tests.micropython.interpreter import in_micropython

pytestmark = pytest.mark.slow

DRIVER = """
import json
from solitaire._engine import dates, links
from solitaire._engine.errors import SolitaireError
from solitaire._engine.modes import DEFAULT_MODE

def step(text):
    try:
        link = links.read_typed(text, DEFAULT_MODE)
    except SolitaireError:
        return "null"
    facts = [link.game.record(), link.daily, link.lost, links.short_code(link.game, link.daily)]
    if link.daily:
        day = dates.day_number(link.daily)
        facts += [day, dates.weekday(day), dates.date_of(day + 1)]
    if link.challenge:
        facts += [link.challenge.game.record(), link.challenge.aided, link.challenge.name]
        facts.append(links.challenge_link(link.challenge, link.daily))
    return json.dumps(facts)
"""


def test_both_interpreters_read_and_write_the_same():
    texts = [sample["link"] for sample in SAMPLES]
    texts += [URL + ").", f"“{URL}”…", URL.replace("&", "%26"), "Klondike–1–1,234", "é", "#deal=²"]
    texts += [SENT[:-3], SENT + "é", *(sealed(CODE[6:at] + CODE[at + 2 :]) for at in range(6, 28))]
    # Each of these letters shares a byte with a punctuation mark.
    texts += [f"#{letter}=1&deal=7&by=Zo{letter}" for letter in "ë»ÀŜ‚、"] + ["ë", "vegas-3-7ë"]
    for date in ("2026-12-31", "2027-01-01", "2028-02-29", "2031-12-31", "2099-2-28", "2027-02-29"):
        texts += [f"{mode.key}-{date}" for mode in MODES]
    here = {}
    exec(DRIVER, here)
    assert in_micropython(DRIVER, texts) == [json.loads(here["step"](text)) for text in texts]
