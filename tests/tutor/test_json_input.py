import io
import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import DECK, JOKERS, GameError
from tests.strategies import deals
from tutor.api import answers
from tutor.api.json_input import MAX_BYTES, lines, read
from tutor.api.schemas import Position, Record

RECORD = {"players": 2, "deck": [str(card) for card in DECK], "turns": ["3Dx7H/8S"]}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


def record(**changes):
    return json.dumps(RECORD | changes).encode()


def scores(data):
    return answers.replay(read(Record, data)).scores


def split(data):
    return lines(io.BufferedReader(io.BytesIO(data)))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_record_saved_on_windows_reads_the_same(encoding):
    text = json.dumps(RECORD, indent=2).replace("\n", "\r\n") + "\r\n\r\n"
    assert scores(text.encode(encoding)) == [10, 0]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_lines_saved_on_windows_read_the_same(encoding, end):
    text = end.join(["", json.dumps(RECORD), " ", json.dumps(RECORD), "", ""])
    assert [scores(line) for line in split(text.encode(encoding))] == [[10, 0]] * 2


def test_case_width_and_space_around_cards_do_not_matter():
    deck = [f" {card} ".lower() for card in DECK]
    assert scores(record(deck=deck, turns=["3d X 7h / ８Ｓ"])) == [10, 0]


def test_a_whole_number_may_have_a_point():
    assert scores(record(players=2.0, rules={"red_nine": 9.0})) == [10, 0]


def test_a_record_may_come_in_a_code_fence():
    assert scores(b"```json\n" + record() + b"\n```\n") == [10, 0]


REFUSALS = {
    "is empty": b" \r\n",
    "not JSON.*line 1": b'{"players": ',
    "must be a JSON object, not a list": b"[]",
    "not valid UTF-8 or UTF-16 at character 2": b'{"\xff": 1}',
    "'players' appears more than once": b'{"players": 2, "players": 3}',
    "NaN": record(players=float("nan")),
    "18 digits": b'{"players": ' + b"9" * 5000 + b"}",
    "surrogate": record(turns=["\ud800"]),
    "players must be a whole number, not true": record(players=True),
    "players must be a whole number, not 2.5": record(players=2.5),
    "not JSON.*at '// saved": b"// saved\n" + record(),
    "players must be 2, 3, 4 or 5, not 6": record(players=6),
    "not 54: it lacks BJ RJ": record(players=5),
    "RJ is in the deck, but only the five-player": record(deck=[*RECORD["deck"], "rj"]),
    "variant mainland is for 2, 3 or 4": record(players=5, rules={"variant": "mainland"}),
    "scoring thai is for 2, 3 or 4": record(players=5, rules={"scoring": "thai"}),
    "thai does not go with variant": record(rules={"variant": "mainland", "scoring": "thai"}),
    "variant must be 'standard' or 'mainland'": record(rules={"variant": "five"}),
    "double_red_five must be a whole number, not false": record(rules={"double_red_five": False}),
    "red_nine must be 10 or 9, not 8": record(rules={"red_nine": 8}),
    "peek must be true or false, not 1": record(rules={"peek": 1}),
    "unknown field 'rules.peak'": record(rules={"peak": True}),
    "deck is missing": b'{"players": 2}',
    r"deck\[0\] must be a string, not 7": record(deck=[7]),
    "deck: 'zz' is not a card": record(deck=["zz"]),
    "AS appears more than once": record(deck=["AS", "as"]),
    "turn 1.*must capture": record(turns=["3D/8S"]),
    "8 levels": b"[" * 50_000,
    "Unterminated": b'"' + b'\\"[' * 20_000,
    "65536 bytes": record().ljust(MAX_BYTES + 1),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_refusals_name_the_cause(cause):
    with pytest.raises(GameError, match=cause):
        scores(REFUSALS[cause])


def test_a_line_has_the_same_limit_as_a_file():
    fits, over, last = split(b"\r\n".join(record().ljust(MAX_BYTES + n) for n in (0, 1, 0)))
    assert scores(fits) == scores(last) == [10, 0]
    with pytest.raises(GameError, match="too large"):
        scores(over)


def test_a_long_line_is_skipped_without_being_held():
    stream = split(b"x" * 10_000_000 + b"\n" + record())
    tracemalloc.start()
    try:
        _, after = stream
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
    assert after == record()


@pytest.mark.parametrize(("encoding", "bad"), [("utf-8", b"\xff"), ("utf-16-le", b"\x00\xdc")])
def test_bad_bytes_spoil_only_their_own_line(encoding, bad):
    good = f"\n{json.dumps(RECORD)}\n".encode(encoding)
    before, spoiled, after = split(good + bad + good)
    assert scores(before) == scores(after) == [10, 0]
    with pytest.raises(GameError, match="save it as UTF-8"):
        scores(spoiled)


cards = st.sampled_from([str(card) for card in DECK + JOKERS])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()) | cards,
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


def position_in(deal):
    return {
        "players": deal.rules.players,
        "rules": deal.rules.house.changes(),
        "hand": [str(card) for card in deal.hand(deal.board.seat)],
        "opening": [str(card) for card in deal.board.opening],
        "turns": [str(turn) for turn in deal.board.turns],
    }


def answered_or_refused(shape, answer, data):
    try:
        answer(read(shape, data)).model_dump_json()
    except GameError as error:
        cause = str(error).encode()
    else:
        return
    assert len(cause.splitlines()) == 1


@pytest.mark.parametrize(
    ("shape", "answer", "written"),
    [(Record, answers.replay, lambda deal: deal.record()), (Position, answers.hint, position_in)],
    ids=["record", "position"],
)
@settings(max_examples=80)
@given(deal=deals(), data=st.data())
def test_a_damaged_question_is_answered_or_refused(shape, answer, written, deal, data):
    question = written(deal)
    field = data.draw(st.sampled_from(sorted(shape.model_fields)))
    if isinstance(items := question.get(field), list) and items and data.draw(st.booleans()):
        items[data.draw(st.integers(0, len(items) - 1))] = data.draw(st.sampled_from(items) | cards)
    else:
        question[field] = data.draw(values | st.lists(cards))
    answered_or_refused(shape, answer, json.dumps(question).encode())

    text = json.dumps(written(deal)).encode()
    at = data.draw(st.integers(0, len(text)))
    answered_or_refused(
        shape, answer, text[:at] + data.draw(st.binary(max_size=3)) + text[at + 1 :]
    )


@given(st.binary() | values.map(lambda value: json.dumps(value).encode()))
def test_any_bytes_are_refused(data):
    for each in (data, *split(data)):
        with pytest.raises(GameError):
            read(Record, each)
