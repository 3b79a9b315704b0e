"""A linear model from features to a topic, fitted by `training/questions/train.py`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.teaching.questions.features import Features, Reading
from tutor.teaching.questions.topics import Topic

FILE = Path(__file__).with_suffix(".npz")
OTHER_TALK = "none"
WEIGHT_STEP = 0.04  # weights are stored as whole steps, a byte each
SHARPNESS = 8  # how fast a topic's chance grows with its score

Chances = dict[Topic | None, float]


def hashed(names: Iterable[str]) -> NDArray[np.uint64]:
    """A number for each feature. An array of them takes far less memory than the names."""
    digests = [blake2b(name.encode(), digest_size=8).digest() for name in names]
    return np.frombuffer(b"".join(digests), "<u8")


def encode(
    features: Features, hashes: NDArray[np.uint64], uses: NDArray[np.int32]
) -> tuple[list[int], list[float]]:
    """The row and the TF-IDF size of each feature in `hashes`. A rarer feature is larger."""
    rows, sizes = list[int](), list[float]()
    examples = uses.max()  # every example has the feature "any"
    for length, names in features:
        wanted = np.sort(hashed(names))
        nearest = hashes.searchsorted(wanted, side="right") - 1
        known = nearest[hashes[nearest] == wanted]
        rarity = 1 + np.log(examples / uses[known])
        rows += known.tolist()
        sizes += (length * rarity / np.sqrt(rarity @ rarity)).tolist()
    return rows, sizes


@dataclass(frozen=True)
class Classifier:
    """The arrays have a row for each known feature."""

    hashes: NDArray[np.uint64]  # in rising order
    uses: NDArray[np.int32]  # how many examples had the feature
    weights: NDArray[np.int8]  # with a column for each of `labels`
    labels: list[str]
    familiar: frozenset[str]  # the stems that questions about the game have used

    def chances(self, reading: Reading) -> Chances:
        """The chance of each topic, likeliest first. None is talk of something else."""
        rows, sizes = encode(reading.features(self.familiar), self.hashes, self.uses)
        scores = SHARPNESS * WEIGHT_STEP * np.array(sizes) @ self.weights[rows]
        odds = np.exp(scores - scores.max())
        chances = (odds / odds.sum()).tolist()
        topics = [None if label == OTHER_TALK else Topic(label) for label in self.labels]
        return {topics[at]: chances[at] for at in np.argsort(-odds)}

    def save(self) -> None:
        arrays: dict[str, Any] = vars(self) | {"familiar": sorted(self.familiar)}
        np.savez_compressed(FILE, **arrays)


@cache
def trained() -> Classifier:
    with np.load(FILE) as stored:
        labels, familiar = stored["labels"].tolist(), frozenset(stored["familiar"].tolist())
        return Classifier(stored["hashes"], stored["uses"], stored["weights"], labels, familiar)
