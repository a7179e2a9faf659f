"""How to play FreeCell, and its keys. Figures come from the rules."""

from solitaire._engine.freecell.rules import FREECELL, WIN_BONUS
from solitaire._page.families.family import HelpSection
from solitaire._text import tr


def sections() -> list[HelpSection]:
    # Translators: {home} is 10, and {win} is 500.
    scoring = tr(
        "Each card home earns {home} points. A win adds {win}, less one for each move.",
        home=FREECELL.per_card_home,
        win=WIN_BONUS,
    )
    coach = tr(
        "Hint follows a proven win, or tells you that none is left. After a deal, Review shows the "
        "move that lost it, or how short a win can be."
    )
    score = HelpSection(tr("The score"), "p", (scoring,))
    return [_rules(), _moving(), score, _advice(), HelpSection(tr("The coach"), "p", (coach,))]


def keys() -> list[tuple[str, str]]:
    return [
        # Translators: Keys on a keyboard.
        (tr("1 to 8"), tr("Pick up from that column, or put down on it")),
        ("A, B, C, D", tr("Pick up from that cell, or put down in a cell")),
        ("F", tr("Send the card to its best place")),
    ]


def _rules() -> HelpSection:
    points = (
        tr("Get all the cards home: each suit builds up from ace to king on its foundation."),
        tr("In the columns, build down and alternate red and black. Any card fills an empty one."),
        tr("Each of the four free cells holds one card. A card that is home stays there."),
        tr("A run moves as one if the free cells and empty columns could move it card by card."),
    )
    return HelpSection(tr("The rules"), "ul", points)


def _moving() -> HelpSection:
    points = (
        tr("Tap a card, then tap where it goes. Double-tap it to send it to its best place."),
        tr("Cards that no other needs go home by themselves."),
    )
    return HelpSection(tr("Moving cards"), "ul", points)


def _advice() -> HelpSection:
    points = (
        tr("Find the aces and twos first, and plan how to free them."),
        tr("Before a card goes to a cell, see how it will come out again."),
        tr("An empty column doubles the run that you can move, so fill it with care."),
    )
    return HelpSection(tr("Advice"), "ol", points)
