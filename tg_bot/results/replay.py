"""A stored deal, which is its deck and its moves, played out again."""

from functools import lru_cache

from engine import Deal, Move, Rules, parse_cards


@lru_cache(maxsize=4096)  # so that a turn costs one turn's work, and not the whole deal's
def replay(rules: Rules, deck: str, moves: tuple[str, ...]) -> Deal:
    if not moves:
        return Deal.start(rules, parse_cards(deck))
    if len(moves) > 2 * rules.turns:
        raise ValueError("too many moves")
    return replay(rules, deck, moves[:-1]).play(Move.parse(moves[-1]))
