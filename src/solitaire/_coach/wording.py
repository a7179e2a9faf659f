"""Grades, costs and expected results in words: credits, or else chances to win."""

from solitaire._engine.rules import Rules, amount_in_words
from solitaire._text import deferred, tr, trn
from solitaire._text.numbers import percent, signed

_GRADE_NAMES = {
    # Translators: The three grades of a bad move, as in chess, the mildest first. Each is a label.
    "inaccuracy": deferred("Inaccuracy"),
    "mistake": deferred("Mistake"),
    "blunder": deferred("Blunder"),
}


def grade_name(grade: str) -> str:
    return tr(_GRADE_NAMES[grade])


def cost_text(rules: Rules, cost: float) -> str:
    """Such as "7 credits" or "12%". It is rounded down, so it never seems to be a higher grade."""
    if rules.goal == "cards":
        return amount_in_words(rules, int(cost))
    return percent(_percent_down(cost))


def value_text(rules: Rules, value: float) -> str:
    """An expected result, such as "+12" or "43%"."""
    if rules.goal == "cards":
        return signed(round(value))
    return percent(round(100 * value))


def verdict_on_cost(rules: Rules, grade: str, cost: float) -> str:
    if rules.goal == "cards":
        # Translators: {grade} is Inaccuracy, Mistake or Blunder.
        return trn(
            "{grade}: that move costs {count} credit on average.",
            "{grade}: that move costs {count} credits on average.",
            int(cost),
            grade=grade_name(grade),
        )
    return tr(
        "{grade}: that move takes {percent} off the chance to win.",
        grade=grade_name(grade),
        percent=percent(_percent_down(cost)),
    )


def odds(rules: Rules, better: float, cost: float) -> str:
    """The reason where no simple one is true. The two figures differ by the cost as shown."""
    if rules.goal == "cards":
        # Translators: Both values are such as "+12". {better} picks the form.
        return trn(
            "Over the ways the cards may lie, the better choice averages {better} credit "
            "and yours {played}.",
            "Over the ways the cards may lie, the better choice averages {better} credits "
            "and yours {played}.",
            round(better),
            better=value_text(rules, better),
            played=signed(round(better) - int(cost)),
        )
    # Translators: Both values are such as "43%".
    return tr(
        "Over the ways the cards may lie, the better choice wins {better} of the time "
        "and yours {played}.",
        better=value_text(rules, better),
        played=percent(max(0, round(100 * better) - _percent_down(cost))),
    )


def _percent_down(chance: float) -> int:
    return round(10_000 * chance) // 100
