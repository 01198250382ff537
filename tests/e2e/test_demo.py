import re

from engine import parse_cards
from tests.e2e.browser import demo


def test_a_newcomer_plays_in_the_browser(chromium):
    with demo(chromium) as seat:
        seat.sees("Welcome to Fifth Card")
        seat.press("Read my mind")
        seat.sees("question 1 of 2")
        card = parse_cards(re.search(r"Pile 3: (.*)", seat.text())[1])[0]
        seat.press("Pile 3")
        seat.sees("question 2 of 2")
        seat.can_press_without_scrolling("Pile 1")
        seat.say(re.search(rf"Pile (\d): .*{card}", seat.text())[1])
        seat.sees(card.name)
        seat.sees_a_picture_of(f"Turned over.*{card.name}")

        seat.sit("Player 2")
        seat.say("3c 8h ks 3d")
        seat.sees("seven of clubs")
        seat.say("!assistant 2H 5H 9C JD KS")
        seat.sees(re.compile(r"2♥.? J♦.? 9♣.? K♠"))
        seat.say("/assistant cards: 2S 3S 4H 5H 9D")
        seat.sees(re.compile(r"2♠.? 4♥.? 5♥.? 9♦"))
