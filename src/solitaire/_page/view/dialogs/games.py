"""The one place to choose a game: which, its variant and its level. Each choice is kept at once."""

from solitaire._engine.game import mode_of
from solitaire._engine.levels import ANY
from solitaire._engine.modes import GAMES, Mode, modes_of
from solitaire._engine.rules import Rules
from solitaire._page.families import page_for
from solitaire._page.play.state import State
from solitaire._page.saved.settings import MODE_OF
from solitaire._page.view.dialogs.widgets import choice, item, mode_choices, mode_like
from solitaire._page.view.levels import level_name
from solitaire._page.view.markup import Node, aria, button, tag
from solitaire._text import tr


def games(state: State) -> list[Node]:
    mode = state.deals.next_mode
    level, tiles = state.settings.level(mode), [_tile(state, rules, mode) for rules in GAMES]
    levels = [(level_name(one), "set-level:" + one, one == level) for one in mode.family.levels]
    return [
        tag(
            "div",
            tag("div.tiles", *tiles, role="group", aria_label=tr("Game")),
            tag("p.quiet.blurb", page_for(mode).words.blurb(mode.rules)),
        ),
        tag(
            "div.choices-of-deal",
            mode_choices(mode, lambda other: "set-mode:" + other.key)[1],
            tag("div.levels", choice(tr("Level"), levels), tag("p.quiet", _promise(mode, level))),
        ),
        tag("p.row.play", _resume(state, mode), button(tr("Play"), "deal-now", ".primary")),
        tag(
            "div.other-deals",
            item("calendar", tr("Daily deals"), "calendar"),
            item("puzzle", tr("Puzzles"), "open:puzzles"),
            # Translators: A small button. It asks for the number of a deal.
            item("number", tr("By number"), "open:number"),
        ),
    ]


def _tile(state: State, rules: Rules, chosen: Mode) -> Node:
    last_key = None if rules is chosen.rules else state.settings.value(MODE_OF + rules.name)
    mode = next((one for one in modes_of(rules) if one.key == last_key), mode_like(chosen, rules))
    # The styles draw each game's picture from three cards.
    picture = tag("span.picture." + rules.name, tag("i"), tag("i"), tag("i"), aria_hidden="true")
    return tag(
        "button",
        picture,
        tag("b", tr(rules.title)),
        type="button",
        data_do="set-mode:" + mode.key,
        aria_pressed=aria(rules is chosen.rules),
    )


def _resume(state: State, mode: Mode) -> Node | None:
    """The way back to the mode's last unfinished deal, once another game is on the table."""
    names = [name for name in state.deals.ids_under_way() if name.startswith(mode.key + ":")]
    is_elsewhere = mode != mode_of(state.game)
    return button(tr("Resume"), "resume:" + names[0]) if names and is_elsewhere else None


def _promise(mode: Mode, level: str) -> str:
    is_sure = level != ANY or mode.family.deals_only_winnable
    return tr("Every one can be won.") if is_sure else tr("Some cannot be won.")
