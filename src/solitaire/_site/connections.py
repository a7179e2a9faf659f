"""Limits on connections, so that no client can use up the server's memory or open files."""

import asyncio
import sys
from collections import OrderedDict

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 64 * 1024
MAX_CONNECTIONS = 1000
ACCEPTED_AT_ONCE = 16
# A connection takes a few turns of the event loop to be counted, and the database needs files too.
_SPARE_FILES = 6 * ACCEPTED_AT_ONCE + 32


def connection_limit() -> int:
    if sys.platform != "win32":
        import resource

        files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        if files != resource.RLIM_INFINITY:
            return max(min(files - _SPARE_FILES, MAX_CONNECTIONS), ACCEPTED_AT_ONCE)
    return MAX_CONNECTIONS


class OpenConnections:
    """At the limit, the connection that has been idle longest makes way for a new one."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._idlest_first: OrderedDict[asyncio.Transport, None] = OrderedDict()

    def add(self, transport: asyncio.Transport) -> None:
        self._idlest_first[transport] = None
        if len(self._idlest_first) > self._limit:
            self._idlest_first.popitem(last=False)[0].abort()

    def note_use(self, transport: asyncio.Transport) -> None:
        if transport in self._idlest_first:
            self._idlest_first.move_to_end(transport)

    def remove(self, transport: asyncio.Transport) -> None:
        self._idlest_first.pop(transport, None)


def bounded_protocol(limit: int) -> type[HttpToolsProtocol]:
    """Uvicorn's faster parser, which by itself keeps any number of connections and any header."""
    connections = OpenConnections(limit)

    class BoundedProtocol(HttpToolsProtocol):
        _bytes_since_progress = 0

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            connections.add(transport)
            # On "::", an IPv4 client has an IPv6 form, by which a trusted proxy is not recognised.
            if self.client and "." in self.client[0]:
                self.client = (self.client[0].removeprefix("::ffff:"), self.client[1])

        def connection_lost(self, exc: Exception | None) -> None:
            connections.remove(self.transport)
            super().connection_lost(exc)

        def data_received(self, data: bytes) -> None:
            self._bytes_since_progress += len(data)
            super().data_received(data)
            if self._bytes_since_progress > MAX_HEAD_BYTES and not self.transport.is_closing():
                self.send_400_response("The request's headers are too long.")

        def on_headers_complete(self) -> None:
            self._bytes_since_progress = 0
            connections.note_use(self.transport)
            super().on_headers_complete()

        def on_body(self, body: bytes) -> None:
            self._bytes_since_progress = 0
            super().on_body(body)

    return BoundedProtocol
