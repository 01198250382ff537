"""python -m benchmarks.photos FOLDER

Measures the photo reader on a folder with a labels.json, whose format docs/photos.md gives.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any

from PIL import Image

from bot.photos import read_photo
from engine.cards import RANKS


def is_right(label: dict[str, Any], rows: list[list[str]]) -> bool:
    """Every card, none extra, and any rows in order."""
    if "rows" not in label:
        return sorted(code for row in rows for code in row) == sorted(label["cards"])
    faces = [[code for code in row if code != "?"] for row in label["rows"]]
    return rows == [row for row in faces if row]


def score(folder: Path, labels: list[dict[str, Any]]) -> None:
    """Prints each photo that is misread, and then a line for each subfolder."""
    tallies: defaultdict[Path, Counter[str]] = defaultdict(Counter)
    for label in labels:
        rows = read_photo((folder / label["file"]).read_bytes()).rows
        tally, codes = tallies[Path(label["file"]).parent], [[card.code for card in row] for row in rows]
        if "ranks" in label:
            wanted, seen = (
                Counter(label["ranks"]),
                Counter(RANKS[card.rank - 1] for row in rows for card in row),
            )
            tally.update(ranks=wanted.total(), found=(wanted & seen).total(), extra=(seen - wanted).total())
            right = wanted == seen
        else:
            right = is_right(label, codes)
        tally.update(photos=1, right=int(right))
        if not right:
            print(f"{label['file']}: read as {codes}")
    for name, tally in tallies.items():
        ranks = "; {found} of {ranks} ranks found, {extra} extra".format_map(tally) if tally["ranks"] else ""
        print(f"{name}: {tally['right']} of {tally['photos']} photos right{ranks}")


def twelve_megapixels(path: Path) -> bytes:
    photo, jpeg = Image.open(path).convert("RGB"), BytesIO()
    scale = (12e6 / (photo.width * photo.height)) ** 0.5
    photo.resize((round(photo.width * scale), round(photo.height * scale))).save(jpeg, "JPEG", quality=92)
    return jpeg.getvalue()


def _megabytes(field: str) -> float:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024 / 1e6


def measure_cost(photo: bytes) -> None:
    before, seconds = _megabytes("VmRSS"), []
    for _ in range(6):
        start = time.process_time()
        read_photo(photo)
        seconds.append(time.process_time() - start)
    print(f"12 megapixels: {median(seconds[1:]):.2f} s of CPU, and {seconds[0]:.2f} s the first time")
    kept, peak = (_megabytes(field) - before for field in ("VmRSS", "VmHWM"))
    print(f"Memory added: {kept:.0f} MB, and {peak:.0f} MB while reading")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.photos")
    parser.add_argument("folder", type=Path, help="has the photos and their labels.json")
    folder = parser.parse_args().folder
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))["photos"]
    score(folder, labels)
    fullest = max(labels, key=lambda label: sum(map(len, label.get("rows", ()))))
    # In a fresh process, which has not loaded the model.
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        fresh.submit(measure_cost, twelve_megapixels(folder / fullest["file"])).result()


if __name__ == "__main__":
    main()
