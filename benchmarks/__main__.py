"""python -m benchmarks [NAME...]"""

import argparse
import asyncio
import resource

from benchmarks import drawing, latency, mathematics, memory, photo_flood, presses, reading, report, scores

BENCHMARKS = {
    "engine": mathematics.engine,
    "typed": mathematics.typed,
    "reading": reading.reading,
    "press": presses.press,
    "burst": presses.burst,
    "latency": latency.latency,
    "flood": photo_flood.flood,
    "stored": presses.stored,
    "crowd": presses.crowd,
    "scores": scores.scores,
    "drawing": drawing.drawing,
    "memory": memory.memory,
    "infer": mathematics.inference,
}
OPEN_FILES = 4096  # a burst opens a socket for each press


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(BENCHMARKS)}; all by default")
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {min(unknown)}; choose from {', '.join(BENCHMARKS)}")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(OPEN_FILES, hard)), hard))

    print(report.machine(), report.HEADER, sep="\n\n", flush=True)
    for name in names:
        for result in asyncio.run(BENCHMARKS[name]()):
            print(result.row(), flush=True)


if __name__ == "__main__":
    main()
