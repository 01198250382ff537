import ast
import copy
import pickle
from pathlib import Path

import pytest

import engine
from bot.tricks.typed import parse_pieces
from engine import BigDeckTrick, Card, Convention, FiveCardTrick, PileTrick, TrickError, parse_cards

CALLS = [
    node
    for path in Path(engine.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
]
MARKED = {ast.literal_eval(call.args[0]) for call in CALLS if call.func.id == "N_"}


@pytest.mark.parametrize(
    ("misuse", "facts"),
    [
        (lambda: Card(14, "S"), {}),
        (lambda: parse_cards("AS AS"), {"card": Card(1, "S")}),
        (lambda: parse_cards("AS 9X KD"), {"typed": "“9X”"}),
        (lambda: parse_cards("AS 9 of spads"), {"typed": "“spads”", "name": "“spades”"}),
        (lambda: parse_pieces("AS head tail"), {"first": "“head”", "second": "“tail”"}),
        (lambda: FiveCardTrick().arrange(parse_cards("AS")), {"needed": 5, "count": 1}),
        (lambda: FiveCardTrick().identify(parse_cards("JD 4H 4D 4C")), {"card": Card(4, "D")}),
        (lambda: BigDeckTrick().identify([1, 2]), {"needed": 4, "count": 2}),
        (lambda: PileTrick(9, 10), {"size": 9}),
        (lambda: Convention(ace="{0}"), {"typed": "“{0}”"}),
    ],
)
def test_an_error_is_a_marked_sentence_and_its_facts(misuse, facts):
    with pytest.raises(TrickError) as refusal:
        misuse()
    error = refusal.value
    assert error.template in MARKED
    for twin in (error, copy.copy(error), copy.deepcopy(error), pickle.loads(pickle.dumps(error))):
        assert (type(twin), twin.facts) == (type(error), facts)
        assert twin.template.format(**twin.facts) == str(twin) == str(error)


def test_no_error_is_raised_with_unmarked_words():
    for call in CALLS:
        if call.func.id.endswith("Error") and call.func.id != "AssertionError":
            assert not isinstance(call.args[0], ast.Constant | ast.JoinedStr | ast.BinOp), ast.unparse(call)


@pytest.mark.parametrize("args", [(), ("any {text}",), ("{",), ("one", 2)])
def test_an_error_without_facts_is_an_ordinary_value_error(args):
    error = TrickError(*args)
    assert (error.args, str(error)) == (args, str(ValueError(*args)))
    assert error.template.format(**error.facts) == str(error)
