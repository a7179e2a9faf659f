import hashlib
import json
import random
from statistics import fmean

import pytest

from solitaire._engine.daily import FIRST_DAY, candidate, chosen_days, daily_deal, is_chosen
from solitaire._engine.daily_table import CHOICES
from solitaire._engine.dates import date_of, day_number
from solitaire._engine.deals import daily_number
from solitaire._engine.game import new_game
from solitaire._engine.modes import mode_with_key
from tests.cases import DATA, PINNED
from tools.daily import winnable
from tools.daily.check import fresh_games, replays_to_a_win
from tools.daily.choosing import choose_week, has_ramp, share_won
from tools.daily.playouts import MissingHistoryError, Playouts

RELEASED = json.loads((DATA / "stored" / "dailies.json").read_text("utf-8"))
each_mode = pytest.mark.parametrize("mode", list(map(mode_with_key, CHOICES)), ids=list(CHOICES))
RAMPED = [key for key in CHOICES if has_ramp(mode_with_key(key))]


@pytest.fixture(scope="module")
def playouts(tmp_path_factory):
    try:
        return Playouts(tmp_path_factory.mktemp("playouts"))
    except MissingHistoryError as error:
        pytest.skip(str(error))


def daily_game(mode, day):
    return new_game(mode, daily_deal(mode, date_of(day)))


@pytest.mark.parametrize("span", RELEASED, ids=lambda span: span["mode"])
def test_a_released_date_keeps_its_deal(span):
    days = range(day_number(span["first"]), day_number(span["last"]) + 1)
    deals = [str(daily_deal(mode_with_key(span["mode"]), date_of(day))) for day in days]
    assert hashlib.sha256(" ".join(deals).encode()).hexdigest() == span["sha256"]
    assert len(set(deals)) == len(deals)


@each_mode
def test_every_date_of_the_table_is_pinned(mode):
    last = max(span["last"] for span in RELEASED if span["mode"] == mode.key)
    assert last == date_of(chosen_days(mode)[-1])


@each_mode
def test_outside_the_table_the_date_alone_gives_the_number(mode):
    pinned = 964237 if mode.key == "freecell" else PINNED["daily"]["2026-12-25"]
    assert daily_deal(mode, "2026-12-25") == pinned
    days = chosen_days(mode)
    for day in (days[0] - 1, days[0], days[-1], days[-1] + 1):
        date = date_of(day)
        by_date = mode.family.random_deal(daily_number(date))
        assert is_chosen(mode, date) == (day in days) != (daily_deal(mode, date) == by_date)
    promised = "2028-12-31" if mode.rules.name == "spider" else "2031-12-31"
    assert (date_of(days[0]), is_chosen(mode, promised)) == ("2027-01-01", True)


@each_mode
def test_a_sample_replays_to_a_win(mode):
    days = chosen_days(mode)
    for day in [days[0], days[-1], *random.Random(1).sample(days, 10)]:
        assert replays_to_a_win(daily_game(mode, day)), date_of(day)


@pytest.mark.slow
@pytest.mark.parametrize("mode", list(map(mode_with_key, RAMPED)), ids=RAMPED)
def test_in_fresh_games_the_week_grows_harder_and_care_pays(mode, playouts):
    monday, ease = FIRST_DAY + 3, []
    for weekday in range(7):
        games = [daily_game(mode, monday + weekday + 70 * week) for week in range(10)]
        careful, careless = zip(*(fresh_games(playouts, game) for game in games), strict=True)
        leads = [fmean(one) - fmean(other) for one, other in zip(careful, careless, strict=True)]
        assert min(leads) > 0 and fmean(leads) >= 5
        ease.append(fmean(map(share_won, careful)))
    assert ease == sorted(ease, reverse=True)


@pytest.mark.slow
@pytest.mark.parametrize("mode", list(map(mode_with_key, RAMPED)), ids=RAMPED)
def test_the_script_chooses_a_released_week_again(mode, playouts):
    monday = FIRST_DAY + 3
    chosen = choose_week(playouts, mode, date_of(monday), set(range(7)))
    deals = [candidate(mode, date_of(monday), chosen[weekday]) for weekday in range(7)]
    assert deals == [daily_deal(mode, date_of(monday + weekday)) for weekday in range(7)]


def test_the_script_finds_spiders_deals_for_the_days_asked():
    chosen = winnable.choose_week(mode_with_key("spider-1"), "2040-01-02", {4, 5, 6}, set())
    assert (sorted(chosen), len(set(chosen.values()))) == ([4, 5, 6], 3)
