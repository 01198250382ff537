"""python -m benchmarks.meanings [FILE]: how many labelled messages are understood, and at what cost."""

import argparse
import json
import time
import tracemalloc
from collections import Counter, defaultdict
from pathlib import Path

from bot.commands.meanings import Meaning, prepare, understand

CASES = Path(__file__).parents[1] / "tests" / "data" / "meaning-cases.json"
NO_BUTTON = (Meaning.GREET, Meaning.THANKS, Meaning.PRAISE, Meaning.OTHER, Meaning.WAIT)
COLUMNS = ("messages", "answered or offered", "first", "clear", "clear and wrong")


def marks(meant, understood):
    """A clear meaning is answered, with buttons for the next two. Otherwise three are offered."""
    answered = understood.meanings[:1] if understood.is_clear else ()
    buttons = [each for each in understood.meanings if each not in (*NO_BUTTON, *answered)][
        : 3 - len(answered)
    ]
    # “I am not sure what you mean” is the right answer to what the bot has no meaning for.
    is_served = meant in (*answered, *buttons) or (meant is Meaning.OTHER and not answered)
    is_first = understood.meanings[:1] == (meant,)
    return dict(
        zip(COLUMNS, (1, is_served, is_first, bool(answered), bool(answered) and not is_first), strict=True)
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.meanings")
    parser.add_argument("file", nargs="?", type=Path, default=CASES, help=f"like {CASES.name}, the default")
    parser.add_argument("--misses", action="store_true", help="list each message that is missed or mistaken")
    arguments = parser.parse_args()
    cases = json.loads(arguments.file.read_text(encoding="utf-8"))
    messages = cases["messages"] if isinstance(cases, dict) else cases

    tracemalloc.start()
    prepare()
    memory, _peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    totals, started = defaultdict(Counter), time.process_time()
    for message in messages:
        language = message.get("language", "en")
        understood = understand(message["text"], language, message["during"])
        result = marks(Meaning(message["means"]), understood)
        totals[language].update(result)
        if arguments.misses and (result["clear and wrong"] or not result["answered or offered"]):
            print(f"{message['text']!r} means {message['means']}. Likeliest:", *understood.meanings[:3])
    each = (time.process_time() - started) / len(messages)

    print("| language |", " | ".join(COLUMNS), "|\n" + "|---" * (1 + len(COLUMNS)) + "|")
    for language, counts in {**totals, "all": sum(totals.values(), Counter())}.items():
        print(f"| {language} |", " | ".join(str(int(counts[column])) for column in COLUMNS), "|")
    print(f"\n{each * 1000:.1f} ms of CPU a message; the phrases and indexes hold {memory / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
