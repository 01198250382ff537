from functools import partial
from random import Random

from bot.games.drills import pile_drill
from bot.tricks.topics import ANY_PLACE, SANDWICH
from tests.bot.games.cases.practice import WHO_MAY
from tests.bot.games.playing import HOST, Case, play


def _drill(topic, key):
    yield (state := pile_drill.start(HOST, topic, 0, Random(1)))
    yield play(state, "stop")
    yield play(state, "press", arg="".join(map(str, state.question.right)))


def _usual_input(state, move):
    return {"hint": "1"}.get(move, ""), ""


# The answer follows from what the board shows, so there is no secret to vary.
CASES = {
    f"{topic.key}_drill": Case(partial(_drill, topic), WHO_MAY | {"places": {"asking": "host"}}, _usual_input)
    for topic in (SANDWICH, ANY_PLACE)
}
