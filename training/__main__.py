"""python -m training"""

import argparse
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from tqdm import trange

from training.art import Art, gather_art
from training.examples import Studio
from training.learning import train
from training.networks import Finder, Namer

MODELS = Path(__file__).parent.parent / "bot" / "photos"
# For each network: its class, what draws an example, how many are in a shard, and how many in a batch.
NETWORKS = {
    "finder": (Finder, Studio.finder_example, 6_000, 24),
    "namer": (Namer, Studio.namer_example, 36_000, 96),
}


@cache
def _art(share: Path, work: Path, seed: int) -> Art:
    return gather_art(share, work, Random(seed))


def _shard(name: str, number: int, options: argparse.Namespace) -> tuple[np.ndarray, np.ndarray]:
    """A part of a network's pool, drawn once and kept."""
    path = options.work / f"{name}-{options.seed}-{number}.npz"
    if not path.exists():
        _, draw_example, count, _ = NETWORKS[name]
        studio = Studio(_art(options.share, options.work, options.seed), Random(path.stem))
        examples = [draw_example(studio) for _ in trange(count, desc=f"drawing {path.stem}", mininterval=5)]
        pictures, labels = zip(*examples, strict=True)
        np.savez(options.work / f"new-{path.name}", pictures=pictures, labels=labels)
        (options.work / f"new-{path.name}").replace(path)
    with np.load(path) as saved:
        return saved["pictures"], saved["labels"]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m training",
        description="Trains the photo reader, and writes its models to bot/photos. Run it again to resume.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--only", choices=NETWORKS, help="train one network")
    parser.add_argument("--seed", type=int, default=5, help="for the drawing and the training")
    parser.add_argument("--finder-steps", type=int, default=4000, help="batches to train on")
    parser.add_argument("--namer-steps", type=int, default=6000, help="batches to train on")
    parser.add_argument("--shards", type=int, default=4, help="parts of each pool, at 400 MB each")
    parser.add_argument("--share", type=Path, default="/usr/share", help="has Debian's decks and fonts")
    parser.add_argument("--work", type=Path, default="training/work", help="for pools and checkpoints")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    for name in [options.only] if options.only else NETWORKS:
        network, _, _, batch = NETWORKS[name]
        pictures, labels = zip(*(_shard(name, n, options) for n in range(options.shards)), strict=True)
        pictures, labels = np.concatenate(pictures), np.concatenate(labels)
        torch.manual_seed(options.seed)
        train(
            network(),
            (pictures, labels),
            steps=getattr(options, f"{name}_steps"),
            batch=batch,
            checkpoint=options.work / f"{name}-{options.seed}.pt",
            model=MODELS / f"{name}.onnx",
        )


if __name__ == "__main__":
    main()
