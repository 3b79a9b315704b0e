"""Commands that ask the tutor."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from engine import GameError, NotationError
from tg_bot.cli.hosting import Port
from tg_bot.cli.terminal import announce, compile_search

RecordFile = Annotated[
    Path | None,
    typer.Argument(
        metavar="FILE", readable=False, help="A record, as /record gives; - is standard input."
    ),
]
Jsonl = Annotated[
    bool, typer.Option("--jsonl", help="Answer one JSON object a line from standard input.")
]
# A list, so that a repeated option adds its cards and does not silently replace the others.
TypedCards = list[str] | None

WHAT_WAS_CHECKED = {
    None: "Every turn follows the rules, but the record has no hash, so its deck was not checked. "
    "This proves nothing about fairness: for that, use the record from /record, and give the "
    "fingerprint that you saw at the table with --hash.",
    "own_hash": "Every turn follows the rules, and the deck matches the record's own hash. "
    "This proves nothing about fairness: for that, give the fingerprint that you saw at the table "
    "with --hash.",
    "given_fingerprint": "Every turn follows the rules, and the deck matches the fingerprint that "
    "you gave. So the deck has not changed since you saw that fingerprint.",
}


def hint(
    players: Annotated[int | None, typer.Option(help="How many are playing: 2 to 5.")] = None,
    hand: Annotated[
        TypedCards,
        typer.Option(metavar="CARDS", help='Your cards: "3H KS RJ", "紅心3 黑桃K 大王".'),
    ] = None,
    table: Annotated[
        TypedCards, typer.Option(metavar="CARDS", help='The face-up cards, or "none".')
    ] = None,
    gone: Annotated[
        TypedCards, typer.Option(metavar="CARDS", help="Cards known to be captured.")
    ] = None,
    bottom: Annotated[
        TypedCards, typer.Option(metavar="CARD", help="The stock's last card, under peek.")
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="JSON", help="""House rules: '{"variant": "mainland"}'.""")
    ] = None,
    language: Annotated[str | None, typer.Option(help="The language of the advice.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole JSON answer.")] = False,
    jsonl: Jsonl = False,
) -> None:
    """Advice for a game played with real cards."""
    from tg_bot.cli import asking
    from tutor.api import answers
    from tutor.api.json_input import check
    from tutor.api.schemas import Position

    if jsonl:
        if any(each is not None for each in (players, hand, table, gone, bottom, rules, language)):
            raise GameError("--jsonl reads positions from standard input: drop the other options")
        asking.answer_lines(Position, answers.hint)
        return
    needed = {"--players 2": players, '--hand "3H KS"': hand, '--table "7D 7S" (or none)': table}
    if missing := [example for example, given in needed.items() if given is None]:
        raise GameError(f"an option is missing: add, for example, {' '.join(missing)}")
    position = {
        "players": players,
        "hand": _notation("--hand", hand),
        "table": _notation("--table", table),
        "gone": _notation("--gone", gone),
        "bottom": _one_card("--bottom", bottom),
        "rules": None if rules is None else asking.read_rules(rules),
        "language": language,
    }
    answer = answers.hint(check(Position, position))
    asking.say(answer.model_dump_json() if as_json else answer.text)


def replay(
    file: RecordFile = None,
    jsonl: Jsonl = False,
    seen: Annotated[
        str | None, typer.Option("--hash", help="The fingerprint that you saw at the table.")
    ] = None,
) -> None:
    """Check a record against the rules and its hash, and score it."""
    from tg_bot.cli import asking
    from tutor.api import answers

    if answer := asking.answer_records(
        partial(answers.replay, fingerprint=seen), file, jsonl=jsonl
    ):
        print(WHAT_WAS_CHECKED[answer.checked_against], file=sys.stderr)


def review(file: RecordFile = None, jsonl: Jsonl = False) -> None:
    """Grade a record's moves, and split each score into luck and skill."""
    from tg_bot.cli import asking
    from tutor.api import answers

    asking.answer_records(answers.review, file, jsonl=jsonl)


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Port = 8000,
) -> None:
    """Answer other programs over HTTP."""
    import uvicorn

    from tg_bot.hosting.http_server import listen, url_of
    from tutor.api.service import make_app

    compile_search()
    with listen(host, port, "Try another --host or --port.") as listener:
        config = uvicorn.Config(
            make_app(), http="h11", ws="none", log_level="warning", timeout_graceful_shutdown=5
        )
        announce(f"The tutor is at {url_of(*listener.getsockname()[:2])} (see /docs)")
        uvicorn.Server(config).run([listener])


def _notation(option: str, typed: TypedCards) -> list[str]:
    from tutor.wording.typed_cards import read_cards

    try:
        return [str(card) for text in typed or () for card in read_cards(text)]
    except NotationError as error:
        raise NotationError(f"{option}: {error}") from None


def _one_card(option: str, typed: TypedCards) -> str | None:
    cards = _notation(option, typed)
    if len(cards) > 1:
        raise GameError(f"{option} is one card, not {len(cards)}")
    return cards[0] if cards else None
