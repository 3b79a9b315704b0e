"""A self-test's questions and its report. They show no card."""

from markupsafe import Markup

from tg_bot.chat.actions.hosting import Saw, StartSelftest, TryLink
from tg_bot.chat.screen import CardsPicture, Screen, Secret, bold, mention
from tg_bot.chat.state.selftest import CHECKS, Check, Selftest
from tg_bot.hosting.version import VERSION
from tutor.wording.language import _

# What the bot does in a group where a check has failed. The report is for a bug tracker.
FALLBACKS: dict[Check, str] = {
    "ephemeral": "hands and menus go to private chats",
    "edit": "hands and menus go to private chats",
    "picture": "hands in the group are text",
    "mention": "a waiting player is called in private too",
    "link": "people are told where to go instead",
}


def offer() -> Screen:
    text = _("I will try five things that I rely on, and ask what you see. It takes two minutes.")
    return Screen.of([bold(_("Self-test")), text], [StartSelftest().button(_("Start"), "primary")])


def sample(check: Check) -> Secret:
    """What the tester's ephemeral message becomes."""
    if check == "picture":  # an empty table
        return Secret(Screen.of([_("Self-test")], picture=CardsPicture("", "")))
    return Secret(Screen.of([f"{_('Self-test')} {'🍎' if check == 'ephemeral' else '🍌'}"]))


def call(test: Selftest) -> Screen:
    return Screen.of([Markup("🔔 {} · {}").format(mention(test.user, test.name), _("Self-test"))])


def progress(test: Selftest) -> Screen:
    if (check := test.check) is None:
        return _report(test)
    title = bold(f"{_('Self-test')} · {CHECKS.index(check) + 1}/{len(CHECKS)}")
    if not test.asked:
        leave = _("Switch away from this chat. In 15 seconds I will mention you: then come back.")
        return Screen.of([title, leave if check == "mention" else _("Wait here for 20 seconds.")])
    questions = {
        "ephemeral": _("Do you see a message with 🍎 that only you can see?"),
        "edit": _("Has the 🍎 turned into 🍌?"),
        "picture": _("Does that message now have a green picture?"),
        "mention": _("Did your phone tell you of my mention?"),
        # Translators: this Start is Telegram's own button.
        "link": _("Tap Open, then Start if you are asked. Does our private chat answer?"),
    }
    yes = TryLink().button(_("Open")) if check == "link" else Saw(check, 1).button(_("Yes"))
    return Screen.of([title, questions[check]], [yes, Saw(check).button(_("No"))])


def _report(test: Selftest) -> Screen:
    place = test.place
    kind = "basic group" if place.basic_group else "forum topic" if place.topic else "supergroup"
    lines = [
        f"{check}: FAILED ({fault}), so {FALLBACKS[check]}"
        if check in test.failed
        else f"{check}: {fault or 'ok'}"
        for check, fault in test.faults.items()
    ]
    report = "\n".join([f"chinese-ten {VERSION}, {kind}", *lines])
    if test.failed:
        verdict = _("Some of it failed, so I will work around that here. Please report this:")
    else:
        verdict = _("Everything works here.")
    return Screen.of([bold(_("Self-test")), verdict, Markup("<pre>{}</pre>").format(report)])
