"""Advice on a table of real cards, which may take a few messages to describe."""

from contextlib import suppress
from dataclasses import dataclass, replace

from engine import GameError, Rules, View
from tg_bot.asking import phrasing
from tg_bot.asking.reply import Reply
from tg_bot.asking.steps import MoreOfTable
from tg_bot.asking.surroundings import Description, Questioner, Surroundings
from tg_bot.results.exercises import Exercises
from tg_bot.searches import SearchPool
from tutor.pictures.felt import MOST_ON_TABLE
from tutor.teaching.questions.real_table import RealTable
from tutor.teaching.questions.topics import Topic
from tutor.teaching.questions.understanding import Question
from tutor.wording.language import _, ngettext, spoken
from tutor.wording.typed_cards import Mention
from tutor.wording.words import faces


def continued(last: Description, question: Question) -> RealTable | None:
    """The table that `question` describes or adds to, or None if it does neither."""
    before = RealTable.parse(last.cards)
    unfinished = last.cards and not _is_usable(before, last.players)
    if before.unplaced and not before.doubt and question.place and not question.asks:
        return before.with_next_in(question.place)
    said = question.table
    # A card alone does not say where it is, if that is what we asked.
    is_asked_where = before.unplaced and not before.doubt and question.fragment
    loose = () if said.named or is_asked_where else question.cards
    revises = said.gone or set(said.absent) & set(before.mentions + before.unplaced)
    if last.cards and revises and not (said.hand or said.table or question.asks):
        return before.given(said, ())
    answers = question.fragment or (said.mentions and set(said.mentions) <= set(before.unplaced))
    if unfinished and (answers or question.topic is Topic.POSITION):
        if said.hand and said.table is not None:
            return said
        table = before.given(said, loose)
        nothing = question.empty and table.table is None and not question.cards
        return replace(table, table=()) if nothing else table
    if question.topic is Topic.POSITION and question.cards:
        if last.cards and (said.gone or said.absent) and not (said.hand or said.table):
            return before.given(said, ())
        # With "hand" and "table" both said and neither clear, asking beats guessing.
        return RealTable().given(said, loose if question.fragment else ())
    if last.cards and question.fragment and question.players and not question.cards:
        return before
    return None


@dataclass(frozen=True)
class RealCards:
    asker: Questioner
    around: Surroundings
    searches: SearchPool
    exercises: Exercises

    async def advise(self, table: RealTable, players: int, *, why: bool = False) -> Reply:
        """Advise, or ask for what is missing. Someone at a table may have typed their hand, so
        only they get the answer, by a button that names no card."""
        await self.around.allow_advice()
        rules = await self._rules(players)
        asker = self.asker
        await self.around.remember(
            Description(asker.user, "", str(table), rules.players, spoken(), asker.now)
        )
        reply = await self._reply(table, rules, why=why)
        return replace(reply, kind="names_cards", again=MoreOfTable())

    async def tapped(self, step: MoreOfTable) -> Reply:
        last = await self.around.description()
        table, card = RealTable.parse(last.cards), Mention.parse(step.card)
        if not last.cards:
            return phrasing.how_to_describe()
        if step.part:
            table = table.with_next_in(step.part) if table.unplaced[:1] == (card,) else table
        elif step.card == "none" and table.table is None:
            table = replace(table, table=())
        elif card.exact and table.doubt and card.cards[0] in table.doubt.cards:
            table = table.given(RealTable(), (card,))
        with self.around.in_language(last.language):
            return await self.advise(table, last.players)

    async def view_of(self, last: Description) -> View | None:
        """None unless the description is whole."""
        table, rules = RealTable.parse(last.cards), await self._rules(last.players)
        return table.view(rules) if _is_usable(table, rules.players) else None

    async def _rules(self, players: int) -> Rules:
        """The number of players in a deal here says nothing about a game with real cards."""
        house = (await self.around.rules_in_force(players))[0].house
        return Rules(players if players in house.player_counts else house.player_counts[0], house)

    async def _reply(self, table: RealTable, rules: Rules, *, why: bool) -> Reply:
        if not table.complete:
            return phrasing.missing(table, private=self.asker.alone)
        if cause := _why_impossible(table, rules.players):
            return phrasing.impossible(table, cause)
        view = table.view(rules)
        unrated = await self.exercises.take_hint_on_typed(self.asker.user, self.asker.chat, view)
        advice = await self.searches.advice(view)
        return phrasing.advised(table, advice, rules, why=why, unrated=unrated)


def _is_usable(table: RealTable, players: int) -> bool:
    return table.complete and not _why_impossible(table, players)


def _why_impossible(table: RealTable, players: int) -> str:
    """Why no deal could come to this complete table, if none could."""
    rules = Rules(players)
    if table.repeated:
        # Translators: {cards} is one card or several, such as 3♥️.
        return _("You named {cards} twice.").format(cards=faces(table.repeated))
    if len(table.hand or ()) > rules.hand_size:
        # Translators: {players} is a number from 2 to 5. The plural follows {count}.
        text = ngettext(
            "In a game for {players}, a hand has at most {count} card.",
            "In a game for {players}, a hand has at most {count} cards.",
            rules.hand_size,
        )
        return text.format(players=players, count=rules.hand_size)
    with suppress(GameError):
        if len(table.view(rules).table) < MOST_ON_TABLE:  # the picture may add the laid card
            return ""
    return _("Those cards cannot all be on the table at once.")
