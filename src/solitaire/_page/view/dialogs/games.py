"""The chooser: each game, what it is like, and a button that deals each of its variants."""

from solitaire._engine.game import mode_of
from solitaire._engine.modes import GAMES, Mode, modes_of
from solitaire._engine.rules import Rules
from solitaire._page.families import page_for
from solitaire._page.play.state import State
from solitaire._page.view.markup import Node, button, tag
from solitaire._text import tr


def games(state: State) -> list[Node]:
    playing, attempt = mode_of(state.game), state.deals.current
    parts = [_game(rules, playing) for rules in GAMES]
    if attempt.touched and not attempt.game.won:
        parts.append(tag("p.quiet", tr("The deal that you are playing is kept in Recent deals.")))
    return parts


def _game(rules: Rules, playing: Mode) -> Node:
    modes = modes_of(rules)
    words = page_for(modes[0]).words
    deals = [
        button(
            words.variant_name(mode.variant),
            "deal-mode:" + mode.key,
            ".primary" if mode == playing else "",
            # Translators: A verb: start a game of this.
            aria_label=tr("Deal {mode}", mode=mode.title),
            aria_current="true" if mode == playing else None,
        )
        for mode in modes
    ]
    # The styles draw each game's picture from three cards.
    picture = tag("span.picture." + rules.name, tag("i"), tag("i"), tag("i"), aria_hidden="true")
    about = tag("div", tag("h3", tr(rules.title)), tag("p", words.blurb(rules)))
    return tag("div.game", picture, about, tag("p.row", *deals))
