"""The top of a review: one sentence, and the three games that can be stepped through."""

from typing import Any

from solitaire._engine.game import Game
from solitaire._engine.rules import Rules, credits_for, score_in_words
from solitaire._page.view.markup import Node, aria, tag
from solitaire._text import tr, trn
from solitaire._text.numbers import signed


def opening(skill: Any, is_waiting: bool) -> Node | None:
    if skill:
        return tag("p.opening", skill["sentence"])
    return tag("p.opening.working", tr("Was it you, or the cards?")) if is_waiting else None


def results(game: Game, answers: dict[str, Any], on_the_table: str | None) -> Node:
    par, found, home = answers.get("par"), answers.get("review"), game.cards_home
    best, meaning = _best_and_meaning(game.rules)
    ranges = (
        ("own", tr("You"), (home, home)),
        # Translators: This, "You" and "Best possible" head three narrow tiles. Words of 10 letters.
        ("par", tr("Par"), par and (par["cards"], par["cards"])),
        ("best", best, found and (found["best"], found["at_most"])),
    )
    scores = {"own": game.score, "par": par and par["score"]} if game.rules.cards_first else {}
    tiles = []
    for whose, name, cards in ranges:
        has_failed = not cards and ("review" if whose == "best" else whose) in answers
        if not has_failed:
            tiles.append(_tile(game, whose, name, cards, scores.get(whose), whose == on_the_table))
    return tag(
        "div", tag("div.results", *tiles), tag("p.quiet.meaning", meaning) if tiles[1:] else None
    )


def _best_and_meaning(rules: Rules) -> tuple[str, str]:
    """Where moves cost points, the solver's win need not be the best one."""
    if rules.cards_first:
        # Translators: The program that sees every card. A narrow tile: words of 10 letters.
        return tr("Solver"), tr(
            "Par is what Hint makes without peeking. The solver knows every card. "
            "Tap one to step through it."
        )
    return tr("Best possible"), tr(
        "Par is what Hint makes without peeking. The best possible knows every card. "
        "Tap one to step through it."
    )


def worth(rules: Rules, cards: int, pack: int) -> str:
    if rules.goal == "cards":
        return signed(credits_for(rules, cards))
    # Translators: A result on a narrow tile, as are "No win" and "Unknown". 9 letters.
    return tr("Win") if cards == pack else tr("No win")


def _tile(
    game: Game,
    whose: str,
    name: str,
    cards: tuple[int, int] | None,
    score: int | None,
    is_shown: bool,
) -> Node:
    figure, detail = _figures(game, *cards) if cards else ("…", "")
    if cards and score is not None and cards[0] == len(game.deck):
        detail = score_in_words(game.rules, score)
    return tag(
        "button" if cards else "button.working",
        tag("span", name),
        tag("b", figure),
        tag("small", detail),
        type="button",
        data_do="show-game:" + whose,
        aria_current=aria(is_shown),
    )


def _figures(game: Game, least: int, most: int) -> tuple[str, str]:
    low, high = (worth(game.rules, cards, len(game.deck)) for cards in (least, most))
    if least == most:
        return low, trn("{count} card", "{count} cards", least)
    cards = trn("{least} to {count} card", "{least} to {count} cards", most, least=least)
    if low == high:
        return low, cards
    is_a_score = game.rules.goal == "cards"
    # Translators: A range of scores. "{least}…{most}" will do.
    return tr("{least} to {most}", least=low, most=high) if is_a_score else tr("Unknown"), cards
