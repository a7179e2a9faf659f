"""The real `solitaire serve` in a process of its own, and a client for it."""

import http.client
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[str]
    port: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    def kill(self) -> None:
        """SIGKILL, where there are signals."""
        self.process.kill()
        self.process.wait()


@contextmanager
def serving(data: Path, port: int = 0) -> Iterator[Server]:
    options = ["--no-browser", "--port", str(port), "--data", str(data)]
    command = [sys.executable, "-m", "solitaire", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert process.stdout
            address = re.search(r":(\d+)/", process.stdout.readline())
            if address is None:
                raise RuntimeError("the server did not start")
            yield Server(process, int(address[1]))
        finally:
            process.kill()


class Client:
    """One player on one connection. Lean, because it shares the machine with the server."""

    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
        self._headers: dict[str, str] = {}

    def hang_up(self) -> None:
        """The next request connects anew, as the same player."""
        self._connection.close()

    def best(self, game: str, draw: int) -> int | None:
        best: int | None = self._call("GET", f"/api/best?game={game}&draw={draw}")["best"]
        return best

    def post(self, record: bytes) -> int:
        score: int = self._call("POST", "/api/scores", record)["score"]
        return score

    def _call(self, method: str, path: str, body: bytes | None = None) -> Any:
        self._connection.request(method, path, body, self._headers)
        response = self._connection.getresponse()
        answer = json.loads(response.read())
        if response.status != http.client.OK:
            raise RuntimeError(f"{response.status}: {answer['detail']}")
        if cookie := response.headers["Set-Cookie"]:
            self._headers["Cookie"] = cookie.partition(";")[0]
        return answer
