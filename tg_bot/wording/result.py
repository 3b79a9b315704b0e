"""The end of a deal, and where the match stands."""

from typing import NamedTuple

from tg_bot.results.deal import DecidedDeal
from tg_bot.results.rankings import Ranked
from tg_bot.tables import Table
from tg_bot.tables.seating import seat_swaps
from tg_bot.wording.lines import ended, match_name, queue_line, told
from tutor.wording.language import _, ngettext
from tutor.wording.words import faces, listed, points, signed

SHEET_DEALS = 5
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Finish(NamedTuple):
    """One player's row of a result or a board. `score` is what earned the medal."""

    medal: str
    name: str
    score: str
    note: str = ""

    @property
    def line(self) -> str:
        return " · ".join(filter(None, [f"{self.medal} {self.name}", self.score, self.note]))


class Section(NamedTuple):
    title: str  # may be empty
    lines: list[str]


def again_label(table: Table) -> str:
    return _("Next deal") if table.between_deals else _("Rematch")


def winners(deal: DecidedDeal) -> list[int]:
    """The seats that won the deal or, if it ended a match, the match."""
    return [index for index, place in enumerate(_places(deal)) if place == 1]


def place_mark(place: int) -> str:
    return MEDALS.get(place, f"{place}.")


def ranked_row(row: Ranked, score: str, note: str = "") -> Finish:
    return Finish(place_mark(row.place), row.name or _("A former player"), score, note)


def verdict(deal: DecidedDeal) -> str:
    over, single = bool(deal.match.winners), deal.options.match == "deal"
    best = [deal.seats[index] for index in winners(deal)]
    if not deal.played_out:
        return _("This game was ended.")
    if deal.contest:  # its contest decides who wins, and the computer takes no part in that
        [own] = (seat for seat in deal.seats if not seat.computer)
        return _("{name} scored {points}.").format(name=deal.name_of(own), points=points(own.score))
    if over and not single:
        text = _("🏆 {name} wins the match!")
    elif len(best) > 1:
        text = _("🏆 {name} share the win!") if over else _("{name} share this deal.")
    else:
        text = _("🏆 {name} wins!") if over else _("{name} wins this deal.")
    return text.format(name=listed(map(deal.name_of, best)))


def podium(deal: DecidedDeal) -> list[Finish]:
    """Best first."""
    return [_finish(deal, index) for index in _best_first(deal)]


def details(deal: DecidedDeal) -> list[Section]:
    """All that waits behind a result's Details, in the chat and in the Mini App."""
    last_turn = [Section("", [told(deal, deal.rules.turns - 1)])] if deal.played_out else []
    piles = Section(_("Scoring cards"), [_pile(deal, index) for index in _best_first(deal)])
    return [*last_turn, piles, *_match_scores(deal), *_tonight(deal)]


def what_next(table: Table) -> list[str]:
    """One line at most, which follows the result for as long as it is the table's latest."""
    deal = table.result
    assert deal
    if table.stopped:
        return [] if deal.match.winners else [" ".join(ended(table))]
    swap = _("{newcomer} takes the seat of {name}.")
    swaps = [] if table.between_deals else seat_swaps(table)
    news = [swap.format(newcomer=new.name, name=table.name_of(old)) for old, new in swaps]
    if table.between_deals:
        if deal.match.in_extra_round:
            news.append(_("It was level at the top, so another round settles it."))
        away = _("🚪 {name} left. A computer plays their cards.")
        seats = zip(table.seats, deal.seats, strict=True)
        news += [away.format(name=now.name) for now, then in seats if now.left and not then.left]
    elif table.terms_changed and table.venue.kind != "solo":
        news.append(_("⚙️ The settings have changed, so a rematch starts in the lobby."))
    news += queue_line(table) if len(table.queue) > len(swaps) else []
    return [" ".join(news)] if news else []


def _places(deal: DecidedDeal) -> list[int]:
    """In the match once it is over, and until then in this deal."""
    return deal.match_places if deal.match.winners else [seat.place for seat in deal.seats]


def _best_first(deal: DecidedDeal) -> list[int]:
    places = _places(deal)
    return sorted(range(len(places)), key=lambda index: (places[index], deal.seats[index].place))


def _finish(deal: DecidedDeal, index: int) -> Finish:
    seat, score = deal.seats[index], points(deal.seats[index].score)
    if not deal.played_out:
        notes = []
    elif deal.match.format == "deal":
        notes = [signed(seat.score - deal.rules.target)]  # in words, the row would wrap on a phone
    elif deal.match.winners:
        score, notes = _standing(deal, index), [_("last deal: {score}").format(score=seat.score)]
    else:
        notes = [_("match: {total}").format(total=_standing(deal, index))]
    if seat.left:
        return Finish("🚪", deal.name_of(seat), score, _("left the game"))
    notes += [_("💡 with hints")] * (seat.place == 1 and deal.had_help(seat))
    medal = "▫️" if deal.contest else MEDALS.get(_places(deal)[index], "▫️")
    return Finish(medal, deal.name_of(seat), score, " · ".join(notes))


def _standing(deal: DecidedDeal, index: int) -> str:
    """A player's wins or points, whichever decides the match."""
    count = deal.match.standing[index]
    if deal.match.format == "wins":
        return ngettext("{count} win", "{count} wins", count).format(count=count)
    return points(count)


def _pile(deal: DecidedDeal, index: int) -> str:
    seat, rules = deal.seats[index], deal.rules
    pile = deal.deal.board.pile(index)
    scoring = sorted(filter(rules.value, pile), key=lambda card: (-rules.value(card), card))
    cards = faces(scoring) or _("no scoring cards")
    if bonus := seat.score - rules.points(scoring):
        cards += " " + _("({bonus:+} for the red 5s)").format(bonus=bonus)
    return f"{deal.name_of(seat)}: {cards}"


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
        wins = [_standing(deal, index)] if match.format == "wins" else []
        name = "🚪 " * deal.seats[index].left + deal.name_of(deal.seats[index])
        lines.append(" · ".join([name, *wins, total]))
    return [Section(match_name(deal.options), lines)]
