"""Every word that a player reads or hears comes from `tr`, `trn` or `trc`, to be translated.

Write a whole sentence with named values, and call for it when it is needed, not at import:

>>> trn("{count} card left", "{count} cards left", 1200)
'1,200 cards left'
"""

from solitaire._text.messages import deferred, tr, trc, trn

__all__ = ["deferred", "tr", "trc", "trn"]
