"""The site as one application, and the server that runs it."""

import os
import signal
import socket
import threading
from collections.abc import Mapping

import uvicorn
from fastapi import FastAPI
from starlette.types import ASGIApp

from solitaire._site.api import add_api
from solitaire._site.connections import ACCEPTED_AT_ONCE, bounded_protocol, connection_limit
from solitaire._site.floods import FloodGuard
from solitaire._site.pages import add_pages
from solitaire._site.store import Store


def create_app(site: Mapping[str, bytes], store: Store, guard: FloodGuard) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Solitaire scores", version="1", docs_url=None, redoc_url=None)
    add_api(app, store, guard)
    add_pages(app, site)
    return app


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=bounded_protocol(connection_limit()),
        backlog=ACCEPTED_AT_ONCE,
        forwarded_allow_ips=os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1"),
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="error",  # Any client can cause a warning, as often as it likes.
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    return _Server(config)


def stop_on_signals(server: uvicorn.Server) -> None:
    """Makes `server.run` return, where the signal would kill the process with its database open."""

    def stop(*_: object) -> None:
        server.should_exit = True

    if threading.current_thread() is not threading.main_thread():
        return
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, stop)


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # To asyncio, `backlog` is both how many to accept at once and how many may wait.
        for listener in sockets or []:
            listener.listen(socket.SOMAXCONN)
