"""From a question to its answer."""

from dataclasses import replace

from engine import HouseRules, View
from tg_bot.chat.context import Context
from tg_bot.chat.features.ask import asker, real_cards, screens
from tg_bot.chat.features.ask.actions import Advise, Ask, AskAbout, Describe
from tg_bot.chat.features.learn.tutorial_screens import tutorial_screen
from tg_bot.chat.features.play import lines
from tg_bot.chat.features.play.actions import AskWhy, ShowCounter, ShowHint
from tg_bot.chat.features.play.handlers import ask_why, show_counter, show_hint
from tg_bot.chat.routes import Command, handles
from tg_bot.chat.screen import Screen, bold
from tg_bot.chat.state.description import Description
from tg_bot.errors import Refusal
from tg_bot.tables.table import Table
from tutor.advice import hints
from tutor.teaching.questions import about_a_hand, answers
from tutor.teaching.questions.real_table import Mentions, RealTable
from tutor.teaching.questions.topics import ABOUT_A_HAND, ABOUT_CARDS, Topic
from tutor.teaching.questions.understanding import Question, understand
from tutor.teaching.tutorial import LEARNER, Tutorial
from tutor.wording.language import LANGUAGES, N_, _, speaking
from tutor.wording.typed_cards import Mention

COST = 3  # of what may run a search


@handles(Ask, Command("ask", N_("Ask me a question"), 55, ephemeral=True), cost=COST)
async def ask(ctx: Context, action: Ask) -> None:
    request = ctx.request
    if request.kind != "text" and (request.linked or not request.text):
        await asker.respond(ctx, screens.offer())
        return
    question, last = understand(request.text), await asker.description(ctx)
    table = real_cards.continued(last, question)
    with asker.in_language(ctx, question.language or (last.language if table else "")):
        try:
            await _answer(ctx, question, table, last)
        except Refusal as refusal:  # said here, to be in the question's language
            await ctx.say(str(refusal))


async def _answer(
    ctx: Context, question: Question, table: RealTable | None, last: Description
) -> None:
    request, players = ctx.request, question.players
    overheard = request.kind == "text" and not (ctx.place.private or request.ephemeral)
    how_many = AskAbout.of(Topic.PLAYERS, preset=question.preset)
    if players and (question.topic or table) and not await _can_play(ctx, players, how_many.house):
        await ask_about(ctx, how_many)
    elif table:
        # "I have the A♠!" is said to the other players.
        if not overheard or last.cards or question.asks or table.table is not None:
            await real_cards.advise(ctx, table, players or last.players)
    elif _is_why(request.text) and not overheard:
        await _why(ctx, last)
    elif question.topic:
        cards = question.cards if question.topic in ABOUT_CARDS else ()
        await ask_about(ctx, AskAbout.of(question.topic, cards, players, question.preset))
    elif not (overheard and question.fragment):
        await asker.respond(ctx, screens.not_understood(question, wordless=not request.text))


async def _can_play(ctx: Context, players: int, named: HouseRules | None) -> bool:
    rules, _known = await asker.rules_in_force(ctx, players, named)
    return rules.players == players


@handles(AskAbout, cost=COST)
async def ask_about(ctx: Context, action: AskAbout) -> None:
    topic, ctx.action = action.about, action
    with asker.in_language(ctx, action.language):
        if topic in answers.ABOUT_THE_RULES:
            rules, players = await asker.rules_in_force(ctx, action.players, action.house)
            answer = answers.answer(topic, action.mentions, rules, players_known=bool(players))
            await asker.respond(ctx, screens.rule(action, answer, rules, players))
        elif topic in ABOUT_A_HAND:
            await _about_a_hand(ctx, topic, action.mentions)
        elif topic in (Topic.SCORE, Topic.WHOSE_TURN):
            await _about_the_game(ctx, topic)
        else:
            real = topic is Topic.POSITION
            await asker.respond(ctx, screens.how_to_describe() if real else screens.offer())


@handles(Describe, cost=COST)
async def describe(ctx: Context, action: Describe) -> None:
    last = await asker.description(ctx)
    table, card = RealTable.parse(last.cards), Mention.parse(action.card)
    if not last.cards:
        await asker.respond(ctx, screens.how_to_describe())
        return
    if action.card == "none" and table.table is None:
        table = replace(table, table=())
    elif card.exact and table.doubt and card.cards[0] in table.doubt.cards:
        table = table.given(RealTable(), (card,))
    with asker.in_language(ctx, last.language):
        await real_cards.advise(ctx, table, last.players)


@handles(Advise, cost=COST)
async def advise(ctx: Context, action: Advise) -> None:
    try:
        table, language = action.table, [*LANGUAGES][action.language]
    except (ValueError, IndexError):
        raise Refusal(N_("That button no longer works. Send /help to see what does.")) from None
    with asker.in_language(ctx, language):
        await real_cards.advise(ctx, table, action.players, why=bool(action.why))


async def _about_the_game(ctx: Context, topic: Topic) -> None:
    table = await asker.live_table(ctx)
    if table is None:
        raise Refusal(N_("There is no game here. Send /new to start one."))
    if table.in_lobby:
        # Translators: Deal is a button's label.
        raise Refusal(N_("No cards yet. Tap Deal to start."))
    text: list[str] = [bold(lines.table_name(table, ctx.user))] if ctx.place.private else []
    if topic is Topic.SCORE:
        text += [lines.short_scores(table), lines.target(table), *lines.match_so_far(table)]
    elif table.playing:
        text.append(_("It is {name}'s turn.").format(name=table.name_of(table.to_play)))
    else:
        # Translators: Next deal is a button's label.
        text.append(_("This deal is over. Tap Next deal."))
    await asker.respond(ctx, Screen.of(text))


async def _about_a_hand(ctx: Context, topic: Topic, cards: Mentions) -> None:
    """The asker's hand in their game, unless they have since described a real one."""
    table, last = await asker.live_table(ctx), await asker.description(ctx)
    seated = table is not None and table.playing and table.seats_user(ctx.caller.user)
    view = await real_cards.view_of(ctx, last)
    if view and not (table and seated and table.waiting_since > last.at):
        await asker.check_hints_allowed(ctx)
        if topic is Topic.ADVICE:
            await real_cards.advise(ctx, RealTable.parse(last.cards), last.players)
        else:
            text = await _lines(ctx, topic, view, cards)
            await asker.respond(ctx, Screen.of(text), secret=bool(await asker.games(ctx)))
    elif table and seated:
        await _about_own_hand(ctx, table, topic, cards)
    elif ctx.place.private and (tutorial := await _tutorial_under_way(ctx)):
        await _about_the_tutorial(ctx, tutorial, topic, cards)
    else:
        await asker.respond(ctx, screens.how_to_describe(no_game=True))


async def _about_own_hand(ctx: Context, table: Table, topic: Topic, cards: Mentions) -> None:
    if not table.options.hints:
        raise Refusal(N_("Hints are off at this table."))
    if not cards:
        if topic is Topic.STILL_OUT:
            await show_counter(ctx, ShowCounter(table.deal_id))
        else:
            await show_hint(ctx, ShowHint(table.deal_id))
        return
    view, flipped = table.deal.view(table.seat_of(ctx.user)), table.deal.flipped
    if topic is Topic.WHY_NOT and not table.waits_for(ctx.user):
        text = [_("Ask me on your turn, as the table may change."), *hints.on_offer(view)]
    elif topic is Topic.WHY_NOT and flipped:
        text = hints.flip_hint(view, flipped)
    else:
        text = await _lines(ctx, topic, view, cards)
    await ctx.reply_privately(Screen.of(text))


async def _tutorial_under_way(ctx: Context) -> Tutorial | None:
    learner = await ctx.learners.get(ctx.user)
    tutorial = learner.tutorial
    # Opening it counts as practice, and is all that shows on its first screen.
    begun = tutorial.position or (learner.last_day and not (learner.deal_count or learner.puzzles))
    return tutorial if begun and not tutorial.over else None


async def _about_the_tutorial(
    ctx: Context, tutorial: Tutorial, topic: Topic, cards: Mentions
) -> None:
    """The guided game comes back down with the answer, so that it can go on from there."""
    view = tutorial.deal.view(LEARNER)
    if topic is Topic.STILL_OUT or (cards and not tutorial.step):
        await asker.respond(ctx, Screen.of(await _lines(ctx, topic, view, cards)))
    named = [move for move in tutorial.choices if any(move.card in each.cards for each in cards)]
    correction = tutorial.objection(named[0]) if named and topic is Topic.WHY_NOT else ""
    advice = (
        await ctx.searches.advice(view) if topic is Topic.ADVICE and not tutorial.step else None
    )
    await ctx.reply(tutorial_screen(tutorial, ctx.request.name, correction, advice), aside=True)


async def _why(ctx: Context, last: Description) -> None:
    """A bare "why?" is about the advice on their cards."""
    table = await asker.live_table(ctx)
    if table and table.playing and table.seats_user(ctx.user) and table.waiting_since > last.at:
        await ask_why(ctx, AskWhy(table.deal_id))
    elif last.cards:
        await real_cards.advise(ctx, RealTable.parse(last.cards), last.players, why=True)
    else:
        await asker.respond(ctx, screens.offer())


def _is_why(text: str) -> bool:
    def bare(words: str) -> str:
        return words.casefold().strip(" ?¿？!")

    for language in LANGUAGES:
        with speaking(language):
            if bare(text) == bare(_("Why?")):
                return True
    return False


async def _lines(ctx: Context, topic: Topic, view: View, cards: Mentions) -> list[str]:
    if topic is Topic.STILL_OUT:
        return about_a_hand.still_out(view, cards)
    return about_a_hand.why_not(await ctx.searches.advice(view), cards)
