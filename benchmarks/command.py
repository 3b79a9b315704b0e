"""A benchmark's command line."""

from collections.abc import Callable

import typer

from tg_bot.cli.flags import Command


def run(main: Callable[..., None]) -> None:
    app = typer.Typer(add_completion=False)
    app.command(cls=Command)(main)
    app()
