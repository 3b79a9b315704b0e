from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations, pairwise, product
from random import Random

import numpy as np
import pytest
from numpy.typing import NDArray
from PIL import Image, ImageColor

from engine import DECK, JOKERS, Card, Cards, Deal, Move, Rules, parse_cards
from engine.moves import moves_for
from harness.photos import cards_in_photo, face_on_white
from tutor.pictures import chart, position, positions, table
from tutor.pictures.cards import GOLD, HUGE, RING, SMALL, TINY, paste_face
from tutor.pictures.felt import MOST_ON_TABLE, WIDTH
from tutor.pictures.positions import FLIP, MOST_IN_HAND, STOCK, hand_places, table_places
from tutor.pictures.sketch import Box, as_jpeg
from tutor.pictures.tables import FELT, HEIGHT, SIDE, captured, spread, stock_row

Pixels = NDArray[np.int16]

TABLE, HAND = parse_cards("7D KS KH KD"), parse_cards("3H KC 9S")
PAIR, FOUR = Move.parse("9HxAD"), Move.parse("10Cx10S+10H+10D")
COUNTS = range(MOST_ON_TABLE + 1)


def pixels(picture: bytes) -> Pixels:
    """The picture, once it is known to suit Telegram and a phone's screen."""
    image = Image.open(BytesIO(picture))
    assert image.format == "JPEG"
    assert len(picture) < 300_000
    assert image.height <= image.width < 20 * image.height
    return np.asarray(image, np.int16)


def within(picture: Pixels, box: Box) -> Pixels:
    left, top, right, bottom = map(round, box)
    return picture[top:bottom, left:right]


def is_ringed(picture: Pixels, box: Box) -> bool:
    x, y = round(box.centre[0]), round(box.top - RING / 2)
    return bool(np.abs(picture[y, x] - ImageColor.getrgb(GOLD)).max() < 40)


def overlap(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def assert_shows(picture: bytes, *groups: Cards) -> None:
    assert len(picture) < 60_000
    assert cards_in_photo(picture) == {card for group in groups for card in group}


@pytest.mark.parametrize("width", [TINY, SMALL, HUGE])
def test_every_card_differs_on_a_phone_without_colour(width: int) -> None:
    shapes = []
    for card in DECK + JOKERS:
        shapes.append(np.asarray(face_on_white(card, width).reduce(3).getchannel("G")) < 128)
    assert min((a != b).sum() for a, b in combinations(shapes, 2)) >= 5


def test_a_deal_can_fill_every_place_and_needs_no_more() -> None:
    opening = parse_cards("KS KH KD QS")
    laid = (*DECK[:16], *parse_cards("5S 10S JS RJ"))
    rest = [card for card in DECK + JOKERS if card not in opening + laid]
    deal = Deal.start(Rules(5), (*laid[::2], *rest[:15], *opening, *laid[1::2], *rest[15:]))
    for card in laid:
        deal = deal.play(Move(card))
    fullest = deal.board.table
    assert len(fullest) == MOST_ON_TABLE
    assert all(move.taken for card in rest for move in moves_for(card, fullest))
    for move in deal.moves:
        assert_shows(position(fullest, deal.hand(0), move), fullest, deal.hand(0), (move.card,))


def test_no_card_is_clipped_or_hidden() -> None:
    for count, hand, flip in product(COUNTS, range(MOST_IN_HAND + 1), (False, True)):
        on_table, in_hand = table_places(count, flip=flip), hand_places(hand)
        assert (len(on_table), len(in_hand)) == (count, hand)
        on_felt = on_table + ([STOCK, FLIP] if flip else [])
        for box in on_felt + in_hand:
            left, top, right, bottom = box.grown(RING)
            assert 0 <= left < right <= WIDTH
            assert 0 <= top < bottom <= positions.HEIGHT
        assert not any(overlap(a, b.grown(RING)) for a, b in combinations(on_felt, 2))
        assert all(box.bottom < positions.LANE for box in on_felt)
        assert all(box.top > positions.FELT.bottom for box in in_hand)
        assert all(a.right < b.left for a, b in pairwise(in_hand))


@pytest.mark.parametrize("count", COUNTS)
def test_a_position_of_any_size_shows_just_its_cards_in_one_short_frame(count: int) -> None:
    random = Random(count)
    for held in {*range(count % 4, MOST_IN_HAND, 4), MOST_IN_HAND}:
        flip, *others = random.sample(DECK, 1 + count + held)
        cards, hand = tuple(others[:count]), tuple(others[count:])
        pictures = {position(cards, hand): (), position(cards, hand, flipped=flip): (flip,)}
        for card in (flip, random.choice(hand or (flip,))):
            sizes = [size for size in (0, 1, 3) if size <= count and (size or count < COUNTS[-1])]
            move = Move(card, tuple(random.sample(cards, random.choice(sizes))))
            pictures[position(cards, hand, move)] = (card,)
        for picture, extra in pictures.items():
            assert_shows(picture, cards, hand, extra)
            assert Image.open(BytesIO(picture)).size == (WIDTH, positions.HEIGHT)
    assert positions.HEIGHT <= 0.6 * WIDTH


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_pictures_of_a_deal_show_just_the_cards_given(players: int) -> None:
    random = Random(players)
    deal, capture = Deal.shuffled(Rules(players), random), None
    while not deal.board.over:
        board, move = deal.board, random.choice(deal.moves)
        hand, flip = deal.hand(board.seat), (deal.flipped,) if deal.flipped else ()
        public = table(board.table, board.stock_size, capture, 20, deal.flipped)
        assert_shows(public, board.table, flip, capture.won if capture else ())
        for marked in (None, move):
            private = position(board.table, hand, marked, flipped=deal.flipped)
            assert_shows(private, board.table, flip, hand)
        deal, capture = deal.play(move), move if move.taken else capture


def test_a_face_in_place_of_the_stock_would_be_seen() -> None:
    image, hidden = Image.open(BytesIO(table(TABLE, 1, None, 0, None))), Card.parse("2C")
    paste_face(image, hidden, stock_row(flip=False)[0])
    assert_shows(as_jpeg(image), TABLE, (hidden,))


def test_a_chart_shows_no_cards() -> None:
    assert cards_in_photo(chart([70, 80, 75], 70, [2, 5], [1, 0])) == set()


@pytest.mark.parametrize(
    ("move", "ringed"), [(None, ""), ("3Hx7D", "7D"), ("KCxKS+KH+KD", "KS KH KD")]
)
def test_a_mark_rings_just_the_cards_taken(move: str | None, ringed: str) -> None:
    picture = pixels(position(TABLE, HAND, Move.parse(move) if move else None))
    places = zip(TABLE, table_places(len(TABLE)), strict=True)
    assert tuple(card for card, box in places if is_ringed(picture, box)) == parse_cards(ringed)


@pytest.mark.parametrize("count", [9, 12, 18, 22, 23])
def test_an_arrow_to_the_far_row_leaves_the_near_row_readable(count: int) -> None:
    cards, hand = DECK[:count], DECK[-20:-8]
    plain = pixels(position(cards, hand))
    marked = pixels(position(cards, hand, Move(hand[0], (cards[1],))))
    for box in table_places(count):
        assert np.abs(within(marked - plain, box.grown(-2))).max() < 100


@pytest.mark.parametrize("move", [None, Move.parse("3Sx7D")])
def test_a_flip_is_shown_beside_the_stock(move: Move | None) -> None:
    picture = pixels(position(TABLE, HAND, move, flipped=Card.parse("3S")))
    red, green, blue = within(picture, STOCK).mean(axis=(0, 1))
    assert blue > max(red, green)
    assert is_ringed(picture, FLIP)
    places = table_places(len(TABLE), flip=True)
    assert [is_ringed(picture, box) for box in places] == [bool(move), False, False, False]


def test_a_marked_card_outside_the_hand_is_the_flip() -> None:
    move = Move.parse("3Sx7D")
    assert position(TABLE, HAND, move) == position(TABLE, HAND, move, flipped=move.card)


def test_a_flip_must_fit_the_position() -> None:
    with pytest.raises(ValueError, match="both flipped"):
        position(TABLE, HAND, flipped=HAND[0])
    with pytest.raises(ValueError, match="cannot be made"):
        position(TABLE, HAND, Move.parse("3Hx7D"), flipped=Card.parse("3S"))


def test_a_laid_card_is_given_an_empty_place() -> None:
    picture = pixels(position(TABLE, HAND, Move.parse("9S")))
    *_, last_card, vacancy = table_places(len(TABLE) + 1)
    assert within(picture, vacancy).mean() < 100 < within(picture, last_card).mean()


def test_an_empty_position_is_bare_felt() -> None:
    assert pixels(position((), ())).max() < 170


@pytest.mark.parametrize("move", ["3Hx7S", "7D"])
def test_a_mark_must_fit_the_table(move: str) -> None:
    with pytest.raises(ValueError, match="cannot be made"):
        position(TABLE, HAND, Move.parse(move))


def test_drawing_leaves_no_trace_on_other_pictures() -> None:
    moves = [None, Move.parse("3Hx7D")] * 2
    with ThreadPoolExecutor(2) as pool:
        pictures = list(pool.map(lambda move: position(TABLE, HAND, move), moves))
    assert pictures[:2] == pictures[2:]
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize(
    ("outlook", "par", "losses", "costliest"),
    [
        ([0] * 9, 0, [0] * 8, []),
        ([105] * 13, 105, [9.9] * 12, [0, 11, 5]),
        ([70, 140, 20, -35, 280, 10, -120], 218 / 3, [140, 0, 55, -1, 10, 3], [0, 2, 4]),
        ([70] * 6 + [280], 70, [0] * 6, [5]),
    ],
    ids=["zero", "flat", "wild", "soaring"],
)
def test_a_chart_stays_inside_its_frame(
    outlook: list[float], par: float, losses: list[float], costliest: list[int]
) -> None:
    inked = pixels(chart(outlook, par, losses, costliest)).min(axis=2) < 200
    assert inked.sum() == inked[4:-4, 4:-4].sum() > 0


def test_a_chart_shows_each_of_its_inputs() -> None:
    pictures = {
        chart([70, 80, 75], 70, [2, 5], [1, 0]),
        chart([70, 80, 76], 70, [2, 5], [1, 0]),
        chart([70, 80, 75], 80, [2, 5], [1, 0]),
        chart([70, 80, 75], 70, [3, 5], [1, 0]),
        chart([70, 80, 75], 70, [2, 5], [0, 1]),
    }
    assert len(pictures) == 5


def test_a_chart_refuses_series_that_disagree() -> None:
    with pytest.raises(ValueError, match="each turn"):
        chart([70, 80], 70, [1, 2], [])
    with pytest.raises(ValueError, match="one of the turns"):
        chart([70, 80], 70, [1], [1])


@pytest.mark.parametrize("count", COUNTS)
def test_a_table_of_any_size_shows_just_its_cards_in_one_short_frame(count: int) -> None:
    random = Random(count)
    for won, flips in product((0, 2, 4), (0, 1)):
        deck = tuple(random.sample(DECK, count + won + flips))
        capture = Move(deck[count], deck[count + 1 : count + won]) if won else None
        picture = table(deck[:count], 24 - count, capture, 120, deck[-1] if flips else None)
        assert_shows(picture, deck)
        assert pixels(picture).shape == (HEIGHT, WIDTH, 3)
    assert HEIGHT < WIDTH / 2


def test_the_layout_lies_on_the_felt_with_no_card_hidden() -> None:
    for count in COUNTS:
        boxes = spread(count)
        assert len(boxes) == count
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
        for box in boxes:
            assert 0 < box.left < box.right < FELT.right
            assert 0 < box.top < box.bottom < HEIGHT


def test_a_layout_larger_than_the_game_allows_is_refused() -> None:
    with pytest.raises(ValueError, match="25 cards"):
        table(DECK[:25], 0, None, 0, None)
    with pytest.raises(ValueError, match="25 cards"):
        position(DECK[:25], ())
    with pytest.raises(ValueError, match="13 cards"):
        position((), DECK[:13])


def test_the_stock_and_the_capture_keep_apart_on_the_tray() -> None:
    above, below = stock_row(flip=True), [box for count in (2, 4) for box in captured(count)]
    assert all(SIDE.left < box.left < box.right < WIDTH for box in above + below)
    assert not any(overlap(a.grown(RING), b) for a, b in product(above, below))


def test_a_table_shows_each_of_its_inputs() -> None:
    pictures = [
        table(TABLE, 24, PAIR, 30, None),
        table(TABLE[1:], 24, PAIR, 30, None),
        table(TABLE, 23, PAIR, 30, None),
        table(TABLE, 24, Move.parse("ADx9H"), 30, None),
        table(TABLE, 24, None, 30, None),
        table(TABLE, 24, PAIR, 0, None),
        table(TABLE, 24, PAIR, 30, HAND[0]),
        table(TABLE, 24, PAIR, 30, HAND[1]),
    ]
    assert len(set(pictures)) == len(pictures)


def test_the_stock_thins_to_an_empty_place() -> None:
    (foot,) = stock_row(flip=False)
    # The pale border of the backs runs the whole height of the pile.
    edge = Box(foot.left + 3, 0, foot.left + 4, foot.bottom)
    piles = [within(pixels(table((), stock, None, 0, None)), edge) for stock in (0, 1, 8, 16, 24)]
    heights = [(pile.mean(axis=2) > 110).sum() for pile in piles]
    assert heights[0] == 0
    assert all(a < b for a, b in pairwise(heights))


def test_a_card_waiting_to_capture_is_ringed() -> None:
    assert is_ringed(pixels(table(TABLE, 0, None, 0, HAND[0])), stock_row(flip=True)[1])


def test_a_cleared_table_is_not_blank() -> None:
    green = within(pixels(table((), 0, PAIR, 30, None)), FELT.grown(-8))[..., 1]
    assert 0.01 < (green > 150).mean() < 0.2


def test_tables_drawn_together_match_those_drawn_alone() -> None:
    def draw(count: int) -> bytes:
        return table(DECK[-count:], count, FOUR if count % 2 else PAIR, count, None)

    counts = [1, 6, 9, 18] * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, counts)) == list(map(draw, counts))
