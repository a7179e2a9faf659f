"""The player's game and a friend's, side by side."""

from typing import Any

from solitaire._engine.game import Game, mode_of
from solitaire._engine.rules import merit, score_text
from solitaire._page.play.open_review import OpenReview, Subject
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr
from solitaire._text.numbers import number


def rivals(subject: Subject, review: OpenReview) -> Node | None:
    rival = subject.rival
    if not rival:
        return None
    own, theirs, rules = subject.game, rival.game, subject.game.rules
    name = rival.name or tr("Your friend")
    rows = [_row(tr("Score"), [score_text(rules, game.score) for game in (own, theirs)])]
    if rules.cards_first:
        rows.insert(0, _row(tr("Cards home"), [number(game.cards_home) for game in (own, theirs)]))
    stories = review.story, review.answers.get("rival") or {}
    rows.append(_row(tr("Accuracy"), [_accuracy(story) for story in stories]))
    rows.append(_row(tr("Moves"), [number(len(game.moves)) for game in (own, theirs)]))
    helped = (subject.aided or subject.practice, rival.aided)
    rows.append(_row(tr("Undo or Hint"), [tr("Yes") if used else tr("No") for used in helped]))
    names = [tag("th", tag("bdi", text), scope="col") for text in (tr("You"), name)]
    table = tag("table", tag("thead", tag("tr", tag("td"), *names)), tag("tbody", *rows))
    return tag(
        "div.rivals", tag("h3", _outcome(own, theirs, rival.name)), table, *_parting(own, theirs)
    )


def _accuracy(story: dict[str, Any]) -> str:
    if "accuracy" not in story:
        return "…"
    return "–" if story["accuracy"] is None else number(story["accuracy"])


def _outcome(own: Game, theirs: Game, name: str) -> str:
    ours, others = (merit(game.rules, game.cards_home, game.score) for game in (own, theirs))
    if ours == others:
        # Translators: A tie.
        return tr("A dead heat")
    if ours > others:
        return tr("You come out ahead")
    return tr("{name} comes out ahead", name=name) if name else tr("Your friend comes out ahead")


def _row(title: str, cells: list[str]) -> Node:
    return tag("tr", tag("th", title, scope="row"), *[tag("td", cell) for cell in cells])


def _parting(own: Game, theirs: Game) -> list[Node]:
    ours, others, describe = own.moves, theirs.moves, mode_of(own).family.describe
    if ours == others:
        return [tag("p.quiet", tr("You both made the very same moves."))]
    shared = 0
    while ours[shared : shared + 1] == others[shared : shared + 1]:
        shared += 1
    yours, other = (
        # Translators: In place of a move: no more were made.
        describe(moves[shared]) if moves[shared:] else tr("stop")
        for moves in (ours, others)
    )
    # Translators: The two games first differ here. {yours} and {theirs} are moves.
    parted = tr(
        "You parted at move {number}. Yours: {yours}. Theirs: {theirs}.",
        number=shared + 1,
        yours=yours,
        theirs=other,
    )
    games = (
        # Translators: Your game. "Theirs" is the friend's.
        button(tr("See yours"), f"show-game:own:{shared}"),
        button(tr("See theirs"), f"show-game:rival:{shared}"),
    )
    return [tag("p.quiet", parted), tag("p.row", *games)]
