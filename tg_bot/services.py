"""What handlers and the courier share."""

from dataclasses import dataclass
from random import Random

from tg_bot.delivery.door import Door
from tg_bot.delivery.messenger import Messenger
from tg_bot.shelves import Shelves
from tg_bot.thinking import Thinker


@dataclass(frozen=True)
class Services:
    shelves: Shelves
    messenger: Messenger
    door: Door
    thinker: Thinker
    random: Random
