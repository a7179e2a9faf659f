"""Real servers on loopback, in a thread of the test's own process."""

import threading
from contextlib import closing, contextmanager

from solitaire._site.floods import FloodGuard
from solitaire._site.network import listen
from solitaire._site.server import create_app, server_for
from solitaire._site.store import Store


@contextmanager
def running(app, port=0):
    """Serves an ASGI application, and gives its address."""
    server = server_for(app)
    with listen("127.0.0.1", port) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            # Only once it has started does it close its connections on the way out.
            while not server.started and thread.is_alive():
                thread.join(0.01)
            server.should_exit = True
            thread.join()


@contextmanager
def running_site(folder, files=None, guard=None, port=0):
    with (
        closing(Store(folder)) as store,
        running(create_app(files or {}, store, guard or FloodGuard()), port) as url,
    ):
        yield url
