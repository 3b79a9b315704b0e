"""The menus for settings, language and time zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tg_bot.chat.actions.menus import Language, ShowSettings, Start, TimeZone
from tg_bot.chat.place import Place
from tg_bot.chat.screen import Button, Screen, bold, code, in_rows, ticked
from tg_bot.chat.screens.buttons import close_button
from tg_bot.people import Chat, Options
from tg_bot.people.zones import OFFERED
from tg_bot.wording import choices, preferences, times
from tutor.wording.language import LANGUAGES, _

HOUSE_MENU, ADMINS = "house", "admins"


def menu(chat: Chat) -> Screen:
    private = Place(chat.id).private
    labels = _("Who may change these: players"), _("Who may change these: admins")
    who = [
        [ShowSettings(ADMINS, only).button(ticked(label, only == chat.admins_only))]
        for only, label in enumerate(labels)
    ]
    return Screen.of(
        [bold(_("Settings")), *preferences.scope(private=private)],
        *_setting_rows(choices.general(chat.options), chat.options),
        *([] if private else who),
        [Language().button("🌐 " + _("Language")), TimeZone().button("🕒 " + _("Time zone"))],
        [close_button()],
    )


def house_menu(options: Options) -> Screen:
    return Screen.of(
        [bold(_("House rules"))],
        *_setting_rows(choices.in_force(options), options),
        [ShowSettings().button(_("‹ Back"))],
    )


def setting(name: str, options: Options) -> Screen:
    shown = choices.everything(options)[name]
    buttons = [
        ShowSettings(name, index).button(ticked(label, made == options))
        for index, (label, made) in enumerate(shown.choices)
        if made
    ]
    back = ShowSettings(HOUSE_MENU if name in choices.house(options) else "").button(_("‹ Back"))
    more = [ShowSettings(HOUSE_MENU).button(_("Single rules ›"))] if name == "preset" else []
    rows = in_rows(buttons, 3 if len(buttons) == 3 else 2)
    return Screen.of([bold(shown.title), shown.explanation], *rows, [back, *more])


def languages(chosen: str, *, private: bool) -> Screen:
    buttons = [Language(key).button(ticked(name, key == chosen)) for key, name in LANGUAGES.items()]
    if private:
        buttons.append(Language("auto").button(ticked(_("As in Telegram"), not chosen)))
    back = (Start() if private else ShowSettings()).button(_("‹ Back"))
    own = _("For your hands and our private chat.")
    scope = own if private else _("For this group's messages.")
    return Screen.of([bold("🌐 " + _("Language")), scope], *in_rows(buttons, 2), [back])


def time_zones(today: datetime) -> Screen:
    buttons = [
        TimeZone(city).button(ticked(times.city(ZoneInfo(zone)), zone == str(today.tzinfo)))
        for city, zone in OFFERED.items()
    ]
    lines = [
        bold("🕒 " + _("Time zone")),
        preferences.local_time(today),
        _("For another place, send:"),
        code("/timezone Lisbon"),
    ]
    return Screen.of(lines, *in_rows(buttons, 2), [ShowSettings().button(_("‹ Back"))])


def _setting_rows(settings: dict[str, choices.Setting], options: Options) -> list[list[Button]]:
    return [[ShowSettings(name).button(each.labelled(options))] for name, each in settings.items()]
