"""The tutor at a table: hints, the card counter and the coach."""

from collections.abc import Sequence
from dataclasses import dataclass

from tg_bot.errors import Refusal
from tg_bot.miniapp.felt import Mark, written
from tg_bot.miniapp.members import Members
from tg_bot.miniapp.page import Block, Cards, Choice, Page, Row, Rows, Text
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.searches import SearchPool
from tg_bot.tables import Table, Tables
from tg_bot.wording.grades import coach_warning
from tutor.advice import hints
from tutor.advice.odds import family_name, unseen_by_family
from tutor.wording.language import N_, _
from tutor.wording.words import tenths


@dataclass(frozen=True)
class Said:
    """What the tutor says of the move to be made. `why` waits behind a button."""

    lines: list[str]
    mark: Mark
    why: list[str]
    ranked: Sequence[hints.Ranked] = ()


async def said_to(user: int, table: Table, searches: SearchPool) -> Said | None:
    """The hint or the coach's warning, if the table records one for this step."""
    if not table.waits_for(user):
        return None
    view, current = table.view_for(user), table.current
    if current.held is not None:
        graded = await searches.grade(view, table.deal.moves[current.held])
        why = [hints.starred(graded.comparison)]
        return Said([coach_warning(graded)], Mark.of("played", graded.played), why)
    if current.hinted != table.step:
        return None
    if flipped := table.deal.flipped:
        return Said(hints.flip_hint(view, flipped), Mark.of("best", view.richest(flipped)), [])
    advice = await searches.advice(view)
    lines = hints.judge(advice, advice.recommended)
    stakes = [line for line in hints.stakes(advice) if line not in lines[-1]]
    return Said(lines, Mark.of("best", advice.recommended), stakes, hints.ranked(advice))


def tools(table: Table, user: int, said: Said | None) -> list[Choice]:
    """Each keeps its place from turn to turn, so that none moves under a finger."""
    why = Choice(_("Why?"), sheet=address("why", table.id))
    if said and (held := table.current.held) is not None:
        anyway = address("play-anyway", table.deal_id, table.step, held)
        rethink = Choice(_("Rethink"), look="main", act=address("look", table.deal_id))
        return [rethink, why, Choice(_("Play anyway"), act=anyway)]
    may_ask = table.waits_for(user) and not said
    hint = Choice(_("Hint"), act=address("hint", table.deal_id)).enabled(may_ask)
    if said and (said.why or said.ranked):
        hint = why
    counter = Choice(_("Card counter"), sheet=address("counter", table.id))
    return [hint] * table.options.hints + [counter] * table.has_counter


@action("hint", cost=3)
async def take_hint(deal: str, /, *, visitor: Visitor, tables: Tables) -> None:
    table = await tables.find(visitor.caller, deal)
    table.check_playing(visitor.user)
    table.check_hints()
    if not table.waits_for(visitor.user):
        raise Refusal(N_("It is {name}'s turn."), name=table.name_of(table.to_play))
    await tables.take_hint(visitor.caller, deal)


@page("why", cost=2)
async def why(
    table_id: str, /, *, visitor: Visitor, members: Members, searches: SearchPool
) -> Page:
    table = await members.table(table_id)
    said = await said_to(visitor.user, table, searches)
    if not said:
        raise Refusal(N_("The table has changed. Look again, then tap."))
    first, *more = filter(None, said.lines + said.why)
    blocks: list[Block] = [Text(first, "strong"), *map(Text, more)]
    if said.ranked:
        heading = Text(_("Best first, with expected points lost:"), "quiet")
        blocks += [heading, Rows([*map(_ranked_row, said.ranked)])]
    return Page(_("Why?"), blocks, follows=table.id)


def _ranked_row(each: hints.Ranked) -> Row:
    if not each.loss:
        return Row(each.mark, each.move, own=each.mark == "★")
    # Translators: {loss} always has a decimal, as in 1.7.
    note = _("{loss} points worse, on average").format(loss=tenths(each.loss))
    return Row("", each.move, note=note)


@page("counter")
async def counter(table_id: str, /, *, visitor: Visitor, members: Members) -> Page:
    table = await members.table(table_id)
    table.check_playing(visitor.user)
    table.check_counter()
    families = unseen_by_family(table.view_for(visitor.user)).items()
    blocks: list[Block] = [Text(_("Still unseen, in other hands or the stock:"), "quiet")]
    blocks += [Cards(written(cards), family_name(family)) for family, cards in families]
    return Page(_("Card counter"), blocks, follows=table.id)
