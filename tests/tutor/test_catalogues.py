"""Every language has every message, with its placeholders, cards and commands intact."""

import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from harness.faces import cards_in
from tutor.wording.language import ENGLISH, LANGUAGES, LOCALES

ROOT = Path(__file__).parents[2]
TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]


@cache
def in_the_source():
    found = (each for package in ("tutor", "tg_bot") for each in extract_from_dir(ROOT / package))
    return {(context, message) for _file, _line, message, _comments, context in found}


def catalogue(language):
    with (LOCALES / f"{language}.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fixed_parts(text):
    fields = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    commands = set(re.findall(r"/[a-z]+", text))
    return fields, set(cards_in(text)), commands, text.count("\n")


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogue_matches_the_source(language):
    listed = {(message.context, message.id) for message in catalogue(language)}
    assert listed == in_the_source(), "run make messages"


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_is_translated_with_its_fixed_parts(language):
    for message in catalogue(language):
        assert not message.fuzzy, message.id
        originals = [fixed_parts(form) for form in forms(message.id)]
        translations = forms(message.string)
        assert all(translations), message.id
        assert fixed_parts(translations[-1]) == originals[-1], message.id
        assert all(fixed_parts(form) in originals for form in translations), message.id
        assert not re.search("[♠♥♦♣](?!\ufe0f)", "".join(translations)), message.id
