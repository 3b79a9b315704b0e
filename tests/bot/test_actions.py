"""Every button can be read back, those of the first release too."""

import json
from pathlib import Path

import pytest

from tg_bot.chat import features
from tg_bot.chat.actions import AtTable, ForGroup, parse
from tg_bot.chat.features.puzzles.actions import NextPuzzle
from tg_bot.chat.routes import ROUTES
from tutor.advice.themes import Theme

features.load()


def test_every_action_reads_back_as_it_was_written():
    actions = [kind() for kind in ROUTES]
    # A deal's id may be all digits, and so look like the chat that old buttons began with.
    actions += [kind("123456789012") for kind in ROUTES if issubclass(kind, AtTable)]
    actions += [NextPuzzle(theme.value) for theme in Theme]
    for action in (*actions, *(ForGroup(-1009999999999999, 999999, each) for each in actions)):
        assert parse(str(action)) == action


def test_every_button_of_the_first_release_is_understood():
    frozen = json.loads((Path(__file__).parents[1] / "fixtures/format-1/chats.json").read_bytes())
    rows = [
        row for chat in frozen["chats"] for each in chat["messages"] for row in each["keyboard"]
    ]
    data = {button["data"] for row in rows for button in row if button["data"]}
    assert len(data) > 100
    assert [each for each in data if type(parse(each)) not in ROUTES] == []


def test_two_actions_cannot_share_a_verb():
    with pytest.raises(TypeError, match="Join has the verb"):
        type("Twin", (AtTable,), {}, verb="join")
