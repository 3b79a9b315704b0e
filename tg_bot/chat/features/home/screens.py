"""The home screen."""

from datetime import datetime

from tg_bot.chat.actions.contests import DailyDeal, NewChallenge
from tg_bot.chat.actions.learning import Lessons, LessonTask, NextDrill, NextPuzzle, OpenTutorial
from tg_bot.chat.actions.menus import BeatLevel, Help, HomeMenu, Language, Remind, RulesPage, Start
from tg_bot.chat.actions.play import ShowHand
from tg_bot.chat.actions.tables import Invite, MyTables, New
from tg_bot.chat.screen import Button, Screen, bold, ticked
from tg_bot.chat.screens.buttons import add_to_group
from tg_bot.chat.screens.challenges import return_button
from tg_bot.contests.challenge import ChallengeBoard
from tg_bot.results import course
from tg_bot.results.learner import Learner
from tg_bot.tables import Table
from tg_bot.wording.course import next_step, stage_mark, stage_name, stage_note
from tg_bot.wording.home import ABOUT, streak
from tg_bot.wording.lines import status
from tutor.wording.language import _


def home(
    learner: Learner,
    waiting: list[Table],
    username: str,
    now: float,
    today: datetime,
    *,
    played_today: bool,
    challenge: ChallengeBoard | None = None,
) -> Screen:
    """`waiting` are the games that need this person. They come first, and then a `challenge`."""
    step, first = _next_step(learner, now)
    daily = DailyDeal().button(ticked(_("Today's deal"), played_today))
    if waiting:
        lines = ["", *(bold(status(table, learner.user)) for table in waiting)]
        first = _game_button(waiting)
    elif challenge:
        lines = [*streak(learner, today), "", bold(_("A challenge is waiting for you."))]
        first = return_button(challenge)
    elif learner == Learner(learner.user):
        lines = [_(ABOUT), "", _("New to it? Tap Learn to play.")]
    else:
        progress = [_progress(stage, learner) for stage in course.stages(learner)]
        lines = [*streak(learner, today), "", *progress, "", bold(step)]
    return Screen.of(
        [bold(_("Chinese Ten (撿紅點)")), *lines],
        [first],
        [daily, New().button(_("Play the computer"))],
        [add_to_group(username)],
        # The globe leads anyone who cannot read this language to their own.
        [Invite().button(_("Play a friend")), HomeMenu().button("🌐 " + _("More…"))],
    )


def home_menu(*, reminded: bool) -> Screen:
    return Screen.of(
        [_("What would you like to do?"), _("You can also type me a question.")],
        [MyTables().button(_("My tables")), Language().button("🌐 " + _("Language"))],
        [NewChallenge().button(_("Challenge a friend"))],
        [Lessons().button(_("Lessons")), NextPuzzle().button(_("Puzzles"))],
        [Remind(1, from_home=1).button(ticked(_("🔔 Remind me each day"), reminded))],
        [Remind(0, from_home=1).button(ticked(_("🔕 No reminders"), not reminded))],
        [Start().button(_("‹ Back")), RulesPage().button(_("Rules")), Help().button(_("Help"))],
    )


def _game_button(waiting: list[Table]) -> Button:
    if len(waiting) > 1:
        return MyTables().button(_("My tables"), "primary")
    return ShowHand(waiting[0].deal_id).button(_("My hand"), "primary")


def _progress(stage: course.Stage, learner: Learner) -> str:
    name = f"{stage_mark(stage, learner)} {stage_name(stage)}"
    return f"{name} · {note}" if (note := stage_note(stage)) else name


def _next_step(learner: Learner, now: float) -> tuple[str, Button]:
    step = next_step(learner, now)
    actions = {
        "drill": NextDrill(),
        "tutorial": OpenTutorial(),
        "lesson": LessonTask(step.which),
        "computer": BeatLevel(step.which),
        "puzzle": NextPuzzle(step.which),
    }
    return step.text, actions[step.kind].button(step.label, "primary")
