"""The catalogues are whole, and in step with the source."""

import io

import pytest
from babel.messages.pofile import read_po

from builder import catalogues
from tools.languages.checks import faults_of
from tools.languages.template import as_text, extracted


def test_there_are_the_eight_languages():
    assert set(catalogues.by_tag()) >= {"de", "es", "fr", "it", "ja", "pt-BR", "ru", "zh-CN"}


def test_the_template_is_up_to_date():
    is_current = catalogues.TEMPLATE.read_text("utf-8") == as_text(extracted())
    assert is_current, "Run: python -m tools.languages update"


@pytest.mark.parametrize("tag", catalogues.by_tag())
def test_every_message_is_translated_with_its_placeholders(tag):
    assert faults_of(catalogues.by_tag()[tag]) == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgstr[0] "{count} Karte"\nmsgstr[1] "{count} Karten"', ""),
        ('msgstr[0] "{count} Karte"\nmsgstr[1] ""', "has no translation"),
        ('msgstr[0] "eine Karte"\nmsgstr[1] "{count} Karten"', "needs just these placeholders"),
        ('msgstr[0] "{count} Karte"\nmsgstr[1] "{count} {Karten}"', "needs just these"),
        ('msgstr[0] "{count} Karte"\nmsgstr[1] "{count} Karten}"', "needs just these"),
        ('msgstr[0] "{count} Karte"\nmsgstr[1] "{count}\\nKarten"', "holds a line break"),
        ('msgstr[0] "{count} Karte"\nmsgstr[1] "{count} Karten"\n#, fuzzy', "is marked as fuzzy"),
    ],
)
def test_a_faulty_translation_is_named_and_left_in_english(entry, fault):
    forms, _, flag = entry.partition("\n#")
    text = f'#{flag}\nmsgid "{{count}} card"\nmsgid_plural "{{count}} cards"\n{forms}'
    catalogue = read_po(io.StringIO(text), "de")
    message = next(one for one in catalogues.template() if one.id[0] == "{count} card")
    found = [line for line in faults_of(catalogue) if line.startswith("'{count} card' ")]
    assert found[0].startswith(f"'{{count}} card' {fault}") if fault else not found
    assert bool(catalogues.translation(catalogue, message)) == (not fault)
