"""One counted deal in the statistics, and the totals of many."""

from __future__ import annotations

from binascii import hexlify
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from solitaire._engine.deals import read_deal
from solitaire._engine.game import Game, mode_of
from solitaire._engine.modes import Mode
from solitaire._engine.records import RECORD_FORMAT
from solitaire._engine.rules import is_profit

ENTRY_FIELDS = (
    "deal", "origin", "moment", "date", "score", "won", "aided", "moves", "cards", "notes"
)  # fmt: skip
TOTALS_FIELDS = ("deals", "wins", "in_profit", "total", "best", "streak", "best_streak")


@dataclass(frozen=False)
class Entry:
    deal: str  # Its number, or its deck.
    origin: str  # The device that it was played on.
    moment: int  # When it ended, in milliseconds since 1970; later than its origin's last.
    date: str
    score: int
    won: bool
    aided: bool
    moves: str  # Kept for the latest few, to review them.
    cards: str  # Its deck's fingerprint, which is the same by number and by deck.
    notes: dict[str, Any]  # Whatever else is known of it. New fields go here.

    @property
    def is_over(self) -> bool:
        """Otherwise the deal was only put aside, and may be resumed."""
        return self.won or bool(self.notes.get("final"))

    def sent_codes(self) -> list[str]:
        """The challenges made of this deal, the latest last. One stored by 1.1 has no code."""
        shared = self.notes.get("shared")
        return shared.split() if isinstance(shared, str) else []


@dataclass(frozen=False)
class Totals:
    deals: int = 0
    wins: int = 0
    in_profit: int = 0
    total: int = 0
    best: int = 0
    streak: int = 0
    best_streak: int = 0

    def count(self, score: int, won: bool) -> None:
        wins = int(won)
        self.extend(Totals(1, wins, int(is_profit(score)), score, score, wins, wins))

    def discount(self, score: int, won: bool) -> None:
        """Takes out the lesser result of a deal that was counted twice."""
        self.deals -= 1
        self.wins -= won
        self.in_profit -= is_profit(score)
        self.total -= score

    def extend(self, later: Totals) -> None:
        if not later.deals:
            return
        self.best = max(self.best, later.best) if self.deals else later.best
        self.streak = later.streak + (self.streak if later.wins == later.deals else 0)
        self.best_streak = max(self.best_streak, later.best_streak, self.streak)
        self.deals += later.deals
        self.wins += later.wins
        self.in_profit += later.in_profit
        self.total += later.total


def row_of(item: object, fields: tuple[str, ...]) -> list[Any]:
    return [getattr(item, field) for field in fields]


def fingerprint(deck: Iterable[str]) -> str:
    return hexlify(sha256("".join(deck).encode()).digest()[:5]).decode()


def fingerprint_of(mode: Mode, deal: str) -> str:
    """`deal` is as an entry has it."""
    return fingerprint(
        mode.family.deck_of(read_deal(deal), mode.variant) if deal.isdigit() else deal
    )


def deal_id(game: Game) -> str:
    """Names these cards in this mode, however they were come by."""
    return mode_of(game).key + ":" + fingerprint(game.deck)


def deal_text(game: Game) -> str:
    return "".join(game.deck) if game.deal is None else str(game.deal)


def record_of(mode: Mode, deal: str, moves: str) -> dict[str, Any]:
    """The game that an entry stands for."""
    record = dict(mode.fields(), format=RECORD_FORMAT, moves=moves)
    record["deal" if deal.isdigit() else "deck"] = read_deal(deal) if deal.isdigit() else deal
    return record


def game_of(mode: Mode, deal: str, moves: str = "") -> Game:
    return Game.from_record(record_of(mode, deal, moves))
