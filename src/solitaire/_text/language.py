"""The language in use: its messages, and how it writes numbers, dates and lists."""

from binascii import crc32
from dataclasses import dataclass

FORM_SEPARATOR, CONTEXT_SEPARATOR = "\t", "\x04"
COUNTS_IN_PLURAL_TABLE = 200


@dataclass(frozen=True)
class Formats:
    """English has the defaults. builder/catalogues.py takes the others' from CLDR."""

    # The form for each count to 199. Past that, only a count's last two digits matter.
    plural_forms: str = "10" + "1" * (COUNTS_IN_PLURAL_TABLE - 2)
    thousands: str = ","
    decimal_point: str = "."
    percent: str = "{}%"
    list_separator: str = ", "
    first_weekday: int = 0  # Monday.
    weekdays: str = "Mo|Tu|We|Th|Fr|Sa|Su"
    months: str = (
        "January|February|March|April|May|June|July|August|September|October|November|December"
    )
    months_in_a_date: str = ""  # Only where they differ, as in Russian.
    month_and_year: str = "{name} {year}"
    long_date: str = "{day} {name} {year}"
    short_date: str = "{year}-{month:02}-{day:02}"


class Language:
    """`messages` are by `key_of`. Each is its plural forms, with FORM_SEPARATOR between them."""

    def __init__(self, formats: Formats, messages: dict[int, str]) -> None:
        self.formats, self.messages = formats, messages
        self.card_names: dict[str, str] = {}  # Kept, since each tap asks for dozens.

    def translation(self, message: str, count: int = 1) -> str:
        """Nothing, if there is none."""
        text = self.messages.get(key_of(message), "") if self.messages else ""
        if FORM_SEPARATOR not in text:
            return text
        row = count if count < COUNTS_IN_PLURAL_TABLE else 100 + count % 100
        return text.split(FORM_SEPARATOR)[int(self.formats.plural_forms[row])]


def key_of(message: str) -> int:
    """It saves the page a second copy of the English. 30 bits are a small integer there."""
    return crc32(message.encode()) >> 2


ENGLISH = Language(Formats(), {})
_in_use = ENGLISH


def in_use() -> Language:
    return _in_use


def use(language: Language) -> None:
    global _in_use
    _in_use = language
