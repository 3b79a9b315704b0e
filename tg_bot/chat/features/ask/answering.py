"""From a question, once it is understood, to its answer."""

from dataclasses import dataclass

from engine import HouseRules
from tg_bot.chat.actions.ask import AskAbout
from tg_bot.chat.features.ask import screens
from tg_bot.chat.features.ask.own_game import OwnGame
from tg_bot.chat.features.ask.real_cards import RealCards, continued
from tg_bot.chat.features.ask.situation import Situation
from tg_bot.chat.flows import Asker, Replies
from tg_bot.chat.state.description import Description
from tg_bot.errors import Refusal
from tutor.teaching.questions import answers
from tutor.teaching.questions.real_table import RealTable
from tutor.teaching.questions.topics import ABOUT_A_HAND, ABOUT_CARDS, Topic
from tutor.teaching.questions.understanding import Question
from tutor.wording.language import LANGUAGES, _, speaking


@dataclass(frozen=True)
class Answering:
    asker: Asker
    situation: Situation
    real_cards: RealCards
    own_game: OwnGame
    replies: Replies

    async def typed(self, question: Question) -> None:
        last = await self.situation.description()
        table = continued(last, question)
        with self.situation.in_language(question.language or (last.language if table else "")):
            try:
                await self._answer(question, table, last)
            except Refusal as refusal:  # said here, to be in the question's language
                await self.replies.say(str(refusal))

    async def topic(self, action: AskAbout) -> None:
        situation, topic, self.asker.action = self.situation, action.about, action
        with situation.in_language(action.language):
            if topic in answers.ABOUT_THE_RULES:
                rules, players = await situation.rules_in_force(action.players, action.house)
                answer = answers.answer(topic, action.mentions, rules, players_known=bool(players))
                await situation.respond(screens.rule(action, answer, rules, players))
            elif topic in ABOUT_A_HAND:
                await self.own_game.about_a_hand(topic, action.mentions)
            elif topic in (Topic.SCORE, Topic.WHOSE_TURN):
                await self.own_game.about_the_game(topic)
            else:
                real = topic is Topic.POSITION
                await situation.respond(screens.how_to_describe() if real else screens.offer())

    async def _answer(self, question: Question, table: RealTable | None, last: Description) -> None:
        request, players = self.asker.request, question.players
        how_many = AskAbout.of(Topic.PLAYERS, preset=question.preset)
        if (
            players
            and (question.topic or table)
            and not await self._can_play(players, how_many.house)
        ):
            await self.topic(how_many)
        elif table:
            # "I have the A♠!" is said to the other players.
            if not request.overheard or last.cards or question.asks or table.table is not None:
                await self.real_cards.advise(table, players or last.players)
        elif _is_why(request.text) and not request.overheard:
            await self.own_game.why(last)
        elif question.topic:
            cards = question.cards if question.topic in ABOUT_CARDS else ()
            await self.topic(AskAbout.of(question.topic, cards, players, question.preset))
        elif not (request.overheard and question.fragment):
            await self.situation.respond(
                screens.not_understood(question, wordless=not request.text)
            )

    async def _can_play(self, players: int, named: HouseRules | None) -> bool:
        rules, _known = await self.situation.rules_in_force(players, named)
        return rules.players == players


def _is_why(text: str) -> bool:
    def bare(words: str) -> str:
        return words.casefold().strip(" ?¿？!")

    for language in LANGUAGES:
        with speaking(language):
            if bare(text) == bare(_("Why?")):
                return True
    return False
