"""What handlers and the courier share."""

from dataclasses import dataclass
from random import Random

from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.delivery.secret_sender import SecretSender
from tg_bot.shelves import Shelves
from tg_bot.tables.search_pool import SearchPool


@dataclass(frozen=True)
class Services:
    shelves: Shelves
    messenger: Messenger
    door: SecretSender
    thinker: SearchPool
    random: Random
