"""Answers, and the questions that the tutor asks back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine import Rules
from engine.cards import JOKER, RANK_NAMES
from tg_bot.asking.reply import Reply, Sample, Spread, Strong
from tg_bot.asking.steps import About, Do, MoreOfTable, Step, WholeTable
from tg_bot.errors import Refusal
from tg_bot.wording import choices, exercises
from tutor.advice import hints
from tutor.advice.recommendation import Advice
from tutor.teaching.questions.answers import Answer
from tutor.teaching.questions.pile import face
from tutor.teaching.questions.real_table import RealTable
from tutor.teaching.questions.topics import ASKED, Topic
from tutor.teaching.questions.understanding import MOST_NEAREST, Question
from tutor.wording.language import N_, _, pgettext
from tutor.wording.typed_cards import Mention
from tutor.wording.words import head_count

OFFERED = 7
EXAMPLE = "3H KS / 7D 7S"


def offer(first: Sequence[Topic] = ()) -> Reply:
    text = _("Ask me about the rules, your game or a table of real cards, or tap a question.")
    return Reply([text], _questions([*dict.fromkeys([*first, *ASKED])][:OFFERED]))


def not_understood(question: Question, *, wordless: bool) -> Reply:
    if wordless:
        text = _("I can only read text. Type your question or your cards, or tap a question.")
    else:
        text = _("I did not understand that. Try other words, or tap a question.")
    nearest = [*dict.fromkeys([*question.nearest, *ASKED])][:MOST_NEAREST]
    rows = _questions(nearest, question.players)
    if card := next((card for card in question.cards if card.rank), None):
        about = {
            # Translators: a button. {card} is a card or a rank, such as 7♥️ or K.
            Topic.VALUE: _("What is {card} worth?"),
            # Translators: a button: which cards {card} can capture.
            Topic.PAIRS: _("What does {card} take?"),
            Topic.WHY_NOT: _("Why not play {card}?"),
        }
        name = card.cards[0].face if card.exact else RANK_NAMES[card.rank]
        rows = [
            [Step(label.format(card=name), About(topic, (card,), question.players))]
            for topic, label in about.items()
        ]
    return Reply([text], [*rows, [Step(_("Help"), Do("help"))]])


def rule(about: About, answer: Answer, rules: Rules, players: int) -> Reply:
    counts = [
        Step(head_count(count), replace(about, players=count))
        for count in rules.house.player_counts
        if answer.by_players and count != players
    ]
    onward = [Step(_("Rules"), rules)]
    if about.topic is Topic.HOUSE_RULES:
        onward.append(Step(_("Settings"), Do("settings")))
    return Reply([*map(Strong, rules_name(rules)), *answer.lines], [counts, onward])


def how_to_describe(*, no_game: bool = False) -> Reply:
    text = _("For advice on real cards, send your hand, a slash, and the table:")
    cause = Refusal(N_("You hold no cards right now. Send /new to start a game."))
    return Reply([*[cause] * no_game, text, Sample(EXAMPLE, "hint")])


def missing(table: RealTable, *, private: bool) -> Reply:
    """What has been read so far, and the next thing that is needed."""
    doubt, steps = table.doubt, []
    if doubt is not None:
        text = which_card(doubt)
        free = [card for card in doubt.cards if Mention.parse(str(card)) not in table.mentions]
        steps = [Step(card.face, MoreOfTable(str(card))) for card in free if doubt.rank]
    elif table.unplaced:
        return _where(table, table.unplaced[0])
    elif not table.hand:
        text = _("Which cards are in your hand?")
    else:
        text = _("Which cards are on the table?")
        # Translators: a button, to say that there are no cards on the table.
        steps = [Step(pgettext("cards on the table", "None"), MoreOfTable("none"))]
    # Translators: an instruction: type /ask, and then the answer.
    how = [] if private or (doubt and steps) else [_("Answer after /ask.")]
    return Reply([*_so_far(table), Strong(text), *how], [steps])


def which_card(doubt: Mention) -> str:
    if doubt.rank == JOKER:
        return _("Which joker is it, red or black?")
    if doubt.rank:
        # Translators: {rank} is a rank, such as 7 or K.
        return _("Which suit is the {rank}?").format(rank=RANK_NAMES[doubt.rank])
    # Translators: KS and 10H are notation, the same in every language.
    return _("Which cards did you mean at ❓? Write them as in KS, 10H, with commas between.")


def _where(table: RealTable, card: Mention) -> Reply:
    labels = {
        # Translators: a button, to say where a card is.
        "hand": _("In my hand"),
        # Translators: a button, to say where a card is.
        "table": _("On the table"),
        # Translators: a button, to say where a card is.
        "gone": _("Already captured"),
        "none": _("Leave it out"),
    }
    steps = [Step(label, MoreOfTable(str(card), part)) for part, label in labels.items()]
    # Translators: {card} is a card, such as K♦️.
    text = _("Where is {card}?").format(card=face(card))
    return Reply([*_so_far(table), Strong(text)], [steps[:2], steps[2:]])


def impossible(table: RealTable, cause: str) -> Reply:
    # Translators: the player will type the quoted words, so use the plainest for each.
    again = _("Send that part again, starting with “hand” or “table”.")
    return Reply([*_so_far(table), Strong(cause), again])


def advised(
    table: RealTable, advice: Advice, in_force: Rules, *, why: bool, unrated: bool = False
) -> Reply:
    view, players = advice.view, in_force.players
    # Translators: it follows a heading that names the game, such as "2 players · Mainland rules".
    other_game = _("You named a joker, so this advice is for the game that has them.")
    counts = [
        Step(head_count(count), WholeTable(table, count, why), "chosen" if count == players else "")
        for count in in_force.house.player_counts
        if len(view.hand) <= replace(in_force, players=count).hand_size
    ]
    return Reply(
        [
            Strong(" · ".join([head_count(players), *rules_name(view.rules)])),
            *([other_game] if view.rules != in_force else []),
            Spread(view, advice.recommended),
            *_so_far(RealTable(gone=table.gone, absent=table.absent)),
            "",
            *(hints.stakes(advice) if why else hints.hint(advice)),
            *([exercises.unrated()] if unrated else []),
        ],
        [counts, [Step(_("‹ Back") if why else _("Why?"), WholeTable(table, players, not why))]],
    )


def _questions(topics: Iterable[Topic], players: int = 0) -> list[list[Step]]:
    return [[Step(_(ASKED[topic]), About(topic, (), players))] for topic in topics]


def rules_name(rules: Rules) -> list[str]:
    return [name] if (name := choices.rules_name(rules.house)) else []


def _so_far(table: RealTable) -> list[str]:
    texts = [_("Your hand: {cards}"), _("Table: {cards}"), _("Captured: {cards}")]
    # Translators: cards that the player named, but not as in their hand, on the table or captured.
    parts = zip([*texts, _("Left out: {cards}")], [*table.parts, table.absent], strict=True)
    return [text.format(cards=" ".join(map(face, part))) for text, part in parts if part]
