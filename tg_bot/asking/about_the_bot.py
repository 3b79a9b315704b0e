"""Answers about the bot itself, each with the button that does the thing."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tg_bot.asking.reply import Reply
from tg_bot.asking.steps import Deed, Do, Step
from tg_bot.errors import Refusal
from tg_bot.people import Options, Person
from tg_bot.people.sitter import LEVELS
from tg_bot.tables import Table
from tg_bot.tables.table import TRY_IS_KEPT
from tg_bot.wording import choices
from tg_bot.wording.lines import cost_of_leaving
from tutor.teaching.questions.topics import Topic
from tutor.wording.language import N_, _


@dataclass(frozen=True)
class Asked:
    """Who asks, and where. `options` are the live `table`'s, or else the chat's."""

    person: Person
    private: bool
    table: Table | None
    options: Options


def _coach(asked: Asked) -> Reply:
    lines = [
        _("The coach stops you before a costly move."),
        _("It needs hints to be on, and speaks only when all your opponents are computers."),
    ]
    if not asked.private:
        return Reply(lines, [[Step(_("Open in private chat"), Do("coach in private"), "main")]])
    coached = asked.person.coach
    switch = [
        Step(_("Coach: on"), Do("coach on"), "chosen" if coached else ""),
        Step(_("Coach: off"), Do("coach off"), "" if coached else "chosen"),
    ]
    if coached:
        how = _("The coach is on. To turn it off, tap “{button}”.").format(button=_("Coach: off"))
    else:
        how = _("The coach is off. To turn it on, tap “{button}”.").format(button=_("Coach: on"))
    return Reply([how, *lines], [switch])


def _hint_setting(asked: Asked) -> Reply:
    setting = choices.general(asked.options)["hints"]
    lines = [
        _("A hint stars the move that I would play, and says why."),
        _("It costs no points, but a win with hints says so, and a hinted puzzle is unrated."),
        setting.labelled(asked.options),
        *_from_next_game(asked),
    ]
    hint = [Step(_("Hint"), Do("hint"))] if _playing(asked) and asked.options.hints else []
    return Reply(lines, [[*hint, Step(_("Settings"), Do("settings", which="hints"))]])


def _quit(asked: Asked) -> Reply:
    if (table := asked.table) is None:
        return Reply([_("No game is on here."), _("To leave or end a game, tap ⋯ on it.")])
    if table.venue.contest:
        return Reply([Refusal(TRY_IS_KEPT)], [[Step(_("My hand"), Do("hand", table.deal_id))]])
    end = Step(_("End the game"), Do("stop", table.deal_id))
    if table.venue.kind == "solo":
        return Reply([_("You can end this game now, or come back to it later.")], [[end]])
    lines = [
        _("If you leave during a deal, a computer plays your cards."),
        *cost_of_leaving(table),
        _("Ending the game stops it for everyone, so the others may have to agree."),
    ]
    return Reply(lines, [[Step(_("Leave"), Do("leave", table.deal_id)), end]])


def _invite(asked: Asked) -> Reply:
    friend = Step(_("Play a friend"), Do("invite"))
    if asked.private:
        text = _("Tap Play a friend, and send them the link. My tables lists your games.")
        group = _("You can also add me to a group, and play there.")
        return Reply([text, group], [[friend], [Step(_("Add me to a group"), Do("add to group"))]])
    by_link = _("To play someone who is not in this group, tap Play a friend.")
    joining = _joining(asked, by_link)
    return replace(joining, rows=[*joining.rows, [friend]])


def _new_game(asked: Asked) -> Reply:
    if asked.private:
        # Translators: Play the computer and Play a friend are buttons' labels.
        text = _("Play the computer deals at once. Play a friend gives you a link to send.")
        ways = [Step(_("Play a friend"), Do("invite")), Step(_("Play the computer"), Do("new"))]
        return Reply([text], [ways])
    if (table := asked.table) and table.is_dealt and table.seats_user(asked.person.user):
        text = _("You are in the game that is on here. Finish it or end it to start another.")
        return Reply([text], [[Step(_("End the game"), Do("stop", table.deal_id))]])
    return _joining(asked)


def _joining(asked: Asked, *more: str) -> Reply:
    """How to get a seat in a group."""
    if asked.table and asked.table.in_lobby:
        text = _("A table is open. Friends tap Join, then anyone seated taps Deal.")
        return Reply([text, *more], [[Step(_("Join"), Do("join", asked.table.deal_id))]])
    if asked.table and not asked.table.deserted:
        # Translators: “I'm next” is a button's label.
        text = _("A game is on. Tap “I'm next” to play in the next one.")
        queue = Step(_("I'm next"), Do("queue up", asked.table.deal_id))
        return Reply([text, *more], [[queue, Step(_("Another table"), Do("new"))]])
    text = _("Tap New game. Friends tap Join, then anyone seated taps Deal.")
    return Reply([text, *more], [[Step(_("New game"), Do("new"), "main")]])


def _computers(asked: Asked) -> Reply:
    levels = _("Computers play at three levels, weakest first: {levels}.").format(
        levels=", ".join(map(_, LEVELS.values()))
    )
    if (table := asked.table) and table.in_lobby:
        adding = [
            Step(f"+🤖 {_(name)}", Do("add computer", table.deal_id, level))
            for level, name in LEVELS.items()
        ]
        return Reply([levels, _("Tap one to give it a seat.")], [adding])
    if asked.private:
        how = _("Choose their level and number for your next game.")
        return Reply([levels, how], [[Step(_("Opponents"), Do("opponents"), "main")]])
    how = _("To seat one, tap ⋯ on a new table before the deal.")
    return Reply([levels, how], [[Step(_("New game"), Do("new"), "main")]])


def _fair(asked: Asked) -> Reply:
    lines = [
        _("A computer sees only what a person in its seat would, and never your hand."),
        _(
            "The deck is shuffled at random. With its fingerprint and the deal's record, you can "
            "check afterwards that no card was moved."
        ),
    ]
    if asked.table and asked.table.current.salt:
        return Reply(lines, [[Step(_("🔒 Fair deal"), Do("fingerprint", asked.table.deal_id))]])
    return Reply(lines, [[Step(_("Past deals"), Do("games"))]])


def _undo(asked: Asked) -> Reply:
    lines = [
        _("A move cannot be taken back."),
        _("After a deal, its review lets you try your costliest moves again."),
    ]
    return Reply(lines, [[Step(_("Review"), Do("review"))]])


def _time_limit(asked: Asked) -> Reply:
    options = asked.options
    setting = choices.general(options)["turn"]
    if asked.table and asked.table.venue.against_computers:
        lines = [_("Against the computer in this chat, take as long as you like.")]
    elif options.turn_seconds:
        away = _(
            "When it runs out, a computer plays that turn. After two missed turns in a row, "
            "it holds your seat until you are back."
        )
        lines = [setting.labelled(options), away, *_from_next_game(asked)]
    else:
        idle = _("The game ends if nobody plays for a week.")
        lines = [setting.labelled(options), idle, *_from_next_game(asked)]
    return Reply(lines, [[Step(setting.title, Do("settings", which="turn"))]])


def _language(asked: Asked) -> Reply:
    text = _("Choose a language below. You can also ask me questions in any of them.")
    return Reply([text], [[Step("🌐 " + _("Language"), Do("language"), "main")]])


def _learn(asked: Asked) -> Reply:
    text = _("The guided game teaches the rules in one deal. Lessons and puzzles teach good play.")
    return Reply(
        [text],
        [
            [Step(_("The guided game"), Do("tutorial"), "main")],
            [Step(_("Lessons"), Do("lessons")), Step(_("Puzzles"), Do("puzzle"))],
        ],
    )


def _history(asked: Asked) -> Reply:
    lines = [
        _("I keep the result of every finished deal."),
        _("After a deal, its review lets you try your costliest moves again."),
    ]
    return Reply(
        lines,
        [
            [Step(_("My record") if asked.private else _("Standings"), Do("stats"), "main")],
            [Step(_("Past deals"), Do("games")), Step(_("Review"), Do("review"))],
        ],
    )


def _fixed(text: str, label: str, command: Deed) -> Callable[[Asked], Reply]:
    return lambda _asked: Reply([_(text)], [[Step(_(label), Do(command))]])


def _playing(asked: Asked) -> bool:
    return bool(asked.table and asked.table.playing)


def _from_next_game(asked: Asked) -> list[str]:
    return [_("A change starts with the next game.")] if _playing(asked) else []


ANSWERS: dict[Topic, Callable[[Asked], Reply]] = {
    Topic.COACH: _coach,
    Topic.HINT_SETTING: _hint_setting,
    Topic.QUIT: _quit,
    Topic.INVITE: _invite,
    Topic.COMPUTERS: _computers,
    Topic.FAIR: _fair,
    Topic.NEW_GAME: _new_game,
    Topic.UNDO: _undo,
    Topic.TIME_LIMIT: _time_limit,
    Topic.LANGUAGE: _language,
    Topic.LEARN: _learn,
    Topic.HISTORY: _history,
    Topic.DAILY: _fixed(
        N_("Each day everyone plays the same cards, once, and compares scores."),
        N_("Today's deal"),
        "daily",
    ),
    Topic.CHALLENGE: _fixed(
        N_("In a challenge, a friend plays the same cards as you, and the higher score wins."),
        N_("Challenge a friend"),
        "challenge",
    ),
    Topic.CUP: _fixed(
        N_("A cup is a tournament for a group. Send /cup in the group to start one."),
        N_("The group's cup"),
        "cup",
    ),
    Topic.RATING: _fixed(
        N_(
            "Your rating moves with your first try at each puzzle. After a hint, a puzzle is "
            "unrated: your rating stays the same."
        ),
        N_("Find the best move"),
        "puzzle",
    ),
}
