import io
import json
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
import segno
from PIL import Image

from benchmarks.site_server import Client, serving
from solitaire._cli import main, serve
from solitaire._site import files, network
from solitaire._site.files import game_page
from solitaire._site.pages import policy_of


@pytest.fixture
def solitaire(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, and gives its exit code and standard error."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["solitaire", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_:
            main()
        return exit_.value.code, capsys.readouterr().err

    monkeypatch.chdir(tmp_path)
    return run


def is_one_sentence(outcome, cause):
    code, error = outcome
    return code == 2 and error.count("\n") == 1 and cause in error


def test_the_server_gives_the_host_page_and_the_game_under_their_own_policies(tmp_path):
    with serving(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        host, game = client.get("/"), client.get("/game.html")
        assert game.content == game_page()
        assert game.num_bytes_downloaded < len(game.content)
        for page in (host, game):
            policy = page.headers["content-security-policy"]
            assert policy == f"{policy_of(page.content)}; frame-ancestors 'self'"
            assert "default-src 'none'" in policy
        assert "unsafe" not in host.headers["content-security-policy"]
        assert client.get("/", headers={"If-None-Match": host.headers["etag"]}).status_code == 304
        assert [client.get(path).status_code for path in ("/docs", "/scores.sqlite3")] == [404, 404]


@pytest.mark.skipif(os.name == "nt", reason="needs SIGINT")
def test_the_bare_command_opens_the_browser_and_stops_quietly(tmp_path):
    browser = tmp_path / "browser.py"
    browser.write_text(
        "import sys, httpx\n"
        "print(sys.argv[1], httpx.get(sys.argv[1], trust_env=False, timeout=30).status_code)"
    )
    with subprocess.Popen(
        [sys.executable, "-m", "solitaire", "--port", "0", "--data", tmp_path],
        env=os.environ | {"BROWSER": f'"{sys.executable}" "{browser}" %s'},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            assert process.stdout.readline() == f"{url} 200\n"
            process.send_signal(signal.SIGINT)
            assert (process.wait(10), process.stderr.read()) == (0, "")
        finally:
            process.kill()


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", pytest.param("SIGHUP", marks=pytest.mark.slow)])
@pytest.mark.slow
def test_a_signal_leaves_every_score_in_the_one_file(tmp_path, name):
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may be running under nohup.
    with serving(tmp_path / "data") as server:
        signal.signal(signal.SIGHUP, before)
        Client(server.port).post(b'{"format": 1, "game": "vegas", "draw": 3, "deal": 1}')
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(20) == 0
    (file,) = (tmp_path / "data").iterdir()
    with closing(sqlite3.connect(shutil.copy(file, tmp_path))) as copy:
        assert copy.execute("SELECT DISTINCT score FROM bests").fetchall() == [(-52,)]


def test_the_default_address_never_changes():
    assert (serve.DEFAULT_HOST, serve.DEFAULT_PORT) == ("127.0.0.1", 8052)


def test_a_busy_port_is_one_sentence(solitaire):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        outcome = solitaire("--port", port, "--data", "scores", "--no-browser")
    assert is_one_sentence(outcome, f"port {port} is in use")


@pytest.mark.parametrize("folder", ["file", "file/below", "blocked"])
def test_an_unusable_data_folder_is_one_sentence(solitaire, tmp_path, folder):
    (tmp_path / "file").touch()
    (tmp_path / "blocked" / "scores.sqlite3").mkdir(parents=True)
    outcome = solitaire("serve", "--port", 0, "--data", folder, "--no-browser")
    assert is_one_sentence(outcome, "cannot keep scores in")


def test_listening_everywhere_prints_the_address_and_qr_code_for_a_phone(monkeypatch, capsys):
    ips = [
        ifaddr.IP(ip, 16, "") for ip in ("127.0.0.1", "172.17.0.1", "192.168.1.7", "169.254.0.9")
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(nice_name="", ips=ips)])
    serve.announce("0.0.0.0", 8052)
    here, phone, *picture = capsys.readouterr().out.splitlines()
    assert "http://127.0.0.1:8052/" in here
    assert phone.endswith("open http://192.168.1.7:8052/ or http://172.17.0.1:8052/")
    dark = [[mark not in light for mark in line] for line in picture for light in ("█▀", "█▄")]
    code = [list(map(bool, row)) for row in segno.make_qr("http://192.168.1.7:8052/").matrix_iter()]
    assert dark[: len(code)] == code


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("virbr0", "192.168.122.2"),
        ("bridge100", "192.168.64.2"),
        ("utun4", "10.0.0.2"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.0.17"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.2"),
        ("Ethernet 2", "192.168.56.1"),
    ],
)
def test_the_qr_code_passes_over_a_virtual_adapter(monkeypatch, name, address):
    adapters = [
        ifaddr.Adapter(each, each, [ifaddr.IP(ip, 24, each)])
        for each, ip in ((name, address), ("wlan0", "10.0.0.23"))
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.urls_for_others("0.0.0.0", 1) == ["http://10.0.0.23:1/", f"http://{address}:1/"]


def test_loopback_prints_one_line(capsys):
    serve.announce("127.0.0.1", 8052)
    assert capsys.readouterr().out.count("\n") == 1


def test_export_writes_the_game(solitaire, tmp_path):
    assert solitaire("export", "new/game.html")[0] == 0
    assert (tmp_path / "new" / "game.html").read_bytes() == game_page()


def test_export_writes_a_site_with_the_icons_that_its_manifest_names(solitaire, tmp_path):
    assert solitaire("export", "--site", "site")[0] == 0
    site = {path.name: path.read_bytes() for path in (tmp_path / "site").iterdir()}
    assert site["game.html"] == game_page()
    assert not [name for name, content in site.items() if b'"{{' in content and name != "game.html"]
    for icon in json.loads(site["app.webmanifest"])["icons"]:
        assert "{}x{}".format(*Image.open(io.BytesIO(site[icon["src"]])).size) == icon["sizes"]


def test_export_renews_its_own_site_but_spares_another(solitaire, tmp_path):
    assert [solitaire("export", "--site", ".")[0] for _ in range(2)] == [0, 0]
    (tmp_path / "index.html").write_text("My home page")
    assert is_one_sentence(solitaire("export", "--site", "."), "not from an earlier export")
    assert (tmp_path / "index.html").read_text() == "My home page"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([], "name the FILE.html"), (["."], "cannot write"), (["--site", "file"], "is not a folder")],
)
def test_a_failed_export_is_one_sentence(solitaire, tmp_path, arguments, cause):
    (tmp_path / "file").touch()
    assert is_one_sentence(solitaire("export", *arguments), cause)


def test_the_worker_changes_exactly_when_a_file_does(monkeypatch):
    worker = files.site_files(api=True)[files.WORKER]
    assert files.site_files(api=True)[files.WORKER] == worker
    monkeypatch.setattr(files, "game_page", lambda: game_page() + b" ")
    assert files.site_files(api=True)[files.WORKER] != worker
