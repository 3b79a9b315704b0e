"""People's and chats' names, made safe to put in a line with other text."""

import unicodedata

import regex

LONGEST = 24
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing
_JOINERS = "\u200c\u200d"


def tidy(name: str) -> str:
    """`name` as typed, without whatever would hide it or disturb its line. May be empty."""
    kept = " ".join("".join(map(_printable, name)).split())
    if not any(unicodedata.category(char)[0] in "LNPS" for char in kept):
        return ""
    letters = regex.findall(r"\X", kept)
    short = "".join(letters[:LONGEST])[: LONGEST + 8].rstrip()
    if short != kept:
        short += "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in short):
        return f"\u2068{short}\u2069"  # isolated, or it would drag the score to its other side
    return short


def _printable(char: str) -> str:
    if char.isspace() or char in _BLANKS:
        return " "
    hidden = unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _JOINERS
    return "" if hidden else char
