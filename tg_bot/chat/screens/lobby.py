"""A table before its cards are dealt."""

from urllib.parse import quote, urlencode

from engine import HouseRules, Rules
from tg_bot.chat.actions.menus import OpenSettings
from tg_bot.chat.actions.tables import (
    Accept,
    AddComputer,
    AllowHints,
    DealCards,
    Join,
    Leave,
    QueueUp,
    RemoveComputer,
    TableMenu,
    UseRules,
)
from tg_bot.chat.screen import Button, Screen, bold, code, in_rows
from tg_bot.chat.screens.buttons import removal_buttons, vote_row
from tg_bot.chat.screens.markup import heading
from tg_bot.people.sitter import LEVELS
from tg_bot.tables import Table
from tg_bot.tables.play import OVERFULL
from tg_bot.wording.choices import unusual
from tg_bot.wording.lines import jokers, queue_line, stop_vote, table_name
from tutor.wording.language import N_, _, ngettext, spoken

# The rules that a lobby offers to those who speak each language.
LOCAL_RULES = {
    "zh-Hant": ("taiwan", N_("Play the Taiwan rules")),
    "zh-Hans": ("mainland", N_("Play the mainland game")),
    "th": ("thai", N_("Play the Thai rules")),
}


def group_lobby(table: Table) -> Screen:
    most = table.options.most_seats
    if table.asked_back and table.has_room:
        prompt = _("This is a rematch. Whoever still wants to play, tap Join.")
    elif len(table.seats) < 2:
        prompt = ngettext(
            "Tap Join to play. Up to {count} can sit.",
            "Tap Join to play. Up to {count} can sit.",
            most,
        ).format(count=most)
    elif table.overfull:
        prompt = _(OVERFULL)
    elif table.has_empty_seat:
        prompt = _("Tap Deal to start, or wait for more to join.")
    else:
        prompt = _("The table is full. Tap Deal to start.")
    deal = table.deal_id
    join = Join(deal).button(_("Join"), "success")
    return Screen.of(
        [
            heading(table.venue.emblem, _("new game")),
            *seats_and_rules(table),
            prompt,
            *queue_line(table),
        ],
        [
            join if table.has_room else QueueUp(deal).button(_("I'm next")),
            Leave(deal, sure=1).button(_("Leave")),
            # Translators: a verb, to hand out the cards.
            DealCards(deal).button(_("Deal"), "primary"),
        ],
        *set_up_rows(table),
    )


def seats_and_rules(table: Table) -> list[str]:
    return [
        "",
        *(f"▫️ {table.name_of(seat)}" for seat in table.seats),
        "",
        *(f"⚙️ {line}" for line in unusual(table.options)),
        *jokers(table),
    ]


def set_up_rows(table: Table) -> list[list[Button]]:
    deal, hints = table.deal_id, table.options.hints
    computers = len(table.seats) > len(table.people)
    return [
        [
            AddComputer(deal, level).button(f"+🤖 {_(name)}")
            for level, name in LEVELS.items()
            if table.has_empty_seat
        ],
        [
            *([RemoveComputer(deal).button("−🤖")] if computers else []),
            AllowHints(deal, int(not hints)).button(_("Hints: on") if hints else _("Hints: off")),
            OpenSettings().button(_("Settings")),
            *([TableMenu(deal).button("⋯")] if table.venue.group else []),
        ],
        _local_rules(table),
    ]


def _local_rules(table: Table) -> list[Button]:
    if spoken() not in LOCAL_RULES or table.options.house != HouseRules():
        return []
    preset, label = LOCAL_RULES[spoken()]
    fits = len(table.seats) <= max(Rules.PRESETS[preset].player_counts)
    return [UseRules(table.deal_id, preset).button(_(label))] if fits else []


def friends_lobby(table: Table, user: int, username: str) -> Screen:
    deal, link = table.deal_id, Accept(table.id, table.venue.invitation).link(username)
    if len(table.seats) < 2:
        prompt = _("Send this link to your friends. Whoever follows it sits down:")
    elif table.overfull:
        prompt, link = _(OVERFULL), ""
    elif table.computer_gives_way:
        prompt = _("Tap Deal to start. A friend who follows this link takes a computer's seat:")
    elif table.has_empty_seat:
        prompt = _("Tap Deal to start, or send this link to more friends:")
    else:
        prompt, link = _("The table is full. Tap Deal to start."), ""
    query = urlencode({"url": link, "text": _("Play Chinese Ten with me!")}, quote_via=quote)
    share = [Button(_("Share the link"), url=f"https://t.me/share/url?{query}", style="success")]
    return Screen.of(
        [
            bold(table_name(table, user)),
            *seats_and_rules(table),
            prompt,
            code(link),
            *stop_vote(table),
        ],
        share if link else [],
        [Leave(deal, sure=1).button(_("Leave")), DealCards(deal).button(_("Deal"), "primary")],
        vote_row(table),
        *(set_up_rows(table) if user == table.opener else []),
        *in_rows(removal_buttons(table, user) if user == table.opener else [], 2),
    )
