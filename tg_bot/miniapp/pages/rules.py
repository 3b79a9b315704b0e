"""The rules in force on the page beneath, with pictures."""

from engine import Rules
from tg_bot.miniapp.felt import written
from tg_bot.miniapp.page import Block, Cards, Choice, Choices, Page, Text
from tg_bot.miniapp.past import stepping
from tg_bot.miniapp.routes import address, page
from tg_bot.miniapp.subject import Subject
from tg_bot.wording.choices import rules_name
from tutor.teaching import guide
from tutor.wording.language import _
from tutor.wording.words import head_count


@page("rules")
async def rules_page(
    number: int = 0, players: int = 0, preset: str = "", /, *, subject: Subject
) -> Page:
    """`players` and `preset` ask for other rules than those in force."""
    rules = await _rules(subject, players, preset)
    pages = guide.pages(rules)
    number %= len(pages)
    shown = pages[number]

    def at(number: int, players: int = players) -> str:
        return address("rules", number, players, preset) if 0 <= number < len(pages) else ""

    blocks: list[Block] = [Text(shown.title, "heading")]
    blocks += [_pictured(example, rules) for example in shown.examples]
    blocks += [Text(line) for line in shown.lines if line]
    if shown.by_players:
        counts = [
            Choice(head_count(count), swap=at(number, count)).ticked(count == rules.players)
            for count in rules.house.player_counts
        ]
        blocks.append(Choices(counts))
    title = f"{rules_name(rules.house) or _('Rules')} · {number + 1}/{len(pages)}"
    return Page(title, blocks, stepping(at(number - 1), at(number + 1)))


async def _rules(subject: Subject, players: int, preset: str) -> Rules:
    shown = await subject.on_screen(for_advice=False)
    if shown.position:
        house, seated = shown.position.view.rules.house, shown.position.view.rules.players
    else:
        house = (await subject.options()).house
        seated = len(shown.table.seats) if shown.table else 0
    house, wanted = Rules.PRESETS.get(preset, house), players or seated
    return Rules(house.nearest_count(wanted), house)


def _pictured(example: guide.Example, rules: Rules) -> Cards:
    values = {str(card): rules.value(card) for card in example.cards}
    return Cards(written(example.cards), example.label, written(example.marked), values)
