"""Cards as people type them, in any of our languages. What is unclear is refused, never guessed."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from engine import DECK, JOKERS, Card, Cards, NotationError
from engine.cards import BLACK_JOKER, JOKER, RANK_NAMES, RED_JOKER

MAX_CHARACTERS = 2000
RED, BLACK = "HD", "SC"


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
    def of(cls, card: Card) -> "Mention":
        return cls(
            card.rank, (RED if card.is_red else BLACK) if card.is_joker else "SHDC"[card.suit]
        )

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
        suits = self.suits or RED + BLACK
        of_rank = (card for card in DECK + JOKERS if self.rank in (0, card.rank))
        return tuple(card for card in of_rank if Mention.of(card).suits in suits)

    @property
    def name(self) -> str:
        """As a sentence names it: the card's face if that is known, or else its rank."""
        return self.cards[0].face if self.exact else RANK_NAMES[self.rank]

    @property
    def exact(self) -> bool:
        return bool(self.rank) and len(self.suits) == (2 if self.rank == JOKER else 1)

    def completed_by(self, other: "Mention") -> "Mention":
        """With the rank or the suits that it lacks. A joker takes only a suit's colour."""
        rank, suits = self.rank or other.rank, self.suits or other.suits
        if rank == JOKER and suits:
            suits = RED if suits in RED else BLACK
        return Mention(rank, suits)


_MENTIONS = {
    str(mention): mention
    for rank in (0, *RANK_NAMES)
    for suits in ("", *"SHDC", RED, BLACK)
    for mention in [Mention(rank).completed_by(Mention(suits=suits))]
}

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
    "S": (
        f"spade{_S} 黑桃|葵扇 [s♠♤] (?:pica|espada)s? pika(?:ko|k)? "
        f"โพ(?:ธิ์)?ดำ se?kop|waru пиков{_ADJECTIVE}|пик(?:ей|[иа])?"
    ),
    "H": (
        f"heart{_S} [紅红][心桃]|[愛爱]心 [h心♥♡❤] coraz[oó]n(?:es)? "
        "bihotz(?:e[kt]a?k?o|ezko|en|ak?)? โพ(?:ธิ์)?แดง|หัวใจ hati "
        f"черв(?:ов|онн){_ADJECTIVE}|черв(?:ей|[иыа])?"
    ),
    "D": (
        f"diamond{_S} "
        "[紅红]?(?:方[塊块片磚砖角]?|[磚砖][塊块]?)|[階阶][磚砖]|菱形|[鑽钻]石 "
        "[d♦♢◆◇🔶🔷💎] (?:diamante|rombo|erronbo)(?:s|z?ko|ak?|en)? "
        "(?:ข้าว)?หลามตัด|ข้าวหลาม waji[kt]|berlian "
        f"бубнов{_ADJECTIVE}|буб(?:е[нй]|н[ыа]|и)"
    ),
    "C": (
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
_UNCLEAR = [
    ("1[1-3]|十[一二三]|สิบ(?:เอ็ด|สอง|สาม)", Mention(), "write J, Q or K for a picture card"),
    ("1", Mention(), "1 could be an ace or a ten, so write A or 10"),
    (_RED, Mention(suits=RED), "red could be hearts or diamonds, so write H or D"),
    (_BLACK, Mention(suits=BLACK), "black could be spades or clubs, so write S or C"),
    ("[桃🖤]", Mention(), "that suit could be spades or hearts, so write S or H"),
    (
        _JOKER,
        Mention(JOKER),
        "there are two jokers, so write RJ for the red one or BJ for the black",
    ),
    ("oros|copas|bastos", Mention(), "this game has French suits, so write S, H, D or C"),
]
_SPELLINGS = [
    *((str(joker), Mention.of(joker), "") for joker in JOKERS),
    *((each, Mention(rank), "") for rank, listed in _RANKS.items() for each in listed.split()),
    *((each, Mention(0, suit), "") for suit, listed in _SUITS.items() for each in listed.split()),
    *_UNCLEAR,
]
_MEANINGS = [(re.compile(pattern, re.I), card, advice) for pattern, card, advice in _SPELLINGS]
# For speed, a spelling is tried only where the text has one of the characters written in it.
# So a spelling must not start with a range, such as [a-z].
_MEANINGS_WITH = {
    character: [each for each in _MEANINGS if character in each[0].pattern.casefold()]
    for character in set("".join(pattern for pattern, *_ in _SPELLINGS).casefold())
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


class Piece(NamedTuple):
    """A rank, suit, colour or joker as typed. If it is unclear, `advice` says what to write."""

    spelling: str
    card: Mention
    advice: str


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


def first_piece(text: str, at: int = 0) -> Piece | None:
    """The piece that starts at `at`. The longest is the one meant: the s of "six" is not spades."""
    found = (
        Piece(match[0], card, advice)
        for pattern, card, advice in _MEANINGS_WITH.get(text[at : at + 1].casefold(), ())
        if (match := pattern.match(text, at))
    )
    return max(found, key=lambda piece: len(piece.spelling), default=None)


def _cards(phrase: str) -> Iterator[Card]:
    waiting, its_word = None, ""  # a rank or a suit that lacks its other half
    for word in _WORD.findall(_GAP.sub(" ", phrase)):
        pieces = list(_pieces(word))
        halves = [piece.card for piece in pieces if not piece.card.exact]
        if waiting and _are_whole_cards(halves):
            raise NotationError(_incomplete(waiting, its_word) + _commas(waiting.card, *halves[:2]))
        for piece in pieces:
            if waiting is None and piece.card.exact:
                yield Card.parse(str(piece.card))
            elif waiting is None:
                waiting, its_word = piece, word[:40]
            elif not piece.card.exact and (card := waiting.card.completed_by(piece.card)).exact:
                yield Card.parse(str(card))
                waiting = None
            else:
                raise NotationError(_incomplete(waiting, its_word))
    if waiting:
        raise NotationError(_incomplete(waiting, its_word))


def _pieces(word: str) -> Iterator[Piece]:
    """The ranks, suits and jokers in `word`."""
    for part in _OF.split(word):
        at = 0
        while at < len(part):
            piece = first_piece(part, at)
            if piece is None:
                raise NotationError(
                    f"{word[:40]!r} is not a card: write a rank and a suit, as in AS, 7♦ or 紅心10"
                )
            if piece.advice:
                raise NotationError(f"{word[:40]!r} is unclear: {piece.advice}")
            yield piece
            at += len(piece.spelling)


def _are_whole_cards(halves: list[Mention]) -> bool:
    """Whether a word spells cards by itself, with nothing left over."""
    suits = [bool(half.suits) for half in halves]
    return bool(suits) and suits[::2] == [not suit for suit in suits[1::2]]


def _incomplete(half: Piece, word: str) -> str:
    where = "" if word == half.spelling else f" in {word!r}"
    lack = "no rank: add one" if half.card.suits else "no suit: add S, H, D or C"
    return f"{half.spelling!r}{where} has {lack}, as in {half.card.completed_by(Mention(7, 'H'))}"


def _commas(lone: Mention, first: Mention, second: Mention) -> str:
    """Advice for a `lone` rank or suit that could be part of the next card, as in "3 HK S"."""
    meant, read = lone.completed_by(first), first.completed_by(second)
    advice = f". If {meant} is meant, and not {read}, put commas between the cards"
    return advice if meant.exact else ""
