import re

from tests.browser import phone


def test_five_friends_play_a_deal_in_the_browser(tmp_path):
    with phone(tmp_path) as screen:
        screen.tap("New game")
        screen.sees("Tap Join")
        for name in ("Jon", "Ane", "小明", "Sam"):
            screen.be(name)
            screen.tap("Join")
        screen.sees("The jokers are in")
        screen.tap("Deal")
        order = re.findall(r"(\w+) · 0 points", screen.sees("stock 25").inner_text())
        for turn in range(25):
            screen.be(order[turn % 5])
            if turn < 5:
                screen.tap("My hand")
            if turn == 0:
                screen.sees("Your turn. Tap a card.").get_by_role("button", name="Hint").click()
                screen.sees(re.compile("red capture|wins .* points|Nothing to capture"))
            screen.play_a_card()
        result = screen.sees("Rematch").inner_text()
    assert sum(map(int, re.findall(r"(\d+) points", result))) == 300


def test_two_friends_play_by_a_link_in_the_browser(tmp_path):
    with phone(tmp_path) as screen:
        screen.open("Chinese Ten")
        screen.page.get_by_role("button", name="Start", exact=True).click()
        screen.tap("Play a friend")
        screen.tap("Share the link")
        screen.page.get_by_role("button", name="Send", exact=True).click()
        screen.be("Jon")
        screen.page.get_by_role("link", name="t.me").click()
        screen.sees("With Mei")
        screen.tap("Deal")
        leads = "Your turn" in screen.sees("stock 24").inner_text()
        order = ["Jon", "Mei"] if leads else ["Mei", "Jon"]
        for turn in range(24):
            screen.be(order[turn % 2])
            screen.open("Chinese Ten")
            screen.play_a_card()
        result = screen.sees("Rematch").inner_text()
    assert sum(map(int, re.findall(r"(\d+) points", result))) == 210
