"""From format 1 to format 2.

Format 1 kept a table and its hands inside a room, and standings inside a chat. Each becomes a
document of its own. A table takes its deal's id.
"""

import json
from functools import partial

from pydantic import BaseModel

from engine import deck_hash, parse_cards
from tg_bot.storage.formats import v1
from tg_bot.storage.formats.envelope import ChangeOther, Fields

HALF_TURNS = 48
ADDED: dict[type[BaseModel], Fields] = {
    v1.Person: {"heard": "", "visit": "", "visit_at": 0, "seen_in": 0, "pending": ""},
    v1.Learner: {"drills": [], "beaten": []}
    | dict.fromkeys(("solved", "rating_change", "last_day", "days_running"), 0),
    v1.Budget: {"short_until": 0, "waiting": {}},
    v1.Allowance: {"warned_at": 0},
    v1.Request: {"thread": 0},
}


async def upgrade(kind: str, key: str, fields: Fields, other: ChangeOther) -> Fields:
    old = v1.KINDS[kind].model_validate(fields)
    if isinstance(old, v1.Room):
        return await _room(key, old, other)
    if isinstance(old, v1.Chat):
        return await _chat(int(key), old, other)
    return old.model_dump() | ADDED.get(type(old), {})


def _listing(which: str, item: object, player: Fields) -> Fields:
    """`player` with `item` among their tables or groups."""
    player = player or {"tables": [], "groups": []}
    return player | {which: list(dict.fromkeys([*player[which], item]))}


def _split_off(fields: Fields, _existing: Fields) -> Fields:
    """The change that makes `fields` a document of their own."""
    return fields


async def _chat(chat: int, old: v1.Chat, other: ChangeOther) -> Fields:
    if old.standings:
        players = old.model_dump()["standings"]
        await other(
            f"standings:{chat}", partial(_split_off, {"players": players, "counted": old.counted})
        )
    for user in old.standings:
        await other(f"player:{user}", partial(_listing, "groups", chat))
    added = {"admins_only": False, "topics": [], "failed": []}
    kept = old.model_dump(include={"language", "moved_from"})
    return kept | added | {"options": _options(old.options)}


async def _room(place: str, old: v1.Room, other: ChangeOther) -> Fields:
    chat, current = int(place.partition(":")[0]), old.table.id if old.table else ""
    kept = {"language", "handled", "newest", "maybe_sent", "suspects", "barred"}
    new = (
        old.model_dump(include=kept | {"no_photos", "moved_to", "moved_from"})
        | {
            "table": current if chat < 0 else "",
            "record": _record(old.last_finished) if old.last_finished else "",
            "news": 0,
            "shown": _table_message(old),
            "reminder": _shown(old.reminder.message, "", old.reminder.drawn),
            "notice": _shown(0, ""),
            "posts": [_post(post) for post in old.posts],
            "prompts": [],
        }
        | dict.fromkeys(("thread", "busy_until", "unbarred_at", "moved_at"), 0)
        | dict.fromkeys(("chatter", "chatter_at", "checked_at"), 0)
    )
    tables = {each.id: each for each in (*old.unfiled, old.last_finished, old.table) if each}
    for table in tables.values():
        await other(f"table:{table.id}", partial(_split_off, _table(place, chat, old, table)))
        for seat in table.seats:
            if seat.user > 0:
                await other(f"player:{seat.user}", partial(_listing, "tables", table.id))
    for user, window in old.windows.items():
        hand = {
            "chat": chat if window.ephemeral else user,
            "news": 0,
            "shown": _shown(window.message, window.table),
            "page": "hand",
            "page_moment": "",
            "always_private": window.always_private,
            "language": window.language,
            "failures": 0,
            "busy_until": 0,
            "late_until": 0,
            "no_photos": False,
            "marked": False,
            "leftovers": [],
        }
        await other(f"hand:{window.table}:{user}", partial(_split_off, hand))
    return new


def _table(place: str, chat: int, room: v1.Room, old: v1.Table) -> Fields:
    options = _options(old.options)
    if old.hints_switched is not None:
        options["hints"] = old.hints_switched
    over = old.stopped or len(old.moves) == HALF_TURNS
    held = (
        window.held
        for window in room.windows.values()
        if (window.table, window.step) == (old.id, len(old.moves))
        if window.page in ("coach", "why")
    )
    kept = {"opener", "deck", "salt", "moves", "sheet", "waiting_since", "reminders", "stood_in"}
    return old.model_dump(include=kept | {"coached", "stop_votes"}) | {
        "kind": "group" if chat < 0 else "solo",
        "group": min(chat, 0),
        "home": place if chat < 0 else "",
        "title": room.title,
        "emblem": "",
        "invitation": "",
        "options": options,
        "seats": [
            {
                "user": seat.user,
                "name": seat.name if seat.user > 0 else "",
                "computer": seat.computer,
                "left": "table" if seat.left else "",
                "missed": seat.missed,
            }
            for seat in old.seats
        ],
        "removed": [],
        "queue": [],
        "tonight": {},
        "tonight_deals": 0,
        "number": 0,
        "held": next(held, None),
        "walkouts": [] if over else [seat.user for seat in old.seats if seat.left],
        "ending": "",
        "ended_by": [],
        "stopped": old.stopped or not (room.table and room.table.id == old.id),
        "filed": over and all(old.id != each.id for each in room.unfiled),
        "previous": None,
        "departed": [],
        "unlisted": [],
        "handled": [],
    }


def _options(old: v1.Options) -> Fields:
    aces = {"black_aces": "at_least_spade"} if old.spade_with_two else {}
    return old.model_dump(exclude={"spade_with_two"}) | {"house": old.house.model_dump() | aces}


def _shown(message: int, deal: str, occasion: str = "", *, photo: bool = False) -> Fields:
    deal = deal if message else ""
    return {"message": message, "deal": deal, "occasion": occasion, "digest": "", "photo": photo}


def _table_message(room: v1.Room) -> Fields:
    """A result was drawn in the table's own message, so it needs no new one."""
    if not (table := room.table):
        return _shown(0, "")
    over = table.deck and (table.stopped or len(table.moves) == HALF_TURNS)
    photo = bool(table.deck) and table.options.picture and not room.no_photos
    return _shown(room.canvas.message, table.id, "result" if over else "", photo=photo)


def _post(old: v1.Post) -> Fields:
    post: Fields = old.model_dump() | {"thread": 0, "deal": ""}
    if screen := post["screen"]:
        screen["alt"] = ""
        screen["keyboard"] = [[each | {"app": None} for each in row] for row in screen["keyboard"]]
        if screen["picture"] and "hand" in screen["picture"]:
            screen["picture"]["flipped"] = ""
    return post


def _record(table: v1.Table) -> str:
    """What /record gave for this deal. Empty if its deck is damaged."""
    house = table.options.house.model_dump(exclude_defaults=True)
    if table.options.spade_with_two and len(table.seats) == 2:
        house = {"black_aces": "spade"} | house
    try:
        fingerprint = deck_hash(parse_cards(table.deck), table.salt)
    except ValueError:
        return ""
    halves = zip(table.moves[::2], table.moves[1::2], strict=False)
    record = {
        "players": len(table.seats),
        "deck": table.deck.split(),
        "turns": [f"{play}/{flip}" for play, flip in halves],
        "rules": house,
    }
    return json.dumps(record | {"salt": table.salt, "hash": fingerprint})
