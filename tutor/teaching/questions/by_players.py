"""An answer for one number of players, or for each if that matters."""

from dataclasses import replace
from itertools import groupby

from engine import Rules
from tutor.wording.language import ngettext


def for_each_count(rules: Rules) -> list[Rules]:
    return [replace(rules, players=players) for players in rules.house.player_counts]


def with_each_count(texts: dict[int, str]) -> list[str]:
    """A line for each number of players that has a text. Neighbours with the same text share it."""
    runs = groupby(texts, texts.__getitem__)
    return [with_players([*counts], text) for text, counts in runs if text]


def with_players(counts: list[int], text: str) -> str:
    least, count = counts[0], counts[-1]
    if least == count:
        # Translators: {answer} is a whole sentence, or cards and their points.
        line = ngettext("With {count} player: {answer}", "With {count} players: {answer}", count)
    else:
        # Translators: as in "With 2 to 4 players". {answer} is a sentence, or cards and points.
        line = ngettext(
            "With {least} to {count} player: {answer}",
            "With {least} to {count} players: {answer}",
            count,
        )
    return line.format(least=least, count=count, answer=text)
