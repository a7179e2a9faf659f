import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import httpx
import pytest

from solitaire._site import SiteError
from solitaire._site.database import FILE_NAME, VERSION, open_database
from solitaire._site.store import Bests, Store
from tests.site.records import CONTESTS
from tests.site.servers import running_site

SAMPLE = (Path(__file__).parent / "scores-1.sql").read_text("utf-8")
DAY = date(2030, 1, 31)


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(script)


def test_version_1_still_opens_for_the_same_cookie(tmp_path):
    run_sql(tmp_path, SAMPLE)
    cookies = {"solitaire_player": "0123456789abcdef" * 2}
    modes = ("vegas&draw=3", "vegas&draw=1", "klondike&draw=3")
    with running_site(tmp_path) as url, httpx.Client(cookies=cookies, trust_env=False) as client:
        answers = [client.get(f"{url}api/best?day={DAY}&game={mode}").json() for mode in modes]
    assert answers == [
        {"best": 208, "today": 23},
        {"best": -7, "today": None},
        {"best": 3021, "today": None},
    ]


def test_version_2_still_opens_for_the_same_cookie(tmp_path):
    run_sql(tmp_path, (Path(__file__).parent / "scores-2.sql").read_text("utf-8"))
    cookies = {"solitaire_player": "0123456789abcdef" * 2}
    modes = ("spider&suits=1", "spider&suits=2", "vegas&draw=3")
    with running_site(tmp_path) as url, httpx.Client(cookies=cookies, trust_env=False) as client:
        answers = [client.get(f"{url}api/best?day={DAY}&game={mode}").json() for mode in modes]
    assert answers == [
        {"best": 1164, "today": None},
        {"best": 540, "today": 561, "best_cards_home": 39, "today_cards_home": 13},
        {"best": 208, "today": None},
    ]


def test_a_spider_score_of_version_1_stays_until_any_game_has_a_run(tmp_path):
    run_sql(tmp_path, SAMPLE + "INSERT INTO bests VALUES (X'61', 'spider-4', '', 499);")
    for _ in range(2):  # The second time, it has been migrated.
        with closing(Store(tmp_path, lambda: DAY)) as store:
            assert store.bests(b"a", "spider-4", DAY) == Bests(499, None)
    with closing(Store(tmp_path, lambda: DAY)) as store:
        assert store.offer(b"a", "spider-4", DAY, 460, 13) == Bests(460, 460, 13, 13)


@pytest.mark.parametrize(("better", "worse"), CONTESTS)
def test_the_better_spider_game_stays_whichever_comes_first(tmp_path, better, worse):
    with closing(Store(tmp_path, lambda: DAY)) as store:
        for player, games in ((b"a", (better, worse)), (b"b", (worse, better))):
            *_, bests = [store.offer(player, "spider-1", DAY, *game) for game in games]
            assert (bests.best, bests.best_cards_home) == better


def test_each_day_starts_afresh_and_old_days_are_dropped(tmp_path):
    today = DAY
    with closing(Store(tmp_path, lambda: today)) as store:
        for score in range(30, 0, -1):
            today += timedelta(days=1)
            assert store.offer(b"a", "vegas-3", today, score) == Bests(30, score)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("SELECT score FROM bests").fetchall() == [(30,), (2,), (1,)]


@pytest.mark.parametrize("day", [date.min, DAY - timedelta(2), DAY + timedelta(2), date.max])
def test_a_far_day_counts_for_the_best_alone(tmp_path, day):
    with closing(Store(tmp_path, lambda: DAY)) as store:
        assert store.offer(b"a", "vegas-3", day, 3) == Bests(3, None)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (SAMPLE + f"PRAGMA user_version = {VERSION + 1};", "a newer version"),
        ("CREATE TABLE recipes (name)", "another program"),
        (None, "not a database"),
    ],
    ids=["newer", "foreign", "damaged"],
)
def test_a_file_that_cannot_be_read_is_left_as_it_was(tmp_path, script, cause):
    path = tmp_path / FILE_NAME
    if script:
        run_sql(tmp_path, script)
    else:
        path.write_bytes(b"not SQLite" * 100)
    before = path.read_bytes()
    with pytest.raises(SiteError, match=cause):
        Store(tmp_path)
    assert path.read_bytes() == before


def test_a_commit_is_synced_through_the_drives_cache(tmp_path):
    with closing(open_database(tmp_path)) as database:
        settings = [database.execute(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")]
        assert [setting.fetchone() for setting in settings] == [(2,), (1,)]
