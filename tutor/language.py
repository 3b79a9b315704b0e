"""Gettext for the whole project, in the language of whoever is being addressed."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LOCALES = Path(__file__).with_name("locales")
ENGLISH = "en"

_language = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word everything inside the block in `language`, or in English if it has no catalogue."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def _(message: str) -> str:
    return _catalogue(_language.get()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language.get()).ngettext(singular, plural, count)


@cache
def _sources() -> dict[str, Path]:
    return {path.stem: path for path in LOCALES.glob("*.po")}


def _catalogue(language: str) -> NullTranslations:
    return _compiled(_sources().get(language))


@cache
def _compiled(source: Path | None) -> NullTranslations:
    """Compiled on first use, so that an edited catalogue needs no build step."""
    if source is None:
        return NullTranslations()
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with source.open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def N_(message: str) -> str:
    """Marks text that is kept as data, to be passed to `_` when it is shown."""
    return message
