"""A player's hand, which only they may see."""

from collections.abc import Sequence

from engine import Move, View
from tg_bot.chat.features import position
from tg_bot.chat.features.cards import card_rows, richest_moves
from tg_bot.chat.features.play import lines
from tg_bot.chat.features.play.actions import (
    AskCoachWhy,
    Play,
    ShowCounter,
    ShowHand,
    ShowHint,
    ShowOptions,
    SwitchRoute,
)
from tg_bot.chat.features.play.result import onward, result, verdict
from tg_bot.chat.features.solo.actions import Opponents
from tg_bot.chat.features.welcome.actions import RulesAside, write_house
from tg_bot.chat.screen import Button, Screen, Secret, bold, in_rows
from tg_bot.chat.state.hand import Hand, Page
from tg_bot.tables.table import Table
from tutor.advice import hints
from tutor.advice.recommendation import Advice
from tutor.review import Graded
from tutor.wording.language import _
from tutor.wording.words import describe, layout, tenths


def hand_screen(table: Table, hand: Hand, advice: Advice | None) -> Secret:
    """In the private chat the whole table is shown above the hand."""
    seat = table.seat_of(hand.key.user)
    view, page = table.deal.view(seat), hand.page_at(table)
    text = _title(table, hand)
    if page in ("hint", "options", "counter"):
        text += [layout(table.deal.board.table), "", *_tutoring(table, view, page, advice)]
    else:
        text += _beside_table(table, seat) if hand.ephemeral else _with_table(table)
    if view.bottom:
        text.append(_("👀 The bottom card of the stock is {card}.").format(card=view.bottom.face))
    if table.deal.board.seat == seat:
        flip = _("Your turn. Choose what the flip takes.")
        text += ["", bold(flip if table.deal.flipped else _("Your turn. Tap a card."))]
        text += [] if hand.ephemeral or table.kind == "solo" else lines.time_left(table)
    elif view.hand:
        text += ["", _("Your cards. This updates when it is your turn.")]
    else:
        text += ["", _("That was your last card.")]
    cards = _cards(table, seat, advice.recommended if advice else None)
    vote = [] if hand.ephemeral else lines.vote_row(table)
    return Secret(Screen.of(text, *cards, _tools(table, hand, view), vote))


def coach_screen(table: Table, graded: Graded, *, why: bool) -> Secret:
    """Shown in place of the hand, before the move is made or the flip is seen."""
    warning = _("✋ Wait: “{move}” gives up about {loss} points.")
    text = [
        *position.cards(graded.view),
        "",
        bold(warning.format(move=describe(graded.played), loss=tenths(graded.loss))),
    ]
    if why:
        text.append(hints.starred(graded.comparison))
    choice = table.deal.moves.index(graded.played)
    anyway = Play(table.deal_id, step=table.step, choice=choice, despite_coach=1)
    buttons = [
        ShowHand(table.deal_id).button(_("Rethink"), "primary"),
        *([] if why else [AskCoachWhy(table.deal_id).button(_("Why?"))]),
        anyway.button(_("Play anyway")),
    ]
    return Secret(Screen.of(text, buttons))


def closed_hand(table: Table, hand: Hand, *, retired: bool = False) -> Secret:
    """What a hand becomes once its deal is over, or its player has gone."""
    user, title = hand.key.user, _title(table, hand)
    if user in table.removed:
        return Secret(Screen.of([*title, _("You were removed from this table.")]))
    if table.live and not table.seats_user(user):
        return Secret(Screen.of([*title, _("You left the table.")]))
    if not table.finished:
        return Secret(Screen.of([*title, *lines.ended(table)]))
    if hand.ephemeral:
        return Secret(Screen.of([verdict(table), _("The scores are on the table.")]))
    opponents = [Opponents().button(_("Opponents"))] if table.kind == "solo" else []
    buttons = [*onward(table, retired=retired or not table.seats_user(user)), *opponents]
    return Secret(Screen.of([*title, *result(table)], buttons))


def _title(table: Table, hand: Hand) -> list[str]:
    named = not hand.ephemeral and table.kind != "solo"
    return [bold(lines.table_name(table, hand.key.user))] if named else []


def _beside_table(table: Table, seat: int) -> list[str]:
    board = table.deal.board
    if board.seat == seat:
        # The public table may lag behind its message budget, so say here what has happened.
        return [*lines.last_round(table), "", layout(table.deal.board.table)]
    # Nothing that other players' turns change, which spares an edit for each of them.
    own_turns = range(seat, board.turn, board.rules.players)
    return [lines.told(table, own_turns[-1])] if own_turns else []


def _with_table(table: Table) -> list[str]:
    recent = lines.last_round(table)
    return [
        lines.playing_heading(table),
        "",
        *lines.scores(table),
        *lines.match_so_far(table),
        *([lines.seal(table)] if not table.group else []),
        *(["", *recent] if recent else []),
        "",
        layout(table.deal.board.table),
        *lines.special_layout(table),
        *lines.stop_vote(table),
    ]


def _cards(table: Table, seat: int, best: Move | None) -> list[Sequence[Button]]:
    deal = table.deal
    if deal.board.seat != seat:
        waiting = Play(table.deal_id)
        return in_rows([waiting.button(card.face) for card in deal.hand(seat)], 6)
    legal = deal.moves
    return card_rows(
        deal.rules,
        legal if table.options.by_hand else richest_moves(deal.view(seat)),
        lambda move: Play(table.deal_id, step=table.step, choice=legal.index(move)),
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


def _tools(table: Table, hand: Hand, view: View) -> list[Button]:
    deal, page = table.deal_id, hand.page_at(table)
    pages = {
        "hint": ShowHint(deal).button(_("Hint")),
        "options": ShowOptions(deal).button(_("All options")),
        "counter": ShowCounter(deal).button(_("Card counter")),
    }
    if page in pages:
        if table.deal.board.seat != view.seat or table.deal.flipped:
            del pages["options"]
        back = ShowHand(deal).button(_("‹ Back"))
        return [back, *(button for name, button in pages.items() if name != page)]
    tools = [pages["hint"]] if table.options.hints and view.hand else []
    if table.group:
        tools.append(_route_button(deal, hand))
    elif table.kind == "invited":
        tools.append(
            RulesAside(len(table.seats), write_house(table.options.house)).button(_("Rules"))
        )
    elif len(view.hand) == view.rules.hand_size:
        tools.append(Opponents().button(_("Opponents")))
    return tools


def _route_button(deal: str, hand: Hand) -> Button:
    if hand.always_private and not hand.ephemeral:
        return SwitchRoute(deal, always_private=0).button(_("Use the group"))
    label = _("Use private chat") if hand.ephemeral else _("Always use this chat")
    return SwitchRoute(deal).button(label)
