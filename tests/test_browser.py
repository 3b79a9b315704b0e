import re

from tests.browser import phone


def test_two_friends_play_a_deal_in_the_browser(tmp_path):
    with phone(tmp_path) as screen:
        screen.tap("New game")
        screen.sees("Tap Join")
        screen.be("Jon")
        screen.tap("Join")
        screen.sees("Tap Deal")
        screen.tap("Deal")
        leader = re.search(r"▶ (\w+)", screen.sees("stock 24").inner_text())[1]
        order = [leader, *({"Mei", "Jon"} - {leader})]
        for turn in range(24):
            screen.be(order[turn % 2])
            if turn < 2:
                screen.tap("My hand")
            hand = screen.sees("Your turn. Tap a card.")
            if turn == 0:
                hand.get_by_role("button", name="Hint").click()
                screen.sees(re.compile("red capture|wins .* points|Nothing to capture"))
            hand.get_by_role("button", name=re.compile("[♠♥♦♣]")).first.click()
            hand.wait_for(state="detached")
        result = screen.sees("Rematch").inner_text()
    assert sum(map(int, re.findall(r"(\d+) points", result))) == 210
