"""The site as one application, and the server that runs it."""

from collections.abc import Mapping

import uvicorn
from fastapi import FastAPI
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from solitaire._site.api import add_api
from solitaire._site.floods import FloodGuard
from solitaire._site.pages import add_pages
from solitaire._site.store import Store

MAX_HEAD_BYTES = 64 * 1024


def create_app(site: Mapping[str, bytes], store: Store, guard: FloodGuard) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Solitaire scores", version="1", docs_url=None, redoc_url=None)
    add_api(app, store, guard)
    add_pages(app, site)
    return app


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=_BoundedProtocol,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


class _BoundedProtocol(HttpToolsProtocol):
    """Uvicorn's faster parser, which by itself would hold headers of any length in memory."""

    _bytes_since_progress = 0

    def data_received(self, data: bytes) -> None:
        self._bytes_since_progress += len(data)
        super().data_received(data)
        if self._bytes_since_progress > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too long.")

    def on_headers_complete(self) -> None:
        self._bytes_since_progress = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._bytes_since_progress = 0
        super().on_body(body)
