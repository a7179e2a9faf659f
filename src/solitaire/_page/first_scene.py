"""Opens the page unseen, to learn what the next visit will show first."""

from collections.abc import Callable

from solitaire._page.page import Page


class NextVisit:
    """`read` gives what is stored. Nothing is written."""

    def __init__(self, read: Callable[[str], str | None]) -> None:
        self._read = read

    def first_scene(self, start_json: str) -> str:
        return Page(self._read, lambda key, text: True, "").handle(start_json)
