from playwright.sync_api import expect

from tests.e2e.browser import demo

PHONE = (390, 844)


def menu(seat, number):
    return seat.timeline.locator(".select-trigger").nth(number)


def choose(seat, number, option):
    menu(seat, number).click()
    seat.page.get_by_role("option", name=option).click()


def choose_channel(seat, number, name):
    with seat.page.expect_response(lambda response: "action" in response.url):  # the list of channels
        menu(seat, number).click()
    expect(seat.page.locator("#preview-app")).to_have_attribute("aria-busy", "false", timeout=30_000)
    seat.page.get_by_role("option", name=name).click()


def test_the_first_seat_sets_the_server_up(chromium):
    with demo(chromium, PHONE) as seat:
        seat.say("/setup")
        seat.press("Open")
        seat.sees("Daily puzzle: off")
        choose_channel(seat, 0, "card-table")
        seat.sees("Next post")
        expect(menu(seat, 0)).to_contain_text("card-table")
        choose_channel(seat, 1, "card-table")
        seat.page.get_by_role("button", name="Apply").click()
        seat.sees("Table channels: none")
        expect(menu(seat, 1)).not_to_contain_text("card-table")
        seat.press("Default tables and prefix")
        expect(menu(seat, 1)).to_contain_text("card-table")
        seat.press("Change prefix")
        seat.page.get_by_role("dialog").get_by_role("textbox").fill("?")
        seat.page.get_by_role("button", name="Submit").click()
        seat.sees("?sandwich")
        expect(menu(seat, 0)).to_contain_text("card-table")
        seat.press("Reset leaderboard")
        seat.sees("cannot be undone")
        seat.press("Reset")
        seat.sees("Poof")
        seat.press("Change prefix")
        seat.page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
        expect(menu(seat, 0)).to_contain_text("card-table")
        expect(menu(seat, 0)).to_be_enabled()
        seat.sit("Player 2")
        seat.press("Open")
        seat.sees("Manage Server")


def test_menus_follow_a_change_and_a_seat_can_be_named_as_partner(chromium):
    with demo(chromium) as seat:
        seat.say("/convention")
        seat.press("Open")
        choose(seat, 5, "Count down")
        expect(seat.timeline).not_to_contain_text("You use the standard one")
        seat.press("Reset")
        expect(menu(seat, 5)).to_contain_text("Count up")
        choose(seat, 5, "Count down")
        expect(seat.timeline).not_to_contain_text("You use the standard one")
        expect(menu(seat, 5)).to_contain_text("Count down")
        seat.sit("Player 2")
        seat.say("!magician 3C 8H KS 3D @Player 1")
        seat.sees("queen of clubs")
        seat.say("!magician 3C 8H KS 3D partner:@player 3")
        seat.sees("seven of clubs")
