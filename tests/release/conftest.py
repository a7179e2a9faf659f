import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import pytest

from tests.release.samples import DATA

PLAYER = "0123456789abcdef0123456789abcdef"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The real command, serving a database that version 1.0 wrote, to a player who is in it."""
    folder = tmp_path_factory.mktemp("scores")
    with closing(sqlite3.connect(folder / "scores.sqlite3")) as database:
        database.executescript((DATA.parent / "site" / "scores-1.sql").read_text("utf-8"))
    command = [sys.executable, "-m", "solitaire", "--port", "0", "--no-browser", "--data", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            cookie = {"Cookie": f"solitaire_player={PLAYER}"}
            with httpx.Client(base_url=url, headers=cookie, timeout=60, trust_env=False) as client:
                yield client
        finally:
            server.terminate()
