"""Reads a review as a suspicious player would, and lists whatever in it cannot be true."""

import re
from collections.abc import Iterator

from solitaire import Game, Review

_FIGURE = re.compile(r"(?<!\w)([+−]\d+)|(\d+)%")


def clashes(game: Game, review: Review, par_cards: int) -> list[str]:
    return [*_figures(game, review), *_verdicts(game, review), *_sentence(game, review, par_cards)]


def _result(game: Game, cards_home: int) -> int:
    return 5 * cards_home - 52 if game.rules.unit == "credits" else cards_home == len(game.deck)


def _figures(game: Game, review: Review) -> Iterator[str]:
    low, high = _result(game, 0), _result(game, len(game.deck))
    values = [value for _, value in review.outlook]
    values += [value for one in review.moments for value in (one.before, one.after)]
    texts = [review.summary] + [one.text for one in review.moments]
    for score, percent in _FIGURE.findall(" ".join(texts)):
        values.append(int(score.replace("−", "-")) if score else int(percent) / 100)
    if not all(low <= value <= high for value in values):
        yield "a figure that the game could not score"
    if any(not 0 < one.cost <= high - low for one in review.decisions):
        yield "a cost that the game has no room for"
    if [at for at, _ in review.outlook] != list(range(len(game.moves) + 1)):
        yield "the outlook skips a move"
    if review.outlook[-1][1] != _result(game, game.cards_home):
        yield "the outlook does not end at the result"
    if review.accuracy is not None and (review.accuracy == 100) == bool(review.decisions):
        yield "the accuracy does not follow from the decisions"


def _verdicts(game: Game, review: Review) -> Iterator[str]:
    decisions, outlook = {one.at: one for one in review.decisions}, dict(review.outlook)
    numbers = [one.at for one in review.moments]
    if numbers != sorted(set(numbers)) or numbers[5:] or len(decisions) < len(review.decisions):
        yield "a move is listed twice, or there are too many"
    if any(slip.mistake != (slip.at in decisions) for slip in review.slips):
        yield "hindsight calls a mistake what the grades do not"
    for moment in review.moments:
        decision = decisions.get(moment.at)
        if moment.verdict in ("great", "lucky", "unlucky"):
            if decision:
                yield f"move {moment.at} has two verdicts"
        elif not decision or decision.grade != moment.verdict:
            yield f"move {moment.at} has two verdicts"
        elif abs(moment.before - moment.after - decision.cost) > 1e-9:
            yield f"move {moment.at} has two costs"
        if moment.at <= len(game.moves) and outlook[moment.at - 1] != moment.before:
            yield f"move {moment.at} is not on the graph"
    replay = Game.from_record(game.record() | {"moves": ""})
    for at, move in enumerate(game.moves, 1):
        hidden = replay.position.face_down
        replay.play(move)
        if outlook[at] > outlook[at - 1] and move != "draw" and replay.position.face_down == hidden:
            yield f"move {at} raises the outlook and shows no card"


def _sentence(game: Game, review: Review, par_cards: int) -> Iterator[str]:
    """Each claim is known by its words, so that a new sentence has to be added here."""
    lead = _result(game, game.cards_home) - _result(game, par_cards)
    par_won = par_cards == len(game.deck)
    is_best = _result(game, review.at_most) == _result(game, game.cards_home)
    grades = [one.grade for one in review.decisions]
    moves = sum(one.played is not None for one in review.decisions)
    claims = {
        "^Well played": (review.accuracy or 0) >= 85 and "blunder" not in grades,
        "You won|this win": game.won,
        "spared you": lead > 0,
        "end better|does better": lead < 0,
        "no better": game.cards_home == par_cards,
        "loses this deal too": not game.won and not par_won,
        "did not come out": lead >= 0 and not game.won,
        "against you": lead >= 0 and not game.won and review.cards in ("cruel", "unkind"),
        "most deals end worse": lead >= 0 and review.cards in ("kind", "very_kind"),
        "nobody could|no difference": is_best and lead >= 0 and not game.won,
        "^Kind cards": review.cards in ("kind", "very_kind") and lead < 0,
        "stopped early": moves < len(grades) and not game.won,
        r"\d+ poor": f"{moves} poor move" in review.summary,
        r"^Move \d+ lost": [f"Move {one.at} lost the game." for one in review.decisions]
        == [review.summary],
        "could still go home": review.reached + review.left == len(game.deck) and not game.won,
        "^Nobody can win": review.at_most < len(game.deck),
        "no real choice": review.accuracy is None and lead >= 0,
    }
    made = [claim for claim in claims if re.search(claim, review.summary)]
    if not made or not all(claims[claim] for claim in made):
        yield f"untrue: {review.summary}"
    if review.cards in ("cruel", "unkind") and (game.won or par_won):
        yield "the cards are blamed for a deal that was won"
    if game.won and "blunder" in grades and "luck" not in review.summary:
        yield "a win after a blunder is not put down to luck"
