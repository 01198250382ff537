"""How alike a text is to groups of examples, by the cosine of TF-IDF vectors over runs of characters."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, TypeVar

Label = TypeVar("Label", bound=Hashable)


def _grams(text: str) -> list[str]:
    """Runs of two would add much work, and no accuracy."""
    padded = f" {text} "
    runs = (padded[start : start + size] for size in (3, 4) for start in range(len(padded) - size + 1))
    return list(dict.fromkeys(runs))


class Index(Generic[Label]):
    def __init__(self, groups: Mapping[Label, Sequence[str]]) -> None:
        self._labels = list(groups)
        self._group_of = [group for group, texts in enumerate(groups.values()) for _text in texts]
        examples = [text for texts in groups.values() for text in texts]
        self._holders: dict[str, tuple[int, ...]] = {}
        for example, text in enumerate(examples):
            for gram in _grams(text):
                self._holders[gram] = (*self._holders.get(gram, ()), example)
        self._example_lengths = [self._length([text]) for text in examples]
        self._group_lengths = [self._length(texts) for texts in groups.values()]

    def likeness(self, text: str) -> dict[Label, float]:
        """From 0 to 1: one part its likeness to a group's nearest example, two parts to the whole group."""
        with_example: dict[int, float] = defaultdict(float)
        with_group: dict[int, float] = defaultdict(float)
        for gram in _grams(text):
            holders, weight = self._holders.get(gram, ()), self._rarity(gram) ** 2
            for example in holders:
                with_example[example] += weight
            for group, count in Counter(map(self._group_of.__getitem__, holders)).items():
                with_group[group] += weight * math.sqrt(count)
        nearest: dict[int, float] = defaultdict(float)
        for example, product in with_example.items():
            group, score = self._group_of[example], product / self._example_lengths[example]
            if score > nearest[group]:
                nearest[group] = score
        length = self._length([text])
        return {
            self._labels[group]: (nearest[group] + 2 * product / self._group_lengths[group]) / length / 3
            for group, product in with_group.items()
        }

    def _rarity(self, gram: str) -> float:
        return 1 + math.log((1 + len(self._group_of)) / (1 + len(self._holders.get(gram, ()))))

    def _length(self, texts: Sequence[str]) -> float:
        """Of their vector. The root keeps a word that many examples share from drowning the rest."""
        counts = Counter(gram for text in texts for gram in _grams(text))
        return math.hypot(*(self._rarity(gram) * math.sqrt(count) for gram, count in counts.items()))
