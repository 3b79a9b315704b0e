"""A stored deal, which is its deck and its moves, played out again."""

from engine import Deal, Move, Rules, parse_cards
from tg_bot.storage.recent import Recent

# How far each deck has been played, so that a turn costs one turn's work and not the whole deal's.
_furthest: Recent[tuple[Rules, str], tuple[tuple[str, ...], Deal]] = Recent(4096, seconds=60)


def replay(rules: Rules, deck: str, moves: tuple[str, ...]) -> Deal:
    made, deal = _furthest.get((rules, deck)) or ((), None)
    if deal is None or moves[: len(made)] != made:
        made, deal = (), Deal.start(rules, parse_cards(deck))
    for move in moves[len(made) :]:
        deal = deal.play(Move.parse(move))
    _furthest[rules, deck] = moves, deal
    return deal
