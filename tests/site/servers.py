"""Real servers on loopback, in a thread of the test's own process."""

import threading
from contextlib import closing, contextmanager

import httpx
import trustme
from fastapi import Request, Response

from solitaire._site.floods import FloodGuard
from solitaire._site.network import listen
from solitaire._site.server import create_app, server_for
from solitaire._site.store import Store


@contextmanager
def running(app, port=0, listener=None, certificate=None):
    """Serves an ASGI application, and gives its address. A `certificate` file makes it HTTPS."""
    server = server_for(app)
    server.config.ssl_certfile = certificate
    scheme = "https" if certificate else "http"
    with listener or listen("127.0.0.1", port) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"{scheme}://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            # Only once it has started does it close its connections on the way out.
            while not server.started and thread.is_alive():
                thread.join(0.01)
            server.should_exit = True
            thread.join()


@contextmanager
def running_site(folder, files=None, guard=None, **options):
    with (
        closing(Store(folder)) as store,
        running(create_app(files or {}, store, guard or FloodGuard()), **options) as url,
    ):
        yield url


@contextmanager
def https_proxy(upstream, folder):
    """As nginx is usually set up, which passes on Host without its port."""
    certificate = folder / "certificate.pem"
    trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(certificate)

    async def forward(scope, receive, send):
        request = Request(scope, receive)
        headers = dict(request.headers) | {
            "host": request.url.hostname,
            "x-forwarded-for": request.client.host,
            "x-forwarded-proto": "https",
            "accept-encoding": "identity",
        }
        url = f"{upstream}{request.url.path[1:]}?{request.url.query}"
        async with httpx.AsyncClient(trust_env=False, verify=False) as client:
            body = await request.body()
            answer = await client.request(request.method, url, headers=headers, content=body)
        await Response(answer.content, answer.status_code, answer.headers)(scope, receive, send)

    with running(forward, certificate=str(certificate)) as url:
        yield url
