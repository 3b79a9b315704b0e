"""A game's settings. `key` is a table's id, or empty for the visitor's own games."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from engine import Rules
from tg_bot.errors import Refusal
from tg_bot.miniapp.chat_side import ChatSide
from tg_bot.miniapp.members import Members
from tg_bot.miniapp.page import Block, Choice, Choices, Next, Page, Text
from tg_bot.miniapp.requests import UNREADABLE
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.people import Chats, Options
from tg_bot.tables import Table, Tables
from tg_bot.tables.terms import Terms, check_may_change
from tg_bot.wording import choices, preferences
from tutor.wording.language import N_, _

OPENERS_CHOICE = N_("Whoever opened the table chooses these.")


@dataclass(frozen=True)
class Scope:
    """Whose settings are shown or changed: the group's at its tables, or else the visitor's."""

    visitor: Visitor
    members: Members
    chats: Chats
    terms: Terms
    chat_side: ChatSide

    async def table(self, key: str) -> Table:
        return await self.members.table(key) if key else Table("")

    def is_guest_at(self, table: Table) -> bool:
        return table.venue.kind == "invited" and table.opener != self.visitor.user

    async def options(self, table: Table) -> Options:
        if table.in_lobby or self.is_guest_at(table):
            return table.options
        return (await self.chats.get(table.venue.group or self.visitor.user)).options

    async def tables_to_change(self, table: Table) -> list[Table]:
        """Raises `Refusal` unless the visitor has the right."""
        if self.is_guest_at(table):
            raise Refusal(OPENERS_CHOICE)
        if not (group := table.venue.group):
            return await self.terms.own_tables(self.visitor.user)
        tables = await self.chat_side.tables_in(group, table.venue.home)
        chat = await self.chats.get(group)
        await check_may_change(chat, tables, self.visitor.user, self._is_admin)
        return tables

    async def change(
        self, table: Table, change: Callable[[Options], Options], *, hints: bool
    ) -> None:
        tables = await self.tables_to_change(table)
        await self.terms.change(table.venue.group or self.visitor.user, tables, change, hints=hints)

    async def _is_admin(self, group: int) -> bool:
        return (await self.members.caller_in(group)).admin


@page("terms")
async def terms(key: str, /, *, scope: Scope) -> Page:
    table = await scope.table(key)
    options = await scope.options(table)
    about = preferences.scope(private=not table.venue.group)
    if scope.is_guest_at(table):
        about = [_(OPENERS_CHOICE)]
    blocks = (Text(" ".join(about), "quiet"), _listed(key, choices.general(options), options))
    return Page(_("Settings") if key else _("Game settings"), blocks, follows=key)


@page("house-rules")
async def house_rules(key: str, /, *, scope: Scope) -> Page:
    options = await scope.options(await scope.table(key))
    back = Choice(_("‹ Back"), swap=address("terms", key))
    listed = _listed(key, choices.in_force(options), options)
    return Page(_("House rules"), [listed], [back], follows=key)


def _listed(key: str, settings: dict[str, choices.Setting], options: Options) -> Choices:
    listed = [
        Choice(each.title, each.current(options), swap=address("term", key, name))
        for name, each in settings.items()
    ]
    return Choices(listed, "tiles")


@page("term")
async def term(key: str, name: str, /, *, scope: Scope) -> Page:
    table = await scope.table(key)
    options = await scope.options(table)
    setting, offered = _setting(name, options), []
    for position, (label, made) in enumerate(setting.choices):
        usable = made is not None and not scope.is_guest_at(table)
        choice = Choice(label, act=address("term", key, name, position))
        offered.append(choice.enabled(usable).ticked(made == options))
    blocks: list[Block] = [Text(setting.explanation), Choices(offered, "list")]
    ways = [Choice(_("‹ Back"), swap=_parent_page(key, setting))]
    if name == "preset":
        ways.append(Choice(_("Single rules ›"), swap=address("house-rules", key)))
    return Page(setting.title, blocks, ways, follows=key)


@action("term")
async def choose(key: str, name: str, position: int, /, *, scope: Scope, tables: Tables) -> Next:
    table = await scope.table(key)
    setting = _setting(name, table.options)
    if name == "hints" and table.in_lobby and table.seats_user(scope.visitor.user):
        await scope.tables_to_change(table)  # as in the chat's lobby, it is for this table alone
        allowed = choices.chosen(name, position, table.options).hints
        await tables.allow_hints(scope.visitor.caller, table.deal_id, allowed)
    else:
        await scope.change(table, partial(choices.chosen, name, position), hints=name == "hints")
    return Next(sheet=_parent_page(key, setting))


@action("use-rules")
async def use_rules(key: str, preset: str, /, *, scope: Scope) -> None:
    if not (house := Rules.PRESETS.get(preset)):
        raise Refusal(UNREADABLE)
    await scope.change(await scope.table(key), partial(replace, house=house), hints=False)


def _setting(name: str, options: Options) -> choices.Setting:
    if setting := choices.everything(options).get(name):
        return setting
    raise Refusal(UNREADABLE)


def _parent_page(key: str, setting: choices.Setting) -> str:
    return address("house-rules" if setting.rule else "terms", key)
