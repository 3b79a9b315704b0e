"""Answers about the position that the asker is looking at, each shown only to who may see it."""

from dataclasses import dataclass

from engine import Rules
from tg_bot.asking import phrasing
from tg_bot.asking.real_cards import RealCards
from tg_bot.asking.reply import Exercise, Line, Reply, Strong
from tg_bot.asking.steps import About
from tg_bot.asking.surroundings import Questioner, Surroundings
from tg_bot.errors import Refusal
from tg_bot.results.exercises import Exercises
from tg_bot.searches import SearchPool
from tg_bot.tables.on_screen import OnScreen
from tg_bot.wording.exercises import evidence, unrated
from tg_bot.wording.lines import bottom_card, match_so_far, table_name
from tutor.advice.recommendation import Advice
from tutor.teaching.lessons import LESSONS
from tutor.teaching.questions import about_a_deal, about_a_hand
from tutor.teaching.questions.player_names import seats_meant, seats_named
from tutor.teaching.questions.position import Position
from tutor.teaching.questions.real_table import Mentions, RealTable
from tutor.teaching.questions.topics import Topic
from tutor.wording.language import N_, _


@dataclass(frozen=True)
class OwnPosition:
    asker: Questioner
    around: Surroundings
    real_cards: RealCards
    exercises: Exercises
    searches: SearchPool

    async def rules(self, about: About) -> tuple[Rules, int]:
        """The position's rules and number of players, unless the question names others."""
        shown = await self._on_screen(about.topic)
        is_over = shown.table and not shown.table.live
        own = shown.position.view.rules if shown.position and not is_over else None
        return await self.around.rules_in_force(about.players, about.preset, own)

    async def player_names(self) -> tuple[str, ...]:
        position = (await self._on_screen(Topic.SCORE)).position
        return position.names if position else ()

    async def hint(self) -> Reply | None:
        """None if there is nothing to advise on."""
        shown = await self._on_screen(Topic.ADVICE)
        if not (shown.position and shown.has_advice):
            return None
        return await self._advise(Topic.ADVICE, shown, shown.position, ())

    async def points_needed(self) -> list[str]:
        """How far the asker is from the target, in a deal that is being played."""
        shown = await self._on_screen(Topic.POINTS_NEEDED)
        if not (shown.table and shown.position and shown.has_advice):
            return []
        return ["", *about_a_deal.answer(Topic.POINTS_NEEDED, shown.position)[:1]]

    async def past_deal(self) -> str:
        """The id of the deal whose review is on screen, if one is."""
        focus = (await self._on_screen(Topic.SCORE)).focus
        return focus.id if focus.kind in ("review", "retry") else ""

    async def pose_again(self) -> Reply | None:
        """None if no exercise is on screen."""
        shown = await self._on_screen(Topic.TASK)
        position, focus = shown.position, shown.focus
        if position is None or not focus.kind:
            return None
        cards = evidence(position.view) if focus.kind in ("puzzle", "drill", "retry") else []
        task = [*cards, "", *(position.task or [_("What is the best move?")])]
        lines = self._headed(shown, [] if focus.kind == "review" else task)
        return Reply(lines, exercise=Exercise(focus, position, posed=True))

    async def about_the_deal(self, topic: Topic) -> Reply:
        """Anyone may ask, even with hints off."""
        shown = await self._on_screen(topic)
        if shown.position is None and shown.table:
            # Translators: Deal is a button's label.
            raise Refusal(N_("No cards yet. Tap Deal to start."))
        if (position := shown.position) is None:
            raise Refusal(N_("There is no game here. Send /new to start one."))
        lines = about_a_deal.answer(topic, position, _seats(topic, position, self.asker.text))
        if shown.table and topic in (Topic.SCORE, Topic.POINTS_NEEDED):
            lines = [*lines, *match_so_far(shown.table)]
        return Reply(self._headed(shown, lines), kind="names_cards" if shown.typed else "open")

    async def about_a_hand(self, topic: Topic, cards: Mentions) -> Reply:
        shown = await self._on_screen(topic)
        if shown.table and shown.table.playing:
            self.around.check_known()
        position = shown.position
        if position and topic is Topic.MY_CARDS:
            return self._cards_held(shown, position)
        if position and shown.has_advice:
            return await self._advise(topic, shown, position, cards)
        return phrasing.offer() if topic is Topic.WHY else phrasing.how_to_describe(no_game=True)

    def _cards_held(self, shown: OnScreen, position: Position) -> Reply:
        """Of anyone else, only how many."""
        view = position.view
        named = seats_meant(self.asker.text, position.names, view.seat)
        if others := [seat for seat in named if seat != view.seat]:
            return Reply(self._headed(shown, about_a_deal.hand_sizes(position, others)))
        if view.board and view.seat is None:
            raise Refusal(N_("You are not in this game."))
        lines = [*about_a_hand.own_cards(view), *bottom_card(view)]
        return Reply(self._headed(shown, lines), kind="secret")

    async def _advise(
        self, topic: Topic, shown: OnScreen, position: Position, cards: Mentions
    ) -> Reply:
        """Help with a move, or with counting cards."""
        if table := shown.table:
            if topic in about_a_hand.ADVISING:
                table.check_hints()
            table.check_counter()
            if not cards and await self.around.has_hand_pages(table):
                return Reply(hand_page=(topic, table.deal_id))
            if topic in about_a_hand.ADVISING:
                await self.around.take_hint(table)
            lines, _advice = await self._lines(topic, position, cards)
            return Reply(self._headed(shown, lines), kind="secret")
        if shown.typed:
            return await self._on_real_cards(topic, position, cards)
        return await self._on_exercise(topic, shown, position, cards)

    async def _on_real_cards(self, topic: Topic, position: Position, cards: Mentions) -> Reply:
        if topic in about_a_hand.ADVISING and not cards:
            last = await self.around.description()
            table = RealTable.parse(last.cards)
            return await self.real_cards.advise(table, last.players, why=topic is not Topic.ADVICE)
        await self.around.allow_advice()
        lines, _advice = await self._lines(topic, position, cards)
        return Reply(lines, kind="names_cards")

    async def _on_exercise(
        self, topic: Topic, shown: OnScreen, position: Position, cards: Mentions
    ) -> Reply:
        if topic is Topic.STILL_OUT:  # counting is no hint
            return Reply(self._headed(shown, about_a_hand.still_out(position.view, cards)))
        self.around.check_known()
        is_unrated = await self.exercises.take_hint(self.asker.user, shown.focus)
        lines, advice = await self._lines(topic, position, cards)
        searched = advice.recommended if advice else None
        best = position.solution.move if position.solution else searched
        said = self._headed(shown, [*lines, *([unrated()] if is_unrated else [])])
        return Reply(said, kind="secret", exercise=Exercise(shown.focus, position, best))

    async def _lines(
        self, topic: Topic, position: Position, cards: Mentions
    ) -> tuple[list[str], Advice | None]:
        if topic is Topic.STILL_OUT:
            return about_a_hand.still_out(position.view, cards), None
        searching = about_a_hand.needs_search(position)
        advice = await self.searches.advice(position.view) if searching else None
        if advice and position.played:
            advice = await self.searches.reviewed_advice(position.view, position.played)
        return about_a_hand.advise(topic, position, cards, advice), advice

    async def _on_screen(self, topic: Topic | None) -> OnScreen:
        for_advice = topic in about_a_hand.TOPICS
        shown = await self.around.on_screen(for_advice=for_advice)
        # A live deal comes before typed cards in a group, and where its score or history is needed.
        about_the_game = topic in about_a_deal.NEED_HISTORY or self.asker.in_group
        if shown.table and shown.table.live and about_the_game and not for_advice:
            return shown
        last = await self.around.description()
        view = await self.real_cards.view_of(last) if last.cards else None
        return shown.or_typed(view, last.at, for_advice=for_advice) if view else shown

    def _headed(self, shown: OnScreen, lines: list[str]) -> list[Line]:
        """A group's only table needs no name."""
        unnamed = shown.table and not (self.asker.alone or shown.table.venue.number)
        return [Strong("" if unnamed else _title(shown, self.asker.user)), *lines]


def _seats(topic: Topic, position: Position, question: str) -> list[int]:
    """The players that the question is about. With none, it is about everyone."""
    if topic not in (Topic.TAKEN, Topic.TURNS_LEFT, Topic.POINTS_NEEDED):
        return seats_named(question, position.names)
    seats = seats_meant(question, position.names, position.view.seat)
    return [] if topic is Topic.TURNS_LEFT and seats == [position.view.seat] else seats


def _title(shown: OnScreen, user: int) -> str:
    """Says which position an answer is about, as its own screen is headed."""
    focus = shown.focus
    if shown.table:
        return table_name(shown.table, user)
    if focus.kind == "lesson":
        return _(LESSONS[focus.id].title)
    if focus.kind == "retry" and focus.turn is not None and shown.position:
        own_turn = focus.turn // shown.position.view.rules.players
        return _("Turn {turn} again").format(turn=own_turn + 1)
    titles = {
        "tutorial": _("The guided game"),
        "puzzle": f"🧩 {_('Puzzle')}",
        "drill": _("From one of your games"),
        "review": _("Review"),
    }
    return titles.get(focus.kind, "")
