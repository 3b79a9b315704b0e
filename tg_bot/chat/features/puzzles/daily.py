"""The job that sends one person their daily puzzle."""

from tg_bot.chat.actions.menus import Remind
from tg_bot.chat.features.puzzles.handlers import puzzle_for
from tg_bot.chat.features.puzzles.screens import posed
from tg_bot.chat.place import Place
from tg_bot.chat.state.daily_puzzle import DailyPuzzle, DailyPuzzles
from tg_bot.chat.state.room import Post, Rooms
from tg_bot.hosting.clock import DAY, HOUR, SteadyClock
from tg_bot.people import Chats, People
from tg_bot.results.learner import Learners
from tg_bot.storage.store import Claim
from tutor.wording.language import _, speaking

# Someone who has not played for this long has lost interest, or blocked the bot.
GIVE_UP_AFTER = 14 * DAY
LOOK_EVERY = HOUR  # in case the host's clock has been corrected meanwhile


async def send_daily_puzzle(
    claim: Claim,
    daily_puzzles: DailyPuzzles,
    learners: Learners,
    people: People,
    chats: Chats,
    rooms: Rooms,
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
        if now > max(wish.asked_at, learner.active_at) + GIVE_UP_AFTER:
            after = DailyPuzzle(user)
        else:
            after = wish.after(today)
            work.again()
            with speaking(person.reads):
                stop = Remind().button(_("🔕 Stop daily puzzles"))
                screen = posed(puzzle_for(learner)).with_row(stop)
            pictures = (await chats.get(user)).options.picture
            post = Post(screen if pictures else screen.without_picture())
            await rooms.post(Place(user), post)
        work.note(lambda latest: after if latest == wish else latest)
