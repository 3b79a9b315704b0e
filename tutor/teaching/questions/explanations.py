"""Answers about a rule or a word of the game. Every figure is the engine's."""

from collections.abc import Callable

from engine import Rules
from engine.cards import ACE
from engine.rules import PLAYER_COUNTS
from tutor.advice.odds import family_name
from tutor.review.grades import THRESHOLDS, grade_name
from tutor.teaching import guide
from tutor.teaching.lessons import LESSONS
from tutor.teaching.questions.about_cards import exactly_one, values
from tutor.teaching.questions.by_players import for_each_count, with_players
from tutor.teaching.questions.topics import Topic
from tutor.wording.language import N_, _, ngettext
from tutor.wording.typed_cards import Mention
from tutor.wording.words import about_jokers, figure, points

# The answers that are the same under any rules.
_FIXED = {
    Topic.MUST: [
        N_("A card that pairs with a table card must take it, whether played or flipped."),
        N_("But you may play any card, so you can lay one that pairs with nothing instead."),
    ],
    Topic.LAY: [
        # Translators: use the word of the button "Lay {card}".
        N_("To lay a card is to play it without capturing anything."),
        N_("You cannot pass. Lay any card: it stays on the table, where anyone may take it."),
        N_("You still get your flip."),
    ],
    Topic.FLIP: [
        N_(
            "After you play, the top card of the stock is turned over: that is the flip. It "
            "captures for you if it can, even the card you just laid. "
            "If not, it stays on the table."
        )
    ],
    Topic.UNSEEN: [
        N_("An unseen card is one that you have not seen yet: it is in another hand or the stock."),
        N_("The card counter lists the unseen cards for you."),
    ],
    Topic.TIPS: [
        N_("• Usually, take the capture that is worth most points."),
        N_("• If nobody else can take a card, it can wait. First take one that they could."),
        N_("• If you must lay a card, choose one that would give the others few points."),
        N_("• Keep track of which cards are gone, so that you know what can still be taken."),
    ],
    Topic.CONTESTED: [LESSONS["contested"].idea],
    Topic.STAR: [
        N_("★ marks the move that I recommend. You are free to play another."),
        N_("In a puzzle's title, more stars mean a harder puzzle."),
    ],
}


def explain(topic: Topic, rules: Rules) -> list[str]:
    return [_(line) for line in _FIXED[topic]] if topic in _FIXED else _BY_RULES[topic](rules)


def _several(rules: Rules) -> list[str]:
    three = _("The exception: if three 5s, 10s, Js, Qs or Ks open the deal, the fourth takes all.")
    # Translators: "it" is the card played, and the two are cards on the table.
    choice = _("If it pairs with two, it takes only one: choose the one worth more points.")
    return [exactly_one(), choice, *([] if rules.calls_for_redeal(guide.THREE_ALIKE) else [three])]


def _hand_size(rules: Rules) -> list[str]:
    count = rules.hand_size
    each = ngettext("Each player gets {count} card.", "Each player gets {count} cards.", count)
    return [
        _("You are dealt your whole hand at the start, and never draw to it."),
        each.format(count=count),
    ]


def _target(rules: Rules) -> list[str]:
    # Translators: {target} is a number of points, which may have a decimal.
    text = ngettext(
        "The target is {target}, of {total} point in the deck.",
        "The target is {target}, of {total} points in the deck.",
        rules.total,
    )
    return [
        _("The target is an even share of the deck's points. The highest score wins."),
        text.format(target=figure(rules.target), total=rules.total),
    ]


def _win(rules: Rules) -> list[str]:
    return [_("Capture cards that score. Equal highest scores share the win."), *_target(rules)]


def _stock(rules: Rules) -> list[str]:
    count = len(rules.stock(rules.deck))
    text = ngettext(
        "The stock is the {count} face-down card left after dealing. Each turn flips one.",
        "The stock is the {count} face-down cards left after dealing. Each turn flips one.",
        count,
    )
    return [text.format(count=count), *guide.peek(rules)]


def _dealer(rules: Rules) -> list[str]:
    text = _(
        "The first dealer is drawn by lot. The next player leads, so the dealer plays last. "
        "After each deal, the next player deals."
    )
    return [text, *guide.peek(rules)]


def _layout(rules: Rules) -> list[str]:
    count = rules.layout_size
    # Translators: "it" is the layout, the face-up cards.
    size = ngettext("It starts with {count} card.", "It starts with {count} cards.", count)
    return [
        _("The layout, or table, is the face-up cards that anyone may take."),
        size.format(count=count),
    ]


def _end(rules: Rules) -> list[str]:
    text = ngettext(
        "A deal ends after {count} turn, when the hands, the stock and the table are empty.",
        "A deal ends after {count} turns, when the hands, the stock and the table are empty.",
        rules.turns,
    )
    return [text.format(count=rules.turns)]


def _players(rules: Rules) -> list[str]:
    fewest, *_others, most = for_each_count(rules)
    # Translators: {least} and {most} are numbers of players: 2, and 4 or 5.
    text = _("From {least} to {most} can play. Computers can fill seats.")
    lines = [text.format(least=fewest.players, most=most.players)]
    if most.jokers != fewest.jokers:
        lines.append(with_players([most.players], _("The two jokers are added to the deck.")))
    if most.players < max(PLAYER_COUNTS):
        lines.append(_("Five can play by the standard rules."))
    return lines


def _deck(rules: Rules) -> list[str]:
    count = len(rules.deck)
    if rules.jokers:
        text = ngettext(
            "One ordinary deck with its two jokers: {count} card.",
            "One ordinary deck with its two jokers: {count} cards.",
            count,
        )
    else:
        text = ngettext(
            "One ordinary deck of {count} card, with no jokers.",
            "One ordinary deck of {count} cards, with no jokers.",
            count,
        )
    return [text.format(count=count), *about_jokers(rules)]


def _ace(rules: Rules) -> list[str]:
    return [
        _("An ace counts as 1, never 11, so it pairs with a 9."),
        _("No card beats another, and there are no trumps: cards only pair."),
        "",
        _("What an ace scores is another matter:"),
        *values((Mention(ACE),), rules),
    ]


def _family(rules: Rules) -> list[str]:
    names = dict.fromkeys(family_name(card.family) for card in sorted(rules.deck))
    text = _("A family is the ranks that take each other, such as 3s and 7s. The families are:")
    return [text, " · ".join(names)]


def _grades(rules: Rules) -> list[str]:
    text = _("A move is graded by the points that it loses on average, against the best move:")
    grades = sorted(THRESHOLDS.items())
    return [text, *(f"{grade_name(grade)} ≥ {points(round(least))}" for grade, least in grades)]


_BY_RULES: dict[Topic, Callable[[Rules], list[str]]] = {
    Topic.TURN: lambda rules: guide.turn_page(rules).lines,
    Topic.PAIRS: lambda rules: guide.pairs_page(rules).lines,
    Topic.VALUE: lambda rules: guide.points_page(rules).lines,
    Topic.LAYOUTS: lambda rules: guide.layouts_page(rules).lines,
    Topic.SEVERAL: _several,
    Topic.HAND_SIZE: _hand_size,
    Topic.TARGET: _target,
    Topic.WIN: _win,
    Topic.STOCK: _stock,
    Topic.DEALER: _dealer,
    Topic.LAYOUT: _layout,
    Topic.END: _end,
    Topic.PLAYERS: _players,
    Topic.DECK: _deck,
    Topic.ACE: _ace,
    Topic.FAMILY: _family,
    Topic.GRADES: _grades,
}
TOPICS = (*_FIXED, *_BY_RULES)
