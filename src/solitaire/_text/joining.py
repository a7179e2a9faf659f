"""Puts whole messages together, as the language in use does."""

from collections.abc import Iterable

from solitaire._text.language import in_use

_WIDE_STOPS = ("。", "！", "？")  # No space follows these.
_FIRST_WIDE_CHARACTER = "\u3000"


def listed(items: Iterable[str]) -> str:
    return in_use().formats.list_separator.join(items)


def sentences(*parts: str) -> str:
    """An empty part is left out."""
    text = ""
    for part in parts:
        text += part if not text or not part or text.endswith(_WIDE_STOPS) else " " + part
    return text


def spoken(*parts: str) -> str:
    """With a stop after each part but the last, at which a screen reader pauses."""
    return sentences(*([_with_stop(part) for part in parts[:-1]] + list(parts[-1:])))


def _with_stop(text: str) -> str:
    if text[-1:] < _FIRST_WIDE_CHARACTER:
        return text.rstrip(".") + "."
    return text if text.endswith(_WIDE_STOPS) else text + _WIDE_STOPS[0]
