"""Looks a message up in the language in use, and fills in its values."""

from solitaire._text.language import CONTEXT_SEPARATOR, in_use
from solitaire._text.numbers import number


def tr(message: str, **values: object) -> str:
    """Whole numbers among the values are written as amounts, so pass a deal number as text."""
    return _filled(in_use().translation(message) or message, values)


def trn(one: str, many: str, count: int, **values: object) -> str:
    """A message whose form depends on `count`, which it may show as {count}."""
    values["count"] = count
    english = one if abs(count) == 1 else many
    return _filled(in_use().translation(one, abs(count)) or english, values)


def trc(context: str, message: str, **values: object) -> str:
    """A message that is translated apart from the same English in another `context`."""
    return _filled(in_use().translation(context + CONTEXT_SEPARATOR + message) or message, values)


def deferred(message: str) -> str:
    """Marks a message in a table for the catalogues. Pass it to `tr` where it is shown."""
    return message


def _filled(template: str, values: dict[str, object]) -> str:
    if not values:
        return template
    for name, value in values.items():
        if type(value) is int:
            values[name] = number(value)
    return template.format(**values)
