"""The job that sends one person their daily puzzle."""

from dataclasses import replace

from tg_bot.chat.features.home.actions import Remind
from tg_bot.chat.features.puzzles.handlers import puzzle_for
from tg_bot.chat.features.puzzles.screens import posed
from tg_bot.chat.services import Services
from tg_bot.chat.state.daily_puzzle import DailyPuzzle
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Post
from tg_bot.storage.store import DAY, Claim
from tutor.wording.language import _, speaking

# Someone who has not played for this long has lost interest, or blocked the bot.
GIVE_UP_AFTER = 14 * DAY


async def send_daily_puzzle(services: Services, claim: Claim) -> None:
    user, stored = int(claim.key), services.stored
    async with stored.daily_puzzles.working(claim, user) as work:
        wish, now = work.document, work.clock()
        if wish.due > now:
            work.again_at(wish.due)
        if not 0 < wish.due <= now:
            return
        learner, person = (
            await services.tables.records.learners.get(user),
            await stored.people.get(user),
        )
        if now > max(wish.asked_at, learner.last_day * DAY) + GIVE_UP_AFTER:
            after = DailyPuzzle(user)
        else:
            after = replace(wish, due=now + DAY - (now - wish.due) % DAY)
            work.again_at(after.due)
            with speaking(person.language or person.heard):
                screen = posed(
                    puzzle_for(learner), more=[Remind().button(_("🔕 Stop daily puzzles"))]
                )
            pictures = (await stored.chats.get(user)).options.picture
            post = Post(screen if pictures else screen.without_picture())
            await stored.rooms.change(Place(user), lambda room: room.posting(post))
        work.note(lambda latest: after if latest == wish else latest)
