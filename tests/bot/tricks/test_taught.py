import pytest

from bot.panels.convention import unpacked
from bot.tricks import STANDARD, convention_buttons
from bot.ui.custom_ids import START, CustomId
from engine import Convention

STEPS = ("HLM", "HML", "MLH", "MHL", "LMH", "LHM")
UNUSUAL = Convention(order="suit", suits="HCDS", ace="high", base_slot="sum", steps=STEPS, direction="down")


@pytest.mark.parametrize("convention", [STANDARD, Convention(base_slot=3), UNUSUAL])
def test_a_button_carries_a_whole_convention_within_discords_limit(convention):
    assert unpacked(convention_buttons.handout_button(convention).arg) == convention
    button = convention_buttons.follow_button("", "practice", convention)
    assert len(str(CustomId.of(button.action, START, button.arg))) <= 100
