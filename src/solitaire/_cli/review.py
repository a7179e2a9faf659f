import textwrap
from dataclasses import asdict

from solitaire import _library
from solitaire._cli.options import DEFAULT_GAME, Draw, GameName, Input, Json, Suits
from solitaire._cli.output import print_cards, print_json
from solitaire._coach.findings import Decision, Review
from solitaire._coach.wording import cost_text, grade_name
from solitaire._engine.families import family_of
from solitaire._engine.game import Game, mode_of
from solitaire._engine.rules import Rules, credits_for
from solitaire._inputs import read_games
from solitaire._text.numbers import signed


def review(
    source: Input,
    game: GameName = DEFAULT_GAME,
    draw: Draw = None,
    suits: Suits = None,
    as_json: Json = False,
) -> None:
    """Tell a game's skill from its luck, grade its decisions, and find its best result."""
    for played in read_games(source, game, draw, suits):
        found = _library.review(played)
        if as_json:
            print_json(_as_json(played, found))
        else:
            print_cards("\n".join(_for_people(played, found)) + "\n")


def _as_json(game: Game, found: Review) -> dict[str, object]:
    slip_keys = ("at", "played", "better", "cards_lost", "mistake")
    shared: dict[str, object] = {
        "best": found.best,
        "at_most": found.at_most,
        "reached": found.reached,
        "slips": [{key: getattr(slip, key) for key in slip_keys} for slip in found.slips],
        "left": found.left,
        "complete": found.complete,
        "summary": found.summary,
    }
    if not found.finds_slips:
        lines = {"line": " ".join(found.line), "last_win_line": " ".join(found.last_win_line)}
        return shared | {"last_win": found.last_win} | lines
    return shared | {
        "skill": found.skill,
        "luck": found.luck,
        "decisions": [asdict(one) | {"line": " ".join(one.line)} for one in found.decisions],
    }


def _for_people(game: Game, found: Review) -> list[str]:
    rules = game.rules
    best = _worth(rules, found.best)
    if found.at_most > found.best:
        best += f" or more, and at most {_worth(rules, found.at_most)}"
    lines = [
        found.summary,
        ("" if game.deal is None else f"Deal {game.deal}. ") + mode_of(game).title,
        f"Reached:        {_worth(rules, found.reached)}",
        f"Par:            {_worth(rules, _library.par(game).cards_home)}",
        f"Best possible:  {best}",
    ]
    if not game.moves:
        lines += ["", "No move was made. To review a game, give its record, or a link with moves."]
    if found.finds_slips:
        return [*lines, "", *_judgement(rules, found)]
    if found.last_win_line:
        start = f"after move {found.last_win}" if found.last_win else "from the deal"
        lines += [
            "",
            f"A win {start}, with every card known:",
            *textwrap.wrap(" ".join(found.last_win_line), 80, break_on_hyphens=False),
        ]
    return lines


def _judgement(rules: Rules, found: Review) -> list[str]:
    describe = family_of(rules).describe
    lines = ["From the cards seen at the time:"]
    for decision in found.decisions:
        lines += _decision_lines(rules, decision)
    if not found.decisions:
        lines.append("No decision cost anything.")
    lines += ["", "In hindsight, with every card known:"]
    for slip in found.slips:
        verdict = "a mistake" if slip.mistake else "unlucky"
        lines.append(
            f"Move {slip.at} ({describe(slip.played)}) was {verdict}: it cost {slip.cards_lost} of "
            f"{slip.cards + slip.cards_lost} cards. Better: {describe(slip.better)}."
        )
    if found.left:
        lines.append(f"{found.left} more could still go home. Next: {describe(found.rest[0])}.")
    if not found.complete:
        lines.append("The search was cut short, so only proven slips are listed.")
    elif found.reached == found.best:
        lines.append("Nothing was lost.")
    return lines


def _decision_lines(rules: Rules, decision: Decision) -> list[str]:
    describe = family_of(rules).describe
    played = f"Move {decision.at} ({describe(decision.played)})" if decision.played else "Stopping"
    better = describe(decision.better) if decision.better else "stop"
    grade, cost = grade_name(decision.grade).lower(), cost_text(rules, decision.cost)
    return [f"{played}: {grade}, cost {cost}. Better: {better}.", f"  {decision.reason}"]


def _worth(rules: Rules, cards: int) -> str:
    score = f", {signed(credits_for(rules, cards))} {rules.unit}" if rules.goal == "cards" else ""
    return f"{cards} home{score}"
