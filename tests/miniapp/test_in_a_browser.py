"""The real page, in the playground's frame."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from harness.guests import app_settings
from tests.browser import chromium, new_phone, started
from tg_bot.playground import TOKEN

PATIENCE = 60_000


class AtTheTable:
    def __init__(self, phone):
        self.page, self.faults = phone.page, []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", lambda line: "Policy" in line.text and self.faults.append(line))
        phone.tap("Open table")
        phone.sees("Tap below")
        phone.tap("Open table")
        self.app = self.page.frame_locator("iframe")
        self.hand = self.app.get_by_role("group", name="My hand").get_by_role("button")

    def sees(self, text, where="#words"):
        expect(self.app.locator(where)).to_contain_text(text, timeout=PATIENCE)

    def press(self, label):
        self.app.get_by_role("button", name=label).last.click()

    def play_a_card(self, how):
        self.sees("Your turn")
        held, card = self.hand.count(), self.hand.first
        if how == "drag":
            card.drag_to(self.app.locator("#stock"))
        elif how == "keys":
            card.focus()
            for _ in range(2):
                self.page.keyboard.press("Enter")
        else:
            card.click()
            self.press("Play it")
        expect(self.hand).to_have_count(held - 1, timeout=PATIENCE)

    def order(self):
        """Everyone's names, from whoever is on turn."""
        self.sees(re.compile("Your turn|Waiting for"))
        names = self.app.locator(".seat .name").all_inner_texts()
        first = names.index(self.app.locator("[aria-current=true] .name").inner_text())
        return names[first:] + names[:first]

    def scores(self):
        self.sees("points", "#sheet")
        return [int(text.split()[0]) for text in self.app.locator(".place b").all_inner_texts()]


def test_two_in_the_app_and_one_by_buttons_through_a_reload_and_a_restart(tmp_path):
    with ExitStack() as stack, ExitStack() as bot:
        url = stack.enter_context(started(tmp_path, "playground", "--port", "0", "--no-bot"))
        settings = {name.upper(): str(value) for name, value in app_settings().items()}
        settings |= {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": url}
        bot.enter_context(started(tmp_path, "run", **settings))
        browser = stack.enter_context(chromium())
        phones = {name: new_phone(browser, url) for name in ("Mei", "Jon", "Ane")}
        phones["Mei"].send("/new")
        for name in ("Jon", "Ane"):
            phones[name].be(name)
            phones[name].tap("Join")
        ane = phones["Ane"]
        ane.sees(re.compile("👥 .*Ane"))
        ane.tap("Deal")
        ane.tap("My hand")
        in_app = {name: AtTheTable(phones[name]) for name in ("Mei", "Jon")}
        mei, jon = in_app.values()
        mei.page.emulate_media(reduced_motion="reduce")

        def play(rounds, how):
            for name in order * rounds:
                in_app[name].play_a_card(how) if name in in_app else ane.play_a_card()

        order = mei.order()
        play(1, "tap")
        jon.page.emulate_media(reduced_motion="reduce")  # flights take seconds
        jon.page.reload()
        play(2, "drag")
        bot.close()
        mei.sees("Reconnecting", "#line")
        bot.enter_context(started(tmp_path, "run", **settings))
        for each in in_app.values():
            expect(each.app.locator("#line")).to_be_hidden(timeout=PATIENCE)
        play(5, "keys")
        assert (sum(mei.scores()), mei.scores()) == (240, jon.scores())

        told = mei.app.get_by_role("log").locator("p").all_text_contents()
        turns = [line.split()[0] for line in told if "flipped" in line]
        assert turns[-3:] == order

        mei.press("Review")
        mei.sees("Review: you scored")
        mei.press("Later turn")
        mei.sees("Turn 1 of 8")
        ane.send("/settings")
        for label in ("House rules: Standard", "Mainland"):
            ane.tap(label)
        ane.sees("House rules: Mainland")
        jon.press("Rematch")
        mei.sees("Tap Join in the chat", "body")
        for name, phone in (("Mei", new_phone(browser, url)), ("Ane", ane)):
            phone.tap("Join")  # Mei on a second phone, so that her table stays open
            ane.sees(re.compile(f"👥 .*{name}"))
        ane.tap("Deal")
        mei.sees("Mainland rules", "#facts")
        expect(mei.hand).to_have_count(8, timeout=PATIENCE)
        ane.sees("stock 24")
        ane.tap("My hand")
        order = mei.order()
        play(8, "tap")
        assert sum(jon.scores()) == 240
        assert mei.faults + jon.faults == []
