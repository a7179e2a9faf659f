"""Who a request is from. A player is a random cookie, and nothing else is known about them."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from functools import cached_property

from fastapi import Request, Response

COOKIE = "solitaire_player"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow; each visit renews it.
_TOKEN = re.compile("[0-9a-f]{32}")
_PORT = re.compile(r":\d+$")


@dataclass(frozen=True)
class Visitor:
    address: str
    token: str
    returning: bool
    secure: bool

    @staticmethod
    def of(request: Request) -> "Visitor":
        token = request.cookies.get(COOKIE, "")
        returning = bool(_TOKEN.fullmatch(token))
        return Visitor(
            address=request.client.host if request.client else "",
            token=token if returning else secrets.token_hex(16),
            returning=returning,
            secure=request.scope["scheme"] == "https",
        )

    @cached_property
    def player(self) -> bytes:
        """The store's key: a digest, so that a copy of the database gives away no cookie."""
        return hashlib.sha256(self.token.encode()).digest()[:16]

    @property
    def claimed_player(self) -> bytes | None:
        return self.player if self.returning else None

    def remember(self, response: Response) -> Response:
        response.set_cookie(
            COOKIE, self.token, _COOKIE_SECONDS, httponly=True, secure=self.secure, samesite="lax"
        )
        return response


def is_from_another_site(request: Request) -> bool:
    """Another site's request comes without the cookie, so answering it would replace the player.

    Browsers send Sec-Fetch-Site only over HTTPS and to loopback; other clients send neither header.
    """
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    if origin is None:
        return False
    scheme, _, authority = origin.lower().partition("://")
    name, port = _PORT.sub("", authority), "443" if scheme == "https" else "80"
    # A proxy may drop the port from Host, or spell out the usual one. Cookies ignore ports too.
    ours = (name, f"{name}:{port}" if name == authority else authority)
    return not name or request.headers.get("host", "").lower() not in ours
