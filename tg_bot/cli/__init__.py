"""The `chinese-ten` program. Each command imports what it needs, so that `hint` starts quickly."""

import io
import sys
from typing import Annotated

import typer

from engine import GameError
from tg_bot.cli import developing, hosting, tutoring
from tg_bot.errors import SetupError

app = typer.Typer(
    help="A Telegram bot and tutor for Chinese Ten (撿紅點).",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, including the token
)
for command in (
    *(hosting.setup, hosting.run, hosting.playground, hosting.doctor),
    *(hosting.backup, hosting.restore, hosting.take_over, hosting.start_anew),
):
    app.command(rich_help_panel="Host the bot")(command)
for question in (tutoring.hint, tutoring.replay, tutoring.review, tutoring.serve):
    app.command(rich_help_panel="Ask the tutor")(question)
for tool in (developing.arena, developing.mine_puzzles):
    app.command(rich_help_panel="Work on the tutor")(tool)


def _show_version(asked: bool) -> None:
    if asked:
        from tg_bot.hosting.version import VERSION

        print(f"chinese-ten {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Suits and Chinese must survive any locale.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except (SetupError, GameError) as error:
        sys.exit(f"chinese-ten: {error}")
