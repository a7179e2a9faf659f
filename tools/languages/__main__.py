"""python -m tools.languages update | add LOCALE | check [LOCALE] | screens LOCALE FOLDER"""

import sys
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog

from builder import catalogues
from builder.catalogues import FOLDER, TEMPLATE
from tools.languages.checks import faults_of
from tools.languages.template import as_text, extracted

_HEADER = """\
# Solitaire in {language}. Model-translated, and not yet checked by a native speaker.
# docs/languages.md says how to correct it."""


def update() -> None:
    """Brings the template, and then each catalogue, up to date with the source."""
    _write(TEMPLATE, extracted())
    for path in catalogues.sources()[1:]:
        catalogue = catalogues.read(path)
        catalogue.update(catalogues.read(TEMPLATE), no_fuzzy_matching=True)
        _write(path, catalogue)


def add(locale: str) -> None:
    path = FOLDER / f"{locale}.po"
    if path.exists():
        raise SystemExit(f"{path} is there already")
    header = _HEADER.format(language=Locale.parse(locale).english_name)
    catalogue = Catalog(locale, header_comment=header, fuzzy=False)
    if catalogue.num_plurals == 3 and "1000000" in catalogue.plural_expr:
        # Romance languages have a third form for whole millions, which no count here reaches.
        rule = "n > 1" if Locale.parse(locale).plural_form(0) == "one" else "n != 1"
        catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({rule});")]
    catalogue.update(catalogues.read(TEMPLATE))
    _write(path, catalogue)
    print(path)


def check(locale: str = "*") -> None:
    paths = sorted(FOLDER.glob(f"{locale}.po"))
    faults = [
        f"{path.name}: {fault}" for path in paths for fault in faults_of(catalogues.read(path))
    ]
    if faults or not paths:
        raise SystemExit("\n".join(faults) or f"There is no {locale}.po in {FOLDER}")
    print("No faults")


def screens(locale: str, folder: str) -> None:
    from tools.languages.pictures import take_pictures  # Only this needs a browser.

    take_pictures(locale.replace("_", "-"), Path(folder))


def _write(path: Path, catalogue: Catalog) -> None:
    path.write_text(as_text(catalogue), "utf-8", newline="\n")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["update"]:
            update()
        case ["add", locale]:
            add(locale)
        case ["check", *locales] if len(locales) < 2:
            check(*locales)
        case ["screens", locale, folder]:
            screens(locale, folder)
        case _:
            raise SystemExit(__doc__)
