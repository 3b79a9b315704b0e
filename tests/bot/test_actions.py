"""Every button can be read back, and every command has a handler."""

import pytest

from tg_bot.chat import features
from tg_bot.chat.actions.base import AtTable, ForGroup, parse
from tg_bot.chat.actions.commands import COMMANDS
from tg_bot.chat.actions.learning import NextPuzzle
from tg_bot.chat.routes import ROUTES
from tutor.advice.themes import Theme

features.load()


def test_every_action_reads_back_as_it_was_written():
    actions = [kind() for kind in ROUTES if kind.verb]
    actions += [kind("123456789012") for kind in ROUTES if issubclass(kind, AtTable)]
    actions += [NextPuzzle(theme.value) for theme in Theme]
    for action in (*actions, *(ForGroup(-1009999999999999, 999999, each) for each in actions)):
        assert parse(str(action)) == action


def test_every_command_has_a_handler():
    assert [name for name, each in COMMANDS.items() if type(each.action) not in ROUTES] == []


def test_two_actions_cannot_share_a_verb():
    with pytest.raises(TypeError, match="Join has the verb"):
        type("Twin", (AtTable,), {}, verb="join")
