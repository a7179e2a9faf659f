"""Serves the site's files from memory."""

import gzip
import hashlib
import html
import re
from collections.abc import Mapping
from functools import cached_property
from http import HTTPStatus
from pathlib import PurePosixPath

from fastapi import FastAPI, Request, Response

from solitaire._site.files import INDEX

# Not from `mimetypes`, which on Windows believes whatever the registry says.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_POLICY = re.compile(rb'<meta\s+http-equiv="Content-Security-Policy"\s+content="([^"]*)"')


def policy_of(page: bytes) -> str:
    """The content security policy that a page states for itself."""
    stated = _POLICY.search(page)
    if stated is None:
        raise LookupError("the page states no content security policy")
    return " ".join(html.unescape(stated[1].decode()).split()).rstrip(";")


def add_pages(app: FastAPI, site: Mapping[str, bytes]) -> None:
    for name, content in site.items():
        if media_type := _MEDIA_TYPES.get(PurePosixPath(name).suffix):
            file = _File(content, media_type)
            for path in ("/", f"/{name}") if name == INDEX else (f"/{name}",):
                app.add_route(path, file.respond, include_in_schema=False)


class _File:
    def __init__(self, content: bytes, media_type: str) -> None:
        self._content, self._media_type = content, media_type
        policy = "default-src 'none'; connect-src 'self'"  # The service worker fetches the rest.
        if media_type == "text/html":
            policy = policy_of(content)
        self._headers = {
            "Cache-Control": "no-cache, no-transform",  # The service worker checks each byte.
            # Only a header can say who may frame a page.
            "Content-Security-Policy": f"{policy}; frame-ancestors 'self'",
            "ETag": f'W/"{hashlib.sha256(content).hexdigest()[:16]}"',
            "Referrer-Policy": "same-origin",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self._content, mtime=0)

    async def respond(self, request: Request) -> Response:
        if self._headers["ETag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=self._headers)
        content, headers = self._content, self._headers
        if "gzip" in request.headers.get("accept-encoding", ""):
            content, headers = self._compressed, headers | {"Content-Encoding": "gzip"}
        return Response(content, headers=headers, media_type=self._media_type)
