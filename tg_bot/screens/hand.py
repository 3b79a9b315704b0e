"""A player's hand, which only they may see."""

from collections.abc import Sequence

from engine import Move, View
from tg_bot.actions import (
    AskCoachWhy,
    Opponents,
    Play,
    ShowCounter,
    ShowHand,
    ShowHint,
    ShowOptions,
    SwitchRoute,
)
from tg_bot.chat.screen import Button, Screen, Secret, bold, in_rows
from tg_bot.screens import parts, position
from tg_bot.screens.keyboard import card_rows, richest_moves
from tg_bot.screens.result import onward, result, verdict
from tg_bot.state.place import Place
from tg_bot.state.room import Page, Room, Window
from tg_bot.state.table import Table
from tutor.advice import hints
from tutor.advice.recommendation import Advice
from tutor.review import Graded
from tutor.wording.language import _
from tutor.wording.words import describe, layout, tenths


def hand_screen(room: Room, table: Table, user: int, advice: Advice | None) -> Secret:
    """In the private chat the whole table is shown above the hand."""
    window, seat = room.windows[user], table.seat_of(user)
    view, page = table.deal.view(seat), window.page_at(table)
    if page != "hand":
        lines = [
            *([] if window.ephemeral else [bold(room.title)]),
            layout(table.deal.board.table),
            "",
        ]
        lines += _tutoring(table, view, page, advice)
    else:
        lines = _beside_table(table, seat) if window.ephemeral else _with_table(room, table)
    if view.bottom:
        lines.append(_("👀 The bottom card of the stock is {card}.").format(card=view.bottom.face))
    if table.deal.board.seat == seat:
        flip = _("Your turn. Choose what the flip takes.")
        lines += ["", bold(flip if table.deal.flipped else _("Your turn. Tap a card."))]
    elif view.hand:
        lines += ["", _("Your cards. This updates when it is your turn.")]
    else:
        lines += ["", _("That was your last card.")]
    cards = _cards(room.place, table, seat, advice.recommended if advice else None)
    return Secret(Screen.of(lines, *cards, _tools(room, table, window, view)))


def coach_screen(place: Place, table: Table, graded: Graded, *, why: bool) -> Secret:
    """Shown in place of the hand, before the move is made or the flip is seen."""
    warning = _("✋ Wait: “{move}” gives up about {loss} points.")
    lines = [
        *position.cards(graded.view),
        "",
        bold(warning.format(move=describe(graded.played), loss=tenths(graded.loss))),
    ]
    if why:
        lines.append(hints.starred(graded.comparison))
    choice = table.deal.moves.index(graded.played)
    anyway = Play.at(place, table.id, step=table.step, choice=choice, despite_coach=1)
    buttons = [
        ShowHand.at(place, table.id).button(_("Rethink"), "primary"),
        *([] if why else [AskCoachWhy.at(place, table.id).button(_("Why?"))]),
        anyway.button(_("Play anyway")),
    ]
    return Secret(Screen.of(lines, buttons))


def closed_hand(room: Room, window: Window) -> Secret:
    """What a hand becomes when its deal is over."""
    table = room.last_finished
    if not table or table.id != window.table:
        return Secret(Screen.of([parts.heading(room.title), _("This game is over.")]))
    if window.ephemeral:
        return Secret(Screen.of([verdict(table), _("The scores are on the table.")]))
    opponents = [Opponents().button(_("Opponents"))] if room.place.private else []
    return Secret(
        Screen.of(
            [bold(room.title), *result(table)],
            [*onward(room.place, table), *opponents],
        )
    )


def _beside_table(table: Table, seat: int) -> list[str]:
    board = table.deal.board
    if board.seat == seat:
        # The public table may lag behind its message budget, so say here what has happened.
        return [*parts.last_round(table), "", layout(table.deal.board.table)]
    # Nothing that other players' turns change, which spares an edit for each of them.
    own_turns = range(seat, board.turn, board.rules.players)
    return [parts.told(table, own_turns[-1])] if own_turns else []


def _with_table(room: Room, table: Table) -> list[str]:
    recent = parts.last_round(table)
    return [
        *([bold(room.title)] if room.title else []),
        parts.playing_heading(table),
        "",
        *parts.scores(table),
        *parts.match_so_far(table),
        *([parts.seal(table)] if room.place.private else []),
        *(["", *recent] if recent else []),
        "",
        layout(table.deal.board.table),
        *parts.special_layout(table),
    ]


def _cards(place: Place, table: Table, seat: int, best: Move | None) -> list[Sequence[Button]]:
    deal = table.deal
    if deal.board.seat != seat:
        waiting = Play.at(place, table.id)
        return in_rows([waiting.button(card.face) for card in deal.hand(seat)], 6)
    legal = deal.moves
    return card_rows(
        deal.rules,
        legal if table.options.by_hand else richest_moves(deal.view(seat)),
        lambda move: Play.at(place, table.id, step=table.step, choice=legal.index(move)),
        best,
    )


def _tutoring(table: Table, view: View, page: Page, advice: Advice | None) -> list[str]:
    if page == "counter":
        return hints.counter(view)
    if table.deal.flipped and table.deal.board.seat == view.seat:
        return hints.flip_hint(view, table.deal.flipped)
    if advice is None:
        return [_("As the table stands:"), *hints.on_offer(view)]
    return hints.hint(advice) if page == "hint" else hints.ranking(advice)


def _tools(room: Room, table: Table, window: Window, view: View) -> list[Button]:
    place, page = room.place, window.page_at(table)
    hint = ShowHint.at(place, table.id).button(_("Hint"))
    if page != "hand":
        pages = {
            "hint": hint,
            "options": ShowOptions.at(place, table.id).button(_("All options")),
            "counter": ShowCounter.at(place, table.id).button(_("Card counter")),
        }
        if table.deal.board.seat != view.seat or table.deal.flipped:
            del pages["options"]
        back = ShowHand.at(place, table.id).button(_("‹ Back"))
        return [back, *(button for name, button in pages.items() if name != page)]
    tools = [hint] if table.hints and view.hand else []
    if not place.private:
        tools.append(_route_button(place, window))
    elif len(view.hand) == view.rules.hand_size:
        tools.append(Opponents().button(_("Opponents")))
    return tools


def _route_button(place: Place, window: Window) -> Button:
    if window.always_private and not window.ephemeral:
        return SwitchRoute.at(place, window.table, always_private=0).button(_("Use the group"))
    label = _("Use private chat") if window.ephemeral else _("Always use this chat")
    return SwitchRoute.at(place, window.table).button(label)
