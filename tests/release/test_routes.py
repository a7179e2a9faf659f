"""The routes of version 1.0's server, on a database that it wrote. Later versions may only add."""

import pytest

RECORD = {"format": 1, "game": "vegas", "draw": 1, "deal": 1, "moves": "AH-F"}


@pytest.mark.parametrize(
    "path", ["", "index.html", "game.html", "offline-worker.js", "app.webmanifest", "openapi.json"]
)
def test_every_page_is_served(site, path):
    assert site.get(path).status_code == 200


def test_a_returning_player_has_their_best_scores(site):
    bests = site.get("api/best?game=vegas&draw=3&day=2030-01-31").json()
    assert bests.items() >= {"best": 208, "today": 23}.items()
    assert site.get("api/best?game=klondike&draw=1").json()["best"] == 3021


def test_a_posted_record_is_replayed_and_kept(site):
    answer = site.post("api/scores", json=RECORD).json()
    assert answer.items() >= {"score": -47, "best": -7, "today": -47}.items()


@pytest.mark.parametrize(("change", "status"), [({"draw": 2}, 400), ({"moves": "KS-F"}, 422)])
def test_a_refusal_has_its_status_and_a_detail(site, change, status):
    answer = site.post("api/scores", json=RECORD | change)
    assert (answer.status_code, type(answer.json()["detail"])) == (status, str)
