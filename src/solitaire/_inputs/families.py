"""The one list of the families' formats."""

from solitaire._inputs.freecell import FreeCellFormats
from solitaire._inputs.klondike import KlondikeFormats
from solitaire._inputs.spider import SpiderFormats

FORMATS = (FreeCellFormats(), KlondikeFormats(), SpiderFormats())
