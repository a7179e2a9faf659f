"""Looks a message up in the catalogue of the language in use, and fills in its values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._text.numbers import number

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence


class Catalogue:
    """As in gettext: each English message's forms, and the rule that picks one for a count."""

    def __init__(self, forms: Mapping[str, Sequence[str]], form_for: Callable[[int], int]) -> None:
        self.forms, self.form_for = forms, form_for


ENGLISH = Catalogue({}, lambda count: int(count != 1))
_catalogue = ENGLISH


def use(catalogue: Catalogue) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(message: str, **values: object) -> str:
    """Whole numbers among the values are written as amounts, so pass a deal number as text."""
    return _translated(message, message, 0, values)


def trn(one: str, many: str, count: int, **values: object) -> str:
    """A message whose form depends on `count`, which it may show as {count}."""
    values["count"] = count
    english = one if abs(count) == 1 else many
    return _translated(one, english, _catalogue.form_for(abs(count)), values)


def deferred(message: str) -> str:
    """Marks a message in a table for the catalogues. Pass it to `tr` where it is shown."""
    return message


def _translated(key: str, english: str, form: int, values: dict[str, object]) -> str:
    forms = _catalogue.forms.get(key)
    template = forms[form] if forms else english
    if not values:
        return template
    for name, value in values.items():
        if type(value) is int:
            values[name] = number(value)
    return template.format(**values)
