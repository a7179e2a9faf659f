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
    before: float  # The outlook, which is `cost` lower `after` it.
    after: float


@dataclass(frozen=True)
class Moment:
    """A move worth a second look, with the outlook `before` and `after` it.

    The `verdict` is its decision's grade, or "great", or for a card "lucky" or "unlucky".
    """

    at: int
    verdict: str
    before: float
    after: float
    text: str


@dataclass(frozen=True)
class Account:
    """A game as the cards seen tell it."""

    accuracy: int | None  # From 0 to 100; None if there was no real choice.
    outlook: tuple[tuple[int, float], ...]  # Each move's number, from 0, and the value after it.
    moments: tuple[Moment, ...]
    decisions: tuple[Decision, ...]


@dataclass(frozen=True)
class Verdict:
    """How a try rates. The `outcome` is "best", "good", "waits" or "worse".

    A move "waits" if it costs nothing only because the real choice is still to come. The `sentence`
    does not give the best move away; the `reason` does.
    """

    outcome: str
    sentence: str
    reason: str = ""


@dataclass(frozen=True)
class LastWin:
    """Whether the game can still be won: the `verdict` is "yes", "no" or "undecided".

    It is proven winnable after `last` moves, or None if it is at no point. If the answer is
    `complete`, it is also proven lost one move later, or with None, from the deal. The `line` wins
    from there.
    """

    verdict: str
    last: int | None
    complete: bool
    line: tuple[Move, ...]


@dataclass(frozen=True)
class Slip:
    """A move after which fewer cards could go home than before it."""

    at: int  # Its number, from 1.
    played: Move
    better: Move
    cards_lost: int
    cards: int  # The most that could go home after it.
    mistake: bool  # It is one of the review's decisions; otherwise it was only unlucky.
    line: tuple[Move, ...]  # The best play instead, starting with `better`.


@dataclass(frozen=True)
class Review:
    """With every card known, `best` could have gone home by `line`, and `reached` did.

    `left` more could still go home at the end, by `rest`. If a search was cut short, the review is
    not `complete`, and the best lies between `best` and `at_most`.

    A coach whose solver proves losses `finds_slips`: in a complete review, `best` is `reached` plus
    `left` plus each slip's `cards_lost`. Any other names the last win that it found instead:
    `last_win_line` wins after the game's first `last_win` moves.

    All that is hindsight. The `accuracy`, `outlook`, `moments` and `decisions` go by the seen cards
    alone, and `skill` and `luck` add up to the result. `cards` says in a word how kind the deal
    was, and the `summary` tells it all in a sentence.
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
    accuracy: int | None = None
    cards: str = ""
    outlook: tuple[tuple[int, float], ...] = ()
    moments: tuple[Moment, ...] = ()
    skill: float | None = None
    luck: float | None = None
    decisions: tuple[Decision, ...] = ()
    finds_slips: bool = True
    last_win: int | None = None
    last_win_line: tuple[Move, ...] = ()
