"""Compiles the gettext catalogues, with each language's formats from CLDR, for the page."""

import functools
import gettext
import json
import re
import runpy
from collections import defaultdict
from pathlib import Path
from typing import Any

from babel import Locale, localedata
from babel.core import get_global, parse_locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from builder import PACKAGE

FOLDER = PACKAGE / "_text" / "locales"
TEMPLATE = FOLDER / "solitaire.pot"

# By its path, since the package cannot be imported while it is being built.
_LANGUAGE = runpy.run_path(str(PACKAGE / "_text" / "language.py"))
_DATE_FIELDS = {
    "y": "{year}",
    "yy": "{year}",
    "M": "{month}",
    "MM": "{month:02}",
    "MMMM": "{name}",
    "LLLL": "{name}",
    "d": "{day}",
    "dd": "{day:02}",
}


def sources() -> list[Path]:
    return [TEMPLATE, *sorted(FOLDER.glob("*.po"))]


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


@functools.cache
def template() -> list[Message]:
    return [message for message in read(TEMPLATE) if message.id]


@functools.cache
def by_tag() -> dict[str, Catalog]:
    """pt_BR.po has the tag pt-BR."""
    return {path.stem.replace("_", "-"): read(path) for path in sources()[1:]}


def names() -> dict[str, str]:
    """What each language calls itself."""
    return {tag: _own_name(locale_of(tag)) for tag in by_tag()}


def _own_name(locale: Locale) -> str:
    name = locale.languages.get(f"{locale.language}_{locale.script}") or locale.display_name
    return str(name)[0].upper() + str(name)[1:]


def locale_of(tag: str) -> Locale:
    return Locale.parse(tag, sep="-")


@functools.cache
def compiled() -> dict[str, str]:
    """The files that `solitaire._text.catalogues` reads."""
    keys = [_LANGUAGE["key_of"](_english(message)) for message in _of_the_page()]
    if len(set(keys)) < len(keys):
        raise SystemExit("Two messages have the same key; reword the one that was last changed")
    files = {tag: compile_catalogue(tag, catalogue) for tag, catalogue in by_tag().items()}
    return {"keys": json.dumps(keys, separators=(",", ":")), "regions": _regions()} | files


def compile_catalogue(tag: str, catalogue: Catalog) -> str:
    formats = json.dumps(_formats(locale_of(tag), catalogue), ensure_ascii=False)
    translations = (translation(catalogue, message) for message in _of_the_page())
    return "\n".join([formats, *map(_LANGUAGE["FORM_SEPARATOR"].join, translations)])


def translation(catalogue: Catalog, message: Message) -> tuple[str, ...]:
    """Its forms. One that is missing, fuzzy or faulty has none, and so is shown in English."""
    if fault_in(catalogue, message):
        return ()
    forms = forms_of(catalogue.get(forms_of(message.id)[0], message.context).string)  # type: ignore[union-attr]
    return forms if len(set(forms)) > 1 else forms[:1]


def fault_in(catalogue: Catalog, message: Message) -> str:
    found = catalogue.get(forms_of(message.id)[0], message.context)
    if not found or found.id != message.id or not all(forms_of(found.string)):
        return "has no translation"
    if found.fuzzy:
        return "is marked as fuzzy"
    if found.pluralizable and len(forms_of(found.string)) != catalogue.num_plurals:
        return f"needs {catalogue.num_plurals} plural forms"
    wanted = placeholders_in(forms_of(message.id)[-1])
    for form in forms_of(found.string):
        if placeholders_in(form) != wanted:
            return f"needs just these placeholders: {' '.join(sorted(wanted)) or 'none'}"
        if re.search(r"[\0-\x1f]", form):
            return "holds a line break or another control character"
    return ""


def forms_of(text: Any) -> tuple[str, ...]:
    return (text or "",) if isinstance(text, str | None) else tuple(text)


def placeholders_in(text: str) -> set[str]:
    """A stray brace counts as one, since it would stop the message from being filled in."""
    return set(re.findall(r"\{\w+\}|[{}]", text))


def _of_the_page() -> list[Message]:
    """Those that its Python shows."""
    return [
        message
        for message in template()
        if any(path.startswith("src/") and path.endswith(".py") for path, _ in message.locations)
    ]


def _english(message: Message) -> str:
    context = message.context + _LANGUAGE["CONTEXT_SEPARATOR"] if message.context else ""
    return str(context + forms_of(message.id)[0])


def _formats(locale: Locale, catalogue: Catalog) -> dict[str, object]:
    form_for = gettext.c2py(catalogue.plural_expr)
    months, days = locale.months, locale.days["format"]
    # CLDR's "short" names are the two-letter ones, but some languages have none.
    weekdays = [days.get("short", days["abbreviated"])[day].rstrip(".") for day in range(7)]
    return {
        "plural_forms": "".join(
            str(form_for(n)) for n in range(_LANGUAGE["COUNTS_IN_PLURAL_TABLE"])
        ),
        "list_separator": locale.list_patterns["standard"]["middle"].format("", ""),
        "first_weekday": _in_its_country(locale).first_week_day,
        "weekdays": "|".join(weekdays),
        "months": "|".join(months["stand-alone"]["wide"][month] for month in range(1, 13)),
        "months_in_a_date": "|".join(months["format"]["wide"][month] for month in range(1, 13)),
    } | _regional_formats(locale)


def _regional_formats(locale: Locale) -> dict[str, object]:
    return {
        "thousands": get_group_symbol(locale),
        "decimal_point": get_decimal_symbol(locale),
        "percent": re.sub(r"[#,0]+", "{}", locale.percent_formats[None].pattern),
        "month_and_year": _date_format(locale.datetime_skeletons["yMMMM"].pattern),
        "long_date": _date_format(locale.date_formats["long"].pattern),
        "short_date": _date_format(locale.date_formats["short"].pattern),
    }


def _regions() -> str:
    """How each region differs from a language's usual formats, and when its week starts."""
    usual = {tag: _regional_formats(locale_of(tag)) for tag in by_tag()}
    usual["en"] = vars(_LANGUAGE["Formats"]())
    tags = {locale_of(tag).language: tag for tag in usual}
    locales = [Locale(*parse_locale(name)) for name in sorted(localedata.locale_identifiers())]
    in_regions = [locale for locale in locales if locale.territory and not locale.variant]
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)

    def add(tag: str, locale: Locale, changes: dict[str, object]) -> None:
        if changes:
            groups[tag, json.dumps(changes, ensure_ascii=False)].append(str(locale.territory))

    for locale in in_regions:
        tag = tags.get(locale.language)
        if tag and locale.script in (None, locale_of(tag).script):
            add(tag, locale, dict(sorted(_regional_formats(locale).items() - usual[tag].items())))
    # Any locale of a region knows its week. Those in our languages are loaded already.
    in_regions.sort(key=lambda locale: locale.language in tags)
    for locale in {locale.territory: locale for locale in in_regions}.values():
        add("*", locale, {"first_weekday": locale.first_week_day})
    return "\n".join(
        f"{tag} {' '.join(regions)}\t{changes}" for (tag, changes), regions in groups.items()
    )


def _in_its_country(locale: Locale) -> Locale:
    """CLDR says how a week starts by country, which a tag such as "ja" leaves out."""
    return Locale.parse(get_global("likely_subtags").get(str(locale), locale))


def _date_format(pattern: str) -> str:
    """A CLDR pattern, such as "d 'de' MMMM", for `str.format`."""
    return re.sub(
        r"'([^']*)'|([A-Za-z])\2*", lambda part: part[1] or _DATE_FIELDS[part[0]], pattern
    )
