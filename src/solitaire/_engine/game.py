"""One deal being played: its moves so far, and the snapshots that undo them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from solitaire._engine.cards import Card
from solitaire._engine.deals import read_deck
from solitaire._engine.errors import IllegalMoveError, SolitaireError, UnreadableError
from solitaire._engine.family import Move
from solitaire._engine.modes import DEFAULT_MODE, GAMES, Mode, chosen_mode
from solitaire._engine.position import BasePosition
from solitaire._engine.records import MAX_MOVES, RECORD_FORMAT, read_record
from solitaire._engine.rules import Rules
from solitaire._text import tr

UNDO_LIMIT = 400


class Game:
    """A game of a numbered `deal`, or of a `deck` of cards in dealing order.

    Vegas and Klondike take a `draw` of 1 or 3 (the default). Spider takes `suits`: 1 (the default),
    2 or 4.

    >>> game = Game(draw=3, deal=1234)
    >>> game.play("draw")
    >>> game.moves, game.score
    (('draw',), -52)
    """

    def __init__(
        self,
        rules: Rules = DEFAULT_MODE.rules,
        draw: int | None = None,
        *,
        suits: int | None = None,
        deal: int | None = None,
        deck: str | Iterable[str] | None = None,
    ) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"the rules must be one of solitaire's {GAMES}")
        self._begin(chosen_mode(rules, {"draw": draw, "suits": suits}), deal, deck)

    def _begin(self, mode: Mode, deal: int | None, deck: str | Iterable[str] | None) -> None:
        self._mode, self._deal = mode, deal
        self._deck = _agreed_deck(mode, deal, deck)
        self._position = self._mode.family.dealt(mode.rules, mode.variant, self._deck)
        self._moves: list[Move] = []
        self._history: list[str] = []
        self._finish: tuple[BasePosition, list[Move] | None] | None = None
        self.seconds: int | None = None
        """Whole seconds played, kept by the caller. None forfeits the speed bonus."""

    @staticmethod
    def from_record(record: object) -> Game:
        """Replays a record, given as parsed JSON, and checks every move."""
        fields = read_record(record)
        game = new_game(fields.mode, fields.deal, fields.deck)
        game.seconds = fields.seconds
        for number, move in enumerate(fields.moves, 1):
            try:
                game.play(move)
            except SolitaireError as error:
                raise type(error)(
                    tr("move {number}: {fault}", number=str(number), fault=str(error))
                )
        return game

    def record(self) -> dict[str, Any]:
        """The game as a record, ready for `json.dumps`."""
        record: dict[str, Any] = {"format": RECORD_FORMAT}
        record.update(self._mode.fields())
        if self._deal is not None:
            record["deal"] = self._deal
        record["deck"] = " ".join(self._deck)
        record["moves"] = " ".join(self._moves)
        if self.seconds is not None:
            record["seconds"] = self.seconds
        return record

    def copy(self) -> Game:
        """The same game, to be played on separately."""
        game = restarted(self)
        game._position, game.seconds = self._position, self.seconds
        game._moves, game._history = list(self._moves), list(self._history)
        return game

    @property
    def rules(self) -> Rules:
        return self._mode.rules

    @property
    def draw(self) -> int:
        return self._variant("draw")

    @property
    def suits(self) -> int:
        return self._variant("suits")

    @property
    def deal(self) -> int | None:
        return self._deal

    @property
    def deck(self) -> tuple[Card, ...]:
        return self._deck

    @property
    def position(self) -> BasePosition:
        return self._position

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def score(self) -> int:
        return self._mode.family.score(self._position, self.seconds)

    @property
    def cards_home(self) -> int:
        return self._position.cards_home

    @property
    def won(self) -> bool:
        return self._position.won

    @property
    def legal_moves(self) -> list[Move]:
        return self._mode.family.legal_moves(self._position) if len(self._moves) < MAX_MOVES else []

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def can_finish(self) -> bool:
        return self._finishing_moves() is not None

    def play(self, move: str) -> None:
        """Plays a move. Raises `UnreadableError` or `IllegalMoveError` and changes nothing."""
        play_as_one(self, (self._mode.family.read_move(move),))

    def finish(self) -> None:
        """Brings every remaining card home, as one step for `undo`."""
        moves = self._finishing_moves()
        if moves is None:
            raise IllegalMoveError("the game cannot be finished from here")
        play_as_one(self, moves)

    def undo(self) -> None:
        """Takes back the last move or Finish. Raises `IllegalMoveError` if there is none."""
        if not self._history:
            raise IllegalMoveError("there is nothing to undo")
        self._position, count = self._mode.family.from_snapshot(
            self._history[-1], self.rules, self._mode.variant
        )
        self._history.pop()
        del self._moves[count:]

    def __str__(self) -> str:
        return self._mode.family.as_text(self._position, self.score)

    def __repr__(self) -> str:
        deal = "a deck" if self._deal is None else f"deal {self._deal}"
        option = self._mode.family.option
        variant = option and f" {option} {self._mode.variant}"
        return f"<Game {self.rules.name}{variant}, {deal}, {len(self._moves)} moves>"

    def _variant(self, option: str) -> int:
        if option != self._mode.family.option:
            raise AttributeError(f"a game of {self.rules.title} has no {option}")
        return self._mode.variant

    def _finishing_moves(self) -> list[Move] | None:
        if self._finish is None or self._finish[0] is not self._position:
            self._finish = (self._position, self._mode.family.finishing_moves(self._position))
        moves = self._finish[1]
        return moves if moves and len(self._moves) + len(moves) <= MAX_MOVES else None


def new_game(mode: Mode, deal: int | None, deck: str | Iterable[str] | None = None) -> Game:
    game: Game = object.__new__(Game)
    game._begin(mode, deal, deck)
    return game


def restarted(game: Game) -> Game:
    """The same deal, with no move made."""
    fresh = new_game(game._mode, None, game._deck)
    fresh._deal = game._deal
    return fresh


def mode_of(game: Game) -> Mode:
    return game._mode


def finishing_moves_of(game: Game) -> list[Move]:
    """What Finish would play; nothing when it is not on offer."""
    return game._finishing_moves() or []


def play_as_one(game: Game, moves: Sequence[Move]) -> None:
    """Plays well-spelt moves as a single step for undo: all of them, or none."""
    if len(game._moves) + len(moves) > MAX_MOVES:
        raise IllegalMoveError(f"a game holds at most {MAX_MOVES:,} moves")
    position = game._position
    for move in moves:
        position = game._mode.family.after(position, move)
    game._history.append(game._mode.family.snapshot(game._position, len(game._moves)))
    if len(game._history) > UNDO_LIMIT:
        del game._history[0]
    game._position = position
    game._moves.extend(moves)


def move_count(game: Game) -> int:
    """`len(game.moves)`, without the copy."""
    return len(game._moves)


def history_of(game: Game) -> list[str]:
    """The undo snapshots, and last the present one. As text, 400 are saved by one join."""
    return game._history + [game._mode.family.snapshot(game._position, len(game._moves))]


def resumed(record: object, history: list[str]) -> Game:
    """A game from its record and `history_of`, with no replay: long games reopen at once."""
    fields = read_record(record)
    game = new_game(fields.mode, fields.deal, fields.deck)
    game.seconds, game._moves, game._history = fields.seconds, fields.moves, list(history)
    game.undo()
    return game


def _agreed_deck(
    mode: Mode, deal: int | None, deck: str | Iterable[str] | None
) -> tuple[Card, ...]:
    if deck is None:
        if deal is None:
            raise UnreadableError("a game needs a deal number or a deck")
        return mode.family.deck_of(deal, mode.variant)
    cards = read_deck(deck, mode.family.pack_of(mode.variant))
    if deal is not None and cards != mode.family.deck_of(deal, mode.variant):
        raise UnreadableError(tr("the deck is not that of deal {deal}", deal=str(deal)))
    return cards
