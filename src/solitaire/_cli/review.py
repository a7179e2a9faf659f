import textwrap
from dataclasses import asdict

from solitaire import _library
from solitaire._cli.options import DEFAULT_GAME, Draw, GameName, Input, Json, Suits
from solitaire._cli.output import WIDTH, print_cards, print_json, wrapped_moves
from solitaire._coach import wording
from solitaire._coach.findings import Moment, Review
from solitaire._coach.story import harmful_moves, is_harmless
from solitaire._engine.game import Game, mode_of
from solitaire._engine.rules import Rules, credits_for
from solitaire._inputs import read_games
from solitaire._text.numbers import signed

_BARS = "▁▂▃▄▅▆▇█"
_MOST_BARS = 40


def review(
    source: Input,
    game: GameName = DEFAULT_GAME,
    draw: Draw = None,
    suits: Suits = None,
    as_json: Json = False,
) -> None:
    """Tell how well a game was played, how kind its cards were, and its key moments."""
    for played in read_games(source, game, draw, suits):
        found, par = _library.review_with_par(played)
        if as_json:
            print_json(_as_json(found))
        else:
            hindsight = _hindsight(played, found, par.cards_home)
            parts = _story(played, found), _moments(played, found, par.cards_home), hindsight
            print_cards("\n\n".join("\n".join(lines) for lines in parts if lines) + "\n")


def _as_json(found: Review) -> dict[str, object]:
    slip_keys = ("at", "played", "better", "cards_lost", "mistake")
    shared: dict[str, object] = {
        "summary": found.summary,
        "accuracy": found.accuracy,
        "cards": found.cards,
        "moments": [asdict(moment) for moment in found.moments],
        "decisions": [asdict(one) | {"line": " ".join(one.line)} for one in found.decisions],
        "outlook": found.outlook,
        "best": found.best,
        "at_most": found.at_most,
        "reached": found.reached,
        "slips": [{key: getattr(slip, key) for key in slip_keys} for slip in found.slips],
        "left": found.left,
        "complete": found.complete,
    }
    if found.skill is not None:
        shared |= {"skill": found.skill, "luck": found.luck}
    if not found.finds_slips:
        lines = {"line": " ".join(found.line), "last_win_line": " ".join(found.last_win_line)}
        shared |= {"last_win": found.last_win} | lines
    return shared


def _story(game: Game, found: Review) -> list[str]:
    title = ("" if game.deal is None else f"Deal {game.deal}. ") + mode_of(game).title
    if not game.moves:
        return [title, f"{found.summary} To review a game, give its record, or a link with moves."]
    accuracy = found.accuracy
    play = "none" if accuracy is None else f"{accuracy}, {wording.accuracy_name(accuracy)}"
    first, last = (wording.value_text(game.rules, found.outlook[at][1]) for at in (0, -1))
    return [
        found.summary,
        title,
        f"Accuracy:       {play}",
        f"The cards:      {wording.cards_name(found.cards)}",
        f"{wording.outlook_name(game.rules) + ':':16}{first} {_bars(found)} {last}",
    ]


def _bars(found: Review) -> str:
    values = [value for _, value in found.outlook]
    count, low, high = min(len(values), _MOST_BARS), min(values), max(values)
    shown = [values[bar * (len(values) - 1) // (count - 1)] for bar in range(count)]
    heights = [(value - low) / (high - low or 1) for value in shown]
    return "".join(_BARS[round(height * (len(_BARS) - 1))] for height in heights)


def _moments(game: Game, found: Review, par_cards: int) -> list[str]:
    lines, harmful = [], harmful_moves(game, found)
    graded, lead = [one.at for one in found.decisions], game.cards_home - par_cards
    for moment in found.moments:
        remark = (
            wording.harmless()
            if moment.at in graded and is_harmless(moment.at, harmful, lead)
            else ""
        )
        text = textwrap.fill(f"{moment.text} {remark}", WIDTH - 2)
        lines += [_heading(game, moment), textwrap.indent(text, "  ")]
    return lines


def _heading(game: Game, moment: Moment) -> str:
    where = f"Move {moment.at}" if moment.at <= len(game.moves) else "The end"
    if moment.verdict == "great":
        return f"{where}. Great move: {mode_of(game).family.describe(game.moves[moment.at - 1])}."
    return f"{where}. {wording.fall_text(game.rules, moment.verdict, moment.before, moment.after)}"


def _hindsight(game: Game, found: Review, par_cards: int) -> list[str]:
    rules = game.rules
    best = _worth(rules, found.best)
    if found.at_most > found.best:
        best += f" or more, and at most {_worth(rules, found.at_most)}"
    lines = [
        f"Reached:        {_worth(rules, found.reached)}",
        f"Par:            {_worth(rules, par_cards)}",
        f"Best possible:  {best}",
    ]
    if game.won and not mode_of(game).family.hides_cards:
        lines += ["The shortest win found:", *wrapped_moves(found.line)]
    elif found.last_win_line:
        start = f"after move {found.last_win}" if found.last_win else "from the deal"
        lines += [
            f"A win {start}, with every card known:",
            *wrapped_moves(found.last_win_line),
        ]
    return lines


def _worth(rules: Rules, cards: int) -> str:
    score = f", {signed(credits_for(rules, cards))} {rules.unit}" if rules.goal == "cards" else ""
    return f"{cards} home{score}"
