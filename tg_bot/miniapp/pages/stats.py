"""A person's own record, and their groups' standings."""

from tg_bot.contests.cups import Cups
from tg_bot.contests.groups import Groups
from tg_bot.miniapp.boards import OwnGroups, board, group_name
from tg_bot.miniapp.page import Block, Choice, Choices, Page, Row, Rows, Text
from tg_bot.miniapp.routes import address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.learner import Learners
from tg_bot.results.rankings import Ranked, Rankings
from tg_bot.results.reviews import GRADED_AT_ONCE, Reviews
from tg_bot.wording import stats as wording
from tg_bot.wording.cup import honour_line
from tg_bot.wording.result import Finish, ranked_row
from tutor.wording.language import _

CUPS_SHOWN = 20


@page("stats", cost=4)
async def stats(visitor: Visitor, learners: Learners, reviews: Reviews, groups: Groups) -> Page:
    await reviews.review_latest(visitor.person, GRADED_AT_ONCE)
    learner = await learners.get(visitor.user)
    said = wording.record(learner) or [_("No deal has been finished yet.")]
    blocks: list[Block] = [*map(Text, said)]
    if chats := await groups.of(visitor.person):
        rows = [Row("👥", group_name(c), go=address("standings", c.results_id)) for c in chats]
        blocks += [Text(_("Standings"), "heading"), Rows(rows)]
    if worst := wording.commonest_mistake(learner):
        step = Choice(_("Practise that"), look="main", act=address("puzzle", worst.value))
    else:
        step = Choice(_("Play the computer"), look="main", act="solo")
    past = [Choice(_("Past deals"), go="games")] if learner.career.deals.count else []
    return Page(_("Your record"), blocks, [step, *past])


@page("standings", cost=2)
async def standings(
    group: int,
    tab: str = "week",
    /,
    *,
    visitor: Visitor,
    groups: OwnGroups,
    rankings: Rankings,
    cups: Cups,
) -> Page:
    chat, own = await groups.find(group), visitor.person.id
    honours, _more = await cups.honours(group, 0, CUPS_SHOWN)
    labels = {"week": _("This week"), "all": _("All time")}
    labels |= {"cups": _("Cup winners")} if honours else {}
    tabs = [
        Choice(label, swap=address("standings", group, key)).ticked(key == tab)
        for key, label in labels.items()
    ]
    blocks: list[Block] = [Choices(tabs)]
    if tab == "cups":
        blocks += [Text(honour_line(each)) for each in honours]
    elif tab == "all":
        blocks.append(board(await rankings.all_time(chat), _row, own, _("Nobody is rated yet.")))
        blocks.append(Text(wording.about_ratings(), "quiet"))
    else:
        today = visitor.clock.local(chat.zone)
        rows = await rankings.week(chat, today)
        blocks.append(board(rows, _row, own, wording.no_deals_this_week()))
        blocks.append(Text(wording.about_the_week(), "quiet"))
        if champions := await rankings.champions(chat, today):
            blocks.append(Text(wording.last_week(champions)))
    return Page(group_name(chat), blocks, [Choice(_("Past deals"), go=address("games", group))])


def _row(row: Ranked) -> Finish:
    return ranked_row(row, str(row.score), wording.won(row))
