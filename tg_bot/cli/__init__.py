"""The `chinese-ten` program. Each command imports what it needs, so that `hint` starts quickly."""

import io
import sys

import typer

from engine import GameError
from tg_bot.cli import arena, hosting, mining, tutoring
from tg_bot.errors import SetupError

app = typer.Typer(
    help="A Telegram bot and tutor for Chinese Ten (撿紅點).",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they print local variables, the token among them
)
for command in (hosting.run, hosting.playground, hosting.backup, hosting.restore):
    app.command(rich_help_panel="Host the bot")(command)
for question in (tutoring.hint, tutoring.replay, tutoring.review, tutoring.serve):
    app.command(rich_help_panel="Ask the tutor")(question)
for tool in (arena.arena, mining.mine_puzzles):
    app.command(rich_help_panel="Work on the tutor")(tool)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Suits and Chinese must survive any locale.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except (SetupError, GameError) as error:
        sys.exit(f"chinese-ten: {error}")
