import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest

from benchmarks.site_server import Client
from solitaire._site import connections
from tests.site.servers import running_site

RECORD = b'{"format": 1, "game": "vegas", "draw": 3, "deal": 1}'


def connect(port):
    return socket.create_connection(("127.0.0.1", port), timeout=20)


def test_the_connection_idle_longest_makes_way_and_one_in_use_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 20)
    with running_site(tmp_path) as url, ExitStack() as stack:
        player, idle = Client(httpx.URL(url).port), []
        for _ in range(50):
            assert player.best("vegas", 3) is None  # It does not reconnect, so a cut would raise.
            idle.append(stack.enter_context(connect(httpx.URL(url).port)))
        assert [line.recv(1) for line in idle[:30]] == [b""] * 30
        idle[-1].sendall(b"GET /api/best?game=vegas HTTP/1.1\r\nHost: a\r\n\r\n")
        assert idle[-1].recv(12) == b"HTTP/1.1 200"


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="needs a limit on open files")
def test_thousands_of_idle_connections_leave_it_answering_and_its_log_empty(tmp_path):
    import resource

    ours, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(ours, 3000), most))
    with (
        (tmp_path / "log").open("w") as log,
        subprocess.Popen(
            [sys.executable, "-m", "solitaire", "--no-browser", "--port", "0", "--data", tmp_path],
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256)),  # macOS's.
        ) as server,
        ExitStack() as stack,
    ):
        stack.callback(server.kill)
        port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
        for number in range(2000):
            line = stack.enter_context(connect(port))
            line.sendall([b"", b"GET / HTTP/1.1\r\nHo", b"", b"not HTTP\r\n"][number % 4])
        assert Client(port).post(RECORD) == -52
    assert (tmp_path / "log").read_text() == ""


def test_a_local_proxy_is_believed_by_a_server_that_listens_on_both_kinds_of_address(tmp_path):
    """As with --host ::, but on loopback alone."""
    if not socket.has_dualstack_ipv6():
        pytest.skip("this machine has no IPv6")
    both = socket.create_server(
        ("::ffff:127.0.0.1", 0), family=socket.AF_INET6, dualstack_ipv6=True
    )
    with running_site(tmp_path, listener=both) as url:
        headers = {"X-Forwarded-Proto": "https"}
        answer = httpx.get(f"{url}api/best?game=vegas", headers=headers, trust_env=False)
    assert "Secure" in answer.headers["set-cookie"]
