"""The review's first screen: how well the deal was played, how kind its cards were, and why."""

from solitaire._coach.wording import CARDS, accuracy_name, cards_name
from solitaire._engine.game import Game, mode_of
from solitaire._engine.levels import GRADES
from solitaire._page.families import page_for
from solitaire._page.play.open_review import Subject
from solitaire._page.play.state import State
from solitaire._page.saved.ratings import Lesson
from solitaire._page.view.dialogs.review.graph import graph
from solitaire._page.view.levels import level_name
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr, trn
from solitaire._text.joining import sentences
from solitaire._text.numbers import number

_TONES = ((85, "high"), (70, "middling"), (0, "low"))


def story(state: State, subject: Subject) -> Node:
    review, told = state.review, state.review.story
    has_lesson = review.lesson and (review.has_walked or not review.moments)
    return tag(
        "div.story.taught" if has_lesson else "div.story",
        tag(
            "dl.verdicts",
            _accuracy(told.get("accuracy"), "moments" in told),
            _level(told["level"]) if told.get("level") else _cards(told.get("cards")),
        ),
        tag("p.opening", told["summary"])
        if "summary" in told
        else tag("p.opening.working", tr("Was it you, or the cards?")),
        graph(subject.game, told, review.step),
        lesson(subject.game, review.lesson) if review.lesson and has_lesson else None,
    )


def lesson(game: Game, found: Lesson) -> Node:
    name, advice = page_for(mode_of(game)).aids.mistake(found.kind)
    if found.deals > 1:
        # Translators: "This" is a kind of mistake. {deals} is a number, no greater than {count}.
        how_often = trn(
            "This cost you in {deals} of your last {count} deal.",
            "This cost you in {deals} of your last {count} deals.",
            found.last,
            deals=found.deals,
        )
    else:
        how_often = trn(
            "This cost you {count} time in this deal.",
            "This cost you {count} times in this deal.",
            found.times,
        )
    # Translators: A small button, which sets a puzzle. 12 letters.
    practise = button(tr("Practise"), "practise")
    return tag("div.lesson", tag("b", name), practise, tag("p", sentences(how_often, advice)))


def _accuracy(accuracy: int | None, is_known: bool) -> Node:
    # Translators: This and "The cards" head the two halves of the review. 16 letters.
    title = tag("dt", tr("Your accuracy"))
    if accuracy is None:
        return tag("div", title, tag("dd", "–" if is_known else "…"), _meter(_bar(0)))
    tone = next(name for least, name in _TONES if accuracy >= least)
    figure = tag("dd", tag("b", number(accuracy)), " ", accuracy_name(accuracy))
    return tag("div." + tone, title, figure, _meter(_bar(accuracy)))


def _cards(cards: str | None) -> Node:
    steps = CARDS.index(cards) + 1 if cards else 0
    bars = [_bar(100 * (step < steps)) for step in range(len(CARDS))]
    name = tag("dd", cards_name(cards) if cards else "…")
    return tag("div.luck", tag("dt", tr("The cards")), name, _meter(*bars))


def _level(level: str) -> Node:
    bars = [_bar(100 * (step <= GRADES.index(level))) for step in range(len(GRADES))]
    return tag("div.luck", tag("dt", tr("Level")), tag("dd", level_name(level)), _meter(*bars))


def _meter(*bars: Node) -> Node:
    return tag("dd.meter", *bars, aria_hidden="true")


def _bar(percent: int) -> Node:
    return tag("svg", tag("rect", width=f"{percent}%", height="100%"))
