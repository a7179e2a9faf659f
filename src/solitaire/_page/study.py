"""A review in the page: its answers as they arrive, and its positions shown on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire._engine.family import Move
from solitaire._engine.game import Game
from solitaire._engine.klondike.moves import describe
from solitaire._page import dealing
from solitaire._page.bars import control
from solitaire._page.dealer import as_banked
from solitaire._page.sitting import Sitting
from solitaire._page.speech import move_name
from solitaire._page.table import Table

if TYPE_CHECKING:
    from typing import Any

    from solitaire._page.markup import Node

_QUESTIONS = ("review", "par")
_WATCH_MS = 550


class Reviewing:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.answers: dict[str, Any] = {}  # By question; None if there is no Worker to answer it.


class Study:
    """A position of the reviewed game, and a better line from there to step through."""

    def __init__(self, reviewed: Game, played: int, line: list[Move], opening: str) -> None:
        record = reviewed.record()
        record["moves"], record["seconds"] = " ".join(reviewed.moves[:played]), None
        self.game = Game.from_record(record)
        self._line, self._opening, self._step = line, opening, 0
        self._due: int | None = None  # When the next move plays by itself.

    @property
    def next_move(self) -> Move | None:
        return self._line[self._step] if self._step < len(self._line) else None

    def forward(self) -> None:
        if self.next_move:
            self.game.play(self.next_move)
            self._step += 1

    def back(self) -> None:
        if self._step and self.game.can_undo:
            self.game.undo()
            self._step -= 1

    def watch(self, now: int | None) -> None:
        """Starts the line playing by itself, or with None stops it."""
        self._due = now + _WATCH_MS if now is not None and self.next_move else None

    def keep_playing(self, now: int) -> None:
        if self._due is not None and now >= self._due:
            self.forward()
            self.watch(now)

    def ms_to_next_move(self, now: int) -> int | None:
        return None if self._due is None else max(0, self._due - now)

    def caption(self) -> str:
        if not self.next_move:
            return f"The line ends here, with {self.game.cards_home} cards home."
        if not self._step and self._opening:
            return self._opening
        return f"Best line, move {self._step + 1} of {len(self._line)}: {describe(self.next_move)}."

    def controls(self) -> list[Node]:
        more, watching = bool(self.next_move), self._due is not None
        return [
            control("Back", "study:back", "undo", self._step > 0),
            control("Next", "study:forward", "redo", more),
            control("Pause", "study:pause", "pause")
            if watching
            else control("Watch", "study:watch", "watch", more),
            control("Play on", "study:play-on", "new.lit", not self.game.won),
            control("Review", "study:leave", "review"),
        ]


def review_this_deal(table: Table) -> None:
    begin_review(table, as_banked(table.game))


def review_previous_deal(table: Table) -> None:
    if table.dealer.previous:
        begin_review(table, as_banked(table.dealer.previous.game))


def begin_review(table: Table, game: Game) -> None:
    table.dealer.fix_results_of(game)
    table.dealer.ledger.note_review(game)
    table.hand.put_back()
    reviewing = table.reviewing = Reviewing(game)
    table.dialog, table.study = ["review"], None

    def ask(question: str) -> None:
        def keep(answer: Any) -> None:
            reviewing.answers[question] = answer
            if len(reviewing.answers) == len(_QUESTIONS):
                table.say("The review is ready")

        table.errands.ask(question, {"record": game.record()}, keep)

    for question in _QUESTIONS:
        ask(question)


def end_review(table: Table) -> None:
    table.reviewing = None
    for question in _QUESTIONS:
        table.errands.cancel(question)


def act(table: Table, verb: str, finding: str = "") -> None:
    study = table.study
    if verb == "show":
        _show(table, finding)
    elif study and verb == "leave":
        table.study, table.dialog = None, ["review"]
    elif study and verb == "play-on":
        _play_on(table, study.game)
    elif study:
        study.watch(table.now if verb == "watch" else None)
        if verb == "forward" and study.next_move:
            table.say(move_name(study.next_move))
            study.forward()
        elif verb == "back":
            study.back()
            table.say(study.caption())


def _show(table: Table, finding: str) -> None:
    """`finding` is a slip's number in the list, "left" or "best"."""
    reviewing = table.reviewing
    if not reviewing or not reviewing.answers.get("review"):
        return
    game, review = reviewing.game, reviewing.answers["review"]
    if finding == "best":
        study = Study(game, 0, review["line"], "")
        study.watch(table.now)
    elif finding == "left":
        opening = f"You stopped here. {review['left']} more could still have gone home."
        study = Study(game, len(game.moves), review["rest"], opening)
    else:
        slip = review["slips"][int(finding)]
        opening = f"You chose: {describe(slip['played'])}. Better: {describe(slip['better'])}."
        study = Study(game, slip["at"] - 1, slip["line"], opening)
    table.study, table.dialog = study, []
    table.say(study.caption())


def _play_on(table: Table, game: Game) -> None:
    if not game.won:
        sitting = Sitting(game)
        sitting.practice = True
        end_review(table)
        dealing.play_chosen(table, sitting)
        del table.effects["deal"]  # The cards are already where they belong.
        table.tell("Practice from here. It counts for no score.")
