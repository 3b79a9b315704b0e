import pytest

from tests.club import card_buttons, labels, names_in


async def test_a_group_is_greeted_once_and_can_start_by_tapping(club):
    mei = club.people[0]
    (greeting,) = club.seen(mei)
    await club.say(mei, "/start@chinese_ten_bot added")
    assert club.seen(mei) == [greeting]
    await club.tap(mei, greeting, "New game")
    assert labels(club.table())[:3] == ["Join", "Leave", "Deal"]
    assert "Mei" in club.table().text


async def test_a_newcomer_is_told_what_to_tap(club):
    mei = club.people[0]
    welcome = await club.dm(mei, "/start")
    assert any("startgroup" in (button.url or "") for button in welcome.buttons)
    assert "Send /new to start a game" in (await club.dm(mei, "what now?")).text
    assert "New game" in labels(await club.say(mei, "/help"))


async def test_the_command_menus_are_set(club):
    mei = club.people[0]
    menu = {entry["command"]: entry for entry in club.telegram.menu(mei, club.group)}
    assert {"new", "stop", "cup", "help"} <= set(menu)
    assert menu["hand"]["is_ephemeral"]
    assert "cup" not in [e["command"] for e in club.telegram.menu(mei, club.telegram.private(mei))]


async def test_the_lobby_refuses_kindly(club):
    mei, jon, *others = club.people
    kim = club.telegram.add_user("Kim")
    club.telegram.join(kim, club.group)
    assert "Send /new" in (await club.say(mei, "/join")).text
    lobby = await club.say(mei, "/new")
    assert "open already" in (await club.say(jon, "/new")).text
    assert "takes two" in (await club.tap(mei, lobby, "Deal")).text
    assert "already at" in (await club.tap(mei, lobby, "Join")).text
    assert "Tap Join first" in (await club.tap(jon, lobby, "Deal")).text
    for user in (jon, *others):
        await club.tap(user, lobby, "Join")
    assert "full" in (await club.say(kim, "/join")).text
    await club.tap(kim, lobby, "I'm next")
    await club.tap(jon, lobby, "Leave")
    assert ("Jon" in lobby.text, "Kim" in names_in(lobby)) == (False, True)


async def test_commands_do_what_buttons_do(club):
    mei, jon, ane = club.people[:3]
    club.pace = 0
    for user, text in [(mei, "/new"), (jon, "/join@chinese_ten_bot"), (ane, "/join")]:
        club.telegram.say(user, club.group, text)
    club.telegram.say(ane, club.group, "/leave")
    club.telegram.say(jon, club.group, "/deal")
    await club.wait(10)
    assert len(card_buttons(await club.say(mei, "/hand"))) == 12


async def test_the_last_to_leave_closes_the_lobby(club):
    mei, jon = club.people[:2]
    old = await club.say(mei, "/new")
    join = old.buttons[0]
    await club.tap(mei, old, "Leave")
    new = await club.say(jon, "/new")
    assert not old.buttons
    assert "game is over" in (await club.tap(mei, old, data=join.data)).text
    assert "Mei" not in new.text


async def test_table_brings_the_table_down(club):
    mei, _ = await club.deal(2)
    old = club.table()
    new = await club.say(mei, "/table")
    assert (new.text, old in club.seen(mei)) == (old.text, False)
    await club.play()
    assert "stock 23" in new.text


@pytest.mark.parametrize("name", ["<b>&", "_*[", "小明", "{name} %s", "&amp; \"'"])
async def test_names_show_as_typed(club, name):
    user = club.telegram.add_user(name)
    group = club.telegram.add_group(name, [user, club.people[0]])
    club.telegram.ephemeral = "refused"
    await club.deal([user, club.people[0]], chat=group)
    assert f" {name} · 0 points" in club.table(group).text
    assert club.last_dm(user).text.startswith(f"{name}\n")


async def test_the_rules_are_paged_and_fit_the_table(club):
    mei, jon, _ = await club.deal(3)
    before = len(club.telegram.published)
    await club.tap(mei, club.table(), "Rules")
    page = club.last(mei)
    await club.tap(mei, page, "Next")
    await club.tap(mei, page, "Next")
    assert "A♤: 30" in page.text
    assert "target is 80" in page.text
    assert all(shown.silent for shown in club.telegram.published[before:])

    public = await club.say(jon, "/rules")
    assert "8 cards" in public.text
    await club.tap(mei, public, "Next")
    assert ("1/4" in public.text, "2/4" in club.last(mei).text) == (True, True)


async def test_there_is_no_record_of_a_deal_in_progress(club):
    mei, _ = await club.deal(2)
    assert "No deal has been finished" in (await club.say(mei, "/record")).text


async def test_removing_a_player_asks_first_and_they_can_then_open_their_own_table(club):
    mei, jon = club.people[:2]
    await club.say(mei, "/new")
    await club.tap(jon, club.table(), "Join")
    menu = await club.from_menu(mei, club.table(), "Remove Jon")
    assert "cannot come back" in menu.text
    assert "Jon" in club.table().text
    await club.tap(mei, menu, "Remove Jon")
    assert "Jon" not in club.table().text
    await club.say(jon, "/new")
    assert [seat.name for seat in (await club.stored_table(number=2)).seats] == ["Jon"]
