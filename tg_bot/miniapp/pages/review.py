"""The review of one's own deal: its costly turns, every turn, and trying one again."""

from dataclasses import dataclass, replace

from tg_bot.miniapp.exercise import Attention, evidence, options
from tg_bot.miniapp.felt import Mark
from tg_bot.miniapp.page import Block, Chart, Choice, Choices, Next, Page, Row, Rows, Text
from tg_bot.miniapp.past import past_felt, stepping
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.focus import Focus
from tg_bot.results.reviews import Reviews
from tg_bot.tables import Tables, table_id
from tg_bot.wording import exercises, grades, lines
from tutor.advice import hints
from tutor.review import Graded, SeatReview
from tutor.wording.language import _

NO_CHOICE = -1


@dataclass(frozen=True)
class OwnReviews:
    visitor: Visitor
    tables: Tables
    reviews: Reviews
    attention: Attention

    async def deal(self, deal_id: str) -> DecidedDeal:
        await self.tables.result(deal_id or "none")  # files it, if the table's job has yet to
        return await self.reviews.find(self.visitor.person, deal_id or "none")

    async def of(self, deal_id: str) -> tuple[DecidedDeal, SeatReview]:
        deal = await self.deal(deal_id)
        return deal, await self.reviews.review(self.visitor.person, deal)

    async def with_way_back(self, deal: DecidedDeal, shown: Page) -> Page:
        """A review stays open when its table deals again, and says how that table stands."""
        table, user = await self.tables.get(table_id(deal.id)), self.visitor.user
        if table.stopped or not (table.seats_user(user) or user in table.asked_back):
            return shown
        moved_on = table.deal_id != deal.id
        if shown.felts and not moved_on:
            return replace(shown, follows=table.id)
        back = Choice(
            _("Back to the table"),
            lines.status(table, user) if moved_on else "",
            "main" if table.waits_for(user) else "",
            go=address("table", table.id),
        )
        return replace(shown, blocks=[Choices([back], "list"), *shown.blocks], follows=table.id)


@page("review", cost=4)
async def review(deal_id: str, /, *, own: OwnReviews) -> Page:
    deal, reviewed = await own.of(deal_id)
    focus = Focus.on_review(deal.id, reviewed)
    await own.attention.drawing("", focus)
    blocks: list[Block] = [Text(grades.title(reviewed), "heading")]
    if costly := [_costly(deal, *each) for each in enumerate(reviewed.costliest)]:
        blocks.append(Rows(costly))
    elif reviewed.moves:
        blocks.append(Text(grades.well_played(), "strong"))
    blocks += [
        Chart(grades.chart_explained(), reviewed.outlook, reviewed.par, reviewed.losses),
        Text(grades.chart_explained(), "quiet"),
        Text(grades.luck_and_skill(reviewed)),
        Text(grades.luck_explained(), "quiet"),
    ]
    every_turn = Choice(_("Turn by turn"), go=address("graded", deal.id, 1))
    step = Choice(_("What next?"), look="main", go="home")
    if focus.turn is not None:
        label = grades.try_again(reviewed.costliest[focus.index])
        step = Choice(label, look="main", go=address("retry", deal.id, focus.index))
    return await own.with_way_back(deal, Page(_("Review"), blocks, [every_turn, step]))


@page("graded")
async def graded(deal_id: str, number: int, /, *, own: OwnReviews) -> Page:
    """The visitor's turn with that `number`, from 1, as the table then stood."""
    deal, reviewed = await own.of(deal_id)
    last = deal.rules.hand_size
    number = min(max(number, 1), last)
    turn = (number - 1) * len(deal.seats) + reviewed.seat
    moves = (each for each in reviewed.moves if each.turn == turn)
    worst = max(moves, key=lambda each: each.loss, default=None)
    faulted = worst if worst and not worst.passes else None
    # A poor choice for the flip is shown with the flip turned up.
    step = 2 * turn + bool(faulted and faulted.on_flip)
    marks = [Mark.of("played", deal.deal.board.moves[step].move)]
    blocks: list[Block] = [Text(grades.mark(worst), "strong")] if worst else []
    blocks.append(Text(lines.told(deal, turn)))
    if faulted:
        marks.append(Mark.of("best", faulted.best))
        blocks.append(Text(hints.starred(faulted.comparison)))
    blocks.append(Choices([_play_on(deal, turn)]))
    choices = stepping(
        address("graded", deal.id, number - 1) if number > 1 else "",
        address("graded", deal.id, number + 1) if number < last else "",
    )
    felt = replace(past_felt(deal, reviewed.seat, step), marks=marks)
    # Its index is below any costly move's, so that each turn is a subject of its own.
    await own.attention.drawing(felt.key, Focus(kind="retry", id=deal.id, index=-number, turn=turn))
    shown = Page(lines.turn_number(number, deal.rules), blocks, choices, [felt])
    return await own.with_way_back(deal, shown)


@page("retry")
async def retry(
    deal_id: str, index: int, choice: int = NO_CHOICE, give_up: int = 0, /, *, own: OwnReviews
) -> Page:
    """`index` is among the costliest moves. A try counts for nothing, so it is only an address."""
    deal, reviewed = await own.of(deal_id)
    mistake = dict(enumerate(reviewed.costliest)).get(index)
    if mistake is None or mistake.on_flip:
        return await review(deal_id, own=own)
    view, felt = mistake.view, past_felt(deal, reviewed.seat, 2 * mistake.turn)
    focus = Focus(kind="retry", id=deal.id, index=index, turn=mistake.turn)
    await own.attention.drawing(felt.key, focus)
    attempt = await own.reviews.retry(view, mistake.played, choice, give_up=bool(give_up))
    title, choices = grades.retry_title(mistake), [_play_on(deal, mistake.turn)]
    if move := attempt.answer:
        title = f"✅ {title}" if attempt.right else title
        blocks = [Text(line) for line in hints.judge(attempt.advice, move) if line]
        felt = replace(felt, marks=[Mark.of("best", move)])
        choices.insert(0, Choice(_("‹ Review"), look="main", go=address("review", deal.id)))
    else:
        blocks = [Text(exercises.retry_prompt(attempt), "strong"), *evidence(view)]
        felt = replace(felt, options=options(view, address("trymove", deal.id, index)))
        answer = address("retry", deal.id, index, NO_CHOICE, 1)
        choices.insert(0, Choice(_("Show the answer"), swap=answer))
    return await own.with_way_back(deal, Page(title, blocks, choices, [felt]))


@action("trymove")
async def try_move(deal_id: str, index: int, choice: int, /) -> Next:
    return Next(swap=address("retry", deal_id, index, choice))


@action("practise", cost=3)
async def play_on_from(deal_id: str, turn: int, /, *, visitor: Visitor, own: OwnReviews) -> Next:
    deal = await own.deal(deal_id)
    table = await own.tables.open_practice(visitor.caller, deal, turn, visitor.person.level)
    return Next(go=address("table", table.id))


def _costly(deal: DecidedDeal, index: int, move: Graded) -> Row:
    number = grades.own_turn(move) + 1
    there = ("graded", deal.id, number) if move.on_flip else ("retry", deal.id, index)
    name = lines.turn_number(number, deal.rules)
    return Row(f"{index + 1}.", name, grades.mark(move), grades.chosen(move), go=address(*there))


def _play_on(deal: DecidedDeal, turn: int) -> Choice:
    return Choice(_("Play on from here"), act=address("practise", deal.id, turn))
