"""The coach's findings in words. A value is credits, or else a chance to win from 0 to 1."""

from solitaire._coach.findings import Decision
from solitaire._engine.cards import Card
from solitaire._engine.families import family_of
from solitaire._engine.family import Move
from solitaire._engine.rules import Rules
from solitaire._text import deferred, tr
from solitaire._text.cards import label
from solitaire._text.joining import sentences
from solitaire._text.numbers import percent, signed

OF_CARDS = ("lucky", "unlucky")  # The verdicts that are on a card, and not on a move.
CARDS = ("cruel", "unkind", "average", "kind", "very_kind")

_CARDS_NAMES = (
    # Translators: These five say how the cards treated the player, the worst first. Each stands
    # under the heading "The cards". 12 letters.
    deferred("Cruel"),
    deferred("Unkind"),
    deferred("Average"),
    deferred("Kind"),
    deferred("Very kind"),
)
_ACCURACY_NAMES = (
    # Translators: These five grade the play, the best first. Each stands beside a figure, under the
    # heading "Your accuracy". 10 letters.
    (95, deferred("Excellent")),
    (85, deferred("Good")),
    (70, deferred("Decent")),
    (50, deferred("Shaky")),
    (0, deferred("Poor")),
)
_VERDICT_NAMES = {
    # Translators: The three grades of a bad move, as in chess, the mildest first. Each is a label.
    "inaccuracy": deferred("Inaccuracy"),
    "mistake": deferred("Mistake"),
    "blunder": deferred("Blunder"),
    # Translators: This and the next two are labels too; the luck is a stroke of it. 16 letters.
    "great": deferred("Great move"),
    "lucky": deferred("Good luck"),
    "unlucky": deferred("Bad luck"),
}


def grade_of(points: int) -> str:
    return "blunder" if points >= 15 else "mistake" if points >= 5 else "inaccuracy"


def verdict_name(verdict: str) -> str:
    return tr(_VERDICT_NAMES[verdict])


def cards_name(cards: str) -> str:
    return tr(_CARDS_NAMES[CARDS.index(cards)])


def accuracy_name(accuracy: int) -> str:
    return tr(next(name for least, name in _ACCURACY_NAMES if accuracy >= least))


def value_text(rules: Rules, value: float) -> str:
    """Such as "+12" or "43%"."""
    if rules.goal == "cards":
        return signed(round(value))
    return percent(round(100 * value))


def outlook_name(rules: Rules) -> str:
    # Translators: This and the next are the title of a graph. 24 letters.
    return tr("Likely score") if rules.goal == "cards" else tr("Chance to win")


def fall_text(rules: Rules, verdict: str, before: float, after: float) -> str:
    # Translators: Such as "Blunder: from +41 to +4." or "Bad luck: from 80% to 35%."
    return tr(
        "{verdict}: from {before} to {after}.",
        verdict=verdict_name(verdict),
        before=value_text(rules, before),
        after=value_text(rules, after),
    )


def choice_text(rules: Rules, played: Move | None) -> str:
    if not played:
        return tr("You stopped here.")
    return tr("You chose: {move}.", move=family_of(rules).describe(played))


def better_text(rules: Rules, better: Move | None) -> str:
    if not better:
        return tr("Better: stop.")
    return tr("Better: {move}.", move=family_of(rules).describe(better))


def decision_text(rules: Rules, decision: Decision) -> str:
    chosen = choice_text(rules, decision.played) if decision.played else ""
    return sentences(chosen, better_text(rules, decision.better), decision.reason)


def praise(rules: Rules, obvious: Move, value: float) -> str:
    # Translators: {move} is the move that most people would make. {value} is such as "+4" or "35%".
    return tr(
        "You saw past the obvious move ({move}), which leaves only {value}.",
        move=family_of(rules).describe(obvious),
        value=value_text(rules, value),
    )


def card_text(card: Card | None, is_lucky: bool) -> str:
    if card and is_lucky:
        return tr("The {card} turned up, just when it was needed.", card=label(card))
    if card:
        return tr("The {card} turned up, when you needed another card.", card=label(card))
    return tr("The new cards fell well.") if is_lucky else tr("The new cards fell badly.")


def harmless() -> str:
    # Translators: "It" is a poor move.
    return tr("As the cards lay, it made no difference.")


def keeps_the_win() -> str:
    return tr("That move keeps the win.")
