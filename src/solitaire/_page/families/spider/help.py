"""How to play Spider, and its keys. Figures come from the rules."""

from solitaire._engine.rules import Rules
from solitaire._engine.spider.rules import OPENING_SCORE, PER_RUN
from solitaire._page.families.family import HelpSection
from solitaire._page.families.phrases import about_the_coach
from solitaire._text import tr


def blurb(rules: Rules) -> str:
    return tr(
        "A longer game on ten columns. Build eight runs from king to ace. "
        "More suits make it harder."
    )


def sections() -> list[HelpSection]:
    # Translators: {start} is 500, and {run} is 100. This "deal" is a row from the stock.
    scoring = tr(
        "You start with {start} points. Each move or deal costs one, and each finished run earns "
        "{run}. Undo gives the point back.",
        start=OPENING_SCORE,
        run=PER_RUN,
    )
    score = HelpSection(tr("The score"), "p", (scoring,))
    return [_rules(), _moving(), score, _advice(), about_the_coach()]


def keys() -> list[tuple[str, str]]:
    return [
        # Translators: Keys on a keyboard.
        (tr("1 to 9, 0"), tr("Pick up from that column, or put down on it")),
        ("D", tr("Deal a row")),
        ("F", tr("Send the run to its best place")),
    ]


def _rules() -> HelpSection:
    points = (
        tr("Build runs from king down to ace in one suit. Each leaves the table, and eight win."),
        tr("A card goes on any card one rank higher, whatever its suit, or into an empty column."),
        tr("Cards move together only if they run down in one suit. The others are dimmed."),
        tr("Tap the stock to deal a card to every column. No column may be empty when you do."),
    )
    return HelpSection(tr("The rules"), "ul", points)


def _moving() -> HelpSection:
    points = (
        tr("Tap a card, then tap where it goes. Double-tap it to send it to its best place."),
        tr(
            "In a tall column a run folds to its first and last card. Press and hold to see it all."
        ),
    )
    return HelpSection(tr("Moving cards"), "ul", points)


def _advice() -> HelpSection:
    points = (
        tr("Turn hidden cards over, and start with the columns that have fewest."),
        tr("An empty column lets you sort mixed runs. Use it, and try to get it back."),
        tr("Build in suit when you can. When you cannot, move the higher cards first."),
        tr("Tidy all that you can before you deal: a deal covers every run."),
        tr(
            "Nothing goes on an ace, and a king moves only to an empty column. "
            "Place both with care."
        ),
    )
    return HelpSection(tr("Advice"), "ol", points)
