from playwright.sync_api import expect

from tests.e2e.browser import PHONE, demo


def test_the_first_seat_sets_the_server_up(chromium):
    with demo(chromium, PHONE) as seat:
        seat.say("/setup")
        seat.press("Open")
        seat.sees("Daily puzzle: off")
        seat.choose_channel(0, "card-table")
        seat.sees("Next post")
        expect(seat.menu(0)).to_contain_text("card-table")
        seat.choose_channel(1, "card-table")
        seat.page.get_by_role("button", name="Apply").click()
        seat.sees("Table channels: none")
        expect(seat.menu(1)).not_to_contain_text("card-table")
        seat.press("Default tables and prefix")
        expect(seat.menu(1)).to_contain_text("card-table")
        seat.press("Change prefix")
        seat.page.get_by_role("dialog").get_by_role("textbox").fill("?")
        seat.page.get_by_role("button", name="Submit").click()
        seat.sees("?sandwich")
        expect(seat.menu(0)).to_contain_text("card-table")
        seat.press("Reset leaderboard")
        seat.sees("cannot be undone")
        seat.press("Reset")
        seat.sees("Poof")
        seat.press("Change prefix")
        seat.page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
        expect(seat.menu(0)).to_contain_text("card-table")
        expect(seat.menu(0)).to_be_enabled()
        seat.sit("Player 2")
        seat.press("Open")
        seat.sees("Manage Server")


def test_menus_follow_a_change_and_a_seat_can_be_named_as_partner(chromium):
    with demo(chromium) as seat:
        seat.say("/convention")
        seat.press("Open")
        seat.choose(5, "Count down")
        expect(seat.timeline).not_to_contain_text("You use the standard one")
        seat.press("Reset")
        expect(seat.menu(5)).to_contain_text("Count up")
        seat.choose(5, "Count down")
        expect(seat.timeline).not_to_contain_text("You use the standard one")
        expect(seat.menu(5)).to_contain_text("Count down")
        seat.sit("Player 2")
        seat.say("!magician 3C 8H KS 3D @Player 1")
        seat.sees("queen of clubs")
        seat.say("!magician 3C 8H KS 3D partner:@player 3")
        seat.sees("seven of clubs")
