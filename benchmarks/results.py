"""Figures against their targets."""

import math

import typer

Result = tuple[str, float, float]  # what was measured, its value, and the most that it may be


def milliseconds(seconds: list[float], quantile: float) -> float:
    return 1000 * sorted(seconds)[math.ceil(quantile * len(seconds)) - 1] if seconds else math.nan


def report(results: list[Result]) -> None:
    """Exits with 1 if a target was missed."""
    for name, value, most in results:
        print(f"{'ok' if value <= most else 'MISSED':6} {name}: {value:.4g} (at most {most})")
    raise typer.Exit(not all(value <= most for _, value, most in results))
