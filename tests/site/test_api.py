import json
import socket
import sqlite3
from contextlib import ExitStack, closing
from datetime import timedelta

import httpx
import pytest

from solitaire import KLONDIKE, VEGAS, Game
from solitaire._site import api, floods
from solitaire._site.connections import MAX_HEAD_BYTES
from solitaire._site.database import FILE_NAME
from solitaire._site.store import utc_today
from solitaire._site.visitors import COOKIE
from tests.cases import MODES
from tests.site.records import rising_games, spider_games
from tests.site.servers import running_site

RECORD = {"format": 1, "game": "vegas", "draw": 3, "deal": 1, "moves": "draw"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("scores")


@pytest.fixture(scope="module")
def url(folder):
    with running_site(folder) as url:
        yield url


@pytest.fixture
def new_client():
    with ExitStack() as stack:
        yield lambda url: stack.enter_context(httpx.Client(base_url=url, trust_env=False))


@pytest.fixture
def client(url, new_client):
    return new_client(url)


def post(client, game, **params):
    return client.post("/api/scores", json=game.record(), params=params).raise_for_status().json()


def best(client, rules=VEGAS, draw=3, **params):
    params |= {"game": rules.name, "draw": draw}
    return client.get("/api/best", params=params).raise_for_status().json()


@pytest.mark.parametrize(("rules", "draw"), MODES)
def test_only_a_higher_score_replaces_the_best(client, rules, draw):
    low, middle, *_, high = rising_games(rules, draw)
    assert best(client, rules, draw) == {"best": None, "today": None}
    for game, kept in ((middle, middle), (low, middle), (high, high), (middle, high)):
        assert post(client, game) == {"score": game.score, "best": kept.score, "today": kept.score}
    assert best(client, rules, draw)["best"] == high.score


def test_klondike_has_one_best_and_vegas_one_for_each_draw(client):
    klondike, vegas = rising_games(KLONDIKE, 1)[-1], rising_games(VEGAS, 1)[-1]
    post(client, klondike)
    post(client, vegas)
    assert [best(client, *mode)["best"] for mode in MODES] == [
        None,
        vegas.score,
        klondike.score,
        klondike.score,
    ]


def test_players_are_kept_apart(client, url, new_client):
    post(client, rising_games()[-1])
    assert best(new_client(url))["best"] is None


def test_a_claimed_score_is_ignored(client):
    answer = client.post("/api/scores", json=RECORD | {"score": 208, "won": True, "best": 208})
    assert answer.json() == {"score": -52, "best": -52, "today": -52}


def test_a_records_keys_are_read_in_any_case(client):
    game = rising_games()[-1]
    record = {key.title(): value for key, value in game.record().items()}
    assert client.post("/api/scores", json=record).json()["score"] == game.score > -52


def test_a_late_score_counts_for_the_day_it_was_made(client):
    low, *_, high = rising_games()
    today = utc_today()
    post(client, low, day=today)
    post(client, high, day=today - timedelta(days=1))
    assert best(client, day=today) == {"best": high.score, "today": low.score}


def test_a_body_needs_no_content_type(client):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert client.post("/api/scores", content=json.dumps(RECORD), headers=headers).is_success


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (RECORD | {"moves": "draw KS-F"}, 422, "move 2: KS"),
        (RECORD | {"moves": "fly"}, 400, "'fly' is not a move"),
        (RECORD | {"moves": "\ud800"}, 400, "is not a move"),
        (RECORD | {"moves": "draw " * 10_001}, 400, "at most 10,000 moves"),
        (RECORD | {"deal": None, "deck": " ".join(Game(deal=1).deck)}, 400, "can be stacked"),
        (RECORD | {"deck": " ".join(Game(deal=2).deck)}, 400, "not that of deal 1"),
        (RECORD | {"deal": 10**12}, 400, "a deal number is"),
        (RECORD | {"seconds": -1}, 400, '"seconds" must be'),
        (RECORD | {"seconds": float("nan")}, 400, '"seconds" must be'),
        (RECORD | {"format": 2}, 400, "format 1"),
        ([RECORD], 400, "a JSON object"),
        (b"", 400, "not valid JSON: expecting value"),
        (b'{"\xff": 1}', 400, "not UTF-8"),
        (b"[" * 200_000, 400, "nested too deeply"),
        (b"1" * 200_000, 400, "a number is too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_cause(client, body, status, cause):
    best(client)
    content = body if isinstance(body, bytes) else json.dumps(body)
    answer = client.post("/api/scores", content=content)
    assert (answer.status_code, cause in answer.json()["detail"]) == (status, True), answer.text
    assert best(client)["best"] is None


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("", "name the mode"),
        ("game=freecell&draw=3", "FreeCell takes no draw"),
        ("game=yukon&draw=3", "vegas, klondike, spider or freecell"),
        ("game=vegas&draw=2", "1 or 3"),
        ("game=vegas&draw=3&day=2030-02-30", "a day looks like"),
    ],
)
def test_a_bad_query_is_refused_with_its_cause(client, query, cause):
    answer = client.get(f"/api/best?{query}")
    assert answer.status_code == 400
    assert cause in answer.json()["detail"]


def test_the_body_limit_is_exact(client):
    body = json.dumps(RECORD).ljust(api.MAX_BODY_BYTES).encode()
    assert client.post("/api/scores", content=body).status_code == 200
    assert client.post("/api/scores", content=body + b" ").status_code == 413
    assert client.post("/api/scores", content=iter([body, b" "])).status_code == 413


@pytest.mark.parametrize(("promised", "status"), [(10**9, b"413"), (100, b"408")])
def test_a_body_is_not_waited_for(url, monkeypatch, promised, status):
    monkeypatch.setattr(api, "BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", httpx.URL(url).port), timeout=10) as line:
        line.sendall(
            b"POST /api/scores HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n{" % promised
        )
        assert line.recv(100).split()[1] == status


def test_endless_headers_are_cut_off(url):
    with socket.create_connection(("127.0.0.1", httpx.URL(url).port), timeout=10) as line:
        line.sendall(b"GET / HTTP/1.1\r\nPadding: ".ljust(MAX_HEAD_BYTES + 1, b"a"))
        assert line.recv(100).split()[1] == b"400"


def test_the_cookie_is_private_and_the_database_does_not_hold_it(client, folder):
    cookie = client.post("/api/scores", json=RECORD).headers["set-cookie"]
    assert {"HttpOnly", "SameSite=lax"} <= set(cookie.split("; "))
    assert "Secure" not in cookie
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        assert client.cookies[COOKIE] not in "".join(database.iterdump()).lower()
    proxied = client.get("/api/best?game=vegas", headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in proxied.headers["set-cookie"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Origin": "http://b.test"},
        {"Origin": "null"},
        {"Origin": "http://b.test:8080", "Host": "a.test"},
        {"Origin": "http://a.test:8080", "Host": "a.test:8052"},
    ],
)
def test_another_site_cannot_replace_the_cookie(client, headers):
    answer = client.post("/api/scores", json=RECORD, headers=headers)
    assert answer.status_code == 403
    assert "set-cookie" not in answer.headers


@pytest.mark.parametrize(
    ("origin", "host"),
    [
        ("http://a.test:8080", "a.test:8080"),
        ("http://a.test:8080", "a.test"),
        ("http://[::1]:8080", "[::1]"),
        ("http://a.test", "A.test:80"),
        ("https://a.test", "a.test:443"),
    ],
)
def test_a_proxy_may_drop_the_port_from_host_or_add_it(client, origin, host):
    answer = client.post("/api/scores", json=RECORD, headers={"Origin": origin, "Host": host})
    assert answer.status_code == 200


def test_a_locked_database_is_reported_and_nothing_is_acknowledged(client, folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = client.post("/api/scores", json=RECORD)
    assert (answer.status_code, "locked" in answer.text) == (503, True)
    assert client.post("/api/scores", json=RECORD).is_success


def test_a_flood_is_refused_while_a_neighbour_plays_on(tmp_path, new_client):
    now = 0.0
    with running_site(tmp_path, guard=floods.FloodGuard(lambda: now)) as url:
        flooder, neighbour = new_client(url), new_client(url)
        best(flooder)
        answers = [flooder.post("/api/scores", json=RECORD) for _ in range(floods.PLAYER_BURST + 5)]
        assert [each.status_code for each in answers] == [200] * floods.PLAYER_BURST + [429] * 5
        assert neighbour.post("/api/scores", json=RECORD).is_success
        now += int(answers[-1].headers["retry-after"])
        assert flooder.post("/api/scores", json=RECORD).is_success


def test_long_records_and_new_players_are_charged_for(tmp_path, new_client, monkeypatch):
    monkeypatch.setattr(floods, "NEWCOMER_BURST", 2)
    longest = RECORD | {"game": "klondike", "moves": "draw " * 10_000}
    with running_site(tmp_path, guard=floods.FloodGuard(lambda: 0.0)) as url:
        first, second, third = (new_client(url) for _ in range(3))
        best(first)
        statuses = [first.post("/api/scores", json=longest).status_code for _ in range(4)]
        assert statuses == [200, 200, 200, 429]
        statuses = [each.post("/api/scores", json=RECORD) for each in (second, third, second)]
        assert [each.status_code for each in statuses] == [200, 429, 200]


def test_spider_has_a_board_for_each_number_of_suits(client):
    _, game, _ = spider_games()
    post(client, game)
    asked = [client.get("/api/best", params={"game": "spider", "suits": n}) for n in (1, 2, 4, 3)]
    assert [answer.json()["best"] for answer in asked[:3]] == [game.score, None, None]
    assert "the suits must be 1, 2 or 4" in asked[3].json()["detail"]


def test_in_spider_runs_come_first_and_a_game_with_none_sets_no_best(client):
    no_run, one_run, two_runs = spider_games()
    assert two_runs.score < no_run.score < one_run.score
    assert post(client, no_run) == {"score": 499, "best": None, "today": None}
    for game, kept in ((one_run, one_run), (two_runs, two_runs), (one_run, two_runs)):
        scores = dict.fromkeys(("best", "today"), kept.score)
        cards = dict.fromkeys(("best_cards_home", "today_cards_home"), kept.cards_home)
        assert post(client, game) == {"score": game.score} | scores | cards


def test_the_other_games_option_is_refused(client):
    answer = client.get("/api/best?game=spider&draw=2")
    assert (answer.status_code, "Spider takes suits, not draw" in answer.text) == (400, True)
