"""Numbers and dates follow the browser's region, and deal numbers are read as they are shown."""

import datetime
import json

import pytest
from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal

from builder import catalogues
from solitaire._engine.deals import LAST_DEAL, read_deal
from solitaire._inputs import read_games
from solitaire._text import tr
from solitaire._text.dates import day_in_figures, day_in_words, week
from solitaire._text.language import ENGLISH, use
from solitaire._text.numbers import decimal, number
from solitaire._worker.worker import Worker
from tests.inputs.test_entries import read
from tests.micropython.test_same_results import assert_same_scenes
from tests.page.device import Tab

pytestmark = pytest.mark.usefixtures("speak")

MONDAY, SATURDAY, SUNDAY = 0, 5, 6


@pytest.mark.parametrize(
    ("languages", "expected"),
    [
        ("en", ("12,345", "1.5", "2027-03-01", MONDAY)),
        ("en-US en", ("12,345", "1.5", "3/1/2027", SUNDAY)),
        ("en en-GB", ("12,345", "1.5", "01/03/2027", MONDAY)),
        ("es-ES", ("12.345", "1,5", "1/3/2027", MONDAY)),
        ("es-MX", ("12,345", "1.5", "01/03/2027", SUNDAY)),
        ("es-419", ("12,345", "1.5", "1/3/2027", MONDAY)),
        ("pt-PT", ("12\xa0345", "1,5", "01/03/2027", SUNDAY)),
        ("de en-US", ("12.345", "1,5", "01.03.2027", MONDAY)),
        ("nl-NL en-US", ("12.345", "1,5", "01/03/2027", MONDAY)),
        ("ar-EG", ("12,345", "1.5", "2027-03-01", SATURDAY)),
        ("zh-Hans-SG", ("12,345", "1.5", "01/03/2027", SUNDAY)),
    ],
)
def test_the_page_writes_as_the_browsers_region_does(languages, expected):
    Tab(languages=languages.split())
    assert (number(12345), decimal(1.5), day_in_figures("2027-03-01"), week()[0][0]) == expected


@pytest.mark.parametrize("name", ["en_US", "en_ZA", "es_HN", "fr_CA", "de_CH", "ru_KZ"])
def test_a_region_agrees_with_babel(all_catalogues, name):
    use(all_catalogues.language(*name.split("_")))
    assert day_in_words("2027-03-01") == format_date(datetime.date(2027, 3, 1), "long", name)
    assert number(12345) == format_decimal(12345, locale=name)
    assert week()[0][0] == Locale.parse(name).first_week_day


def test_the_region_outlasts_a_change_of_language_and_reaches_the_worker():
    tab = Tab("deal=11", languages=["en-MX"])
    tab.do("set-language:es", "calendar")
    assert "DO LU MA" in tab.text("dialog").upper()
    tab.do("close", "hint")
    use(ENGLISH)
    worker = Worker(lambda export, words: "[]")  # Its answer does not matter.
    worker.take(json.dumps(tab.requests[-1]))
    worker.step()
    assert (decimal(1.5), day_in_words("2027-03-01")) == ("1.5", "1 de marzo de 2027")


@pytest.mark.slow
def test_micropython_follows_the_region_too():
    tab = Tab("deal=１.２３４", languages=["es-MX"])
    assert tab.game.deal == 1234
    tab.do("calendar")
    assert_same_scenes(tab)


@pytest.mark.parametrize("tag", ["en", *catalogues.by_tag()])
def test_a_deal_number_is_read_as_any_language_and_region_writes_it(all_catalogues, tag):
    spellings = set()
    for region in ("", "CH", "CR", "FR"):
        use(all_catalogues.language(tag, region))
        for figures in (str(LAST_DEAL), number(LAST_DEAL)):
            shared = tr("Solitaire, deal {deal}", deal=figures).split(" ", 1)[1]
            spellings |= {tr("#{deal}", deal=figures), shared}
    for text in spellings:
        games = [*read(f"{text}\ndeal;note\n{text};x"), *read_games(text, None, None)]
        assert [read_deal(text), *(game.deal for game in games)] == [LAST_DEAL] * 4, text
