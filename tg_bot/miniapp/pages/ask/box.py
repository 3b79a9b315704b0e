"""The sheet and its actions. Only an action answers, as advice must be paid for and recorded."""

from dataclasses import dataclass, replace

from telegram import Bot

from tg_bot.asking import phrasing
from tg_bot.asking.answering import COST, Answering
from tg_bot.asking.reply import Reply
from tg_bot.asking.steps import FollowUp
from tg_bot.asking.surroundings import Description, Questioner, Surroundings
from tg_bot.errors import Refusal
from tg_bot.miniapp.dialogue import Dialogue
from tg_bot.miniapp.page import Box, Choice, Next, Page
from tg_bot.miniapp.pages.ask.replies import blocks_of, steps_of
from tg_bot.miniapp.routes import action, page
from tg_bot.miniapp.subject import Subject
from tg_bot.miniapp.visitor import Visitor
from tg_bot.people import Options
from tg_bot.tables import Table
from tg_bot.tables.on_screen import OnScreen
from tg_bot.tables.own_games import OwnGames
from tg_bot.wiring import Supplier
from tutor.teaching.questions.topics import Topic
from tutor.wording.language import _, speaking, spoken

_LOOKING_BACK = (Topic.MISTAKES, Topic.LUCK)
_SOLVING = (Topic.ADVICE, Topic.STILL_OUT)
# The questions that are offered first, by the name of the page beneath.
SUITED = {
    "table": (*_SOLVING, Topic.POINTS_NEEDED, Topic.LAST_MOVE),
    **dict.fromkeys(("puzzle", "drill", "retry"), _SOLVING),
    **dict.fromkeys(("game", "replay", "review", "graded"), _LOOKING_BACK),
}


@dataclass(frozen=True)
class InApp(Surroundings):
    visitor: Visitor
    subject: Subject
    dialogue: Dialogue
    supplier: Supplier
    text: str = ""

    @property
    def questioner(self) -> Questioner:
        visitor = self.visitor
        return Questioner(visitor.person, visitor.now, self.text, spoken(), visitor.user)

    def answering(self, text: str = "") -> Answering:
        return Answering.within(replace(self, text=text), self.supplier)

    def show(self, reply: Reply | None) -> Next:
        self.dialogue.reply = reply
        self.dialogue.number += 1
        return Next(sheet="ask")

    async def on_screen(self, *, for_advice: bool) -> OnScreen:
        return await self.subject.on_screen(for_advice=for_advice)

    async def live_table(self) -> Table | None:
        table = await self.subject.table()
        return table if table and table.live and table.seats_user(self.visitor.user) else None

    async def options(self) -> Options:
        return await self.subject.options()

    async def description(self) -> Description:
        return self.dialogue.description

    async def remember(self, description: Description) -> None:
        self.dialogue.description = description


@page("ask")
async def sheet(dialogue: Dialogue, subject: Subject, bot: Bot) -> Page:
    reply = _shown(dialogue, subject)
    title = _("Ask me a question")
    more = [Choice(_("Other questions"), act="questions")] if dialogue.reply else []
    with speaking(reply.language):
        blocks = blocks_of(reply, dialogue.number, subject.table_id, bot.username)
    return Page(title, [Box(title, "question"), *blocks], more)


@action("question", cost=COST)
async def typed(text: str, app: InApp) -> Next:
    answering = app.answering(text)
    return app.show(await answering.typed(await answering.understood()))


@action("follow-up", cost=COST)
async def follow_up(number: int, index: int, /, *, app: InApp) -> Next:
    """The address names only a step's place, so it holds nothing that was typed."""
    reply = _shown(app.dialogue, app.subject)
    step = dict(enumerate(steps_of(reply))).get(index)
    if number != app.dialogue.number or not (step and isinstance(step.to, FollowUp)):
        return Next(sheet="ask")
    with speaking(reply.language):
        try:
            return app.show(await app.answering().follow(step.to))
        except Refusal as refusal:
            return app.show(Reply([refusal], kind="refusal"))


@action("questions")
async def start_again(app: InApp) -> Next:
    await app.remember(Description(app.visitor.user))
    return app.show(None)


@action("switch-coach")
async def switch_coach(wanted: int, /, *, visitor: Visitor, games: OwnGames) -> Next:
    """The answer said how the coach stood, so it gives way to the setting."""
    await games.choose_opponents(visitor.user, coach=bool(wanted))
    return Next(sheet="opponents")


def _shown(dialogue: Dialogue, subject: Subject) -> Reply:
    """The latest reply, or else some questions that suit the page beneath."""
    return dialogue.reply or phrasing.offer(SUITED.get(subject.page_name, ()))
