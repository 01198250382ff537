"""python -m training"""

import argparse
from argparse import Namespace
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from tqdm import trange

from training.art import Art, gather_art
from training.examples import Example, Studio
from training.learning import train
from training.mistakes import find_mistakes
from training.networks import Finder, Namer

MODELS = Path(__file__).parent.parent / "bot" / "photos"
STEPS_BEFORE_MISTAKES = 4000

Pool = tuple[np.ndarray, np.ndarray]


@cache
def _art(share: Path, work: Path, seed: int) -> Art:
    return gather_art(share, work, Random(seed))


def _shard(name: str, draw: Callable[[Studio], list[Example]], rounds: int, options: Namespace) -> Pool:
    """A part of a network's pool, drawn once and kept."""
    path = options.work / f"{name}.npz"
    if not path.exists():
        studio = Studio(_art(options.share, options.work, options.seed), Random(name))
        progress = trange(rounds, desc=f"drawing {name}", mininterval=5)
        pictures, labels = zip(*(example for _ in progress for example in draw(studio)), strict=True)
        np.savez(options.work / f"new-{path.name}", pictures=pictures, labels=labels)
        (options.work / f"new-{path.name}").replace(path)
    with np.load(path) as saved:
        return saved["pictures"], saved["labels"]


def _pool(name: str, draw: Callable[[Studio], Example], count: int, options: Namespace) -> list[Pool]:
    names = [f"{name}-{options.seed}-{number}" for number in range(options.shards)]
    return [_shard(name, lambda studio: [draw(studio)], count, options) for name in names]


def _train(kind: type[Finder | Namer], shards: list[Pool], steps: int, stop: int, options: Namespace) -> None:
    name = kind.__name__.lower()
    pictures, labels = map(np.concatenate, zip(*shards, strict=True))
    checkpoint, model = options.work / f"{name}-{options.seed}.pt", MODELS / f"{name}.onnx"
    torch.manual_seed(options.seed)
    train(kind(), (pictures, labels), steps=steps, stop=stop, checkpoint=checkpoint, model=model)


def train_finder(options: Namespace) -> None:
    shards = _pool("finder", Studio.finder_example, 6_000, options)
    _train(Finder, shards, options.finder_steps, options.finder_steps, options)


def train_namer(options: Namespace) -> None:
    shards, steps = _pool("namer", Studio.namer_example, 36_000, options), options.namer_steps
    _train(Namer, shards, steps, min(steps, STEPS_BEFORE_MISTAKES), options)
    mistakes = _shard(f"mistakes-{options.seed}", find_mistakes, 2000, options)
    _train(Namer, [*shards, *[mistakes] * 4], steps, steps, options)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m training",
        description="Trains the photo reader, and writes its models to bot/photos. Run it again to resume.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--seed", type=int, default=5, help="for the drawing and the training")
    parser.add_argument("--finder-steps", type=int, default=9000, help="batches to train on")
    parser.add_argument("--namer-steps", type=int, default=14000, help="batches to train on")
    parser.add_argument("--shards", type=int, default=8, help="parts of each pool, at 500 MB each")
    parser.add_argument("--share", type=Path, default="/usr/share", help="has Debian's decks and fonts")
    parser.add_argument("--work", type=Path, default="training/work", help="for pools and checkpoints")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    train_finder(options)
    train_namer(options)


if __name__ == "__main__":
    main()
