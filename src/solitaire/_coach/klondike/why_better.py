"""Why one move is better than another: a plain fact about the seen cards that sets them apart.

Each reason is tried in turn, the most telling first. It must be true of the board, and must still
hold when both moves are followed up: a card that the better line covers too is no reason.
"""

from collections.abc import Callable

from solitaire._coach.evaluator import Stretch
from solitaire._coach.klondike.choices import hidden_under
from solitaire._engine.cards import ALL_CARDS, RANK, SUIT, Card, fits_home, fits_on
from solitaire._engine.klondike.moves import DRAW, moved_card, target_column, to_home
from solitaire._engine.klondike.play import after, fits_column
from solitaire._engine.klondike.position import Position, stock_is_seen
from solitaire._engine.klondike.talon import surfacing
from solitaire._engine.position import column_of
from solitaire._text import tr, trn
from solitaire._text.cards import label
from solitaire._text.joining import sentences

_SPACE = ""


def why_better(
    position: Position, better: Stretch[Position], played: Stretch[Position]
) -> tuple[str, str] | None:
    """The kind of the reason, and its words; None if no simple one is true."""
    if not better.moves:
        return None
    if not played.moves:
        return "stopped_early", _stopped_early(position, better)
    choice = _Choice(position, better, played)
    for kind, words_for in _REASONS:
        words = words_for(choice)
        if words:
            return kind, words
    return None


class _Choice:
    """The facts that the reasons share. None depends on a card that either line turns up."""

    def __init__(
        self, position: Position, better: Stretch[Position], played: Stretch[Position]
    ) -> None:
        self.position, self.better, self.played = position, better, played
        self.move = played.moves[0]
        self.card = None if self.move == DRAW else moved_card(self.move)
        self.column = None if self.move == DRAW else target_column(self.move)
        self.base = None if self.column is None else _top_of(position, self.column)
        self.takes_waste = self.card in position.waste
        self.landings = _landings(position, better)  # What each card is put on, in the better line.
        self.better_cards = _cards_moved(better)

    def has_other_place(self, card: Card) -> bool:
        """Whether a column takes the card after the played move, apart from one just uncovered."""
        runs = list(after(self.position, self.move).face_up)
        source = column_of(self.position, self.card) if self.card else None
        if source is not None and hidden_under(self.position, self.move):
            del runs[source]
        return any(fits_column(run, card) for run in runs)


def _stopped_early(position: Position, better: Stretch[Position]) -> str:
    gained = better.end.cards_home - position.cards_home
    if better.end.won:
        return tr("You stopped, but every card could still go home.")
    if gained > 0:
        return trn(
            "You stopped, but {count} more card could go home.",
            "You stopped, but {count} more cards could go home.",
            gained,
        )
    if better.reveal and better.reveal != DRAW:
        card = label(moved_card(better.reveal))
        return tr("You stopped, but the {card} could still come off a hidden card.", card=card)
    return trn(
        "You stopped with {count} card of the stock unseen.",
        "You stopped with {count} cards of the stock unseen.",
        len(position.stock),
    )


def _smaller_pile(choice: _Choice) -> str | None:
    best = choice.better.moves[0]
    theirs, yours = hidden_under(choice.position, best), hidden_under(choice.position, choice.move)
    if not 0 < yours < theirs:
        return None
    # Translators: {fewer} is a number of cards, and "yours" is your move.
    return trn(
        "The {card} uncovers the pile with {count} hidden card; yours uncovers one with {fewer}.",
        "The {card} uncovers the pile with {count} hidden cards; yours uncovers one with {fewer}.",
        theirs,
        card=label(moved_card(best)),
        fewer=yours,
    )


def _passed_card(choice: _Choice) -> str | None:
    position, moves = choice.position, choice.better.moves
    before_a_tap = moves[: moves.index(DRAW)] if DRAW in moves else moves
    takes = [move for move in before_a_tap if moved_card(move) in position.waste[-1:]]
    if choice.move != DRAW or not takes:
        return None
    card = moved_card(takes[0])
    base = None if takes[0] == to_home(card) else choice.landings[card]
    if takes[0] != moves[0]:
        # Translators: The player drew again instead of playing {card}. {first} is a card.
        passed = tr(
            "You passed the {card}, which could be played after moving the {first}.",
            card=label(card),
            first=label(moved_card(moves[0])),
        )
    elif base is None:
        passed = tr("You passed the {card}, which could go home.", card=label(card))
    elif base == _SPACE:
        passed = tr("You passed the {card}, which could fill a space.", card=label(card))
    else:
        passed = tr(
            "You passed the {card}, which could go on the {base}.",
            card=label(card),
            base=label(base),
        )
    if position.turnovers_left == 0:
        return sentences(passed, tr("There is no other pass."))
    if card not in surfacing(position, True):
        return sentences(passed, tr("As the stock lies, it does not come up on the next pass."))
    return passed


def _took_wanted_place(choice: _Choice) -> str | None:
    for card in choice.better_cards:
        rivals = card != choice.card and choice.base is not None
        if rivals and choice.landings.get(card) == choice.base and not choice.has_other_place(card):
            return _takes_place_of(choice, card)
    return None


def _took_open_place(choice: _Choice) -> str | None:
    if not choice.card or choice.base is None or choice.card in choice.better_cards:
        return None
    run = choice.position.face_up[choice.column or 0]
    rivals = [card for card in _waiting(choice.position) if fits_column(run, card)]
    rivals = [card for card in rivals if card != choice.card and not choice.has_other_place(card)]
    if choice.base in choice.landings.values() or not rivals:
        return None
    return _takes_place_of(choice, rivals[0])


def _takes_place_of(choice: _Choice, card: Card) -> str:
    names = {"yours": label(moved_card(choice.move)), "card": label(card)}
    hidden = hidden_under(choice.position, to_home(card))
    if hidden:
        # Translators: Here and below, {yours} is the card that the player moved.
        return trn(
            "Your {yours} takes the only place for the {card}, which lies on {count} hidden card.",
            "Your {yours} takes the only place for the {card}, which lies on {count} hidden cards.",
            hidden,
            **names,
        )
    if under := _wanted_card_under(choice, card):
        return tr(
            "Your {yours} takes the only place for the {card}, which lies on the {under}.",
            under=label(under),
            **names,
        )
    if card in _seen_talon(choice.position):
        return tr("Your {yours} takes the only place for the {card} from the stock.", **names)
    if card in _unseen(choice.position):
        return tr(
            "Your {yours} takes the only place for the {card}, which has yet to turn up.", **names
        )
    if column_of(choice.position, card) is None:
        return tr(
            "Your {yours} takes the only place for the {card} to come down from its foundation.",
            **names,
        )
    return tr(
        "Your {yours} takes the only place for the {card}, which could empty a column.", **names
    )


def _wanted_card_under(choice: _Choice, card: Card) -> Card | None:
    """In a run, any card under it; in the stock, one that has a use."""
    for run in choice.position.face_up:
        if card in run[1:]:
            return run[run.index(card) - 1]
    talon = tuple(other for other in _seen_talon(choice.position) if other != choice.card)
    under = talon[talon.index(card) - 1] if card in talon[1:] else None
    is_wanted = under in choice.better_cards or (
        under and fits_home(choice.position.foundations, under)
    )
    return under if is_wanted else None


def _covered_card(choice: _Choice) -> str | None:
    base, better = choice.base, choice.better
    if not base or to_home(base) in choice.played.moves:
        return None
    last_moves = {moved_card(move): move for move in better.moves}  # A card may come down again.
    homed = [card for card, move in last_moves.items() if move == to_home(card)]
    leads_to_it = any(SUIT[card] == SUIT[base] and RANK[card] + 1 == RANK[base] for card in homed)
    if base not in homed and (not leads_to_it or base in choice.landings.values()):
        return None
    names = {"yours": label(moved_card(choice.move)), "card": label(base)}
    if fits_home(choice.position.foundations, base):
        return tr("Your {yours} covers the {card}, which could go home.", **names)
    return tr("Your {yours} covers the {card}, whose turn to go home comes soon.", **names)


def _home_though_wanted(choice: _Choice) -> str | None:
    landings = choice.landings
    return _sent_home(choice, [c for c in choice.better_cards if landings.get(c) == choice.card])


def _home_though_useful(choice: _Choice) -> str | None:
    if not choice.card or choice.move in choice.better.moves:
        return None
    waiting = _waiting(choice.position)
    return _sent_home(choice, [card for card in waiting if fits_on(card, choice.card)])


def _sent_home(choice: _Choice, needy: list[Card]) -> str | None:
    if not choice.card or choice.column is not None:
        return None
    needy = [card for card in needy if not choice.has_other_place(card)]
    if not needy:
        return None
    return tr(
        "You sent the {yours} home, but in a column it takes the {card}, which has no other place.",
        yours=label(choice.card),
        card=label(needy[0]),
    )


def _regrouped_stock(choice: _Choice) -> str | None:
    position = choice.position
    if not choice.takes_waste or position.draw == 1 or position.turnovers_left == 0:
        return None
    taken = after(position, choice.move)
    in_reach = surfacing(taken, False) + surfacing(taken, True) + _cards_moved(choice.played)
    for card in choice.better_cards:
        if stock_is_seen(position) and card in position.stock and card not in in_reach:
            return tr(
                "The better line reaches the {card}. Taking the {yours} now regroups the stock, "
                "and as it then lies, the {card} does not come up.",
                yours=label(moved_card(choice.move)),
                card=label(card),
            )
    return None


def _missed_uncover(choice: _Choice) -> str | None:
    best = choice.better.moves[0]
    hidden = hidden_under(choice.position, best)
    if not hidden or hidden_under(choice.position, choice.move):
        return None
    return trn(
        "The {card} uncovers a pile with {count} hidden card; your move uncovers none.",
        "The {card} uncovers a pile with {count} hidden cards; your move uncovers none.",
        hidden,
        card=label(moved_card(best)),
    )


def _missed_home(choice: _Choice) -> str | None:
    best = choice.better.moves[0]
    if best == DRAW or target_column(best) is not None or best in choice.played.moves:
        return None
    return tr("The {card} could go home; your move leaves it out.", card=label(moved_card(best)))


def _taken_too_soon(choice: _Choice) -> str | None:
    position, card = choice.position, choice.card
    if not card or not choice.takes_waste or choice.better.moves[0] != DRAW:
        return None
    if card not in surfacing(position, True):
        return None
    if position.draw > 1 and position.stock:
        return tr(
            "The {card} can wait, as it comes up again on the next pass. "
            "Taking it now regroups the cards after it.",
            card=label(card),
        )
    if choice.base:
        return tr(
            "The {card} can wait, as it comes up again on the next pass. "
            "Playing it now covers the {base}.",
            card=label(card),
            base=label(choice.base),
        )
    return None


def _needless_build(choice: _Choice) -> str | None:
    base, reveal = choice.base, choice.played.reveal
    if not base or choice.card in choice.better_cards or base in choice.landings.values():
        return None
    if reveal == choice.move or reveal not in (None, DRAW, choice.better.reveal):
        return None
    return tr(
        "Your {yours} covers the {card} and uncovers nothing; the better move keeps it free.",
        yours=label(moved_card(choice.move)),
        card=label(base),
    )


def _worse_ending(choice: _Choice) -> str | None:
    better, played = choice.better, choice.played
    if better.end.won:
        return tr("The better move leads to a sure win; after yours the coach finds none.")
    if better.reveal or played.reveal or better.end.cards_home <= played.end.cards_home:
        return None
    # Translators: {fewer} is a number of cards.
    return trn(
        "The better line ends with {count} card home; after your move the coach finds {fewer}.",
        "The better line ends with {count} cards home; after your move the coach finds {fewer}.",
        better.end.cards_home,
        fewer=played.end.cards_home,
    )


def _dead_end(choice: _Choice) -> str | None:
    reveal = choice.better.reveal
    if not reveal or reveal == DRAW or choice.played.reveal:
        return None
    return tr(
        "The better line goes on to lift the {card} off a hidden card; "
        "after your move the coach turns up no more.",
        card=label(moved_card(reveal)),
    )


_REASONS: tuple[tuple[str, Callable[[_Choice], str | None]], ...] = (
    ("smaller_pile", _smaller_pile),
    ("passed_card", _passed_card),
    ("took_place", _took_wanted_place),
    ("covered_card", _covered_card),
    ("home_too_soon", _home_though_wanted),
    ("regrouped_stock", _regrouped_stock),
    ("worse_ending", _worse_ending),
    ("worse_ending", _dead_end),
    ("missed_uncover", _missed_uncover),
    ("took_place", _took_open_place),
    ("home_too_soon", _home_though_useful),
    ("missed_home", _missed_home),
    ("taken_too_soon", _taken_too_soon),
    ("needless_build", _needless_build),
)


def _top_of(position: Position, column: int) -> Card:
    run = position.face_up[column]
    return run[-1] if run else _SPACE


def _cards_moved(line: Stretch[Position]) -> list[Card]:
    return [moved_card(move) for move in line.moves if move != DRAW]


def _landings(position: Position, line: Stretch[Position]) -> dict[Card, Card]:
    """What each card that the line puts in a column first lands on."""
    landings: dict[Card, Card] = {}
    for move in line.moves:
        column = None if move == DRAW else target_column(move)
        if column is not None:
            landings.setdefault(moved_card(move), _top_of(position, column))
        position = after(position, move)
    return landings


def _seen_talon(position: Position) -> tuple[Card, ...]:
    return position.waste + (position.stock if stock_is_seen(position) else ())


def _unseen(position: Position) -> list[Card]:
    seen = _seen_talon(position) + tuple(card for run in position.face_up for card in run)
    away = [card for card in ALL_CARDS if RANK[card] > position.foundations[SUIT[card]]]
    return [card for card in away if card not in seen]


def _waiting(position: Position) -> list[Card]:
    """The cards that may yet want a place: those on hidden cards, the unseen, and the stock's."""
    blockers = [run[0] for hidden, run in zip(position.face_down, position.face_up) if hidden]
    comes_again = position.turnovers_left != 0
    talon = [card for card in _seen_talon(position) if comes_again or card in position.stock]
    cards = blockers + _unseen(position) + talon
    return [card for card in cards if not fits_home(position.foundations, card)]
