"""The public messages of a table. They show only what is on the board."""

from markupsafe import escape

from tg_bot.actions import (
    AddComputer,
    AllowHints,
    DealCards,
    Join,
    Leave,
    Rematch,
    RemoveComputer,
    Review,
    RulesAside,
    ShowHand,
    ShowHint,
    Stop,
)
from tg_bot.screen import Screen, mention
from tg_bot.screens import parts
from tg_bot.state.place import Place
from tg_bot.state.seating import votes_wanted
from tg_bot.state.table import SEATS, Table
from tutor.language import _, ngettext
from tutor.words import layout


def table_screen(place: Place, table: Table) -> Screen:
    if table.in_lobby:
        return _lobby(place, table)
    if table.playing:
        return _in_play(place, table)
    if table.finished:
        rematch = Rematch.at(place, table.id).button(_("Rematch"), "primary")
        return Screen.of(result(table), [rematch, Review(table.id).button(_("Review"))])
    return Screen.of([parts.heading(), _("This game was ended. Send /new for another.")])


def retired(place: Place, table: Table) -> Screen:
    """What stays in the chat once the next game has begun."""
    if table.finished:
        return Screen.of(result(table), [Review(table.id).button(_("Review"))])
    return table_screen(place, table)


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


def result(table: Table) -> list[str]:
    last_turn = parts.told(table, table.deal.board.turn - 1)
    target = parts.stock_and_target(table)[1]
    return [parts.heading(target), last_turn, "", parts.verdict(table), "", *parts.piles(table)]


def _lobby(place: Place, table: Table) -> Screen:
    if len(table.seats) < 2:
        prompt = _("Tap Join to play. Two to four can sit.")
    elif len(table.seats) < SEATS:
        prompt = _("Tap Deal to start, or wait for more to join.")
    else:
        prompt = _("The table is full. Tap Deal to start.")
    computers = len(table.seats) > len(table.people)
    hints = _("Hints: on") if table.options.hints else _("Hints: off")
    return Screen.of(
        [parts.heading(_("new game")), "", *(f"▫️ {seat.name}" for seat in table.seats), "", prompt],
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
            AllowHints.at(place, table.id, allowed=int(not table.options.hints)).button(hints),
        ],
    )


def _in_play(place: Place, table: Table) -> Screen:
    return Screen.of(
        [
            parts.heading(*parts.stock_and_target(table)),
            "",
            layout(table.deal.board.table),
            *parts.special_layout(table),
            "",
            *parts.scores(table),
            "",
            *(parts.last_round(table) or [_("Tap My hand to see your cards.")]),
            *_absences(table),
        ],
        [
            ShowHand.at(place, table.id).button(_("My hand"), "primary"),
            *([ShowHint.at(place, table.id).button(_("Hint"))] if table.options.hints else []),
            RulesAside(len(table.seats)).button(_("Rules")),
        ],
    )


def _absences(table: Table) -> list[str]:
    if table.deserted:
        return ["", _("Paused: everyone is away. Tap My hand to go on, or send /new.")]
    if len(table.present) < len(table.people):
        return ["", _("🤖 plays for anyone who is away. Tap My hand to come back.")]
    return []
