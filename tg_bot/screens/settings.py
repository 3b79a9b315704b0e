"""The settings menu: a button for each setting, which opens its choices."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tg_bot.actions import Settings
from tg_bot.screen import Screen, bold, in_rows, ticked
from tg_bot.state.options import Options
from tutor.language import _


@dataclass(frozen=True)
class Setting:
    """`choices` gives each choice's label and what the options become with it."""

    title: str
    explanation: str
    choices: Callable[[Options], dict[str, Options]]

    def current(self, options: Options) -> str:
        return next(label for label, made in self.choices(options).items() if made == options)


def settings() -> dict[str, Setting]:
    times = {_("30 s"): 30, _("90 s"): 90, _("5 min"): 300, _("No limit"): 0}
    return {
        "turn": Setting(
            _("Turn time"),
            _("When it runs out, the computer plays that turn."),
            lambda options: {label: replace(options, turn_seconds=n) for label, n in times.items()},
        ),
    }


def menu(options: Options) -> Screen:
    return Screen.of(
        [bold(_("Settings"))],
        *(
            [Settings(name).button(f"{setting.title}: {setting.current(options)}")]
            for name, setting in settings().items()
        ),
    )


def choices(name: str, options: Options) -> Screen:
    setting = settings()[name]
    buttons = [
        Settings(name, index).button(ticked(label, made == options))
        for index, (label, made) in enumerate(setting.choices(options).items())
    ]
    return Screen.of([bold(setting.title), setting.explanation], *in_rows(buttons, 2))
