"""What the browser has told the page of its surroundings."""

from __future__ import annotations

from solitaire._page.layout.table import USUAL_TEXT_SIZE


class Window:
    def __init__(self) -> None:
        self.now = 0  # Milliseconds by a steady clock.
        self.moment, self.date = 0, ""  # By the wall clock, which may jump.
        self.zone = 0  # The wall clock's minutes ahead of UTC.
        self.size = (0, 0)
        self.text_size = USUAL_TEXT_SIZE
        self.in_view = True
        self.address = ""  # Of the page that a copied link should open.
        self.is_in_foreign_frame = self.is_on_ios = False

    def set_clocks(self, now: int, moment: int, date: str, zone: int) -> None:
        self.now, self.moment, self.date, self.zone = now, moment, date, zone

    def set_surroundings(self, address: str, is_in_foreign_frame: bool, is_on_ios: bool) -> None:
        self.address = _without_language(address)
        self.is_in_foreign_frame, self.is_on_ios = is_in_foreign_frame, is_on_ios

    def resize(self, width: int, height: int, text_size: int | None) -> None:
        self.size, self.text_size = (width, height), text_size or USUAL_TEXT_SIZE

    def set_in_view(self, in_view: bool) -> None:
        self.in_view = in_view


def _without_language(address: str) -> str:
    """A friend should get a link in their own."""
    page, _, query = address.partition("?")
    kept = [pair for pair in query.split("&") if pair and not pair.lower().startswith("lang=")]
    return page + "?" + "&".join(kept) if kept else page
