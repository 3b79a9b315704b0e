"""From format 2 to format 3, which groups the fields of a table and of a room by their job."""

import zlib

from engine import write_cards
from tg_bot.storage.formats.envelope import Fields, Upgraded
from tutor.teaching.tutorial import LEARNER, SCRIPT, Tutorial

RENAMED = {
    "person": {
        "heard": "telegram_language",
        "visit": "menu_group",
        "visit_at": "menu_opened_at",
        "pending": "after_start",
        "seen_in": "listed_group",
    },
    "hand": {"news": "checks_asked", "late_until": "turn_seen_at", "marked": "invisible_mark"},
}


def upgrade(kind: str, key: str, old: Fields) -> Upgraded:
    match kind:
        case "table":
            return _table(key, old)
        case "room":
            return Upgraded(_room(old))
        case "learner":
            return Upgraded(_with_tutorials_deal(old))
    names = RENAMED.get(kind, {})
    return Upgraded({names.get(name, name): value for name, value in old.items()})


def _pick(old: Fields, same: str = "", **renamed: str) -> Fields:
    """The fields named in `same`, and those in `renamed` under their new names."""
    names = {name: name for name in same.split()} | renamed
    return {new: old[name] for new, name in names.items()}


def _table(key: str, old: Fields) -> Upgraded:
    def listing(player: Fields) -> Fields:
        return player | {"tables": list(dict.fromkeys([*player.get("tables", []), key]))}

    # These people sat down while their own list of tables was out of reach.
    unlisted = [(f"player:{user}", listing) for user in old["unlisted"]]
    return Upgraded(_table_fields(old), [*unlisted])


def _table_fields(old: Fields) -> Fields:
    previous = old["previous"] and {"id": old["previous"]["id"]} | _table_fields(old["previous"])
    reason = (old["ending"] or "unknown") if old["stopped"] else ""
    return _pick(old, "options opener seats queue removed stop_votes departed handled") | {
        "venue": _pick(old, "kind group home title emblem invitation"),
        "current": _pick(old, "number deck salt moves stood_in walkouts coached held"),
        "wait": _pick(old, "reminders", since="waiting_since"),
        "ending": {"reason": reason, "by": old["ended_by"]},
        "history": _pick(old, "sheet tonight tonight_deals filed") | {"previous": previous},
    }


def _room(old: Fields) -> Fields:
    return _pick(old, "language table record handled", checks_asked="news") | {
        "messages": _pick(old, "reminder notice thread", table="shown"),
        "outbox": _pick(old, "posts prompts"),
        "traffic": _pick(
            old, "newest chatter chatter_at checked_at maybe_sent", possible_strays="suspects"
        ),
        "access": _pick(old, "barred unbarred_at no_photos busy_until"),
        "migration": _pick(old, moved_to="moved_to", moved_from="moved_from", at="moved_at"),
    }


def _with_tutorials_deal(old: Fields) -> Fields:
    """Format 1 kept no record of a finished tutorial's deal, and format 2 added it only later."""
    tutorial = Tutorial(old["tutorial"]["passed"], tuple(old["tutorial"]["own_moves"]))
    if old["deals"] or not tutorial.over:
        return old
    deal, number = tutorial.deal, old["deal_count"] + 1
    played = {
        "id": f"t{zlib.crc32(' '.join(tutorial.own_moves).encode()):x}",
        "players": deal.rules.players,
        "seat": LEARNER,
        "house": {},
        "deck": write_cards(deal.deck),
        "moves": [str(moved.move) for moved in deal.board.moves],
        "stood_in": list(range(len(SCRIPT))),
        "number": number,
    }
    above_par = old["above_par"] + deal.board.scores[LEARNER] - deal.rules.target
    return old | {"deals": [played], "deal_count": number, "above_par": above_par}
