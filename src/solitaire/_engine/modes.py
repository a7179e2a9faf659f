"""A mode is a game in one of its variants, such as Vegas with Draw 3."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from solitaire._engine.deals import as_whole_number, deal_named
from solitaire._engine.errors import UnreadableError, quoted
from solitaire._engine.families import FAMILIES, family_of
from solitaire._engine.family import Family
from solitaire._engine.position import BasePosition
from solitaire._engine.rules import Rules
from solitaire._text import tr

GAMES = tuple(rules for family in FAMILIES for rules in family.games)
OPTIONS = tuple(family.option for family in FAMILIES if family.option)


@dataclass(frozen=True)
class Mode:
    rules: Rules
    variant: int

    @property
    def family(self) -> Family[BasePosition]:
        return family_of(self.rules)

    @property
    def key(self) -> str:
        """Such as "vegas-3". Saves and statistics hold it, so it never changes."""
        return f"{self.rules.name}-{self.variant}" if self.family.option else self.rules.name

    @property
    def leaderboard(self) -> str:
        """Names the modes that share a best score. The site's database and storage hold it."""
        return self.rules.name if self.rules.one_best_score else self.key

    @property
    def title(self) -> str:
        return self.family.title(self.rules, self.variant)

    def deal_named(self, name: str) -> int:
        """A deal that is as good as random, and depends on `name` alone."""
        return self.family.random_deal(deal_named(name))

    def deal_after(self, number: int) -> int:
        return self.family.deal_after(number)

    def fields(self) -> dict[str, Any]:
        """How a record or a link names the mode: {"game": "vegas", "draw": 3}."""
        name, option = self.rules.name, self.family.option
        return {"game": name, option: self.variant} if option else {"game": name}


def modes_of(rules: Rules) -> list[Mode]:
    return [Mode(rules, variant) for variant in family_of(rules).variants]


MODES = tuple(mode for rules in GAMES for mode in modes_of(rules))
DEFAULT_MODE = Mode(GAMES[0], FAMILIES[0].default_variant)


def rules_named(name: object) -> Rules:
    for rules in GAMES:
        if isinstance(name, str) and name.strip().lower() == rules.name:
            return rules
    names = [rules.name for rules in GAMES]
    raise UnreadableError(
        # Translators: "vegas, klondike" or "spider", as a link spells them.
        tr(
            "the game must be {others} or {last}, not {given}",
            others=", ".join(names[:-1]),
            last=names[-1],
            given=quoted(name),
        )
    )


def checked_mode(rules: Rules, variant: object = None) -> Mode:
    """With no `variant`, the game's usual one."""
    family = family_of(rules)
    return Mode(
        rules, family.default_variant if variant is None else family.checked_variant(variant)
    )


def chosen_mode(rules: Rules, options: dict[str, object]) -> Mode:
    """From `options` such as {"draw": None, "suits": 2}, where only the game's own may be set."""
    own, game = family_of(rules).option, tr(rules.title)
    for name, value in options.items():
        if name != own and value is not None:
            raise UnreadableError(
                # Translators: {own} and {other} are "draw" and "suits", as a link spells them.
                tr("{game} takes {own}, not {other}", game=game, own=own, other=name)
                if own
                else tr("{game} takes no {other}", game=game, other=name)
            )
    return checked_mode(rules, options.get(own))


def implied_mode(fields: Mapping[str, object], usual: Mode) -> Mode:
    """From "game" and any of the OPTIONS. `usual` stands in only for what they leave open."""
    given = [name for name in OPTIONS if fields.get(name) is not None]
    options = {name: as_whole_number(fields[name]) for name in given}
    named = fields.get("game")
    rules = _game_with(given, usual.rules) if named is None else rules_named(named)
    own = family_of(rules).option
    if own in options:
        return checked_mode(rules, options[own])
    if options or family_of(rules) is not usual.family:
        return chosen_mode(rules, options)
    return Mode(rules, usual.variant)


def _game_with(options: list[str], usual: Rules) -> Rules:
    """An option that only one game has implies that game."""
    if len(options) > 1:
        one, other = sorted(options)[:2]
        # Translators: {one} and {other} are "draw" and "suits", as a link spells them.
        fault = tr(
            "{one} and {other} are for different games; name the game, or give only one",
            one=one,
            other=other,
        )
        raise UnreadableError(fault)
    games = [rules for rules in GAMES if family_of(rules).option in options]
    return games[0] if len(games) == 1 else usual


def mode_with_key(key: str) -> Mode:
    for mode in MODES:
        if mode.key == key:
            return mode
    raise UnreadableError(tr("there is no mode {given}", given=quoted(key)))
