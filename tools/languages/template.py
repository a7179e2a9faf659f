"""Extracts the messages with Babel, and adds the notes that many of them share."""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from builder import PACKAGE, ROOT
from builder.catalogues import forms_of, placeholders_in

KEYWORDS = {"tr": None, "deferred": None, "trn": (1, 2), "trc": ((1, "c"), 2)}

_HEADER = """\
# The words of Solitaire. docs/languages.md explains the game's terms.
# A note such as "12 letters" is the room in Latin letters; a CJK character takes two.
# A message with no capital is read aloud, or is a part of another message."""
_CONTEXT_NOTES = {
    "control": "One of five buttons in a row: one word of 9 letters, or two such lines.",
    "badge": "A label in the score bar: the kind of deal. 10 letters.",
    "rank letter": "On the card's face and in text: the one letter that players expect.",
    "part of a score": "A row of a won game's score: the points given for this.",
}
_PLACEHOLDER_NOTES = {
    "{card}": "{card} is any card, so nothing may agree with its gender.",
    "{move}": '{move} is such as "7♥ to column 3".',
    "{fault}": "{fault} is a clause with no capital and no full stop.",
    "{given}": "{given} is what was typed, in quotes.",
    "{mode}": '{mode} is such as "Vegas, Draw 3".',
    "{score}": '{score} is such as "+3 credits".',
    "{percent}": "{percent} has its own sign.",
}


def source_files() -> list[Path]:
    scripts = [*(ROOT / "web").glob("*.js"), *(PACKAGE / "_site" / "host").glob("*.js")]
    files = [*PACKAGE.rglob("*.py"), *scripts, ROOT / "builder" / "outer_words.py"]
    return sorted(files, key=Path.as_posix)


def extracted() -> Catalog:
    template = Catalog(header_comment=_HEADER, project="Solitaire", fuzzy=False, charset="utf-8")
    for path in source_files():
        method = "python" if path.suffix == ".py" else "javascript"
        found = extract_from_file(method, path, KEYWORDS, ["Translators:"], strip_comment_tags=True)
        for _, message, comment, context in found:
            # No line numbers, or every edit of the source would outdate the template.
            location = (path.relative_to(ROOT).as_posix(), 0)
            notes = [" ".join(comment)] if comment else []
            template.add(message, None, [location], auto_comments=notes, context=context)
    for one in template:
        own, names = " ".join(one.auto_comments), placeholders_in(forms_of(one.id)[0])
        shared = [_PLACEHOLDER_NOTES.get(name) for name in sorted(names) if name not in own]
        one.auto_comments += filter(None, [_CONTEXT_NOTES.get(one.context or ""), *shared])
    return template


def as_text(catalogue: Catalog) -> str:
    """Without the headers that hold dates, or a made-up person or address."""
    file = io.BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    unwanted = (
        "Report-Msgid",
        "POT-Creation",
        "PO-Revision",
        "Last-Tr",
        "Language-Team",
        "Generated-By",
        "Project-Id",
    )
    lines = file.getvalue().decode().splitlines(keepends=True)
    return "".join(line for line in lines if not line.removeprefix('"').startswith(unwanted))
