"""Help and the rules."""

from engine import Rules
from tg_bot.chat.actions.commands import outside_the_menu
from tg_bot.chat.actions.learning import OpenTutorial
from tg_bot.chat.actions.menus import Help, OtherCommands, RulesPage, write_house
from tg_bot.chat.actions.tables import Invite, MyTables, New, TableMenu
from tg_bot.chat.screen import Screen, bold, in_rows
from tg_bot.chat.screens.buttons import add_to_group, close_button
from tg_bot.wording import choices
from tutor.teaching import guide
from tutor.wording.language import _
from tutor.wording.words import head_count


def help_screen(username: str, *, private: bool) -> Screen:
    steps = [
        # Translators: New game, Join and Deal are buttons' labels.
        _("1. Tap New game. Friends tap Join, then anyone seated taps Deal."),
        # Translators: My hand is a button's label.
        _("2. Tap My hand. Only you see your cards."),
        # Translators: Hint is a button's label.
        _("3. On your turn, tap a card. Unsure? Tap Hint."),
    ]
    if private:
        # Translators: Play a friend and My tables are buttons' labels.
        friends = _("Tap Play a friend, and send them the link. My tables lists your games.")
        contests = _(
            "Same cards for all: /daily is today's deal, /challenge is for a friend, "
            "and /cup is for a group."
        )
        text = [bold(_("With a friend")), friends, "", bold(_("Playing in a group")), *steps]
        typed = [_("You can also type me a question."), "/privacy · " + _("What I keep about you")]
        play = [
            [Invite().button(_("Play a friend")), MyTables().button(_("My tables"))],
            [add_to_group(username)],
        ]
    else:
        # In a group a typed command may not arrive, so this page names none.
        contests = _("Same cards for all: today's deal and the group's cup are in my command menu.")
        text, typed = [bold(_("Playing in a group")), *steps], []
        play = [[New().button(_("New game"), "primary")]]
    return Screen.of(
        [*text, "", contests, "", _("To leave or end a game, tap ⋯ on it."), *typed],
        *play,
        [OpenTutorial().button(_("Learn to play")), RulesPage().button(_("Rules"))],
        [OtherCommands().button(_("More commands")), TableMenu().button(_("More…"))],
    )


def other_commands(*, private: bool) -> Screen:
    commands = outside_the_menu(private=private).items()
    buttons = [command.action.button(f"/{name}") for name, command in commands]
    return Screen.of(
        [
            bold(_("More commands")),
            *(f"/{name} · {_(each.description)}" for name, each in commands),
        ],
        *in_rows([*buttons, Help().button(_("‹ Back"))], 3),
    )


def rules_page(rules: Rules, number: int, *, closable: bool = False) -> Screen:
    pages = guide.pages(rules)
    number %= len(pages)
    page, house, numbered = pages[number], write_house(rules.house), f"{number + 1}/{len(pages)}"
    # At either end, the page's number fills the empty place, so a double tap hits no other button.
    back = onward = RulesPage(rules.players, number, house).button(numbered)
    if number > 0:
        back = RulesPage(rules.players, number - 1, house).button(_("‹ Back"))
    if number + 1 < len(pages):
        onward = RulesPage(rules.players, number + 1, house).button(_("Next ›"), "primary")
    turning = [close_button(), back, onward] if closable else [back, onward]
    counts = [
        RulesPage(count, number, house).button(head_count(count))
        for count in rules.house.player_counts
        if page.by_players and count != rules.players
    ]
    name = choices.rules_name(rules.house) or _("Rules")
    title = [bold(name) + f" · {numbered}", bold(page.title)]
    return Screen.of([*title, *page.lines], counts, turning)
