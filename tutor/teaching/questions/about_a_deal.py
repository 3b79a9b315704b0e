"""Answers about what everyone at the table can see. They name no card that is in a hand."""

import math
from collections.abc import Callable, Sequence

from engine import Board
from engine.rules import RED_FIVES
from tutor.teaching.guide import red_five_bonus
from tutor.teaching.questions.position import Position
from tutor.teaching.questions.topics import Topic
from tutor.wording import words
from tutor.wording.language import _, ngettext
from tutor.wording.words import faces, figure, points

Seats = Sequence[int]
_UNTIL_THE_END = (Topic.WHOSE_TURN, Topic.STOCK_LEFT, Topic.TURNS_LEFT)


def answer(topic: Topic, position: Position, seats: Seats = ()) -> list[str]:
    """`seats` are the players that the question named, if any."""
    view = position.view
    if topic is Topic.ON_TABLE:
        return [words.layout(view.table), *_choosing(position)]
    if view.board and view.board.over and topic in _UNTIL_THE_END:
        return [_("This deal is over.")]
    if view.board:
        return _FROM_HISTORY[topic](position, view.board, seats)
    if topic is Topic.WHOSE_TURN and view.hand:
        return [_("It is your turn.")]
    if topic is Topic.TURNS_LEFT and view.hand:
        return [_own_turns(len(view.hand))]
    unknown = _("I cannot tell: I know these cards, but not the turns that led to them.")
    gone = view.gone if topic is Topic.TAKEN else ()
    return [_("Captured: {cards}").format(cards=faces(gone)) if gone else unknown]


def hand_sizes(position: Position, seats: Seats) -> list[str]:
    if (board := position.view.board) is None:
        return []
    lines = []
    for seat in seats:
        count = board.hand_size(seat)
        text = ngettext("{name} holds {count} card.", "{name} holds {count} cards.", count)
        lines.append(text.format(name=position.names[seat], count=count))
    return lines


def _score(position: Position, board: Board, seats: Seats) -> list[str]:
    # Translators: a player's score. {points} includes its unit, as in "7 points".
    text = _("{name}: {points}")
    scores = [
        text.format(name=position.names[seat], points=points(board.scores[seat]))
        for seat in seats or _all(board)
    ]
    if not board.over:
        return [*scores, _still_to_win(board)]
    best = (position.names[seat] for seat in _all(board) if board.scores[seat] == max(board.scores))
    return [*scores, _("This deal is over."), f"🏆 {', '.join(best)}"]


def _still_to_win(board: Board) -> str:
    # Translators: {points} includes its unit, as in "7 points". {target} is a number.
    text = _("Still to be won: {points}. The target is {target}, and the highest score wins.")
    return text.format(points=points(_points_left(board)), target=figure(board.rules.target))


def _points_left(board: Board) -> int:
    return board.rules.total - sum(board.scores)


def _whose_turn(position: Position, board: Board, seats: Seats) -> list[str]:
    return [_("It is {name}'s turn.").format(name=position.names[board.seat])]


def _stock_left(position: Position, board: Board, seats: Seats) -> list[str]:
    count = board.stock_size
    text = ngettext(
        "{count} card is left in the stock.", "{count} cards are left in the stock.", count
    )
    return [text.format(count=count)]


def _turns_left(position: Position, board: Board, seats: Seats) -> list[str]:
    count, own = board.rules.turns - board.turn, position.view.seat
    text = ngettext(
        "{count} turn is left in this deal, counting everyone's.",
        "{count} turns are left in this deal, counting everyone's.",
        count,
    )
    left = text.format(count=count)
    if seats or own is None:
        return [*hand_sizes(position, seats), left]
    return [left, _own_turns(board.hand_size(own))]


def _own_turns(count: int) -> str:
    return ngettext(
        "You have {count} card to play, one a turn.",
        "You have {count} cards to play, one a turn.",
        count,
    ).format(count=count)


def _points_needed(position: Position, board: Board, seats: Seats) -> list[str]:
    if board.over:
        return _score(position, board, ())
    own = position.view.seat
    return [
        *(
            f"{_against_target(position, board, seat)} {_prospects(position, board, seat)}"
            for seat in seats or (_all(board) if own is None else [own])
        ),
        _still_to_win(board),
    ]


def _against_target(position: Position, board: Board, seat: int) -> str:
    score = board.scores[seat]
    short = math.floor(board.rules.target) + 1 - score
    if short > 0:
        # Translators: {score} and {more} include their unit, as in "7 points".
        text = _("{name} has {score}, and needs {more} more to pass the target.")
    else:
        # Translators: {score} includes its unit, as in "7 points".
        text = _("{name} has {score}, which is past the target.")
    return text.format(name=position.names[seat], score=points(score), more=points(short))


def _prospects(position: Position, board: Board, seat: int) -> str:
    rules, scores = board.rules, board.scores
    # The bonus for the red fives moves points between players, on top of those in the deck.
    fives_in_play = RED_FIVES.isdisjoint(position.view.gone)
    swing = _points_left(board) + fives_in_play * red_five_bonus(rules) * rules.players
    lead = scores[seat] - max(score for other, score in enumerate(scores) if other != seat)
    if lead > swing:
        return _("Nobody can catch up now.")
    if -lead > swing or scores[seat] + swing < rules.target:  # no winner is below the target
        return _("Too few points are left to win.")
    if -lead == swing:
        return _("A shared win is the best that is left.")
    return _("Enough points are left to win.")


def _last_move(position: Position, board: Board, seats: Seats) -> list[str]:
    """The last turn of each player named or, as the hand tells them, the latest few."""
    players = board.rules.players
    latest = range(board.turn)[-(players if seats else max(2, players - 1)) :]
    told = [
        words.told(board, turn, position.names[turn % players])
        for turn in latest
        if not seats or turn % players in seats
    ]
    return [*told, *_choosing(position)] or [_("No card played yet.")]


def _taken(position: Position, board: Board, seats: Seats) -> list[str]:
    lines = []
    for seat in seats or _all(board):
        pile = sorted(board.pile(seat), key=lambda card: (-board.rules.value(card), card))
        # Translators: {points} includes its unit, as in "7 points".
        text = _("{name} has taken {cards}, and has {points}.")
        text = text if pile else _("{name} has taken nothing yet.")
        score = points(board.scores[seat])
        lines.append(text.format(name=position.names[seat], cards=faces(pile), points=score))
    return lines


def _choosing(position: Position) -> list[str]:
    board, flipped = position.view.board, position.flipped
    return [words.choosing(board, flipped, position.names[board.seat])] if board and flipped else []


def _all(board: Board) -> Seats:
    return range(board.rules.players)


_FROM_HISTORY: dict[Topic, Callable[[Position, Board, Seats], list[str]]] = {
    Topic.SCORE: _score,
    Topic.WHOSE_TURN: _whose_turn,
    Topic.STOCK_LEFT: _stock_left,
    Topic.TURNS_LEFT: _turns_left,
    Topic.POINTS_NEEDED: _points_needed,
    Topic.LAST_MOVE: _last_move,
    Topic.TAKEN: _taken,
}
NEED_HISTORY = tuple(_FROM_HISTORY)
TOPICS = (*NEED_HISTORY, Topic.ON_TABLE)
