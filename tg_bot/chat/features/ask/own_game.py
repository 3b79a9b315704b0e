"""Answers about the asker's own cards: in a deal, the tutorial, or a real game."""

from dataclasses import dataclass

from engine import View
from tg_bot.chat.actions.play import AskWhy, ShowCounter, ShowHint
from tg_bot.chat.features.ask import screens
from tg_bot.chat.features.ask.real_cards import RealCards
from tg_bot.chat.features.ask.situation import Situation
from tg_bot.chat.flows import Asker, HandOpener, Replies
from tg_bot.chat.screen import Screen, bold
from tg_bot.chat.screens.tutorial import tutorial_screen
from tg_bot.chat.state.description import Description
from tg_bot.errors import Refusal
from tg_bot.results.learner import Learners
from tg_bot.searches import SearchPool
from tg_bot.tables import Table
from tg_bot.wording import lines
from tutor.advice import hints
from tutor.teaching.questions import about_a_hand
from tutor.teaching.questions.real_table import Mentions, RealTable
from tutor.teaching.questions.topics import Topic
from tutor.teaching.tutorial import LEARNER, Tutorial
from tutor.wording.language import N_, _


@dataclass(frozen=True)
class OwnGame:
    asker: Asker
    situation: Situation
    real_cards: RealCards
    opener: HandOpener
    learners: Learners
    searches: SearchPool
    replies: Replies

    async def about_the_game(self, topic: Topic) -> None:
        table = await self.situation.live_table()
        if table is None:
            raise Refusal(N_("There is no game here. Send /new to start one."))
        if table.in_lobby:
            # Translators: Deal is a button's label.
            raise Refusal(N_("No cards yet. Tap Deal to start."))
        name = bold(lines.table_name(table, self.asker.user))
        text: list[str] = [name] if self.asker.place.private else []
        if topic is Topic.SCORE:
            text += [lines.short_scores(table), lines.target(table), *lines.match_so_far(table)]
        elif table.playing:
            text.append(_("It is {name}'s turn.").format(name=table.name_of(table.to_play)))
        else:
            # Translators: Next deal is a button's label.
            text.append(_("This deal is over. Tap Next deal."))
        await self.situation.respond(Screen.of(text))

    async def about_a_hand(self, topic: Topic, cards: Mentions) -> None:
        """The asker's hand in their game, unless they have since described a real one."""
        table, last = await self.situation.live_table(), await self.situation.description()
        seated = table is not None and table.playing and table.seats_user(self.asker.caller.user)
        view = await self.real_cards.view_of(last)
        if view and not (table and seated and table.wait.since > last.at):
            await self.situation.allow_advice()
            if topic is Topic.ADVICE:
                await self.real_cards.advise(RealTable.parse(last.cards), last.players)
            else:
                text = await self._lines(topic, view, cards)
                await self.situation.respond(Screen.of(text), names_cards=True)
        elif table and seated:
            await self._about_own_hand(table, topic, cards)
        elif self.asker.place.private and (tutorial := await self._tutorial_under_way()):
            await self._about_the_tutorial(tutorial, topic, cards)
        else:
            await self.situation.respond(screens.how_to_describe(no_game=True))

    async def _about_own_hand(self, table: Table, topic: Topic, cards: Mentions) -> None:
        if not table.options.hints:
            raise Refusal(N_("Hints are off at this table."))
        if not cards:
            page = ShowCounter if topic is Topic.STILL_OUT else ShowHint
            await self.opener.open(page(table.deal_id))
            return
        if topic is not Topic.STILL_OUT:
            await self.situation.take_hints([table])
        view, flipped = table.deal.view(table.seat_of(self.asker.user)), table.deal.flipped
        if topic is Topic.WHY_NOT and not table.waits_for(self.asker.user):
            text = [_("Ask me on your turn, as the table may change."), *hints.on_offer(view)]
        elif topic is Topic.WHY_NOT and flipped:
            text = hints.flip_hint(view, flipped)
        else:
            text = await self._lines(topic, view, cards)
        await self.replies.show_privately(Screen.of(text))

    async def _tutorial_under_way(self) -> Tutorial | None:
        learner = await self.learners.get(self.asker.user)
        tutorial = learner.tutorial
        # Opening it counts as practice, and is all that shows on its first screen.
        begun = tutorial.position or (
            learner.active_at and not (learner.career.finished or learner.puzzles)
        )
        return tutorial if begun and not tutorial.over else None

    async def _about_the_tutorial(self, tutorial: Tutorial, topic: Topic, cards: Mentions) -> None:
        """The guided game comes back down with the answer, so that it can go on from there."""
        view = tutorial.deal.view(LEARNER)
        if topic is Topic.STILL_OUT or (cards and not tutorial.step):
            await self.situation.respond(Screen.of(await self._lines(topic, view, cards)))
        named = [
            move for move in tutorial.choices if any(move.card in each.cards for each in cards)
        ]
        correction = tutorial.objection(named[0]) if named and topic is Topic.WHY_NOT else ""
        wants_advice = topic is Topic.ADVICE and not tutorial.step
        advice = await self.searches.advice(view) if wants_advice else None
        screen = tutorial_screen(tutorial, self.asker.request.name, correction, advice)
        await self.replies.show(screen, aside=True)

    async def why(self, last: Description) -> None:
        """A bare "why?" is about the advice on their cards."""
        table = await self.situation.live_table()
        seated = table and table.playing and table.seats_user(self.asker.user)
        if table and seated and table.wait.since > last.at:
            await self.opener.open(AskWhy(table.deal_id))
        elif last.cards:
            await self.real_cards.advise(RealTable.parse(last.cards), last.players, why=True)
        else:
            await self.situation.respond(screens.offer())

    async def _lines(self, topic: Topic, view: View, cards: Mentions) -> list[str]:
        if topic is Topic.STILL_OUT:
            return about_a_hand.still_out(view, cards)
        return about_a_hand.why_not(await self.searches.advice(view), cards)
