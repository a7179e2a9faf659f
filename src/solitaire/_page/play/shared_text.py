"""What a friend is sent. It gives a result and a way to the deal, and spoils nothing."""

from typing import Any

from solitaire._coach.par import leads_over
from solitaire._engine.challenges import MAX_CHALLENGE_MOVES, Challenge
from solitaire._engine.game import Game, mode_of
from solitaire._engine.links import challenge_link, daily_link, link_to, short_code
from solitaire._engine.rules import Rules, score_in_words
from solitaire._page.play.open_review import Subject
from solitaire._text import tr, trn
from solitaire._text.dates import day_in_words

_LOCAL_ENDINGS = ("localhost", ".local", ".lan", ".internal", ".home.arpa")
_LOCAL_STARTS = ("127.", "10.", "0.", "192.168.", "169.254.") + tuple(
    f"172.{n}." for n in range(16, 32)
)


def is_public(address: str) -> bool:
    """Whether a friend elsewhere could open it, unlike a file or an address on this network."""
    scheme, _, rest = address.lower().partition("://")
    host = rest.split("/")[0].split(":")[0].rstrip(".")
    if scheme not in ("http", "https") or "." not in host:
        return False
    if host.replace(".", "").isdigit():
        return not any(host.startswith(start) for start in _LOCAL_STARTS)
    return not any(host.endswith(ending) for ending in _LOCAL_ENDINGS)


def way_to_deal(address: str, game: Game, daily: str | None) -> str:
    """A link, or else what can be typed under By number."""
    fragment = daily_link(game, daily) if daily else link_to(game)
    return address + fragment if is_public(address) else short_code(game, daily) or fragment[1:]


def result_lines(subject: Subject, par: Any) -> list[str]:
    game, title = subject.game, mode_of(subject.game).title
    if subject.daily:
        which = tr("Solitaire, the daily of {date}", date=day_in_words(subject.daily))
    elif game.deal:
        which = tr("Solitaire, deal {deal}", deal=str(game.deal))
    else:
        # Translators: A deal that was given card by card, and has no number.
        which = tr("Solitaire, a set deck")
    score = score_in_words(game.rules, game.score)
    result = (
        tr("{mode}: won, {score}", mode=title, score=score)
        if game.won
        else tr("{mode}: {score}", mode=title, score=score)
    )
    versus = [against_par(game.rules, leads_over(par, game))] if par else []
    if subject.practice:
        help_used = tr("Played as practice")
    else:
        help_used = tr("With Undo or Hint") if subject.aided else tr("No Undo, no Hint")
    return [which, result] + versus + [help_used]


def challenge_fragment(subject: Subject, name: str) -> str:
    """Nothing, if the game is too long for one."""
    if len(subject.game.moves) > MAX_CHALLENGE_MOVES:
        return ""
    challenge = Challenge(subject.game, subject.aided or subject.practice, name)
    return challenge_link(challenge, subject.daily, subject.rival)


def invitation(address: str, subject: Subject, fragment: str) -> list[str]:
    way = way_to_deal(address, subject.game, subject.daily)
    if is_public(address):
        return [tr("Can you beat it? {link}", link=address + fragment if fragment else way)]
    # Translators: "By number" is a button, and the game's name at the top is another.
    lines = [tr("Can you beat it? Tap the game's name, then By number, and type {code}", code=way)]
    if fragment:
        lines.append(tr("Or paste this there, to compare our games: {code}", code=fragment[1:]))
    return lines


def against_par(rules: Rules, leads: dict[str, int]) -> str:
    cards, points = leads["vs_par"], leads.get("points_vs_par", 0)
    if not cards and points > 0:
        return trn("{count} point above par", "{count} points above par", points)
    if not cards and points < 0:
        return trn("{count} point below par", "{count} points below par", -points)
    if not cards:
        # Translators: The same result as par.
        return tr("Level with par")
    if rules.goal == "cards":
        credits = abs(cards) * rules.per_card_home
        if cards > 0:
            return trn("{count} credit above par", "{count} credits above par", credits)
        return trn("{count} credit below par", "{count} credits below par", credits)
    if cards > 0:
        return trn("{count} card above par", "{count} cards above par", cards)
    return trn("{count} card below par", "{count} cards below par", -cards)
