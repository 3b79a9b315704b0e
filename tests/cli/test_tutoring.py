import json
import re
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from typer.testing import CliRunner

from engine import DECK, GameError, deck_hash
from harness.programs import CHINESE_TEN, chinese_ten, environment
from tg_bot.cli import app
from tg_bot.errors import SetupError
from tutor.api import answers
from tutor.api.schemas import Position
from tutor.search import warm_up

POSITION = {"players": 2, "hand": ["3H", "KS"], "table": ["7D", "7S"]}
RECORD = json.dumps({"players": 2, "deck": [str(card) for card in DECK], "turns": ["3Dx7H/8S"]})
HINT = ["hint", "--players", "2", "--hand", "紅心3 king of spades"]


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@contextmanager
def started(folder, *arguments, **settings):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = environment(folder, **settings)
    with subprocess.Popen([*CHINESE_TEN, *arguments], cwd=folder, env=env, **pipes) as program:
        try:
            yield program
        finally:
            program.kill()


def test_hint_prints_the_tutors_text():
    assert run(*HINT, "--table", "7♦️7♠️") == answers.hint(Position(**POSITION)).text + "\n"


def test_hint_takes_rules_and_what_else_is_known():
    known = ["--gone", "2c 8c", "--bottom", "QH", "--rules", '{"red_nine": 9, "peek": true}']
    answer = json.loads(run(*HINT, "--hand", "AC", "--table", "9d", "--json", *known))
    assert answer["captures"] == [{"move": "ACx9D", "points": 9, "red_points": 9}]


@pytest.mark.parametrize(
    ("game", "points"),
    [(["--players", 5], 20), (["--players", 3, "--rules", '{"variant": "mainland"}'], 30)],
)
def test_hint_takes_jokers(game, points):
    answer = json.loads(run("hint", *game, "--hand", "小王 3h", "--table", "red joker", "--json"))
    (capture,) = answer["captures"]
    assert (capture["move"], capture["points"]) == ("BJxRJ", points)


def test_the_table_may_be_said_to_be_empty():
    assert json.loads(run(*HINT, "--table", "none", "--json"))["recommended"] in ("3H", "KS")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (HINT, "missing.*--table"),
        (["hint"], "missing.*--players.*--hand"),
        ([*HINT, "--table", "7"], "--table: '7' has no suit"),
        ([*HINT, "--table", "大王"], "RJ is in the position, but only the five-player"),
        (["arena", "--players", "5", "--rules", '{"variant": "mainland"}'], "mainland is for"),
        ([*HINT, "--table", "h3"], "3H appears more than once"),
        ([*HINT, "--table", "", "--bottom", "2c 3c"], "--bottom is one card"),
        ([*HINT, "--table", "", "--rules", "{"], "--rules: not JSON"),
        ([*HINT, "--jsonl"], "drop the other options"),
        (["replay"], "name a record's file"),
        (["replay", "no-such.json"], "cannot read 'no-such.json'"),
    ],
)
def test_mistakes_are_named(arguments, cause):
    with pytest.raises(GameError, match=cause):
        run(*arguments)


def test_replay_reads_standard_input_and_does_not_load_numba(tmp_path):
    done = chinese_ten(
        tmp_path, "replay", "-", stdin=RECORD.encode("utf-16"), PYTHONPROFILEIMPORTTIME="1"
    )
    assert json.loads(done.stdout)["scores"] == [10, 0]
    assert "numba" not in done.stderr


HASH = deck_hash(DECK, "salt")


@pytest.mark.parametrize(
    ("inside", "options", "added", "said"),
    [
        ({}, [], {}, "no hash.*nothing about fairness.*--hash"),
        (
            {"salt": "salt", "hash": HASH},
            [],
            {"verified": True, "checked_against": "own_hash"},
            "own hash.*nothing about fairness.*--hash",
        ),
        (
            {"salt": "salt", "hash": HASH},
            ["--hash", HASH[:16]],
            {"verified": True, "checked_against": "given_fingerprint"},
            "fingerprint that you gave",
        ),
    ],
)
def test_replay_says_what_it_checked(tmp_path, inside, options, added, said):
    (tmp_path / "deal").write_text(json.dumps(json.loads(RECORD) | inside))
    single, lines = (
        CliRunner().invoke(app, ["replay", str(tmp_path / "deal"), *options, *mode])
        for mode in ([], ["--jsonl"])
    )
    answer = json.loads(single.stdout)
    assert list(answer) == ["scores", "table", "over", "winners", *added]
    assert answer.items() >= added.items()
    assert re.fullmatch(f"Every turn follows the rules.*{said}.*\n", single.stderr)
    assert ("fairness" in single.stderr) == (not options)
    assert (lines.stdout, lines.stderr) == (single.stdout, "")


def test_a_record_that_agrees_with_itself_fails_against_the_tables_fingerprint(tmp_path):
    forged = json.loads(RECORD) | {"salt": "other", "hash": deck_hash(DECK, "other")}
    (tmp_path / "deal").write_text(json.dumps(forged))
    assert json.loads(run("replay", tmp_path / "deal"))["checked_against"] == "own_hash"
    with pytest.raises(GameError, match="does not match"):
        run("replay", tmp_path / "deal", "--hash", HASH)


def test_review_answers_a_file_and_each_line_of_one(tmp_path):
    file = tmp_path / "deal.json"
    file.write_text(RECORD)
    answer = run("review", file)
    assert answer.startswith('{"seats":[{"seat":0,"score":10,"par":105,"deal_luck":')
    (move,) = json.loads(answer)["seats"][0]["moves"]
    assert (list(move), move["played"]) == (["turn", "played", "best", "loss"], "3Dx7H")
    file.write_text(f"{RECORD.replace('3Dx7H', '3D')}\n{RECORD}\n")
    refusal, again = run("review", "--jsonl", file).splitlines(keepends=True)
    assert "must capture" in json.loads(refusal)["error"]
    assert again == answer


def test_a_failure_is_one_line(tmp_path):
    (tmp_path / "deal.json").write_text(RECORD.replace("3Dx7H", "3D"))
    done = chinese_ten(tmp_path, "replay", "deal.json")
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch("chinese-ten: turn 1 .*must capture\n", done.stderr)


def test_jsonl_answers_each_line_at_once_in_utf_8_and_ends_quietly(tmp_path):
    warm_up()  # or it would say that it is compiling
    with started(tmp_path, "hint", "--jsonl", PYTHONIOENCODING="ascii") as program:

        def send(line):
            program.stdin.write(line + b"\n")
            program.stdin.flush()

        def ask(line):
            send(line)
            return json.loads(program.stdout.readline())

        assert "UTF-8" in ask(b"\xff")["error"]
        assert "too large" in ask(b"[" * 1_000_000)["error"]
        assert "7♦" in ask(json.dumps(POSITION).encode())["text"]
        program.stdout.close()
        send(b"{}")
        assert (program.stderr.read(), program.wait()) == (b"", 0)


def test_serve_answers_on_loopback_and_a_second_one_names_the_port(tmp_path):
    with started(tmp_path, "serve", "--port", "0") as program:
        found = re.search(r"http://127\.0\.0\.1:(\d+)", program.stdout.readline().decode())
        with httpx.Client(base_url=found[0], trust_env=False, timeout=60) as client:
            assert client.get("/health").json() == {"status": "ok"}
            assert client.post("/v1/hint", content=iter([b" " * 100_000])).status_code == 413
            assert client.post("/v1/hint", json=POSITION).json()["best_red_capture"] == "3Hx7D"
        with pytest.raises(SetupError, match=f"port {found[1]}: .*in use"):
            run("serve", "--port", found[1])
