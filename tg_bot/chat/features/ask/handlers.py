"""Questions, typed or tapped."""

import asyncio
from dataclasses import replace

from tg_bot.chat.actions.ask import Advise, Ask, AskAbout, Describe
from tg_bot.chat.actions.play import ShowHint
from tg_bot.chat.features.ask import screens
from tg_bot.chat.features.ask.answering import Answering
from tg_bot.chat.features.ask.real_cards import RealCards
from tg_bot.chat.features.ask.situation import Situation
from tg_bot.chat.flows import Asker, HandOpener
from tg_bot.chat.flows.asker import OVERHEARD_COST, PUBLIC_COST, RateLimit
from tg_bot.chat.routes import handles
from tg_bot.errors import Refusal
from tutor.teaching.questions.real_table import RealTable
from tutor.teaching.questions.topics import Topic
from tutor.teaching.questions.understanding import Question, understand
from tutor.wording.language import LANGUAGES, N_
from tutor.wording.typed_cards import Mention

COST = 3  # of what may run a search


@handles(Ask, cost=COST)
async def ask(
    asker: Asker, situation: Situation, answering: Answering, opener: HandOpener, limit: RateLimit
) -> None:
    request = asker.request
    if request.kind != "text" and (request.linked or not request.text):
        await situation.respond(screens.offer())
        return
    question = await asyncio.to_thread(understand, request.text)
    if request.kind == "command" and request.data.startswith("hint ") and not question.cards:
        await opener.open(ShowHint())
    elif not request.overheard:
        await answering.typed(question)
    elif _meant_for_the_bot(question):
        await limit.charge(PUBLIC_COST - OVERHEARD_COST)
        await answering.typed(question)


@handles(AskAbout, cost=COST)
async def ask_about(action: AskAbout, answering: Answering) -> None:
    await answering.topic(action)


@handles(Describe, cost=COST)
async def describe(action: Describe, situation: Situation, real_cards: RealCards) -> None:
    last = await situation.description()
    table, card = RealTable.parse(last.cards), Mention.parse(action.card)
    if not last.cards:
        await situation.respond(screens.how_to_describe())
        return
    if action.card == "none" and table.table is None:
        table = replace(table, table=())
    elif card.exact and table.doubt and card.cards[0] in table.doubt.cards:
        table = table.given(RealTable(), (card,))
    with situation.in_language(last.language):
        await real_cards.advise(table, last.players)


@handles(Advise, cost=COST)
async def advise(action: Advise, situation: Situation, real_cards: RealCards) -> None:
    try:
        table, language = action.table, [*LANGUAGES][action.language]
    except (ValueError, IndexError):
        raise Refusal(N_("That button no longer works. Send /help to see what does.")) from None
    with situation.in_language(language):
        await real_cards.advise(table, action.players, why=bool(action.why))


def _meant_for_the_bot(question: Question) -> bool:
    """People reply to the table to talk to each other, so only a clear question counts."""
    if question.topic is None:
        near = question.asks and question.nearest and question.of_the_game
        return bool(near or question.fragment)
    meant = question.asks or question.topic is Topic.POSITION
    return meant and question.topic is not Topic.HELLO
