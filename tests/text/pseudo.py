"""A made-up language: every word is half as long again, and has no letter of ASCII."""

import re
from string import ascii_letters

from babel.messages.catalog import Catalog

from builder import catalogues

PSEUDO = "ko"  # The tag whose dates it borrows, since they have no Latin letters.
_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")


def lengthened(text):
    def longer(part):
        word, space = part[1] or "", part[2] or ""
        more = word.lower()[: (len(word + space) + 1) // 2]
        return (word + more).translate(_ACCENTED) + space if word else part[0]

    return re.sub(r"\{\w+\}|([A-Za-z]+)( ?)", longer, text)


def catalogue_in_place_of(tag):
    """Compiled, with the numbers and dates of `tag`."""
    catalogue = Catalog("en")
    for message in catalogues.template():
        forms = [lengthened(form) for form in catalogues.forms_of(message.id)]
        if message.context == "rank letter":
            forms = [message.id]
        catalogue.add(
            message.id, forms if message.pluralizable else forms[0], context=message.context
        )
    return catalogues.compile_catalogue(tag, catalogue)
