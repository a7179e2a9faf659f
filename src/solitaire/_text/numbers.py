"""Numbers as people read them."""

from solitaire._text.language import in_use


def number(amount: int) -> str:
    text = f"−{-amount:,}" if amount < 0 else f"{amount:,}"
    return text.replace(",", in_use().formats.thousands) if "," in text else text


def decimal(amount: float) -> str:
    """A small positive amount, to one place."""
    return f"{amount:.1f}".replace(".", in_use().formats.decimal_point)


def percent(amount: int | str) -> str:
    return in_use().formats.percent.format(number(amount) if isinstance(amount, int) else amount)


def signed(amount: int) -> str:
    return "+" + number(amount) if amount > 0 else number(amount)


def clock_time(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return (f"{hours}:{minutes:02}" if hours else str(minutes)) + f":{seconds % 60:02}"
