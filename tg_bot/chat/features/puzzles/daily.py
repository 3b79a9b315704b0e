"""The job that sends a daily reminder: a puzzle, and a button for the day's deal."""

from datetime import date, datetime, tzinfo
from random import Random

from tg_bot.chat.features.puzzles import screens
from tg_bot.chat.place import Place
from tg_bot.chat.state.room import Post, Rooms
from tg_bot.contests.daily import Daily
from tg_bot.hosting.clock import HOUR, SteadyClock
from tg_bot.people import Chats, People
from tg_bot.people.daily_puzzle import DailyPuzzle, DailyPuzzles
from tg_bot.results.focus import Focus, Focuses
from tg_bot.results.learner import Learner, Learners
from tg_bot.storage.store import Claim
from tutor.teaching import puzzles
from tutor.wording.language import speaking

# Someone who ignores this many reminders in a row has lost interest, or blocked the bot.
MOST_UNANSWERED = 3
LOOK_EVERY = HOUR  # in case the host's clock has been corrected meanwhile


async def send_daily_puzzle(
    claim: Claim,
    daily_puzzles: DailyPuzzles,
    learners: Learners,
    focuses: Focuses,
    people: People,
    chats: Chats,
    rooms: Rooms,
    daily: Daily,
    clock: SteadyClock,
) -> None:
    user = int(claim.key)
    async with daily_puzzles.working(claim) as work:
        wish, learner, person = work.document, await learners.get(user), await people.get(user)
        today = clock.local(person.zone)
        if not wish.due:
            return
        if wish.due > (now := today.timestamp()):
            work.again(min(wish.due - now, LOOK_EVERY))
            return
        with speaking(person.reads):
            dealt = (await daily.contestants.get(person.id)).daily
            if _ignored(wish, learner, max(dealt, default=date.min), person.zone):
                after, screen = DailyPuzzle(user), screens.reminders_stopped()
            else:
                seen = {*learner.puzzles, *(each.puzzle for each in wish.sent)}
                random = Random(f"{user} {wish.due}")
                puzzle = puzzles.choose(learner.rating, learner.weaknesses, seen, random)
                after = wish.after_sending(puzzle.id, today)
                screen = screens.reminder(puzzle, deal_played=today.date() in dealt)
                await focuses.move(Focus(user, "puzzle", puzzle.id, at=clock()))
                work.again()
        pictures = (await chats.get(user)).options.picture
        await rooms.post(Place(user), Post(screen if pictures else screen.without_picture()))
        work.note(lambda latest: after if latest == wish else latest)


def _ignored(wish: DailyPuzzle, learner: Learner, last_deal: date, zone: tzinfo) -> bool:
    """A reminder is answered by its puzzle or by a daily deal. Someone who has tried every puzzle
    is sent old ones, so the time of activity matters too."""
    latest = wish.sent[-MOST_UNANSWERED:]
    return len(latest) == MOST_UNANSWERED and not any(
        (each.puzzle in learner.puzzles and learner.active_at >= each.at)
        or last_deal >= datetime.fromtimestamp(each.at, zone).date()
        for each in latest
    )
