"""Words that every family uses."""

from solitaire._page.families.family import HelpSection
from solitaire._text import tr, trn


def column_name(pile: str) -> str:
    return tr("column {number}", number=pile)


def summary_of(pile_name: str, face_down: int, face_up: int) -> str:
    size = face_down + face_up
    if not size:
        return tr("{pile}, empty", pile=pile_name)
    if face_down and face_up:
        # Translators: Read aloud. {hidden} is a number.
        return trn(
            "{pile}, {count} card, {hidden} face down",
            "{pile}, {count} cards, {hidden} face down",
            size,
            pile=pile_name,
            hidden=face_down,
        )
    return trn("{pile}, {count} card", "{pile}, {count} cards", size, pile=pile_name)


def about_the_coach(*more: str) -> HelpSection:
    coach = tr(
        "Hint knows only the cards that you have seen. After a deal, Review tells how well you "
        "played and how kind the cards were, and takes you through the key moments."
    )
    return HelpSection(tr("The coach"), "p", (coach,) + more)
