"""Who is asking, the ways of answering them, and the steps that several features share."""

from tg_bot.chat.flows.answer import TapAnswer
from tg_bot.chat.flows.asker import Asker, Rights
from tg_bot.chat.flows.here import Here
from tg_bot.chat.flows.opening_hands import HandOpener
from tg_bot.chat.flows.own_hand import OwnHand
from tg_bot.chat.flows.replies import Replies

__all__ = ["Asker", "HandOpener", "Here", "OwnHand", "Replies", "Rights", "TapAnswer"]
