"""Takes the README's picture in the playground: `.venv/bin/python -m docs.screenshot`."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser import phone

CARD = re.compile("[♠♥♦♣]")
PLAYERS = ["Mei", "Jon", "小明"]


def main() -> None:
    with TemporaryDirectory() as folder, phone(Path(folder), height=1000) as screen:
        screen.tap("New game")
        for name in PLAYERS[1:]:
            screen.be(name)
            screen.tap("Join")
            screen.sees(name)
        screen.tap("Deal")
        leader = screen.sees("stock 24").inner_text().split("▶ ")[1].split()[0]
        for turn in range(3):
            screen.be(PLAYERS[(PLAYERS.index(leader) + turn) % 3])
            screen.tap("My hand")
            hand = screen.sees("Your turn. Tap a card.")
            if turn < 2:
                hand.get_by_role("button", name=CARD).first.click()
                screen.sees(f"stock {23 - turn}")
        hand.get_by_role("button", name="Hint").click()
        screen.page.wait_for_timeout(4000)  # for the last toast to fade
        screen.page.screenshot(path=Path(__file__).with_name("table.png"))


if __name__ == "__main__":
    main()
