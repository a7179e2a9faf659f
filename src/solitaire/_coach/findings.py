"""What a coach finds in a game that has been played."""

from dataclasses import dataclass

from solitaire._engine.family import Move


@dataclass(frozen=True)
class Decision:
    """A move that was expected to end worse than `better`, judged by the cards seen at the time.

    Either move is None for stopping; a stop is numbered as the move that was not made.
    """

    at: int  # The move's number, from 1.
    played: Move | None
    better: Move | None
    cost: float  # In credits, or else in the chance to win, from 0 to 1.
    grade: str  # "inaccuracy", "mistake" or "blunder".
    reason: str
    kind: str  # Which of its family's kinds of mistake it is.
    clear: bool  # No other real choice comes close to `better`, so it makes a puzzle.
    line: tuple[Move, ...]  # From `better` up to the next new card.


@dataclass(frozen=True)
class Verdict:
    """How a move rates. The `outcome` is "best", "good", "waits" or "worse".

    A move "waits" if it costs nothing only because the real choice is still to come. `grade` is
    None unless it is "worse". The `sentence` does not give the best move away; the `reason` does.
    """

    outcome: str
    cost: float
    grade: str | None
    sentence: str
    better: Move | None
    reason: str


@dataclass(frozen=True)
class SkillAndLuck:
    """The two add up to `result`: the credits, or else 1 for a win. The `sentence` says so."""

    result: int
    skill: float
    luck: float
    sentence: str


@dataclass(frozen=True)
class LastWin:
    """Whether the game can still be won: the `verdict` is "yes", "no" or "undecided".

    It is proven winnable after `last` moves, or None if it is at no point. If the answer is
    `complete`, it is also proven lost one move later, or with None, from the deal.
    """

    verdict: str
    last: int | None
    complete: bool


@dataclass(frozen=True)
class Slip:
    """A move after which fewer cards could go home than before it."""

    at: int  # Its number, from 1.
    played: Move
    better: Move
    cards_lost: int
    cards: int  # The most that could go home after it.
    mistake: bool  # The cards seen were enough to do better; otherwise it was only unlucky.
    line: tuple[Move, ...]  # The best play instead, starting with `better`.


@dataclass(frozen=True)
class Review:
    """With every card known, `best` could have gone home by `line`, and `reached` did.

    `left` more could still go home at the end, by `rest`. If a search was cut short, the review is
    not `complete`, and the best lies between `best` and `at_most`.

    A coach whose solver proves losses `finds_slips`: in a complete review, `best` is `reached` plus
    `left` plus each slip's `cards_lost`. Any other names the last win that it found instead:
    `last_win_line` wins after the game's first `last_win` moves.

    All that is hindsight. The `decisions` are judged by the seen cards alone, and `skill` and
    `luck` add up to the result. The `summary` is the chief finding, in a sentence or two.
    """

    best: int
    at_most: int
    reached: int
    slips: tuple[Slip, ...]
    left: int
    complete: bool
    line: tuple[Move, ...]
    rest: tuple[Move, ...]
    summary: str = ""
    skill: float | None = None
    luck: float | None = None
    decisions: tuple[Decision, ...] = ()
    finds_slips: bool = True
    last_win: int | None = None
    last_win_line: tuple[Move, ...] = ()
