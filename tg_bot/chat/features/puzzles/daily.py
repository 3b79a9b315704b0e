"""The job that sends one person their daily puzzle."""

from dataclasses import replace

from tg_bot.chat.actions.menus import Remind
from tg_bot.chat.features.puzzles.choosing import puzzle_for
from tg_bot.chat.features.puzzles.screens import posed
from tg_bot.chat.place import Place
from tg_bot.chat.state.daily_puzzle import DailyPuzzle, DailyPuzzles
from tg_bot.chat.state.room import Post, Rooms
from tg_bot.hosting.clock import DAY
from tg_bot.people import Chats, People
from tg_bot.results.learner import Learners
from tg_bot.storage.store import Claim
from tutor.wording.language import _, speaking

# Someone who has not played for this long has lost interest, or blocked the bot.
GIVE_UP_AFTER = 14 * DAY


async def send_daily_puzzle(
    claim: Claim,
    daily_puzzles: DailyPuzzles,
    learners: Learners,
    people: People,
    chats: Chats,
    rooms: Rooms,
) -> None:
    user = int(claim.key)
    async with daily_puzzles.working(claim) as work:
        wish, now = work.document, work.clock()
        if wish.due > now:
            work.again_at(wish.due)
        if not 0 < wish.due <= now:
            return
        learner, person = await learners.get(user), await people.get(user)
        if now > max(wish.asked_at, learner.last_day * DAY) + GIVE_UP_AFTER:
            after = DailyPuzzle(user)
        else:
            after = replace(wish, due=now + DAY - (now - wish.due) % DAY)
            work.again_at(after.due)
            with speaking(person.reads):
                screen = posed(
                    puzzle_for(learner), more=[Remind().button(_("🔕 Stop daily puzzles"))]
                )
            pictures = (await chats.get(user)).options.picture
            post = Post(screen if pictures else screen.without_picture())
            await rooms.post(Place(user), post)
        work.note(lambda latest: after if latest == wish else latest)
