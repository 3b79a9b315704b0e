"""The public messages of a table. They show only what is on the board."""

from dataclasses import replace

from markupsafe import escape

from engine import Deal, write_cards
from tg_bot.actions import (
    AddComputer,
    AllowHints,
    DealCards,
    Join,
    Leave,
    More,
    OpenSettings,
    RemoveComputer,
    RulesAside,
    ShowHand,
    ShowHint,
    Stop,
    write_house,
)
from tg_bot.chat.screen import Screen, TablePicture, mention
from tg_bot.screens import parts
from tg_bot.screens.choices import unusual
from tg_bot.screens.result import onward, result, review_button
from tg_bot.state.place import Place
from tg_bot.state.room import Room
from tg_bot.state.seating import votes_wanted
from tg_bot.state.table import SEATS, Table
from tutor.wording.language import _, ngettext, speaking
from tutor.wording.words import layout


def table_screen(room: Room, table: Table, *, retired: bool = False) -> Screen:
    """`retired`: what stays in the chat once the next game has begun."""
    place = room.place
    with speaking(room.language):
        if table.in_lobby:
            return _lobby(place, table)
        if table.playing:
            screen = _in_play(place, table)
        elif table.finished:
            screen = Screen.of(
                result(table), [review_button(table)] if retired else onward(place, table)
            )
        else:
            screen = Screen.of([parts.heading(), _("This game was ended. Send /new for another.")])
    if table.deck and table.options.picture and not room.no_photos:
        return replace(screen, picture=_picture(table.deal))
    return screen


def reminder(place: Place, table: Table) -> Screen:
    if table.options.turn_seconds:
        call = escape(_("⏰ {name}, it is your turn. Play soon, or the computer will."))
    elif table.reminders == 1:
        call = escape(_("⏰ {name}, it is your turn."))
    else:
        call = escape(_("⏰ {name}, it is still your turn. This game ends in an hour."))
    return Screen.of(
        [call.format(name=mention(table.to_play.user, table.to_play.name))],
        [ShowHand.at(place, table.id).button(_("My hand"), "primary")],
    )


def stop_vote(place: Place, table: Table) -> Screen:
    wanted = votes_wanted(table)
    call = ngettext(
        "End this game? One more player must agree.",
        "End this game? {count} more players must agree.",
        wanted,
    )
    return Screen.of(
        [call.format(count=wanted)], [Stop.at(place, table.id).button(_("End the game"), "danger")]
    )


def _picture(deal: Deal) -> TablePicture:
    board = deal.board
    last = next((moved for moved in reversed(board.moves) if moved.move.taken), None)
    capture, points = (str(last.move), last.points) if last else ("", 0)
    flipped = str(deal.flipped or "")
    return TablePicture(write_cards(board.table), board.stock_size, capture, points, flipped)


def _lobby(place: Place, table: Table) -> Screen:
    if len(table.seats) < 2:
        prompt = _("Tap Join to play. Two to four can sit.")
    elif len(table.seats) < SEATS:
        prompt = _("Tap Deal to start, or wait for more to join.")
    else:
        prompt = _("The table is full. Tap Deal to start.")
    computers = len(table.seats) > len(table.people)
    hints = _("Hints: on") if table.hints else _("Hints: off")
    return Screen.of(
        [
            parts.heading(_("new game")),
            "",
            *(f"▫️ {seat.name}" for seat in table.seats),
            "",
            *(f"⚙️ {line}" for line in unusual(table.options)),
            prompt,
        ],
        [
            Join.at(place, table.id).button(_("Join"), "success"),
            Leave.at(place, table.id).button(_("Leave")),
            DealCards.at(place, table.id).button(_("Deal"), "primary"),
        ],
        [
            AddComputer.at(place, table.id, level=level).button(f"+🤖 {name}")
            for level, name in parts.level_names().items()
            if len(table.seats) < SEATS
        ],
        [
            *([RemoveComputer.at(place, table.id).button("−🤖")] if computers else []),
            AllowHints.at(place, table.id, allowed=int(not table.hints)).button(hints),
            OpenSettings().button(_("Settings")),
        ],
    )


def _in_play(place: Place, table: Table) -> Screen:
    return Screen.of(
        [
            parts.playing_heading(table),
            layout(table.deal.board.table),
            *parts.special_layout(table),
            "",
            *parts.scores(table),
            *parts.match_so_far(table),
            "",
            *(parts.last_round(table) or [_("Tap My hand to see your cards.")]),
            *_absences(table),
            parts.seal(table),
        ],
        [
            ShowHand.at(place, table.id).button(_("My hand"), "primary"),
            *([ShowHint.at(place, table.id).button(_("Hint"))] if table.hints else []),
            RulesAside(len(table.seats), write_house(table.house)).button(_("Rules")),
            More().button("⋯"),
        ],
    )


def _absences(table: Table) -> list[str]:
    if table.deserted:
        return ["", _("Paused: everyone is away. Tap My hand to go on, or send /new.")]
    if len(table.present) < len(table.people):
        return ["", _("🤖 plays for anyone who is away. Tap My hand to come back.")]
    return []
