"""A table before its cards are dealt."""

from engine import Rules
from tg_bot.chat.features.lobby.actions import (
    AddComputer,
    AllowHints,
    DealCards,
    Join,
    QueueUp,
    RemoveComputer,
    UseRules,
)
from tg_bot.chat.features.play.lines import heading, queue_line
from tg_bot.chat.features.settings.actions import OpenSettings
from tg_bot.chat.features.settings.choices import unusual
from tg_bot.chat.features.table_menu.actions import Leave, TableMenu
from tg_bot.chat.screen import Button, Screen
from tg_bot.tables.table import LEVELS, SEATS, Table
from tutor.wording.language import _, spoken


def group_lobby(table: Table) -> Screen:
    if len(table.seats) < 2:
        prompt = _("Tap Join to play. Two to four can sit.")
    elif len(table.seats) < SEATS:
        prompt = _("Tap Deal to start, or wait for more to join.")
    else:
        prompt = _("The table is full. Tap Deal to start.")
    deal = table.deal_id
    return Screen.of(
        [heading(table.emblem, _("new game")), *seats_and_rules(table), prompt, *queue_line(table)],
        [
            (
                QueueUp(deal).button(_("I'm next"))
                if len(table.people) == SEATS
                else Join(deal).button(_("Join"), "success")
            ),
            Leave(deal, sure=1).button(_("Leave")),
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
    ]


def set_up_rows(table: Table) -> list[list[Button]]:
    deal, hints = table.deal_id, table.options.hints
    offers_taiwan = spoken() == "zh-Hant" and table.options.house == Rules.PRESETS["standard"]
    computers = len(table.seats) > len(table.people)
    return [
        [
            AddComputer(deal, level).button(f"+🤖 {_(name)}")
            for level, name in LEVELS.items()
            if len(table.seats) < SEATS
        ],
        [
            *([RemoveComputer(deal).button("−🤖")] if computers else []),
            AllowHints(deal, int(not hints)).button(_("Hints: on") if hints else _("Hints: off")),
            OpenSettings().button(_("Settings")),
            *([TableMenu(deal).button("⋯")] if table.group else []),
        ],
        [UseRules(deal, "taiwan").button(_("Play the Taiwan rules"))] if offers_taiwan else [],
    ]
