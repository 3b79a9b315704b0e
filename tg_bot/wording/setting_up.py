"""What is said while a table is set up."""

from engine import HouseRules, Rules
from tg_bot.tables import Table
from tg_bot.tables.play import OVERFULL
from tg_bot.wording.choices import unusual
from tg_bot.wording.lines import jokers
from tg_bot.wording.links import INVITATION, start_link
from tutor.wording.language import N_, _, ngettext, spoken

INVITING = N_("Play Chinese Ten with me!")
# The preset of rules that a lobby offers, by the language that is spoken.
LOCAL_RULES = {
    "zh-Hant": ("taiwan", N_("Play the Taiwan rules")),
    "zh-Hans": ("mainland", N_("Play the mainland game")),
    "th": ("thai", N_("Play the Thai rules")),
}


def local_rules(table: Table) -> dict[str, str]:
    """The label of the preset to offer, if there is one, by its name."""
    if spoken() not in LOCAL_RULES or table.options.house != HouseRules():
        return {}
    preset, label = LOCAL_RULES[spoken()]
    fits = len(table.seats) <= max(Rules.PRESETS[preset].player_counts)
    return {preset: _(label)} if fits else {}


def terms(table: Table) -> list[str]:
    rules = " · ".join(unusual(table.options))
    return [*([f"⚙️ {rules}"] if rules else []), *jokers(table)]


def group_prompt(table: Table) -> str:
    most = table.options.most_seats
    if table.asked_back and table.has_room:
        return _("This is a rematch. Whoever still wants to play, tap Join.")
    if len(table.seats) < 2:
        return ngettext(
            "Tap Join to play. Up to {count} can sit.",
            "Tap Join to play. Up to {count} can sit.",
            most,
        ).format(count=most)
    if table.overfull:
        return _(OVERFULL)
    if table.has_empty_seat:
        return _("Tap Deal to start, or wait for more to join.")
    return _("The table is full. Tap Deal to start.")


def friends_prompt(table: Table) -> str:
    """The link follows it, if the table `wants_friends`."""
    if len(table.seats) < 2:
        return _("Send this link to your friends. Whoever follows it sits down:")
    if table.overfull:
        return _(OVERFULL)
    if table.computer_gives_way:
        return _("Tap Deal to start. A friend who follows this link takes a computer's seat:")
    if table.has_empty_seat:
        return _("Tap Deal to start, or send this link to more friends:")
    return _("The table is full. Tap Deal to start.")


def invitation(table: Table, username: str) -> str:
    return start_link(username, INVITATION, table.id, table.venue.invitation)


def rematch_offer(table: Table) -> str:
    opener = table.seats[table.seat_of(table.opener)]
    return _("{name} would like a rematch.").format(name=opener.name)


def about_opponents() -> list[str]:
    return [
        _("They see only their own cards, just as you do."),
        _("A new choice of them starts with your next game."),
    ]


def about_coach(*, hints: bool) -> str:
    if hints:
        return _("The coach stops you before a costly move.")
    return _("The coach needs hints, which are off. Turn them on for your next game.")
