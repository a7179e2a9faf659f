"""The Settings dialog."""

from solitaire._engine.game import mode_of
from solitaire._page.families import page_for
from solitaire._page.play.state import State
from solitaire._page.saved import settings as names
from solitaire._page.view.dialogs.widgets import item, switch
from solitaire._page.view.icons import icon
from solitaire._page.view.levels import level_name
from solitaire._page.view.markup import Node, aria, card_text, tag
from solitaire._text import deferred, tr
from solitaire._text.catalogues import installed

_LOOK_NAMES = {
    "green": deferred("Green felt"),
    "blue": deferred("Blue felt"),
    "wine": deferred("Wine felt"),
    # Translators: The stone, and next the wood.
    "slate": deferred("Slate"),
    "walnut": deferred("Walnut"),
    # Translators: This and those below are card backs.
    "lattice": deferred("Blue lattice"),
    "scales": deferred("Red scales"),
    "rays": deferred("Gold rays"),
    "tartan": deferred("Teal tartan"),
    "dots": deferred("Violet dots"),
}


def settings(state: State) -> list[Node]:
    return [_next_deal(state), _moves(state), _looks(state), _comfort(state)]


def _next_deal(state: State) -> Node:
    mode = state.deals.next_mode
    chosen = f"{mode.title} · {level_name(state.settings.level(mode))}"
    return tag("div.list.next-deal", item("games", tr("Choose a game"), "open:games", chosen))


def _looks(state: State) -> Node:
    four_suits = [card_text("A" + suit) for suit in "SHCD"]
    return tag(
        "div",
        tag("h3", tr("Table and cards")),
        _previews(state, names.TABLE, tr("Table")),
        _previews(state, names.BACK, tr("Card back")),
        _deck(state, names.LARGE_PRINT, tr("Large-print deck"), [card_text("8H")]),
        _deck(state, names.FOUR_COLOURS, tr("Four-colour deck"), four_suits),
        # Shown only while the system is dark, since it does nothing otherwise.
        tag("div.in-the-dark", _switch(state, names.DARK_TABLE, tr("Dark table"))),
    )


def _moves(state: State) -> Node:
    modes = (state.deals.next_mode, mode_of(state.game))
    aided = [mode for mode in modes if mode.variant in page_for(mode).aids.memory_aid_variants]
    aid = aided and page_for(aided[0]).aids.memory_aid_setting()
    return tag(
        "div",
        # Translators: A heading over the settings for moving cards.
        tag("h3", tr("Playing")),
        _switch(state, names.DRAG, tr("Drag cards")),
        _switch(state, names.ONE_TAP, tr("One-tap moves"), tr("A card with one place goes there")),
        _switch(state, state.auto_home_switch, tr("Send safe cards home")),
        _switch(state, names.MEMORY_AID, *aid) if aid else None,
    )


def _comfort(state: State) -> Node:
    return tag(
        "div",
        tag("h3", tr("Comfort")),
        _switch(state, names.SOUND, tr("Sounds")),
        # Translators: The sum of the credits of today's deals.
        _switch(state, names.TOTAL, tr("Show today's total")),
        _switch(state, names.HIDE_SCORE, tr("Hide the clock and score"), tr("Until the deal ends")),
        _switch(state, names.LEFT_HANDED, tr("Left-handed layout")),
        _language(state),
    )


def _language(state: State) -> Node:
    """The globe and the languages' own names lead a player here who can read nothing else."""
    chosen, languages = state.language.chosen, installed().names
    # Translators: In the list of languages: whichever the browser asks for.
    options = [tag("option", tr("Automatic"), value="", selected=not chosen or None)]
    options += [
        tag("option", name, value=code, lang=code, selected=code == chosen or None)
        for name, code in sorted((name, code) for code, name in languages.items())
    ]
    choice = tag("select", *options, data_choose="set-language")
    return tag("label.language", icon("language"), tag("b", tr("Language")), choice)


def _switch(state: State, name: str, text: str, detail: str = "") -> Node:
    return switch(text, detail, "switch:" + name, state.settings.is_on(name))


def _deck(state: State, name: str, text: str, cards: list[Node]) -> Node:
    sample = tag("i.sample", *cards, data_look=name, aria_hidden="true")
    return _switch(state, name, text) + [sample]


def _previews(state: State, name: str, title: str) -> Node:
    previews = [
        tag(
            "button",
            tag("span." + name, data_look=f"{name}-{value}"),
            type="button",
            data_do=f"set-look:{name}:{value}",
            title=tr(_LOOK_NAMES[value]),
            aria_label=tr(_LOOK_NAMES[value]),
            aria_pressed=aria(value == state.settings.choice(name)),
        )
        for value in names.CHOICES[name]
    ]
    return tag("div.previews", *previews, role="group", aria_label=title)
