"""Showing the home screen, and acting on it."""

from functools import partial

from telegram import Bot

from tg_bot.chat.actions.menus import Home, HomeMenu, Remind, Start
from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.features.home import screens
from tg_bot.chat.flows import Asker, Replies, TapAnswer
from tg_bot.chat.flows.menus import menu
from tg_bot.chat.routes import handles
from tg_bot.chat.screens.prompts import greeting
from tg_bot.contests.challenges import Challenges
from tg_bot.contests.daily import Daily
from tg_bot.people.daily_puzzle import DailyPuzzles
from tg_bot.results.focus import Focuses
from tg_bot.results.learner import Learners
from tg_bot.results.reviews import Reviews
from tg_bot.tables import Roster
from tg_bot.wording import preferences


@handles(Start)
@handles(Home, private=True)
async def home(
    action: Start | Home,
    asker: Asker,
    answer: TapAnswer,
    replies: Replies,
    messenger: Messenger,
    learners: Learners,
    focuses: Focuses,
    roster: Roster,
    reviews: Reviews,
    daily: Daily,
    challenges: Challenges,
    bot: Bot,
) -> None:
    if not asker.place.private:
        await replies.show(greeting())
        return
    user, starting = asker.user, isinstance(action, Start)
    if starting and asker.language == "zh-Hans":  # the shared Chinese menu is Traditional
        answer.meanwhile(partial(messenger.set_menu, user, menu("zh-Hans", private=True)))
    screen = screens.home(
        await learners.get(user),
        [table for table in await roster.seating(user) if table.needs(user)],
        bot.username,
        asker.now,
        asker.today,
        played_today=await daily.played_today(asker.person),
        challenge=await challenges.waiting_for(asker.person),
    )
    await focuses.clear(user)
    await replies.show(screen, aside=not starting)
    # Drills come from reviews, so review what they have played since their last visit.
    answer.meanwhile(partial(reviews.review_latest, asker.person, 2))


@handles(HomeMenu, private=True)
async def home_menu(asker: Asker, daily_puzzles: DailyPuzzles, replies: Replies) -> None:
    await replies.show(screens.home_menu(reminded=bool((await daily_puzzles.get(asker.user)).due)))


@handles(Remind, private=True)
async def remind(
    action: Remind, asker: Asker, answer: TapAnswer, daily_puzzles: DailyPuzzles, replies: Replies
) -> None:
    await daily_puzzles.wish(asker.user, asker.today, wanted=bool(action.wanted))
    answer.toast = preferences.reminder_set(wanted=bool(action.wanted))
    if action.from_home:
        await home_menu(asker, daily_puzzles, replies)
