"""From a question, typed or tapped, to its reply."""

import asyncio
from dataclasses import dataclass, replace

from tg_bot.asking import about_the_bot, looking_back, phrasing
from tg_bot.asking.own_position import OwnPosition
from tg_bot.asking.piles import Piles
from tg_bot.asking.real_cards import RealCards, continued
from tg_bot.asking.reply import Reply
from tg_bot.asking.steps import About, FollowUp, MoreOfPile, MoreOfTable, WholeTable
from tg_bot.asking.surroundings import Description, Questioner, Surroundings
from tg_bot.errors import Refusal
from tg_bot.results.reviews import Reviews
from tg_bot.wiring import Supplier
from tutor.teaching.questions import about_a_deal, about_a_hand, answers
from tutor.teaching.questions.pile import Pile
from tutor.teaching.questions.player_names import with_pronouns
from tutor.teaching.questions.real_table import RealTable
from tutor.teaching.questions.topics import ABOUT_CARDS, Topic
from tutor.teaching.questions.understanding import Question, is_over_limit, understand

COST = 3  # of a question, as it may run a search. A front end charges it before any parsing


@dataclass(frozen=True)
class Answering:
    asker: Questioner
    around: Surroundings
    real_cards: RealCards
    piles: Piles
    own_position: OwnPosition
    reviews: Reviews

    @staticmethod
    def within(around: Surroundings, supplier: Supplier) -> "Answering":
        return supplier.given({Surroundings: around, Questioner: around.questioner}).get(Answering)

    async def understood(self) -> Question:
        """What is not understood is read once more, without the names of the players on screen."""
        typed = self.asker.text
        question = await asyncio.to_thread(understand, typed)
        chatter = self.asker.overheard and not question.asks
        if question.topic or question.fragment or chatter or is_over_limit(typed):
            return question
        with self.around.in_language(question.language):
            text = with_pronouns(typed, await self.own_position.player_names())
        again = await asyncio.to_thread(understand, text) if text != typed else question
        about_a_player = again.topic in about_a_deal.TOPICS
        return replace(question, topic=again.topic) if about_a_player else question

    async def typed(self, question: Question) -> Reply | None:
        """None only for what was overheard."""
        last = await self.around.description()
        pile = await self.piles.continued(last, question)
        table = continued(last, question) if pile is None else None
        with self.around.in_language(question.language or (last.language if table or pile else "")):
            try:
                return await self._answer(question, table, pile, last)
            except Refusal as refusal:  # caught here, to be in the question's language
                return Reply([refusal], kind="refusal")

    async def follow(self, step: FollowUp) -> Reply:
        match step:
            case About():
                reply = await self._topic(step)
                return replace(reply, again=reply.again or step)
            case MoreOfTable():
                return await self.real_cards.tapped(step)
            case MoreOfPile():
                return await self.piles.tapped(step)
            case WholeTable():
                return await self.real_cards.advise(step.table, step.players, why=step.why)

    async def _topic(self, about: About) -> Reply:
        topic, own = about.topic, self.own_position
        if topic in answers.ABOUT_THE_RULES:
            rules, players = await own.rules(about)
            answer = answers.answer(topic, about.cards, rules, players_known=bool(players))
            if topic is Topic.TARGET and not (about.players or about.preset):
                answer = replace(answer, lines=[*answer.lines, *await own.points_needed()])
            return phrasing.rule(about, answer, rules, players)
        if topic in about_a_hand.TOPICS:
            return await own.about_a_hand(topic, about.cards)
        if topic in about_a_deal.TOPICS:
            return await own.about_the_deal(topic)
        if topic in about_the_bot.ANSWERS:
            return await self._about_the_bot(topic)
        if topic in looking_back.TOPICS:
            self.around.check_known()
            return await looking_back.answer(topic, self.asker, await own.past_deal(), self.reviews)
        if topic is Topic.TASK:
            return await own.pose_again() or await self.follow(About(Topic.TURN))
        if topic is Topic.ADD_UP:
            return await self.piles.add_up(Pile(), about.players)
        return phrasing.how_to_describe() if topic is Topic.POSITION else phrasing.offer()

    async def _about_the_bot(self, topic: Topic) -> Reply:
        table = await self.around.live_table()
        options = table.options if table else await self.around.options()
        asked = about_the_bot.Asked(self.asker.person, not self.asker.in_group, table, options)
        return about_the_bot.ANSWERS[topic](asked)

    async def _answer(
        self, question: Question, table: RealTable | None, pile: Pile | None, last: Description
    ) -> Reply | None:
        players, overheard = question.players, self.asker.overheard
        if players and (question.topic or table or pile):
            rules, _known = await self.around.rules_in_force(players, question.preset)
            if rules.players != players:  # say how many can play
                return await self.follow(About(Topic.PLAYERS, preset=question.preset))
        if pile:
            preset = question.preset or last.preset
            return await self.piles.add_up(pile, players or last.players, preset)
        if table:
            # "I have the A♠!" is said to the other players.
            meant = not overheard or last.cards or question.asks or table.table is not None
            return await self.real_cards.advise(table, players or last.players) if meant else None
        if question.topic:
            cards = question.cards if question.topic in ABOUT_CARDS else ()
            return await self.follow(About(question.topic, cards, players, question.preset))
        if overheard and question.fragment:
            return None
        return phrasing.not_understood(question, wordless=not self.asker.text)
