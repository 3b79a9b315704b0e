"""Questions in a chat, and who is shown each reply."""

from dataclasses import dataclass
from functools import cached_property

from telegram import Bot

from tg_bot.asking import looking_back, phrasing
from tg_bot.asking.answering import COST, Answering
from tg_bot.asking.reply import Reply
from tg_bot.asking.steps import FollowUp, MoreOfPile, MoreOfTable, WholeTable
from tg_bot.chat.actions.ask import AddUp, Advise, Ask, AskAbout, Describe, Hint
from tg_bot.chat.actions.play import AskWhy, ShowCounter, ShowHand, ShowHint
from tg_bot.chat.features.ask import screens
from tg_bot.chat.features.ask.surroundings import InChat
from tg_bot.chat.flows import Asker, HandOpener, Replies, TapAnswer
from tg_bot.chat.flows.asker import OVERHEARD_COST, PUBLIC_COST, RateLimit
from tg_bot.chat.routes import handles
from tg_bot.errors import OUTDATED, Refusal
from tg_bot.results.learner import Learners
from tg_bot.wiring import Supplier
from tutor.teaching.questions.topics import Topic
from tutor.teaching.questions.understanding import Question
from tutor.wording.language import LANGUAGES, speaking

HAND_PAGES = {
    Topic.ADVICE: ShowHint,
    Topic.WHY: AskWhy,
    Topic.WHY_NOT: ShowHint,
    Topic.STILL_OUT: ShowCounter,
}


@dataclass(frozen=True)
class Conversation:
    asker: Asker
    in_chat: InChat
    replies: Replies
    opener: HandOpener
    learners: Learners
    bot: Bot
    supplier: Supplier

    @cached_property
    def answering(self) -> Answering:
        return Answering.within(self.in_chat, self.supplier)

    async def follow(self, step: FollowUp, language: str = "") -> None:
        with self.in_chat.in_language(language):
            await self.send(await self.answering.follow(step))

    async def hint(self) -> None:
        if reply := await self.answering.own_position.hint():
            await self.send(reply)
        else:
            await self.opener.open(ShowHint())  # which says why there is no hand

    async def send(self, reply: Reply) -> None:
        with speaking(reply.language):
            if reply.again:
                self.asker.action = screens.action_of(reply.again)
            if reply.hand_page:
                topic, deal = reply.hand_page
                await self.opener.open(HAND_PAGES[topic](deal))
            elif reply.kind == "refusal":
                await self.replies.say(str(reply.lines[0]))
            else:
                await self._show(reply)

    async def _show(self, reply: Reply) -> None:
        """What was asked unseen is never answered in public. Nor are the cards that a player
        names, as they may be the hand that they hold."""
        asker, screen = self.asker, screens.screen_of(reply, self.bot.username)
        if exercise := reply.exercise:
            tutorial = (await self.learners.get(asker.user)).tutorial
            screen = screens.with_exercise(screen, exercise, tutorial, private=asker.place.private)
        own_cards = reply.kind == "names_cards" and await self.in_chat.games()
        if reply.kind == "secret" or asker.request.ephemeral or own_cards:
            await self.replies.show_privately(screen)
        else:
            await self.replies.show(screen, passing=True)


@handles(Ask, cost=COST)
async def ask(asker: Asker, talk: Conversation, limit: RateLimit) -> None:
    request = asker.request
    if request.kind != "text" and (request.linked or not request.text):
        await talk.send(phrasing.offer())
        return
    question = await talk.answering.understood()
    if request.kind == "command" and request.data.startswith("hint ") and not question.cards:
        await talk.hint()
        return
    if request.overheard:
        if not _meant_for_the_bot(question):
            return
        await limit.charge(PUBLIC_COST - OVERHEARD_COST)
    if reply := await talk.answering.typed(question):
        await talk.send(reply)


@handles(ShowHand)
async def hand(action: ShowHand, asker: Asker, talk: Conversation, opener: HandOpener) -> None:
    """With no game on, the only hand is that of the exercise on screen."""
    no_game = asker.place.private and not action.deal and not await talk.in_chat.games()
    if no_game and (reply := await talk.answering.own_position.pose_again()):
        await talk.send(reply)
    else:
        await opener.open(action)


@handles(Hint)
async def hint(talk: Conversation) -> None:
    await talk.hint()


@handles(AskAbout, cost=COST)
async def ask_about(action: AskAbout, asker: Asker, talk: Conversation, tap: TapAnswer) -> None:
    if action.step.topic in looking_back.TOPICS and asker.place.private:
        await tap.send()  # other reviews may be queued before this one
    await talk.follow(action.step, action.language)


@handles(Describe, cost=COST)
async def describe(action: Describe, talk: Conversation) -> None:
    await talk.follow(MoreOfTable(action.card, action.part))


@handles(AddUp)
async def add_up(action: AddUp, talk: Conversation) -> None:
    await talk.follow(MoreOfPile(action.doubt, action.card, action.players))


@handles(Advise, cost=COST)
async def advise(action: Advise, talk: Conversation) -> None:
    try:
        table, language = action.table, [*LANGUAGES][action.language]
    except (ValueError, IndexError):
        raise Refusal(OUTDATED) from None
    await talk.follow(WholeTable(table, action.players, bool(action.why)), language)


def _meant_for_the_bot(question: Question) -> bool:
    """People reply to the table to talk to each other, so only a clear question counts."""
    if question.topic is None:
        near = question.asks and question.nearest and question.of_the_game
        return bool(near or question.fragment)
    meant = question.asks or question.topic is Topic.POSITION
    return meant and question.topic not in (Topic.HELLO, Topic.WHY)
