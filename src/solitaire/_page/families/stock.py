"""What the families that have a stock share."""

from solitaire._text import tr

STOCK = "stock"


def refusal(pile: str) -> str:
    return tr("The stock is used up") if pile == STOCK else tr("It cannot go there")
