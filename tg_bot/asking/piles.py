"""Adding up a pile of real cards, which may take a few messages to name."""

from dataclasses import dataclass, replace

from engine import Rules
from tg_bot.asking import phrasing, real_cards
from tg_bot.asking.reply import Line, Reply, Sample, Strong
from tg_bot.asking.steps import MoreOfPile, Step
from tg_bot.asking.surroundings import Description, Questioner, Surroundings
from tutor.teaching.questions.pile import Pile, added_up, face
from tutor.teaching.questions.topics import Topic
from tutor.teaching.questions.understanding import Question
from tutor.wording.language import _, spoken
from tutor.wording.typed_cards import Mention
from tutor.wording.words import head_count

EXAMPLE = "AH 9D 4H KC"
LEAVE_OUT = "none"


@dataclass(frozen=True)
class Piles:
    asker: Questioner
    around: Surroundings

    async def continued(self, last: Description, question: Question) -> Pile | None:
        """The pile that `question` names or adds to, or None if it does neither."""
        if question.fragment and last.cards and real_cards.continued(last, question):
            return None  # bare cards that answer a question about a hand or a table
        said, is_new = question.table, question.topic is Topic.ADD_UP
        if last.pile is not None and not (said.hand and said.table is not None):
            pile = Pile.parse(last.pile)
            doubt = pile.doubt((await self.around.rules_in_force(last.players, last.preset))[0])
            is_bare = question.fragment and not (said.hand or said.table)
            if question.pile and not pile.cards and said.table is None:
                return Pile.of(question.pile)
            if is_bare and doubt and len(question.pile) == 1:
                return pile.settled(doubt, question.pile[0])
            if is_bare and question.players and not question.pile:
                return pile
            is_new = is_new or bool(is_bare and doubt and question.pile)
        return Pile.of(question.pile) if is_new else None

    async def add_up(self, pile: Pile, players: int, preset: str = "") -> Reply:
        """Someone at a table may have typed their hand, so only they get the answer, by a button
        that names no card. A sum is not advice, so it is no hint."""
        asker = self.asker
        kept = Description(asker.user, "", "", players, spoken(), asker.now)
        await self.around.remember(replace(kept, pile=str(pile), preset=preset))
        rules, known = await self.around.rules_in_force(players, preset)
        if not pile.cards:
            reply = _which_cards(private=asker.alone)
        elif doubt := pile.doubt(rules):
            reply = _which_card(pile, doubt)
        else:
            reply = _total(pile, rules, known)
        return replace(reply, kind="names_cards" if pile.cards else "open", again=MoreOfPile())

    async def tapped(self, step: MoreOfPile) -> Reply:
        last = await self.around.description()
        pile, players = Pile.parse(last.pile or ""), step.players or last.players
        doubt, card = Mention.parse(step.doubt), Mention.parse(step.card)
        if step.doubt and doubt in pile.cards:
            if step.card == LEAVE_OUT:
                pile = pile.settled(doubt, None)
            elif card.exact and card.cards[0] in pile.choices(doubt):
                pile = pile.settled(doubt, card)
        with self.around.in_language(last.language):
            return await self.add_up(pile, players, last.preset)


def _which_cards(*, private: bool) -> Reply:
    text = _("Which cards did you win? Send them, and I will add them up:")
    return Reply([text, Sample(EXAMPLE, "" if private else "ask")])


def _which_card(pile: Pile, doubt: Mention) -> Reply:
    choices = pile.choices(doubt) if doubt.rank else ()
    cards = [Step(card.face, MoreOfPile(str(doubt), str(card))) for card in choices]
    # Translators: a button: do not count the card that was asked about.
    leave_out = Step(_("Leave it out"), MoreOfPile(str(doubt), LEAVE_OUT))
    lines: list[Line] = [" ".join(map(face, pile.cards)), Strong(phrasing.which_card(doubt))]
    return Reply(lines, [cards, [leave_out]])


def _total(pile: Pile, rules: Rules, players: int) -> Reply:
    answer = added_up(pile, rules, players_known=bool(players))
    heading, *parts = answer.lines
    counts = [
        Step(head_count(count), MoreOfPile(players=count), "chosen" if count == players else "")
        for count in rules.house.player_counts
        if answer.by_players
    ]
    return Reply([*phrasing.rules_name(rules), Strong(heading), *parts], [counts])
