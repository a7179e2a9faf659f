"""The pages that are timed side by side, and a server that gives them as a web host would."""

import gzip
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from benchmarks.page_driver import STOCK


class Entrant(NamedTuple):
    """The selectors default to this game's."""

    name: str
    page: Path
    cards: str = ".card"
    stock: str = STOCK
    ready: str = "html[data-ready]"

    @property
    def is_this_game(self) -> bool:
        return self.stock == STOCK


@contextmanager
def hosted(page: Path) -> Iterator[str]:
    """Gives the page's address. The files of its folder are gzipped, and may be cached."""

    @cache
    def packed(file: Path) -> bytes:
        return gzip.compress(file.read_bytes())

    class Host(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            file = page.with_name(self.path.partition("?")[0].rpartition("/")[2] or page.name)
            if not file.is_file():
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed(file))))
            self.send_header("Cache-Control", "max-age=3600")
            self.end_headers()
            self.wfile.write(packed(file))

        def log_message(self, *_: object) -> None:
            """A line for each request would bury the figures."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
