"""How long a hint takes, and how much memory: `python -m benchmarks.speed`.

Times are CPU time on one core, so that other work on the machine counts for little.
"""

import os
import subprocess
import sys
from random import Random
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from time import thread_time

from engine import Deal, Move, Rules, View
from tutor.advice import hints
from tutor.advice.recommendation import advice_to_play, recommend
from tutor.computers.players import Player, counter
from tutor.search import evaluate

START = "import tg_bot.app, tutor.search; tutor.search.warm_up()"


def positions(rules: Rules, deals: int) -> list[View]:
    """The view before every turn of some deals between card counters."""
    random, views = Random(0), []
    for _ in range(deals):
        deal = Deal.shuffled(rules, random)
        while not deal.board.over:
            views.append(deal.view(deal.board.seat))
            deal = deal.take_turn(counter(views[-1], random))
    return views


def thinking_times(player: Player, views: list[View]) -> list[float]:
    """In milliseconds, once warm."""
    random, times = Random(0), []
    for view in views[:24]:
        player(view, random)
    for view in views:
        start = thread_time()
        player(view, random)
        times.append(1000 * (thread_time() - start))
    return times


def search(view: View, _random: Random) -> Move:
    return evaluate(view).options[0].move


def hint(view: View, _random: Random) -> Move:
    """The search, the reasons and the wording, with no help from the cache."""
    evaluation = evaluate(view)
    advice = advice_to_play(view, evaluation, recommend(view, evaluation))
    hints.hint(advice)
    return advice.recommended


def start_up(cache: str) -> str:
    """The cost of loading the whole bot and warming up, with this directory as Numba's cache."""
    child = subprocess.Popen(
        [sys.executable, "-c", START], env=os.environ | {"NUMBA_CACHE_DIR": cache}
    )
    usage = os.wait4(child.pid, 0)[2]
    return f"{usage.ru_utime + usage.ru_stime:.2f} s, {usage.ru_maxrss / 1024:.0f} MB"


def main() -> None:
    with TemporaryDirectory() as cache:
        print("first start:", start_up(cache))
        print("later starts:", start_up(cache))
    for game in ("standard", "mainland"):
        house = Rules.PRESETS[game]
        for players in house.player_counts:
            times = thinking_times(hint, positions(Rules(players, house), deals=20))
            figures = fmean(times), quantiles(times, n=20)[-1], max(times)
            print(f"{game}, {players} players: mean %.1f, p95 %.1f, max %.1f ms" % figures)


if __name__ == "__main__":
    main()
