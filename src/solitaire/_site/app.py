"""The site as one ASGI application."""

from collections.abc import Mapping

from fastapi import FastAPI

from solitaire._site.api import add_api
from solitaire._site.floods import FloodGuard
from solitaire._site.pages import add_pages
from solitaire._site.store import Store


def create_app(site: Mapping[str, bytes], store: Store, guard: FloodGuard) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Solitaire scores", version="1", docs_url=None, redoc_url=None)
    add_api(app, store, guard)
    add_pages(app, site)
    return app
