"""The end of a deal, and where the match stands."""

from typing import NamedTuple

from tg_bot.results.deal import DecidedDeal
from tg_bot.tables import Table
from tg_bot.tables.seating import seat_swaps
from tg_bot.wording.lines import ended, match_name, queue_line
from tutor.wording.language import _, ngettext
from tutor.wording.words import faces, figure, listed, points, signed

SHEET_DEALS = 5
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Finish(NamedTuple):
    """One player's score against the target, and the cards that made it."""

    medal: str
    name: str
    score: str
    margin: str
    cards: str


class Section(NamedTuple):
    title: str  # may be empty
    lines: list[str]


def again_label(table: Table) -> str:
    return _("Next deal") if table.between_deals else _("Rematch")


def verdict(deal: DecidedDeal) -> str:
    over, single = bool(deal.match.winners), deal.options.match == "deal"
    places = deal.match_places if over else [seat.place for seat in deal.seats]
    winners = [seat for seat, place in zip(deal.seats, places, strict=True) if place == 1]
    if not deal.played_out:
        return _("This game was ended.")
    if over and not single:
        text = _("🏆 {name} wins the match!")
    elif len(winners) > 1:
        text = _("🏆 {name} share the win!") if over else _("{name} share this deal.")
    else:
        text = _("🏆 {name} wins!") if over else _("{name} wins this deal.")
    return text.format(name=listed(map(deal.name_of, winners)))


def podium(deal: DecidedDeal) -> list[Finish]:
    """Best first."""
    order = sorted(range(len(deal.seats)), key=lambda index: deal.seats[index].place)
    return [_finish(deal, index) for index in order]


def sections(deal: DecidedDeal) -> list[Section]:
    """All that a result says below its podium, in the chat and in the Mini App."""
    return [*_match_scores(deal), *_tonight(deal)]


def what_next(table: Table) -> list[Section]:
    """What follows the result for as long as it is the table's latest."""
    if table.stopped:
        unfinished = table.result and not table.result.match.winners
        return [Section("", ended(table))] if unfinished else []
    swap = _("{newcomer} takes the seat of {name}.")
    swaps = [] if table.between_deals else seat_swaps(table)
    lines = [
        *queue_line(table),
        *(swap.format(newcomer=new.name, name=table.name_of(old)) for old, new in swaps),
    ]
    if table.between_deals:
        away = _("🚪 {name} left. A computer plays their cards.")
        lines += [away.format(name=seat.name) for seat in table.seats if seat.left]
    elif table.terms_changed and table.venue.kind != "solo":
        lines.append(_("⚙️ The settings have changed, so a rematch starts in the lobby."))
    return [Section("", lines)] if lines else []


def _finish(deal: DecidedDeal, index: int) -> Finish:
    seat, rules = deal.seats[index], deal.rules
    name, score = deal.name_of(seat), points(seat.score)
    if seat.left:
        return Finish("🚪", name, score, _("left the game"), "")
    if seat.score > rules.target:
        against = _("{margin} above target")
    elif seat.score < rules.target:
        against = _("{margin} below target")
    else:
        against = _("on target")
    about = [against.format(margin=figure(abs(seat.score - rules.target)))] * deal.played_out
    about += [_("💡 with hints")] * (seat.place == 1 and deal.had_help(seat))
    pile = deal.deal.board.pile(index)
    scoring = sorted(filter(rules.value, pile), key=lambda card: (-rules.value(card), card))
    cards = faces(scoring) or _("no scoring cards")
    if bonus := seat.score - rules.points(scoring):
        cards += " " + _("({bonus:+} for the red 5s)").format(bonus=bonus)
    return Finish(MEDALS.get(seat.place, "▫️"), name, score, " · ".join(about), cards)


def _tonight(deal: DecidedDeal) -> list[Section]:
    """Only once there has been a rematch: until then the match's scores say it all."""
    if deal.tonight_deals <= len(deal.sheet) + 1 or not deal.played_out:
        return []
    # Translators: "tonight" is this sitting, at any time of day.
    title = ngettext(
        "Tonight, after {count} deal, against the target:",
        "Tonight, after {count} deals, against the target:",
        deal.tonight_deals,
    )
    seats = sorted(deal.seats, key=lambda seat: -seat.tonight)
    totals = " · ".join(f"{deal.name_of(seat)} {signed(seat.tonight)}" for seat in seats)
    return [Section(title.format(count=deal.tonight_deals), [totals])]


def _match_scores(deal: DecidedDeal) -> list[Section]:
    match, lines = deal.match, []
    if match.format == "deal" or not deal.played_out:
        return []
    for index in sorted(range(len(deal.seats)), key=deal.match_places.__getitem__):
        scores = [str(scores[index]) for scores in match.sheet]
        shown = scores if len(scores) <= SHEET_DEALS else ["…", *scores[-SHEET_DEALS:]]
        sums = " + ".join(shown).replace("+ -", "− ")  # paying for red 5s can sink a score
        total = f"{sums} = {match.totals[index]}" if len(scores) > 1 else scores[0]
        won = ngettext("{count} win", "{count} wins", match.wins[index])
        wins = [won.format(count=match.wins[index])] if match.format == "wins" else []
        name = "🚪 " * deal.seats[index].left + deal.name_of(deal.seats[index])
        lines.append(" · ".join([name, *wins, total]))
    if match.in_extra_round:
        lines.append(_("It was level at the top, so another round settles it."))
    return [Section(match_name(deal.options), lines)]
