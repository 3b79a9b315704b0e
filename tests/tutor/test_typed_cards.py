from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import DECK, JOKERS, NotationError, parse_cards
from tutor.wording.typed_cards import read_cards

RANKS = """A ace 尖,2 two 二,3 three 三,4 four 四,5 five 五,6 six 六,7 seven 七,8 eight 八,\
9 nine 九,10 T ten 十,J jack 傑克,Q queen 皇后,K king 老K"""
SUITS = "S spades ♠️ ♤ 黑桃,H hearts ❤️ ♡ 红桃 愛心,D diamonds ♦︎ 方塊 方片 磚塊,C clubs ♣ 梅花 草花"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3hks10d", "3H KS 10D"),
        ("h3 Sk dT", "3H KS 10D"),
        ("h32s", "3H 2S"),
        ("紅心3黑桃K", "3H KS"),
        ("红桃三、方片十和草花老K", "3H 10D KC"),
        ("３Ｈ，ＫＳ　１０ｄ", "3H KS 10D"),
        ("the Ace of Spades and Seven hearts", "AS 7H"),
        ("kings of club, ace-of-diamonds", "KC AD"),
        ("kingspades spadesix aceofhearts", "KS 6S AH"),
        ("3 H K S", "3H KS"),
        ("['3H', 'KS']", "3H KS"),
        ("🂡🂺🃋🃝🃞", "AS 10H JD QC KC"),
        ("7️⃣♦️ 🔟♣️", "7D 10C"),
        ("3 de corazones y el rey de picas", "3H KS"),
        ("as de tréboles, AS, As de Corazones", "AC AS AH"),
        ("diez de diamantes, jota de trebol", "10D JC"),
        ("bihotzeko hirukoa eta pikako erregea", "3H KS"),
        ("hirustako 7a, diamanteko 10ekoa, pika erregina", "7C 10D QS"),
        ("黑桃十 三紅心", "10S 3H"),
        ("RJ bj 3hrj", "RJ BJ 3H RJ"),
        ("the Red Joker, little joker and clubjack", "RJ BJ JC"),
        ("big joker black joker", "RJ BJ"),
        ("大王紅心3小王、大鬼，黑色鬼牌", "RJ 3H BJ RJ BJ"),
        ("大小王 黑桃王后", "RJ BJ QS"),
        ("comodín rojo comodín negro", "RJ BJ"),
        ("komodin gorria eta joker txikia", "RJ BJ"),
        (" ".join(joker.face for joker in JOKERS), "BJ RJ"),
        ("สามโพแดงกับคิงโพดำ ๑๐ข้าวหลามตัด แหม่มดอกจิก", "3H KS 10D QC"),
        ("โจ๊กเกอร์สีดำ โจ๊กเกอร์แดง", "BJ RJ"),
        ("as hati dan raja sekop, AS, sepuluh wajik 2 keriting", "AH KS AS 10D 2C"),
        ("joker merah joker hitam", "RJ BJ"),
        ("Пиковая дама и четвёрку червей, туз бубен, 7-ка треф", "QS 4H AD 7C"),
        ("Т♠ В♥ Д♦ К♣", "AS JH QD KC"),
        ("чёрный джокер красного джокера", "BJ RJ"),
        ("nada", ""),
        ("None", ""),
        ("", ""),
    ],
)
def test_reads(typed, meant):
    assert read_cards(typed) == parse_cards(meant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3H K", "'K' has no suit"),
        ("3 spades K", "'K' has no suit"),
        ("kings", "'kings' has no suit"),
        ("7, H", "'7' has no suit"),
        ("3H 黑桃", "'黑桃' has no rank"),
        ("3 HK S", "If 3H is meant, and not KH"),
        ("hearts 3 of spades K", "If 3H is meant, and not 3S"),
        ("1H", "'1H'.*ace or a ten"),
        ("12S", "'12S'.*J, Q or K"),
        ("紅心十三", "J, Q or K"),
        ("黑桃十三紅心", "J, Q or K"),
        ("as rojo", "hearts or diamonds"),
        ("errege beltza", "spades or clubs"),
        ("3 de copas", "French suits"),
        ("紅3", "hearts or diamonds"),
        ("black ace", "spades or clubs"),
        *((joker, "RJ for the red one") for joker in ("joker", "鬼牌", "🃏", "comodín")),
        ("красный туз", "hearts or diamonds"),
        ("คิงดำ", "spades or clubs"),
        ("สิบสามโพแดง", "J, Q or K"),
        ("3 RJ H", "'3' has no suit"),
        ("3H 7X", "'7X' is not a card"),
        ("🂬", "not a card"),
        ("3H " * 1000, "2000 characters"),
        *((sign * 700, "2000 characters") for sign in ("…", "🂡", "雙王")),
    ],
    ids=lambda text: text[:20],
)
def test_refuses_by_name(typed, cause):
    with pytest.raises(NotationError, match=cause):
        read_cards(typed)


@given(st.lists(st.sampled_from(DECK), max_size=12), st.randoms(use_true_random=True))
def test_any_mix_of_spellings_reads_back(cards, random):
    typed = []
    for card in cards:
        rank = random.choice(RANKS.split(",")[card.rank - 1].split())
        suit = random.choice(SUITS.split(",")[card.suit].split())
        # Run together, "king" and "S" are a plural.
        gap = " " if suit == "S" and len(rank) > 2 else random.choice(["", " "])
        typed.append(
            random.choice([str.upper, str.lower])(gap.join(random.sample([rank, suit], 2)))
        )
    assert read_cards(random.choice([" ", ",", "、", "; ", "\t", "/"]).join(typed)) == tuple(cards)


@given(st.text(st.characters()) | st.text("0123atjkqshdcof紅心黑桃十♠\ufe0f\ud800 ,-\n"))
def test_any_text_is_read_or_refused(text):
    with suppress(NotationError):
        assert set(read_cards(text)) <= set(DECK + JOKERS)
