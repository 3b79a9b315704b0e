"""What handlers and views share."""

from dataclasses import dataclass
from random import Random

from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.delivery.secret_sender import SecretSender
from tg_bot.chat.health import Health
from tg_bot.chat.state.stored import Stored
from tg_bot.hosting.settings import Settings
from tg_bot.tables.operations import Tables
from tg_bot.tables.search_pool import SearchPool


@dataclass(frozen=True)
class Services:
    tables: Tables
    stored: Stored
    messenger: Messenger
    secrets: SecretSender
    searches: SearchPool
    random: Random
    settings: Settings
    health: Health
