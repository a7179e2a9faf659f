"""Links, which name a game after the # of an address: #game=vegas&draw=3&deal=1234.

Where there is no address to share, a short code does instead: vegas-3-1234.
"""

from dataclasses import dataclass

from solitaire._engine.challenges import Challenge
from solitaire._engine.dates import read_date
from solitaire._engine.deals import as_whole_number, number_in, read_deal
from solitaire._engine.errors import SolitaireError, UnreadableError
from solitaire._engine.game import Game, mode_of, new_game
from solitaire._engine.modes import (
    DEFAULT_MODE,
    MODES,
    OPTIONS,
    Mode,
    checked_mode,
    implied_mode,
    rules_named,
)
from solitaire._engine.records import RECORD_FORMAT
from solitaire._text import tr

MAX_LINK_CHARACTERS = 100_000
DEAL_KEYS = ("deal", "deck", "daily")

_ONE_WORD_KEYS = ("game", "challenge", "to", "lang") + OPTIONS
_AROUND_A_LINK = set(" \t\r\n#.,;:!?()[]{}<>\"'`*_~“”‘’«»…。")
_HEX = "0123456789abcdefABCDEF"


@dataclass(frozen=True)
class Link:
    game: Game  # With the link's `moves` played, but not a challenge's.
    daily: str | None = None  # The date whose daily deal this is, if the link says so.
    challenge: Challenge | None = None
    lost: str = ""  # A sentence for the player, if a part of the link could not be read.
    needs_search: bool = False  # It names a date alone, and `game` is only the first candidate.


def link_to(game: Game) -> str:
    """The fragment that opens this deal afresh."""
    which = "deck=" + "".join(game.deck) if game.deal is None else f"deal={game.deal}"
    return f"#{_mode_fields(mode_of(game))}&{which}"


def daily_link(game: Game, date: str) -> str:
    if _is_named_by(game, date):
        return f"#daily={date}&{_mode_fields(mode_of(game))}"
    return f"{link_to(game)}&daily={date}"


def challenge_link(
    challenge: Challenge, daily: str | None = None, to: Challenge | None = None
) -> str:
    """The code comes last, so that a link that is cut short still names its deal."""
    from solitaire._engine.challenges import write_challenge

    answers = f"&to={write_challenge(to)[:6]}" if to else ""
    date = f"&daily={daily}" if daily else ""
    return f"{link_to(challenge.game)}{date}{answers}&challenge={write_challenge(challenge)}"


def short_code(game: Game, daily: str | None = None) -> str | None:
    """What a friend can type to play this deal; None if it has no number."""
    which = daily if daily and _is_named_by(game, daily) else game.deal
    return None if game.deal is None else f"{mode_of(game).key}-{which}"


def link_in(text: str, usual: Mode = DEFAULT_MODE) -> Link:
    """Reads a fragment or a whole address. `usual` stands in for a mode that it leaves out."""
    fields = link_fields(text)
    if not any(key in fields for key in DEAL_KEYS):
        # Translators: "It" is the link.
        raise UnreadableError(tr("it names no deal"))
    mode = implied_mode(fields, usual)
    if "deal" in fields or "deck" in fields:
        game = _game(mode, read_deal(fields["deal"]) if "deal" in fields else None, fields)
        daily = _date_if_daily(game, fields["daily"]) if "daily" in fields else None
    else:
        named = _daily(mode, fields["daily"])
        if "moves" not in fields and "challenge" not in fields:
            return named
        game, daily = _game(mode, named.game.deal, fields), named.daily
    if "challenge" in fields:
        return _with_challenge(game, daily, fields["challenge"])
    if "daily" in fields and not daily:
        return Link(game, None, None, tr("This is the link's deal, but not that date's daily."))
    return Link(game, daily)


def read_typed(text: str, usual: Mode) -> Link:
    """Reads what a player types or pastes: a link, a short code, or a number in the usual mode.

    The first two may stand in a message.
    """
    if "=" in text or "%" in text:
        return link_in(text, usual)
    code = _code_in(_unwrapped(text).lower())
    if not code[:1].isalpha() or number_in(text) is not None:
        return Link(new_game(usual, read_deal(text)))
    for separator in "-–—,:/.":
        code = code.replace(separator, " ")
    words = code.split()
    # A mode's key is one word if its game has no variants, and otherwise two.
    start = 1 if any(mode.key == words[0] for mode in MODES) else 2
    which = words[start:]
    if not which:
        example = DEFAULT_MODE.key + "-1234"
        raise UnreadableError(tr("type a deal number, or a code such as {code}", code=example))
    mode = checked_mode(rules_named(words[0]), as_whole_number(words[start - 1]))
    if len(which) == 3 and len(which[0]) == 4:
        return _daily(mode, "-".join(which))
    return Link(new_game(mode, read_deal(" ".join(which))))


def language_in(text: str) -> str:
    return link_fields(text).get("lang", "") if len(text) <= MAX_LINK_CHARACTERS else ""


def names_only_a_language(text: str) -> bool:
    return [key for key in link_fields(text) if key] == ["lang"]


def link_fields(text: str) -> dict[str, str]:
    """Each key, in lower case, with its value, however the link was quoted or escaped."""
    if len(text) > MAX_LINK_CHARACTERS:
        # Translators: "It" is the link. {most} is 100,000.
        raise UnreadableError(tr("it is longer than {most} characters", most=MAX_LINK_CHARACTERS))
    text = _unescaped(_unescaped(text))  # A link within a link is escaped twice.
    for ampersand in ("&#38;", "&amp;", "&amp;"):
        text = text.replace(ampersand, "&")
    address, _, fragment = text.replace("=#", "=").partition("#")
    pairs = fragment if "=" in fragment else address.split("?", 1)[-1]
    fields = {}
    for pair in pairs.replace("+", " ").split("&"):
        key, _, value = pair.partition("=")
        key = _unwrapped(_last_word(key.strip())).lower()  # A message may stand around the link.
        value = "".join(value.split()[:1]) if key in _ONE_WORD_KEYS else value
        fields[key] = _without_ending(value).strip()
    return fields


def _last_word(text: str) -> str:
    """Japanese and Chinese set no space before it."""
    word = ""
    for letter in text[-40:]:
        word = word + letter if " " < letter < "\x7f" else ""
    return word


def _code_in(text: str) -> str:
    """A short code that stands in a message, or else the text as it is."""
    for mode in MODES:
        before, start, rest = text.partition(mode.key + "-")
        if before and start:
            return start + "".join(rest.split()[:1])
    return text


def _unwrapped(text: str) -> str:
    start = 0
    for letter in text:
        if letter not in _AROUND_A_LINK:
            break
        start += 1
    return _without_ending(text[start:])


def _without_ending(text: str) -> str:
    """Not `rstrip`, which in MicroPython works on bytes and so cuts other characters in half."""
    letters = list(text)
    while letters and letters[-1] in _AROUND_A_LINK:
        letters.pop()
    return "".join(letters)


def _unescaped(text: str) -> str:
    """Only ASCII is decoded, since no value that is read holds anything else."""
    pieces = text.split("%")
    for index in range(1, len(pieces)):
        piece = pieces[index]
        is_escape = len(piece) > 1 and piece[0] in "01234567" and piece[1] in _HEX
        pieces[index] = chr(int(piece[:2], 16)) + piece[2:] if is_escape else "%" + piece
    return "".join(pieces)


def _mode_fields(mode: Mode) -> str:
    option = mode.family.option
    return "game=" + mode.rules.name + (option and f"&{option}={mode.variant}")


def _game(mode: Mode, deal: int | None, fields: dict[str, str]) -> Game:
    record = mode.fields()
    record.update(format=RECORD_FORMAT, deal=deal)
    record.update(deck=fields.get("deck"), moves=fields.get("moves"))
    return Game.from_record(record)


def _daily(mode: Mode, text: str) -> Link:
    from solitaire._engine.daily import daily_deal, is_past_the_table  # Most links need no table.

    date = read_date(text)
    game = new_game(mode, daily_deal(mode, date))
    return Link(game, date, None, "", is_past_the_table(mode, date))


def _is_named_by(game: Game, date: str) -> bool:
    named = _daily(mode_of(game), date)
    return named.game.deck == game.deck and not named.needs_search


def _date_if_daily(game: Game, text: str) -> str | None:
    from solitaire._engine.daily import may_be_daily

    try:
        date = read_date(text)
    except UnreadableError:
        return None
    return date if may_be_daily(mode_of(game), date, game.deal) else None


def _with_challenge(game: Game, daily: str | None, code: str) -> Link:
    from solitaire._engine.challenges import read_challenge

    try:
        return Link(game, daily, read_challenge(code, game))
    except SolitaireError as error:
        lost = tr(
            "The deal is open, but the sender's name, score and moves are lost: {fault}.",
            fault=str(error),
        )
        return Link(game, daily, None, lost)
