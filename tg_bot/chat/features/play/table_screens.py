"""The public messages of a table. They show only what is on the board."""

from dataclasses import replace

from markupsafe import escape

from engine import Deal, write_cards
from tg_bot.chat.features.lobby.screens import group_lobby
from tg_bot.chat.features.play import lines
from tg_bot.chat.features.play.actions import ShowHand, ShowHint
from tg_bot.chat.features.play.result import onward, result
from tg_bot.chat.features.welcome.actions import More, RulesAside, write_house
from tg_bot.chat.screen import Screen, TablePicture, mention
from tg_bot.tables.table import Table
from tutor.wording.language import _
from tutor.wording.words import layout


def table_screen(table: Table, *, photos: bool = True, retired: bool = False) -> Screen:
    if table.in_lobby:
        return group_lobby(table)
    if table.playing:
        screen = _in_play(table)
    elif table.finished:
        screen = Screen.of(result(table), onward(table, retired=retired))
    else:
        screen = Screen.of([lines.heading(), *lines.ended(table)])
    if table.deck and table.options.picture and photos:
        return replace(screen, picture=_picture(table.deal))
    return screen


def reminder(table: Table) -> Screen:
    name = mention(table.to_play.user, table.to_play.name)
    call = escape(_("⏰ {name}, it is your turn.")).format(name=name)
    return Screen.of(
        [call, *lines.time_left(table)], [ShowHand(table.deal_id).button(_("My hand"), "primary")]
    )


def _picture(deal: Deal) -> TablePicture:
    board = deal.board
    last = next((moved for moved in reversed(board.moves) if moved.move.taken), None)
    capture, points = (str(last.move), last.points) if last else ("", 0)
    flipped = str(deal.flipped or "")
    return TablePicture(write_cards(board.table), board.stock_size, capture, points, flipped)


def _in_play(table: Table) -> Screen:
    return Screen.of(
        [
            lines.playing_heading(table, table.emblem),
            layout(table.deal.board.table),
            *lines.special_layout(table),
            "",
            *lines.scores(table),
            *lines.match_so_far(table),
            "",
            *(lines.last_round(table) or [_("Tap My hand to see your cards.")]),
            *_absences(table),
            *lines.stop_vote(table),
            lines.seal(table),
        ],
        [
            ShowHand(table.deal_id).button(_("My hand"), "primary"),
            *([ShowHint(table.deal_id).button(_("Hint"))] if table.options.hints else []),
            RulesAside(len(table.seats), write_house(table.options.house)).button(_("Rules")),
            More().button("⋯"),
        ],
        lines.vote_row(table),
    )


def _absences(table: Table) -> list[str]:
    if table.deserted:
        return ["", _("Paused: everyone is away. Tap My hand to go on, or send /new.")]
    if len(table.present) < len(table.people):
        return ["", _("🤖 plays for anyone who is away. Tap My hand to come back.")]
    return []
