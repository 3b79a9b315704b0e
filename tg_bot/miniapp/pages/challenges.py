"""Making, following and playing a challenge, and two games side by side."""

from dataclasses import replace

from telegram import Bot

from tg_bot.contests.challenge import SIZES, ChallengeBoard
from tg_bot.contests.challenges import Challenges
from tg_bot.contests.comparing import Comparisons
from tg_bot.miniapp.felt import Mark, frame
from tg_bot.miniapp.outcomes import comparison
from tg_bot.miniapp.page import Banner, Block, Choice, Choices, Next, Page, Row, Rows, Text
from tg_bot.miniapp.past import past_felt, stepping
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.learner import Learners
from tg_bot.wording import challenges as wording
from tg_bot.wording import links, side_by_side
from tg_bot.wording.lines import contest_name, turn_number
from tutor.wording.language import _


@action("newchallenge", cost=3)
async def new_challenge(size: int = 0, /, *, visitor: Visitor, challenges: Challenges) -> Next:
    """With no `size`, on the deal just finished if it will do."""
    if size:
        return Next(swap=_address(await challenges.fresh(visitor.caller, size)))
    return Next(go=_address(await challenges.offer(visitor.caller)))


@action("challengeon", cost=2)
async def challenge_on(deal: str, /, *, visitor: Visitor, challenges: Challenges) -> Next:
    return Next(go=_address(await challenges.on_deal(visitor.caller, deal)))


@action("playchallenge", cost=2)
async def play(key: str, in_place: int = 0, /, *, visitor: Visitor, challenges: Challenges) -> Next:
    """`in_place`: its table takes the place of the last deal's."""
    table = await challenges.play(visitor.caller, key)
    there = address("table", table.id) if table else address("challenge", key)
    return Next(swap=there) if in_place else Next(go=there)


@action("challengeback", cost=3)
async def challenge_back(
    key: str, friend: int, /, *, visitor: Visitor, challenges: Challenges
) -> Next:
    board = await challenges.back(visitor.caller, key, friend)
    return await play(board.challenge.id, visitor=visitor, challenges=challenges)


@page("challenge", cost=2)
async def challenge(
    key: str,
    after_hints: int = 0,
    /,
    *,
    visitor: Visitor,
    challenges: Challenges,
    learners: Learners,
    bot: Bot,
) -> Page:
    board = (await challenges.look(visitor.caller, key))._replace(after_hints=bool(after_hints))
    duels, terms = _duels(board), [Text(line, "quiet") for line in wording.terms(board)]
    blocks = [*duels, Text(wording.title(board), "heading"), *_scores(board), *terms]
    begun = bool(board.challenge.sheet.rows.get(board.viewer))
    label, act = _("Next deal") if begun else _("Play"), address("playchallenge", key)
    choices = [Choice(label, act=act)] if board.may_play else []
    if board.is_own and board.is_open:
        link = links.start_link(bot.username, links.CHALLENGE, key)
        share = Choice(_("Share"), link=links.share_link(link, wording.invitation(board)))
        choices.insert(len(choices) if begun else 0, share)
        copy = Choices([Choice(_("Copy"), copy=link)])
        blocks.append(Text(wording.which_cards(board)))
        blocks += [Text(wording.how_to_share()), Text(link, "code"), copy, _sizes(board)]
    elif not board.may_play:
        size = len(board.challenge.deals)
        choices = [Choice(_("New challenge"), act=address("newchallenge", size))]
    elif not board.is_own:
        advice = ""
        entered = board.viewer in board.challenge.sheet.rows
        if not entered and (await learners.get(visitor.user)).is_new:
            advice = wording.for_a_newcomer()
            choices.insert(0, Choice(_("Learn to play"), go="tutorial"))
        blocks.insert(0, Banner(wording.invitation(board), advice, []))
    if board.may_play or not duels:
        choices[0] = replace(choices[0], look="main")
    return Page(_("Challenge"), blocks, choices, live=board.is_open)


@page("both")
async def both(
    deal: str, other: str = "", step: int = 0, /, *, visitor: Visitor, comparisons: Comparisons
) -> Page:
    """With no `other` deal, beside the tutor's game. Step 0 is the turn on which they parted."""
    compared = await comparisons.of(visitor.person.id, deal, other)
    last, seat, which = len(compared.turns) - 1, compared.seat, compared.own.contest
    step = min(max(step, 0), last)
    turn, plain = compared.turns[step], past_felt(compared.own, seat, 0)
    blocks: list[Block] = [Text(line, "strong") for line in side_by_side.remark(compared, turn)]
    felts = []
    for key, side in zip((deal, other or "tutor"), side_by_side.sides(compared, turn), strict=True):
        players = [*plain.players]
        players[seat] = replace(players[seat], name=side.name)
        felt = replace(plain, key=key, frame=frame(side.view, None), players=players)
        felts.append(replace(felt, facts=[side.score], marks=[Mark.of("played", side.move)]))
        blocks.append(Text(side.told))
    if which and which.total > 1:
        blocks.append(Text(contest_name(which), "quiet"))
    earlier = address("both", deal, other, step - 1) if step else ""
    choices = stepping(earlier, address("both", deal, other, step + 1) if step < last else "")
    title = turn_number(turn // len(plain.players) + 1, compared.own.rules)
    if compared.following:
        choices.append(Choice(_("Following deal »"), swap=address("both", *compared.following)))
    return Page(title, blocks, choices, felts)


def _address(board: ChallengeBoard) -> str:
    return address("challenge", board.challenge.id, *[1] * board.after_hints)


def _duels(board: ChallengeBoard) -> list[Block]:
    blocks: list[Block] = []
    for duel in board.duels:
        verdict, *more = wording.duel_lines(duel)
        act = address("challengeback", board.challenge.id, duel.friend)
        back = Choice(_("Challenge back"), look="" if blocks else "main", act=act)
        compare = comparison(board.beside(duel.rival))
        blocks += [Text(verdict, "strong"), *map(Text, more), Choices([back, *compare])]
    return blocks


def _scores(board: ChallengeBoard) -> list[Block]:
    """Another player's row leads to the two games, once both have finished the first deal."""
    rows = []
    for row in board.rows:
        own, pair = row.person == board.viewer, board.beside(row.person)
        both = address("both", *pair) if pair and not own else ""
        rows.append(Row(*wording.board_row(board, row), own=own, go=both))
    return [Rows(rows)] if rows else []


def _sizes(board: ChallengeBoard) -> Choices:
    chosen = 0 if board.challenge.begun else len(board.challenge.deals)
    sizes = {
        n: Choice(f"🆕 {wording.deal_count(n)}", act=address("newchallenge", n)) for n in SIZES
    }
    return Choices([choice.ticked(size == chosen) for size, choice in sizes.items()])
