"""The command that measures computer players."""

from typing import Annotated

import typer

from engine import Rules


def arena(
    player: Annotated[
        str, typer.Argument(help="random, greedy, noisy, counter, easy, normal or expert.")
    ] = "expert",
    opponent: Annotated[str, typer.Argument(help="Who sits in every other seat.")] = "greedy",
    players: Annotated[int, typer.Option(help="How many seats: 2 to 5.")] = 2,
    decks: Annotated[int, typer.Option(help="Each is played once from every seat.")] = 500,
    seed: Annotated[int, typer.Option(help="The same seed gives the same decks.")] = 0,
    rules: Annotated[
        str, typer.Option(metavar="JSON", help="""House rules, such as '{"scoring": "thai"}'.""")
    ] = "{}",
) -> None:
    """Measure one computer player against another, in points above par."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from tg_bot.cli.asking import read_rules
    from tutor.computers.arena import Contest, player_named

    rivals = player_named(player), player_named(opponent)
    contest = Contest(*rivals, Rules(players, read_rules(rules).house()), seed)
    title = f"{player.lower()} against {opponent.lower()}"
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(title, total=decks)
        result = contest.play(decks, on_deck=lambda: bar.advance(task))
    print(f"{title}: {result} points a deal above par (95% interval)")
    print(f"{players} players, par {contest.rules.target:.4g}, {decks:,} decks, seed {seed}")
