"""The database's files are damaged, deleted or replaced while they are in use."""

import os
import shutil
import sqlite3
from contextlib import closing

import httpx
import pytest

from solitaire._site import SiteError
from solitaire._site.database import FILE_NAME
from solitaire._site.store import Store, utc_today
from tests.site.servers import running_site

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows locks a file that is in use")

PAGE = 4096
RECORD = {"format": 1, "game": "vegas", "draw": 3, "deal": 1}
PLAYERS = [b"%16d" % number for number in range(400)]


@pytest.fixture
def folder(tmp_path):
    """A closed database of several pages."""
    Store(tmp_path / "data").close()
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as database, database:
        database.executemany("INSERT INTO bests VALUES (?, 'vegas-3', '', 8, NULL)", zip(PLAYERS))
    shutil.copy(tmp_path / "data" / FILE_NAME, tmp_path / "backup")
    return tmp_path / "data"


def zero_page(folder, number):
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek(number * PAGE)
        file.write(bytes(PAGE))


def offer(store, player, score):
    return store.offer(player, "vegas-3", utc_today(), score).best


def bests_in_a_copy(folder):
    """What a server would find that started after this one had been killed."""
    with closing(Store(shutil.copytree(folder, folder.with_name("copy")))) as store:
        return [store.bests(player, "vegas-3", utc_today()).best for player in PLAYERS]


@pytest.mark.parametrize("page", [1, 3])
def test_a_zeroed_page_is_found_at_the_start_and_the_file_is_left_alone(folder, page):
    zero_page(folder, page)
    before = (folder / FILE_NAME).read_bytes()
    with pytest.raises(SiteError, match="is damaged; restore a backup"):
        Store(folder)
    assert (folder / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize("remedy", ["restore", "remove"])
def test_a_zeroed_page_is_said_once_and_no_score_is_taken_until_it_is_mended(
    folder, caplog, remedy
):
    with running_site(folder) as url, httpx.Client(base_url=url, trust_env=False) as client:
        assert client.post("api/scores", json=RECORD).is_success
        zero_page(folder, 1)
        for _ in range(3):
            answer = client.post("api/scores", json=RECORD | {"draw": 1})
            assert (answer.status_code, "is damaged" in answer.text) == (503, True)
        assert len(caplog.messages) == 1
        assert f"Cannot keep scores in {folder}" in caplog.text

        if remedy == "restore":
            shutil.copy(folder.with_name("backup"), folder / FILE_NAME)
        else:
            (folder / FILE_NAME).unlink()
        assert client.post("api/scores", json=RECORD | {"draw": 1}).is_success
        assert client.get("api/best?game=vegas&draw=1").json()["best"] == -52
    assert caplog.messages[-1] == "Scores are being kept again."
    assert bests_in_a_copy(folder) == [8 if remedy == "restore" else None] * 400


@pytest.mark.parametrize(
    ("mishap", "first", "others"),
    [
        (shutil.rmtree, None, None),
        (lambda folder: (folder / FILE_NAME).unlink(), None, None),
        (lambda folder: (folder / f"{FILE_NAME}-wal").unlink(), 13, 8),
        (lambda folder: folder.with_name("backup").replace(folder / FILE_NAME), 8, 8),
    ],
    ids=["folder deleted", "file deleted", "log deleted", "backup put back"],
)
def test_no_score_is_written_to_a_file_that_has_gone(folder, mishap, first, others):
    with closing(Store(folder)) as store:
        offer(store, PLAYERS[0], 13)
        mishap(folder)
        assert [offer(store, player, 18) for player in PLAYERS[1:3]] == [18, 18]
        assert bests_in_a_copy(folder) == [first, 18, 18] + [others] * 397


def test_a_file_that_is_moved_away_has_every_score(folder, tmp_path):
    (tmp_path / "moved").mkdir()
    with closing(Store(folder)) as store:
        offer(store, PLAYERS[0], 13)
        (folder / FILE_NAME).rename(tmp_path / "moved" / FILE_NAME)
    assert bests_in_a_copy(tmp_path / "moved") == [13] + [8] * 399


def test_two_servers_share_a_folder_in_silence(folder, caplog):
    with closing(Store(folder)) as one, closing(Store(folder)) as other:
        for score, store in enumerate([one, other] * 2):
            offer(store, PLAYERS[score], 10 + score)
        assert bests_in_a_copy(folder)[:5] == [10, 11, 12, 13, 8]
    assert caplog.messages == []
