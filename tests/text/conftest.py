import pytest

from builder import catalogues
from solitaire._text.catalogues import Catalogues, install, installed
from solitaire._text.language import ENGLISH, use
from tests.text.pseudo import PSEUDO, catalogue_in_place_of


@pytest.fixture(scope="session")
def all_catalogues():
    files = catalogues.compiled() | {PSEUDO: catalogue_in_place_of(PSEUDO)}
    return Catalogues(catalogues.names() | {PSEUDO: "Þšéúðó"}, files.__getitem__)


@pytest.fixture
def speak(all_catalogues):
    """Installs the languages, as the page's build does, and gives the way to use one."""
    before = installed()
    install(all_catalogues)
    yield lambda tag: use(all_catalogues.language(tag))
    install(before)
    use(ENGLISH)
