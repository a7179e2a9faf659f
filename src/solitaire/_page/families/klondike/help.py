"""How to play, and the keys that move cards. Every figure is taken from the rules."""

from solitaire._engine.cards import ALL_CARDS
from solitaire._engine.klondike.rules import KLONDIKE, VEGAS, pass_limit, score_percent
from solitaire._engine.klondike.scoring import break_even_cards
from solitaire._engine.rules import Rules, credits_for
from solitaire._page.families.family import HelpSection
from solitaire._page.families.phrases import about_the_coach
from solitaire._text import tr, trn
from solitaire._text.numbers import decimal, signed


def sections() -> list[HelpSection]:
    options = tr("Press Hint again to weigh other moves.")
    return [_rules(), _moving(), _vegas(), _klondike(), _advice(), about_the_coach(options)]


def blurb(rules: Rules) -> str:
    if not rules.stake:
        return tr("The classic. Go through the stock as often as you like, and play to win.")
    # Translators: {stake} is 52, and {price} is 5.
    return tr(
        "Few passes, and every card counts. Stake {stake} credits, and win {price} for each card "
        "home.",
        stake=rules.stake,
        price=rules.per_card_home,
    )


def keys() -> list[tuple[str, str]]:
    return [
        # Translators: Keys on a keyboard.
        (tr("1 to 7"), tr("Pick up from that column, or put down on it")),
        ("D", tr("Draw from the stock")),
        ("W", tr("Pick up the waste card")),
        ("F", tr("Send the card to its foundation")),
    ]


def _rules() -> HelpSection:
    points = (
        tr("Get all the cards home: each suit builds up from ace to king on its foundation."),
        tr(
            "In the columns, build down and alternate red and black. Any face-up card moves with "
            "the cards on it, and only a king starts an empty column."
        ),
        tr(
            "Tap the stock to turn cards onto the waste, whose top card can be played. A card "
            "that is home may come back down."
        ),
    )
    return HelpSection(tr("The rules"), "ul", points)


def _moving() -> HelpSection:
    points = (
        tr("Tap a card, then tap where it goes. Double-tap a card to send it home."),
        tr("Press and hold a crowded column to see all of it."),
        # Translators: Finish, Undo and New game are buttons.
        tr("Finish appears when the rest is certain. Undo also takes back New game."),
    )
    return HelpSection(tr("Moving cards"), "ul", points)


def _vegas() -> HelpSection:
    even, pack = break_even_cards(VEGAS), len(ALL_CARDS)
    # Translators: In order, the values are 52, 5, 11, 3 and 1.
    text = tr(
        "Each deal costs {stake} credits, and each card home pays {price}, so {even} cards break "
        "even. You get {passes} passes through the stock in Draw 3, and {passes_in_draw_1} in "
        "Draw 1. Credits are only a score: they are not money, and nothing can be bought or won.",
        stake=VEGAS.stake,
        price=VEGAS.per_card_home,
        even=even,
        passes=pass_limit(VEGAS, 3),
        passes_in_draw_1=pass_limit(VEGAS, 1),
    )
    landmarks = [
        (trn("{count} card", "{count} cards", cards), signed(credits_for(VEGAS, cards)))
        for cards in (0, even, pack // 2, pack)
    ]
    return HelpSection(tr(VEGAS.title), "p", (text,), landmarks)


def _klondike() -> HelpSection:
    # Translators: In order, the values are 20, 5, 5, 1,000, 600 and 1.4.
    text = tr(
        "Go through the stock as often as you like. Score {home} points for each card home, "
        "{waste} for each played off the waste and {turned} for each turned over. A win adds "
        "{win}, and one more for each second under {seconds}. Draw 3 multiplies it all by "
        "{multiplier}.",
        home=KLONDIKE.per_card_home,
        waste=KLONDIKE.per_waste_card,
        turned=KLONDIKE.per_card_turned,
        win=KLONDIKE.win_bonus,
        seconds=KLONDIKE.speed_bonus,
        multiplier=decimal(score_percent(KLONDIKE, 3) / 100),
    )
    return HelpSection(tr(KLONDIKE.title), "p", (text,))


def _advice() -> HelpSection:
    points = (
        tr("Turn hidden cards over before you tidy anything."),
        tr(
            "Send aces and twos home straight away. Think twice from seven upward: the card may "
            "be the only place for one that sits on hidden cards."
        ),
        tr(
            "In Draw 3, every card that you take shifts the ones behind it. Use the first pass to "
            "look, then take the cards that bring the right ones to the top."
        ),
        tr(
            "Vegas Draw 1 shows each card once, so do all that you can with it before drawing "
            "again."
        ),
        tr(
            "If the deal is drying up, ask whether one more card home is worth the run that it "
            "breaks."
        ),
        tr("Try things. Undo is free, even for the stock."),
    )
    return HelpSection(tr("Advice"), "ol", points)
