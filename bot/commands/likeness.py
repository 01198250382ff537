"""How alike a text is to groups of examples: the cosine of TF-IDF vectors over runs of 2 to 4 characters."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Generic, TypeVar

Label = TypeVar("Label", bound=Hashable)


def _grams(text: str) -> set[str]:
    padded = f" {text} "
    return {padded[start : start + size] for size in (2, 3, 4) for start in range(len(padded) - size + 1)}


class Index(Generic[Label]):
    def __init__(self, examples: Mapping[Label, Iterable[str]]) -> None:
        texts = [(label, text) for label, group in examples.items() for text in group]
        self._labels = [label for label, _text in texts]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for number, (_label, text) in enumerate(texts):
            for gram in _grams(text):
                self._holders[gram].append(number)
        self._lengths = [math.hypot(*map(self._weight, _grams(text))) for _label, text in texts]

    def _weight(self, gram: str) -> float:
        return 1 + math.log((1 + len(self._labels)) / (1 + len(self._holders.get(gram, ()))))

    def likeness(self, text: str) -> dict[Label, float]:
        weights = {gram: self._weight(gram) for gram in _grams(text)}
        length = math.hypot(*weights.values())
        shared: dict[int, float] = defaultdict(float)
        for gram, weight in weights.items():
            for number in self._holders.get(gram, ()):
                shared[number] += weight * weight
        nearest: dict[Label, float] = {}
        for number, product in shared.items():
            label = self._labels[number]
            nearest[label] = max(nearest.get(label, 0), product / length / self._lengths[number])
        return nearest
