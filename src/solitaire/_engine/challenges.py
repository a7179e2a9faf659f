"""A game that a friend is asked to beat, as a short code of letters and digits.

The code is a version, a checksum and one large number in base 62. The number holds each fact in
turn as a digit in a base of its own. A move is its place among the legal moves in alphabetical
order, which takes about two bits. Reading replays the game, so a score cannot just be claimed.
"""

from binascii import crc32
from dataclasses import dataclass

from solitaire._engine.errors import UnreadableError
from solitaire._engine.game import Game, mode_of, restarted
from solitaire._text import tr

MAX_CHALLENGE_MOVES = 1000  # The page replays them in one go.
MAX_NAME_CHARACTERS = 20

_VERSION = "1"
# No punctuation, which a messaging app may take for markup or for the end of the link.
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_CHECKSUM_DIGITS = 5
_LONGEST_CODE = 1500
# The bases of version 1. Links that have been sent rely on them.
_SECONDS_BASE = 10**9 + 2
_MOVE_COUNT_BASE = 10_001
_NAME_LENGTH_BASE = 21
_ASCII, _UNICODE = 0x80, 0x110000
# Controls, marks that turn the direction of the text around, and halves of surrogate pairs.
_UNFIT_FOR_A_NAME = (
    (0x00, 0x1F),
    (0x7F, 0x9F),
    (0x061C, 0x061C),
    (0x200E, 0x200F),
    (0x2028, 0x202E),
    (0x2066, 0x2069),
    (0xD800, 0xDFFF),
)


@dataclass(frozen=True)
class Challenge:
    game: Game  # As the sender left it, with its `seconds`.
    aided: bool  # Whether the sender used Undo or Hint.
    name: str  # May be empty. It is a stranger's text, never markup.


def cleaned_name(name: str) -> str:
    """A name as a challenge carries it: one short line."""
    fit = (" " if _is_unfit(ord(letter)) else letter for letter in name[:200])
    return " ".join("".join(fit).split())[:MAX_NAME_CHARACTERS].strip()


def write_challenge(challenge: Challenge) -> str:
    game, name = challenge.game, cleaned_name(challenge.name)
    if len(game.moves) > MAX_CHALLENGE_MOVES:
        raise _too_long()
    digits = [
        (int(challenge.aided), 2),
        (0 if game.seconds is None else min(game.seconds + 1, _SECONDS_BASE - 1), _SECONDS_BASE),
        (len(name), _NAME_LENGTH_BASE),
    ]
    for letter in name:
        is_wide = ord(letter) >= _ASCII
        digits += [(int(is_wide), 2), (ord(letter), _UNICODE if is_wide else _ASCII)]
    digits.append((len(game.moves), _MOVE_COUNT_BASE))
    replayed = restarted(game)
    for move in game.moves:
        legal = sorted(replayed.legal_moves)
        digits.append((legal.index(move), len(legal)))
        replayed.play(move)
    number = 0
    for digit, base in reversed(digits):
        number = number * base + digit
    body = _spelt(number)
    return _VERSION + _checksum(game, body) + body


def read_challenge(code: str, deal: Game) -> Challenge:
    """Replays a code on a copy of the `deal` that its link names."""
    checksum, body = code[1 : 1 + _CHECKSUM_DIGITS], code[1 + _CHECKSUM_DIGITS :]
    if len(code) > _LONGEST_CODE or not body or any(letter not in _DIGITS for letter in code):
        raise _damaged()
    if checksum != _checksum(deal, body):
        raise _damaged()
    if code[0] != _VERSION:
        raise UnreadableError(tr("the challenge is from a newer version of the game"))
    number = _Number(body)
    game = restarted(deal)
    aided, seconds = bool(number.take(2)), number.take(_SECONDS_BASE)
    game.seconds = seconds - 1 if seconds else None
    name = _take_name(number)
    moves = number.take(_MOVE_COUNT_BASE)
    if moves > MAX_CHALLENGE_MOVES:
        raise _too_long()
    for _ in range(moves):
        legal = sorted(game.legal_moves)
        game.play(legal[number.take(len(legal))])
    if number.rest:
        raise _damaged()
    return Challenge(game, aided, name)


class _Number:
    def __init__(self, spelt: str) -> None:
        self.rest = 0
        for letter in spelt:
            self.rest = self.rest * len(_DIGITS) + _DIGITS.index(letter)

    def take(self, base: int) -> int:
        if not base:  # A move where there is none.
            raise _damaged()
        self.rest, digit = divmod(self.rest, base)
        return digit


def _take_name(number: _Number) -> str:
    letters = []
    for _ in range(number.take(_NAME_LENGTH_BASE)):
        point = number.take(_UNICODE if number.take(2) else _ASCII)
        letters.append(" " if _is_unfit(point) else chr(point))
    return cleaned_name("".join(letters))


def _is_unfit(point: int) -> bool:
    return any(first <= point <= last for first, last in _UNFIT_FOR_A_NAME)


def _spelt(number: int, width: int = 1) -> str:
    letters: list[str] = []
    while number or len(letters) < width:
        number, digit = divmod(number, len(_DIGITS))
        letters.append(_DIGITS[digit])
    return "".join(reversed(letters))


def _checksum(deal: Game, body: str) -> str:
    """Covers the mode and the cards too, since on others the same code would be another game."""
    text = " ".join((mode_of(deal).key, "".join(deal.deck), body))
    return _spelt(crc32(text.encode()) % len(_DIGITS) ** _CHECKSUM_DIGITS, _CHECKSUM_DIGITS)


def _damaged() -> UnreadableError:
    return UnreadableError(tr("the challenge was cut short or changed"))


def _too_long() -> UnreadableError:
    # Translators: {most} is 1,000.
    return UnreadableError(tr("a challenge holds at most {most} moves", most=MAX_CHALLENGE_MOVES))
