"""Telegram's dialect of HTML, turned into plain text and entities."""

import re

from .errors import ApiError, bad_request
from .model import Json

ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "u": "underline",
}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>"'])*)(>?)""")
ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
ESCAPE = re.compile(r"&(?:#(\d{1,7})|#x([0-9a-fA-F]{1,6})|([a-zA-Z]+));?")
MENTION = re.compile(r"tg://user\?id=(\d{1,18})")


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_html(source: str) -> tuple[str, list[Json]]:
    """Strip the tags from `source`, refusing any that Telegram would.

    >>> parse_html("🂡 <b>A&amp;B</b>")
    ('🂡 A&B', [{'type': 'bold', 'offset': 3, 'length': 3}])
    """
    pieces: list[str] = []
    entities: list[Json] = []
    opened: list[tuple[str, Json]] = []
    cursor = offset = 0
    for tag in TAG.finditer(source):
        pieces.append(_unescape(source[cursor : tag.start()]))
        offset += utf16_length(pieces[-1])
        cursor = tag.end()
        closing, name = tag[1], tag[2].lower()
        if not closing and name not in ENTITY_OF_TAG:
            raise _unparsable(f'Unsupported start tag "{name}"', tag)
        if not tag[4]:
            raise _unparsable(f"Unclosed {'end' if closing else 'start'} tag", tag)
        if not closing:
            entities.append(_entity(name, tag, offset))
            opened.append((name, entities[-1]))
            continue
        if not opened:
            raise _unparsable("Unexpected end tag", tag)
        expected, entity = opened.pop()
        if name not in (expected, ""):
            raise _unparsable(
                "Unmatched end tag", tag, f', expected "</{expected}>", found "</{name}>"'
            )
        entity["length"] = offset - entity["offset"]
    if opened:
        raise bad_request(
            f"can't parse entities: Can't find end tag corresponding to start tag "
            f'"{opened[-1][0]}"'
        )
    pieces.append(_unescape(source[cursor:]))
    return "".join(pieces), [entity for entity in entities if entity["length"]]


def trim(text: str, entities: list[Json]) -> tuple[str, tuple[Json, ...]]:
    """Drop outer white space, as Telegram does, keeping the entities on their words."""
    trimmed = text.strip(" \n\r\t")
    shift = len(text) - len(text.lstrip(" \n\r\t"))
    size = utf16_length(trimmed)
    kept = []
    for entity in entities:
        start = max(entity["offset"] - shift, 0)
        end = min(entity["offset"] + entity["length"] - shift, size)
        if end > start:
            kept.append(entity | {"offset": start, "length": end - start})
    return trimmed, tuple(kept)


def _entity(name: str, tag: re.Match[str], offset: int) -> Json:
    entity: Json = {"type": ENTITY_OF_TAG[name], "offset": offset}
    attributes = {key.lower(): _unescape("".join(v)) for key, *v in ATTRIBUTE.findall(tag[3])}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable('Tag "span" must have class "tg-spoiler"', tag)
    if name == "blockquote" and "expandable" in attributes:
        entity["type"] = "expandable_blockquote"
    if name == "a":
        url = attributes.get("href", "")
        if mention := MENTION.fullmatch(url):
            entity |= {"type": "text_mention", "user": {"id": int(mention[1])}}
        else:
            entity["url"] = url
    return entity


def _unescape(text: str) -> str:
    def character(escape: re.Match[str]) -> str:
        decimal, hexadecimal, name = escape.groups()
        if name:
            return NAMED.get(name, escape[0])  # Telegram shows "&nbsp;" as typed.
        code = int(decimal) if decimal else int(hexadecimal, 16)
        return chr(code) if 0 < code < 0x10FFFF and not 0xD800 <= code <= 0xDFFF else escape[0]

    return ESCAPE.sub(character, text)


def _unparsable(problem: str, tag: re.Match[str], detail: str = "") -> ApiError:
    position = len(tag.string[: tag.start()].encode())
    return bad_request(f"can't parse entities: {problem} at byte offset {position}{detail}")
