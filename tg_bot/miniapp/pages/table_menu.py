"""A table's menu: leaving, ending the game, and the deck's fingerprint."""

from tg_bot.miniapp.members import Members
from tg_bot.miniapp.page import Block, Choice, Choices, Next, Page, Text
from tg_bot.miniapp.routes import action, address, page
from tg_bot.people import Person
from tg_bot.tables import Caller, Table, Tables, table_id
from tg_bot.tables.seating import ends_alone
from tg_bot.tables.table import GAME_OVER
from tg_bot.wording import lines
from tg_bot.wording.table_menu import FINGERPRINT, end_question, leave_question, left
from tutor.wording.language import _


@page("menu")
async def menu(key: str, /, *, members: Members) -> Page:
    table = await members.table(key)
    caller = await members.caller_in(table.venue.group)
    match = lines.match_so_far(table) if table.is_dealt else []
    fair = [Choice(_("🔒 Fair deal"), swap=address("fingerprint", key))]
    choices = fair if table.current.salt else []
    if not (table.venue.contest or table.stopped):
        settings = _settings(table, caller, members.visitor.person)
        choices = [*settings, *choices, *_ways_out(table, caller)]
    blocks: list[Block] = [*map(Text, match), Choices(choices, "list")]
    close = Choice(_("Close"), back=True)
    return Page(lines.table_name(table, caller.user), blocks, [close], follows=key)


def _settings(table: Table, caller: Caller, person: Person) -> list[Choice]:
    choices = []
    if table.venue.kind == "solo":
        choices.append(Choice(_("Opponents"), swap="opponents"))
    if table.in_lobby and (table.is_set_up_by(caller.user) or caller.admin):
        choices.append(Choice(_("Players"), swap=address("players", table.id)))
    choices.append(Choice(_("Settings"), swap=address("terms", table.id)))
    if table.playing and table.has_coach and table.seats_user(caller.user):
        label = _("Coach: on") if person.coach else _("Coach: off")
        choices.append(Choice(label, act=address("coaching", int(not person.coach))))
    return choices


def _ways_out(table: Table, caller: Caller) -> list[Choice]:
    deal, seated, choices = table.deal_id, table.seats_user(caller.user), []
    end = Choice(_("End the game"), look="danger", swap=address("ending", deal))
    if table.venue.kind == "solo" and table.live:  # leaving would end it too
        return [end]
    if table.queues_user(caller.user):
        choices.append(Choice(_("Give up my place"), act=address("leave", deal)))
    elif seated and table.playing:
        choices.append(Choice(_("Leave"), look="danger", swap=address("leaving", deal)))
    elif seated:
        choices.append(Choice(_("Leave"), look="danger", act=address("leave", deal)))
    if table.live and (seated or (caller.admin and caller.user not in table.users)):
        choices.append(end)
    return choices


@page("fingerprint")
async def fingerprint(key: str, /, *, members: Members) -> Page:
    table, title = await members.table(key), _("🔒 Fair deal")
    if not table.current.salt:
        return Page(title, [Text(_("No cards yet. Tap Deal to start."))], follows=key)
    blocks = [Text(table.fingerprint, "code"), Text(_(FINGERPRINT))]
    return Page(title, blocks, [Choice(_("Copy"), copy=table.fingerprint)], follows=key)


@page("leaving")
async def confirm_leaving(deal: str, /, *, members: Members) -> Page:
    table = await members.table(table_id(deal))
    yes = Choice(_("Leave"), look="danger", act=address("leave", deal, 1))
    question = leave_question(table) if table.playing and table.deal_id == deal else ""
    return _question(table, question, yes)


@page("ending")
async def confirm_ending(deal: str, /, *, members: Members) -> Page:
    caller, table = await members.caller_at(deal), await members.table(table_id(deal))
    yes, question = Choice(_("End the game"), look="danger", act=address("end", deal)), ""
    if table.live and table.deal_id == deal:
        alone = ends_alone(table, caller.user, admin=caller.admin)
        question = end_question(table, caller.user, alone=alone)
    return _question(table, question, yes)


def _question(table: Table, question: str, yes: Choice) -> Page:
    """`question` is empty if the deal is over."""
    if not question:
        return Page(yes.label, [Text(_(GAME_OVER))], [Choice(_("Close"), back=True)])
    cancel = Choice(_("Cancel"), back=True)
    return Page(yes.label, [Text(question)], [cancel, yes], follows=table.id)


@action("leave")
async def leave(deal: str, sure: int = 0, /, *, members: Members, tables: Tables) -> Next:
    """Asks again if the cards were dealt just before the tap, as leaving then has a cost."""
    caller = await members.caller_at(deal)
    table = await tables.find(caller, deal)
    table.check_may_end()
    if table.playing and table.seats_user(caller.user) and not sure:
        return Next(sheet=address("leaving", deal))
    await tables.leave(caller, deal)
    stays = table.queues_user(caller.user)
    return Next(close=stays, swap="" if stays else "home", toast=left(table, caller.user))


@action("end")
async def end(deal: str, /, *, members: Members, tables: Tables) -> Next:
    await tables.stop(await members.caller_at(deal), deal)
    return Next(close=True)
