"""Dates in words. They are given as 2027-03-01."""

from __future__ import annotations

from solitaire._text.messages import deferred, tr

_MONTHS = (
    deferred("January"),
    deferred("February"),
    deferred("March"),
    deferred("April"),
    deferred("May"),
    deferred("June"),
    deferred("July"),
    deferred("August"),
    deferred("September"),
    deferred("October"),
    deferred("November"),
    deferred("December"),
)


def month_in_words(month: str) -> str:
    return tr("{month} {year}", month=_month_name(month), year=month[:4])


def day_in_words(date: str) -> str:
    return tr("{day} {month} {year}", day=int(date[8:]), month=_month_name(date), year=date[:4])


def weekday_letters() -> list[str]:
    return [tr("Mo"), tr("Tu"), tr("We"), tr("Th"), tr("Fr"), tr("Sa"), tr("Su")]


def _month_name(date: str) -> str:
    return tr(_MONTHS[int(date[5:7]) - 1])
