"""What is folded away under More: the lesson, whole games to step through, and the way back."""

from solitaire._engine.families import family_of
from solitaire._engine.game import Game
from solitaire._engine.rules import Rules, credits_for, score_in_words
from solitaire._page.play.open_review import Subject
from solitaire._page.play.state import State
from solitaire._page.view.dialogs.review.story import lesson
from solitaire._page.view.markup import Node, aria, button, tag
from solitaire._text import tr, trn
from solitaire._text.numbers import signed


def details(state: State, subject: Subject) -> list[Node | None]:
    review, game = state.review, subject.game
    found, is_searching = (
        review.answers.get("hindsight"),
        state.requests.is_open("longer-hindsight"),
    )
    has_way_back = found and found["best"] == len(game.deck) and not game.won
    way_back = button(tr("Go back to a winnable move"), "go-back") if has_way_back else None
    return [
        tag(
            "div.hindsight",
            tag("h3", tr("In hindsight")),
            tag("div.results", *_tiles(state, game)),
            tag("p.quiet.working", tr("This is a hard deal. The search goes on…"))
            if is_searching
            else tag("p.quiet", _best_and_meaning(game.rules)[1]),
        ),
        tag("p.row", way_back) if way_back else None,
        lesson(game, review.lesson) if review.lesson else None,
        tag(
            "p.quiet",
            tr(
                "Accuracy is how much of your chances your moves kept, judged only by the cards "
                "that you had seen. Following Hint scores 100."
            ),
        )
        if family_of(game.rules).hides_cards
        else None,
    ]


def _tiles(state: State, game: Game) -> list[Node]:
    review, home = state.review, game.cards_home
    par, found = review.story.get("par"), review.answers.get("hindsight")
    has_best = family_of(game.rules).hides_cards  # Or else par is the solver's game.
    ranges = (
        ("own", tr("You"), (home, home), ""),
        # Translators: This, "You" and "Best possible" head three narrow tiles. Words of 10 letters.
        ("par", tr("Par"), par and (par["cards"], par["cards"]), "story"),
        (
            "best",
            _best_and_meaning(game.rules)[0],
            found and (found["best"], found["at_most"]),
            "hindsight",
        ),
    )
    scores = {"own": game.score, "par": par and par["score"]} if game.rules.cards_first else {}
    shown = review.line and review.step is None and review.line.whose
    return [
        _tile(game, whose, name, cards, scores.get(whose), whose == shown)
        for whose, name, cards, request in ranges
        if (cards or state.requests.is_open(request)) and (has_best or whose != "best")
    ]


def _best_and_meaning(rules: Rules) -> tuple[str, str]:
    """Where moves cost points, the solver's win need not be the best one."""
    if not family_of(rules).hides_cards:
        return tr("Solver"), tr("Par is the game that Hint plays. Tap one to step through it.")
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


def _worth(rules: Rules, cards: int, pack: int) -> str:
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
    low, high = (_worth(game.rules, cards, len(game.deck)) for cards in (least, most))
    if least == most:
        return low, trn("{count} card", "{count} cards", least)
    cards = trn("{least} to {count} card", "{least} to {count} cards", most, least=least)
    if low == high:
        return low, cards
    is_a_score = game.rules.goal == "cards"
    # Translators: A range of scores. "{least}…{most}" will do.
    return tr("{least} to {most}", least=low, most=high) if is_a_score else tr("Unknown"), cards
