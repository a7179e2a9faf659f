"""The state of the page, and the ways in which play changes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.family import DRAW, Move
from solitaire._engine.game import Game, move_count
from solitaire._engine.klondike.moves import HOME, moved_card, to_home
from solitaire._engine.klondike.play import after, fits_home, is_safe_home
from solitaire._engine.klondike.position import Position
from solitaire._engine.klondike.scoring import break_even_cards
from solitaire._engine.records import MAX_MOVES
from solitaire._engine.rules import score_text
from solitaire._page import settings, speech
from solitaire._page.dealer import Dealer
from solitaire._page.errands import Errands
from solitaire._page.hand import Hand, Spot
from solitaire._page.layout import Layout
from solitaire._page.piles import FOUNDATIONS, STOCK, pile_of
from solitaire._page.settings import Settings
from solitaire._page.shelf import Shelf
from solitaire._page.sitting import Sitting

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from solitaire._page.study import Reviewing, Study

_WARNING_MS = 9000


class Table:
    def __init__(self, shelf: Shelf, seed: str) -> None:
        self.shelf = shelf
        self.settings = Settings(shelf)
        self.dealer = Dealer(shelf, seed, self.settings.rules, self.settings.draw)
        self.errands = Errands()
        self.hand = Hand()
        self.cursor = Spot(STOCK)
        self.layout = Layout(0, 0, False, False)
        self.now = 0
        self.address = ""  # Of the page that a copied link should open.

        self.hinted: Move | None = None
        self.message = ""  # Lasts until the position changes.
        self.warning, self.warning_ends = "", 0
        self.stuck = False
        self.spread: str | None = None  # The column that is shown in full.
        self.dialog: list[str] = []  # The open dialog's name, then its options.
        self.dialog_note = ""
        self.reviewing: Reviewing | None = None
        self.study: Study | None = None  # A reviewed position, shown in place of the game.
        self.effects: dict[str, Any] = {}  # What happens once, as a result of this event.

    @property
    def sitting(self) -> Sitting:
        return self.dealer.sitting

    @property
    def game(self) -> Game:
        return self.dealer.sitting.game

    @property
    def shown_game(self) -> Game:
        return self.study.game if self.study else self.game

    def resize(self, width: int, height: int) -> None:
        is_on = self.settings.is_on
        aid = is_on(settings.MEMORY_AID) and self.shown_game.draw > 1
        self.layout = Layout(width, height, is_on(settings.LEFT_HANDED), aid)

    def say(self, text: str) -> None:
        said = self.effects.get("say")
        self.effects["say"] = said.rstrip(".") + ". " + text if said else text

    def tell(self, message: str) -> None:
        self.message = message
        self.say(message)

    def warn(self, warning: str) -> None:
        ends = self.now + _WARNING_MS
        self.warning = f"{self.warning} {warning}" if ends == self.warning_ends else warning
        self.warning_ends = ends
        self.say(warning)

    def tap(self, spot: Spot, at: int | None = None) -> None:
        """`at` is when the finger landed, which a busy phone may be slow to tell."""
        if self.study:
            self.warn("Tap Play on to move the cards yourself.")
        if self.study or self.game.won:
            return
        if spot.pile:
            self.cursor = spot
        one_tap = self.settings.is_on(settings.ONE_TAP)
        outcome = self.hand.tap(self.game.position, spot, at or self.now, one_tap)
        if outcome.move:
            self.play(outcome.move)
            return
        if outcome.refused_at:
            self.effects["refused"] = outcome.refused_at
            self.say("The stock is used up" if spot.pile == STOCK else "It cannot go there")
        if self.hand.card:
            self.say("Picked up " + speech.card_name(self.hand.card))

    def play(self, move: Move) -> None:
        moves = [move]
        if self.settings.is_on(settings.AUTO_HOME):
            moves += _safe_moves_after(self.game.position, move)
        self.play_all(moves[: MAX_MOVES - move_count(self.game)])

    def play_all(self, moves: Sequence[Move]) -> None:
        if moves:
            before = self.game.position
            self.sitting.play(moves)
            self._moved(before, moves)

    def undo(self) -> None:
        if self.game.can_undo:
            self.sitting.undo()
            self.position_changed()
            self.say(f"Undone. {self._score_in_words()}")
            self.dealer.save()
        else:
            self.take_back()

    def take_back(self) -> None:
        if self.dealer.previous:
            self.dealer.take_back()
            self.position_changed()
            self.tell("Back to the deal that you left.")

    def redo(self) -> None:
        if self.sitting.redo_steps:
            before = self.game.position
            self._moved(before, self.sitting.redo())

    def position_changed(self) -> None:
        """Whatever was picked, advised or asked about belongs to the old position."""
        self.hand.put_back()
        self.hinted, self.message, self.stuck = None, "", False
        self.errands.cancel("hint")
        self.errands.cancel("dead-end")
        self.errands.cancel("deal")

    def _moved(self, before: Position, moves: Sequence[Move]) -> None:
        self.position_changed()
        game = self.game
        self.say(speech.announce_moves(before, moves, game.position))
        if len(moves) > 1:
            self.effects["in_turn"] = [moved_card(move) for move in moves if move != DRAW]
        if before.cards_home != game.cards_home or (not game.rules.stake and moves[0] != DRAW):
            self.say(self._score_in_words())
        if game.won:
            self.dealer.bank_win()
            self.say("You won")
            self.effects["celebrate"] = True
        elif before.cards_home < break_even_cards(game.rules) <= game.cards_home:
            self.tell(f"Break-even: {break_even_cards(game.rules)} cards home repay the stake.")
        self.dealer.save()

    def _score_in_words(self) -> str:
        return f"{score_text(self.game.rules, self.game.score)} {self.game.rules.unit}"


def _safe_moves_after(position: Position, move: Move) -> list[Move]:
    """Never from a Draw 3 waste, where taking even a safe card regroups the rest."""
    if move[-1] != HOME and move != DRAW and pile_of(position, moved_card(move)) in FOUNDATIONS:
        return []  # The player has just asked for a card to come down.
    moves: list[Move] = []
    while True:
        position = after(position, moves[-1] if moves else move)
        home = position.foundations
        piles = position.face_up + ((position.waste,) if position.draw == 1 else ())
        tops = [pile[-1] for pile in piles if pile]
        safe = [card for card in tops if fits_home(home, card) and is_safe_home(home, card)]
        if not safe:
            return moves
        moves.append(to_home(safe[0]))
