"""Cards as people type them, in any of our languages. What is unclear is refused, never guessed."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from engine import DECK, JOKERS, Card, Cards, NotationError, Suit
from engine.cards import BLACK_JOKER, JOKER, RANK_NAMES, RED_JOKER

MAX_CHARACTERS = 2000

# A plural's s is not the suit, unless it starts the next word, as in "kingspades".
_S = "(?:s(?!pade|even|ix))?"
# Basque case endings, and the -ko that makes a number a card: "zazpikoarekin", "7a", "K-k".
_CASE = "(?:r?ik|a?(?:rentzat|rekin|ren|ri|k)|ekin|ek|ei|en|a)"
_KO = f"(?:e?ko{_CASE}?)?"
# Russian endings: of a noun, of a number's card such as "семерка", and of an adjective.
_NOUN = "(?:ами|о[мвй]|[аыуеи])?"
_KA = "(?:к(?:ами|ой|[аиуе])|ок)"
_ADJECTIVE = "(?:ыми|ого|ому|ая|ую|о[йем]|ы[йехм])"
# Spellings are patterns, between spaces.
_RANKS = {
    1: f"ace{_S} one a 🅰 [一么幺] 尖[兒儿]? ases uno bat{_KO} เอ[ซส] туз{_NOUN}|[та]",
    2: f"(?:two|deuce){_S} [2二兩两] dos(?:es)? bi{_KO} สอง dua двой{_KA}|двоек|дв[ае]",
    3: f"three{_S} [3三] tres(?:es)? hiru{_KO} สาม tiga трой{_KA}|троек|три",
    4: f"four{_S} [4四] cuatros? lau{_KO} สี่ empat четвер{_KA}|четыре",
    5: f"five{_S} [5五] cincos? bost{_KO} ห้า lima пятер{_KA}|пять",
    6: f"six(?:es)? [6六] seis(?:es)? sei{_KO} หก enam шестер{_KA}|шесть",
    7: f"seven{_S} [7七] sietes? zazpi{_KO} เจ็ด tujuh семер{_KA}|семь",
    8: f"eight{_S} [8八] ochos? zortzi{_KO} แปด delapan восьмер{_KA}|восемь",
    9: f"nine{_S} [9九] nueves? bederatzi{_KO} เก้า sembilan девят{_KA}|девять",
    10: f"ten{_S} 10 [t十🔟] diez|dieces hamarr?{_KO} สิบ sepuluh десят{_KA}|десять",
    11: (
        f"(?:jack|knave){_S} [傑杰]克 [j勾鉤钩] [js]otas? (?:txank|sot)a{_CASE}? "
        f"แจ(?:[็๊][คก]|ค) jek вал[еь]т{_NOUN}|в"
    ),
    12: (
        f"queen{_S} [皇王]后 [q圈] (?:reina|dama)s? (?:erregin|dam)a{_CASE}? "
        f"แหม่ม|ควีน ratu дам{_NOUN}|д"
    ),
    13: f"king{_S} [國国]王 老k k rey(?:es)? errege{_CASE}? คิง raja корол(?:ями|е[мй]|[ьяиюе])|к",
}
_SUITS = {
    Suit.SPADES: (
        f"spade{_S} 黑桃|葵扇 [s♠♤] (?:pica|espada)s? pika(?:ko|k)? "
        f"โพ(?:ธิ์)?ดำ se?kop|waru пиков{_ADJECTIVE}|пик(?:ей|[иа])?"
    ),
    Suit.HEARTS: (
        f"heart{_S} [紅红][心桃]|[愛爱]心 [h心♥♡❤] coraz[oó]n(?:es)? "
        "bihotz(?:e[kt]a?k?o|ezko|en|ak?)? โพ(?:ธิ์)?แดง|หัวใจ hati "
        f"черв(?:ов|онн){_ADJECTIVE}|черв(?:ей|[иыа])?"
    ),
    Suit.DIAMONDS: (
        f"diamond{_S} "
        "[紅红]?(?:方[塊块片磚砖角]?|[磚砖][塊块]?)|[階阶][磚砖]|菱形|[鑽钻]石 "
        "[d♦♢◆◇🔶🔷💎] (?:diamante|rombo|erronbo)(?:s|z?ko|ak?|en)? "
        "(?:ข้าว)?หลามตัด|ข้าวหลาม waji[kt]|berlian "
        f"бубнов{_ADJECTIVE}|буб(?:е[нй]|н[ыа]|и)"
    ),
    Suit.CLUBS: (
        f"club{_S} 黑?梅花?|草花 [c♣♧☘🍀] tr[eé]bol(?:es)? hirusta(?:ko|k)? "
        "ดอกจิก ke?riting|semanggi|cengkeh "
        f"(?:треф|крест)ов{_ADJECTIVE}|треф(?:ей|[ыаи])?|крест(?:ей|и)"
    ),
}
_RED = f"reds?|[紅红]色?|roj[oa]s?|gorri{_CASE}?|(?:สี)?แดง|merah|красн{_ADJECTIVE}"
_BLACK = f"blacks?|黑色?|negr[oa]s?|beltz{_CASE}?|(?:สี)?ดำ|hitam|черн{_ADJECTIVE}"
_JOKER = (
    f"(?:jokerr|joker|komodin){_CASE}|jokers?|komodin|comod[ií]n(?:es)?|(?:鬼|王(?!后)|小丑)牌?|🃏"
    f"|โจ[๊้]?[กค]เกอร์|джокер{_NOUN}"
)
# What is said before and after that word to tell the jokers apart. The red one is the big one.
_WHICH_JOKER = {
    "RJ BJ": (
        r"\bboth(?: of)?(?: the)?|大小|[雙双]|\b(?:ambos|kedua|оба)",
        "biak|ทั้ง(?:สอง(?:ใบ)?|คู่)",
    ),
    "RJ": (
        rf"\b(?:red|big|colou?r(?:ed)?|(?:красн|цветн){_ADJECTIVE})|[紅红彩]色?的?|[大🔴]",
        f"rojo|grande|(?:gorri|handi){_CASE}?|(?:สี|ตัว|ใบ)?(?:แดง|ใหญ่)|merah|besar|(?:ber)?warna",
    ),
    "BJ": (
        rf"\b(?:black|small|little|черн(?:о-бел)?{_ADJECTIVE})|黑[色白]?的?|[小⚫]",
        f"negro|peque[nñ]o|(?:beltz|txiki){_CASE}?|(?:สี|ตัว|ใบ)?(?:ดำ|เล็ก)|hitam(?: putih)?|kecil",
    ),
}
_NAMED_JOKERS = [
    (re.compile(rf"(?:{before})[ -]?(?:{_JOKER})|(?:{_JOKER}) ?(?:{after})(?![a-z])", re.I), cards)
    for cards, (before, after) in _WHICH_JOKER.items()
]
# Spellings that could be either of two cards, or that are not cards, and what to write.
_UNCLEAR = {
    "write J, Q or K for a picture card": "1[1-3]|十[一二三]|สิบ(?:เอ็ด|สอง|สาม)",
    "1 could be an ace or a ten, so write A or 10": "1",
    "red could be hearts or diamonds, so write H or D": _RED,
    "black could be spades or clubs, so write S or C": _BLACK,
    "that suit could be spades or hearts, so write S or H": "[桃🖤]",
    "there are two jokers, so write RJ for the red one or BJ for the black": _JOKER,
    "this game has French suits, so write S, H, D or C": "oros|copas|bastos",
}
_Meaning = Card | Suit | int | str
_SPELLINGS: list[tuple[_Meaning, str]] = [
    *((joker, str(joker)) for joker in JOKERS),
    *((rank, pattern) for rank, patterns in _RANKS.items() for pattern in patterns.split()),
    *((suit, pattern) for suit, patterns in _SUITS.items() for pattern in patterns.split()),
    *_UNCLEAR.items(),
]
_MEANINGS = [(re.compile(pattern, re.IGNORECASE), meaning) for meaning, pattern in _SPELLINGS]
# For speed, a spelling is tried only where the text has one of the characters written in it.
# So a spelling must not start with a range, such as [a-z].
_MEANINGS_WITH = {
    character: [each for each in _MEANINGS if character in each[0].pattern.casefold()]
    for character in set("".join(pattern for _meaning, pattern in _SPELLINGS).casefold())
    if character not in "(?:!|)[-]"
}

# A rank and its suit may have a gap between them, as in "10 H", but never one of these.
_PHRASE_END = re.compile(
    r"""[,;/\\|+&\n\r、。·•・()\[\]{}「」『』【】"'`“”‘’和跟與与及]|還有|还有|and"""
    r"|\b(?:y|eta|dan|и)\b|และ|กับ",
    re.IGNORECASE,
)
_GAP = re.compile(r"(?:[\s.:_~\u2010-\u2015-]|\b(?:the|el|la|una?|kartu)\b)+", re.IGNORECASE)
# "Of" ties a rank to its suit, so the three count as one word.
_WORD = re.compile(r"\S+(?: (?:of|de) \S+)*", re.IGNORECASE)
_OF = re.compile(" ?of ?| de |的", re.IGNORECASE)
_NOTHING = {"none", "empty", "nothing", "無", "无", "空", "沒有", "没有"}
_NOTHING |= {"nada", "ninguna", "vacía", "vacia", "hutsik", "ezer ez"}
_NOTHING |= {"ไม่มี", "ว่าง", "kosong", "tidak ada", "нет", "пусто", "ничего"}
# Alone, "as" is the ace of spades. Before a Spanish or Indonesian suit or colour it is any ace.
_ANY_ACE = re.compile(
    r"\bas(?= de\b| (?:coraz|pica|espada|diamante|rombo|tr[eé]bol|roj|negr"
    r"|se?kop|waru|hati|waji|berlian|ke?riting|semanggi|cengkeh|merah|hitam))",
    re.IGNORECASE,
)
_DECLINED = re.compile(rf"\b(?:(10|[2-9])-?|([AJQK])-)(?:e?ko{_CASE}?|{_CASE}|{_KA})\b")


def _playing_card(card: Card) -> int:
    """Unicode has a row of sixteen for each suit, with a knight between jack and queen."""
    return 0x1F0A0 + 16 * card.suit + card.rank + (card.rank > 11)


# Unicode's black joker is left out: it is the emoji for either.
_REWRITTEN = {_playing_card(card): f",{card}," for card in (*DECK, RED_JOKER)} | dict.fromkeys(
    map(ord, "\ufe0e\ufe0f\u20e3\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"), ""
)
_RESPELT = str.maketrans("ёЁ๐๑๒๓๔๕๖๗๘๙", "еЕ0123456789")


class Mention(NamedTuple):
    """As much of a card as was said. `rank` may be 0, and `suits` may be a colour's or empty.

    >>> [str(each) for each in (Mention(7, "H"), Mention(1, "HD"), Mention(13), Mention())]
    ['7H', 'Ar', 'K', 'x']
    >>> [str(Mention(JOKER, colour)) for colour in (RED, BLACK, "")]
    ['RJ', 'BJ', 'joker']
    """

    rank: int = 0
    suits: str = ""

    @classmethod
    def parse(cls, text: str) -> "Mention":
        """The reverse of `str`. Anything else is a card of which nothing is known."""
        return _MENTIONS.get(text, cls())

    def __str__(self) -> str:
        if self.rank == JOKER:
            return {RED: str(RED_JOKER), BLACK: str(BLACK_JOKER)}.get(self.suits, "joker")
        suits = {RED: "r", BLACK: "b"}.get(self.suits, self.suits)
        return RANK_NAMES.get(self.rank, "") + suits or "x"

    @property
    def cards(self) -> Cards:
        """Every card that could be meant."""
        return tuple(
            card
            for card in DECK + JOKERS
            if self.rank in (0, card.rank) and _suits(card) in (self.suits or RED + BLACK)
        )

    @property
    def exact(self) -> bool:
        return bool(self.rank) and len(self.suits) == (2 if self.rank == JOKER else 1)

    def completed_by(self, other: "Mention") -> "Mention":
        """With the rank or the suits that it lacks. A joker takes only a suit's colour."""
        rank, suits = self.rank or other.rank, self.suits or other.suits
        if rank == JOKER and suits:
            suits = RED if suits in RED else BLACK
        return Mention(rank, suits)


def _suits(card: Card) -> str:
    return (RED if card.is_red else BLACK) if card.is_joker else "SHDC"[card.suit]


RED, BLACK = "HD", "SC"
_MENTIONS = {
    str(mention): mention
    for rank in (0, *RANK_NAMES)
    for suits in ("", *"SHDC", RED, BLACK)
    for mention in [Mention(rank).completed_by(Mention(suits=suits))]
}


class _Half(NamedTuple):
    """A rank or a suit, and the word that it was typed in."""

    value: Suit | int
    spelling: str
    word: str

    @property
    def is_suit(self) -> bool:
        return isinstance(self.value, Suit)


def read_cards(text: str) -> Cards:
    """The cards that `text` names, in order.

    >>> read_cards("3hks, ten of diamonds, 梅花Ａ")
    (<3H>, <KS>, <10D>, <AC>)
    """
    if is_too_long(text, MAX_CHARACTERS) or len(text := tidied(text)) > MAX_CHARACTERS:
        raise NotationError(f"too long: the limit is {MAX_CHARACTERS} characters")
    if text.strip().lower() in _NOTHING:
        return ()
    return tuple(card for phrase in _PHRASE_END.split(text) for card in _cards(phrase))


def is_too_long(text: str, limit: int) -> bool:
    """Whether `text` is over `limit` as typed or once normalised, when "…" is three characters."""
    return len(text) > limit or len(_normalised(text)) > limit


def _normalised(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_REWRITTEN).translate(_RESPELT)
    return text.replace("\u0e4d\u0e32", "\u0e33")  # NFKC splits this Thai vowel in two


def tidied(text: str) -> str:
    """With one way of writing each rank, suit and joker that has several."""
    text = _normalised(text)
    for name, cards in _NAMED_JOKERS:
        text = name.sub(f" {cards} ", text)
    return _DECLINED.sub(r"\1\2", _ANY_ACE.sub("ace", text))


def first_half(text: str, at: int = 0) -> tuple[str, Mention] | None:
    """The spelling and meaning of the rank, suit, colour or joker that starts at `at`."""
    piece = _longest_spelling(text, at)
    if piece is None:
        return None
    spelling, meaning = piece
    if isinstance(meaning, Card):
        return spelling, Mention.parse(str(meaning))
    if isinstance(meaning, Suit):
        return spelling, Mention(suits="SHDC"[meaning])
    if isinstance(meaning, int):
        return spelling, Mention(meaning)
    if _UNCLEAR[meaning] == _JOKER:
        return spelling, Mention(JOKER)
    return spelling, Mention(suits={_RED: RED, _BLACK: BLACK}.get(_UNCLEAR[meaning], ""))


def _cards(phrase: str) -> Iterator[Card]:
    waiting: _Half | None = None
    for word in _WORD.findall(_GAP.sub(" ", phrase)):
        pieces = list(_pieces(word))
        halves = [piece for piece in pieces if isinstance(piece, _Half)]
        if waiting and _are_whole_cards(halves):
            raise _lone_half_error(waiting, before=halves[:2])
        for piece in pieces:
            if isinstance(piece, Card):
                if waiting:
                    raise _incomplete(waiting)
                yield piece
            elif waiting is None:
                waiting = piece
            elif waiting.is_suit == piece.is_suit:
                raise _incomplete(waiting)
            else:
                yield _card(waiting, piece)
                waiting = None
    if waiting:
        raise _incomplete(waiting)


def _pieces(word: str) -> Iterator[_Half | Card]:
    """The ranks, suits and jokers in `word`."""
    shown = word[:40]
    for part in _OF.split(word):
        at = 0
        while at < len(part):
            piece = _longest_spelling(part, at)
            if piece is None:
                raise NotationError(
                    f"{shown!r} is not a card: write a rank and a suit, as in AS, 7♦ or 紅心10"
                )
            spelling, meaning = piece
            if isinstance(meaning, str):
                raise NotationError(f"{shown!r} is unclear: {meaning}")
            yield meaning if isinstance(meaning, Card) else _Half(meaning, spelling, shown)
            at += len(spelling)


def _longest_spelling(text: str, at: int) -> tuple[str, _Meaning] | None:
    """The longest is the one meant: the s of "six" is not spades."""
    candidates = _MEANINGS_WITH.get(text[at : at + 1].casefold(), ())
    found = [(m[0], meaning) for pattern, meaning in candidates if (m := pattern.match(text, at))]
    return max(found, key=lambda each: len(each[0]), default=None)


def _are_whole_cards(halves: list[_Half]) -> bool:
    """Whether a word spells cards by itself, with nothing left over."""
    suits = [half.is_suit for half in halves]
    return bool(suits) and suits[::2] == [not suit for suit in suits[1::2]]


def _card(first: _Half, second: _Half) -> Card:
    suit, rank = (first, second) if first.is_suit else (second, first)
    return Card(rank.value, Suit(suit.value))


def _incomplete(half: _Half) -> NotationError:
    where = "" if half.word == half.spelling else f" in {half.word!r}"
    if half.is_suit:
        advice = f"no rank: add one, as in {Card(7, Suit(half.value))}"
    else:
        advice = f"no suit: add S, H, D or C, as in {Card(half.value, Suit.HEARTS)}"
    return NotationError(f"{half.spelling!r}{where} has {advice}")


def _lone_half_error(half: _Half, before: list[_Half]) -> NotationError:
    """The error for a lone rank or suit ahead of a whole card, as in "3 HK S"."""
    if half.is_suit == before[0].is_suit:
        return _incomplete(half)
    return NotationError(
        f"{_incomplete(half)}. If {_card(half, before[0])} is meant, and not {_card(*before)}, "
        "put commas between the cards"
    )
