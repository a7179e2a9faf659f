"""What the browser has told the page of its surroundings."""

from __future__ import annotations


class Window:
    def __init__(self) -> None:
        self.now = 0  # Milliseconds by a steady clock.
        self.moment, self.date = 0, ""  # By the wall clock, which may jump.
        self.size = (0, 0)
        self.in_view = True
        self.address = ""  # Of the page that a copied link should open.

    def set_clocks(self, now: int, moment: int, date: str) -> None:
        self.now, self.moment, self.date = now, moment, date

    def set_address(self, address: str) -> None:
        self.address = address

    def resize(self, width: int, height: int) -> None:
        self.size = (width, height)

    def set_in_view(self, in_view: bool) -> None:
        self.in_view = in_view
