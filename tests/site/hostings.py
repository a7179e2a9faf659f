"""Each way of putting the game before a player."""

import re
from contextlib import contextmanager

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from builder import ROOT
from solitaire._cli.export import export
from solitaire._site.files import site_files
from tests.site.servers import running, running_site


def embedding_example():
    manual = (ROOT / "docs" / "embedding.md").read_text("utf-8")
    return re.search(r"```html\n(.*?)```", manual, re.DOTALL)[1]


@contextmanager
def single_file(folder):
    export(folder / "solitaire.html")
    yield (folder / "solitaire.html").as_uri()


def served_site(folder):
    return running_site(folder, site_files(api=True))


def static_site(folder):
    export(site=folder)
    return _serving(folder)


def embedded(folder):
    export(folder / "solitaire.html")
    (folder / "index.html").write_text(embedding_example(), "utf-8")
    return _serving(folder)


def _serving(folder):
    app = FastAPI()
    app.mount("/", StaticFiles(directory=folder, html=True))
    return running(app)


HOSTINGS = [single_file, served_site, static_site, embedded]
