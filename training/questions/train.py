"""Fit the question classifier and save its weights: python -m training.questions.train

It learns from `examples/`, never from the held-out sets.
"""

import argparse
from collections import Counter
from itertools import accumulate

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import LinearSVC

from training.questions.labels import OUTCOMES, examples, label_of, outcome
from tutor.teaching.questions.classifier import OTHER_TALK, WEIGHT_STEP, Classifier, encode, hashed
from tutor.teaching.questions.features import Reading, read
from tutor.teaching.questions.topics import ASKED, Topic
from tutor.teaching.questions.understanding import interpret
from tutor.wording.language import LANGUAGES, _, speaking

FEWEST_USES = 2  # of a feature that is kept
FOLDS, THRESHOLDS = 10, (0.5, 0.6, 0.7, 0.8, 0.86, 0.88, 0.9, 0.95)
# The topics whose answers differ between games.
VARYING = {Topic.VALUE, Topic.PAIRS, Topic.HAND_SIZE, Topic.TARGET, Topic.WIN, Topic.DECK}
VARYING |= {Topic.LAYOUT, Topic.LAYOUTS, Topic.PLAYERS, Topic.STOCK, Topic.END}
COPIED_EVERY = 12  # of their examples

Example = tuple[str, Reading]  # with its topic
Line = tuple[str, str, str]  # a language, a label and a question


def button_questions() -> list[Example]:
    """The questions on the bot's own buttons, which people copy."""
    found = []
    for language in LANGUAGES:
        with speaking(language):
            found += [(str(topic), read(_(text))) for topic, text in ASKED.items()]
    return found


def naming_other_rules(lines: list[Line]) -> list[Example]:
    """Copies that teach that "how many cards each, mainland rules" is about the hand's size."""
    copies = []
    varying = [line for line in lines if line[1].split()[0] in VARYING]
    for at, (language, label, text) in enumerate(varying[::COPIED_EVERY]):
        with speaking(language):
            names = (_("Mainland rules"), _("Mainland"), _("Thai rules"), _("Taiwan rules"))
        copies.append((label.split()[0], read(f"{names[at % len(names)]} {text}")))
    return copies


def fit(data: list[Example]) -> Classifier:
    stems = Counter(stem for topic, each in data if topic != OTHER_TALK for stem in each.stems)
    # A stem that only this question uses counts as unfamiliar, as it would in a new question.
    repeated = {stem for stem, count in stems.items() if count > 1}
    features = [each.features(stems if topic == OTHER_TALK else repeated) for topic, each in data]
    every_use = np.concatenate([hashed(names) for each in features for _length, names in each])
    hashes, counts = np.unique(every_use, return_counts=True)
    kept = counts >= FEWEST_USES
    hashes, uses = hashes[kept], counts[kept].astype(np.int32)
    rows, sizes = zip(*(encode(each, hashes, uses) for each in features), strict=True)
    starts = [0, *accumulate(map(len, rows))]
    matrix = csr_matrix((np.concatenate(sizes), np.concatenate(rows), starts))
    # Crammer and Singer's loss leaves most weights at 0, which keeps the file small.
    model = LinearSVC(multi_class="crammer_singer", fit_intercept=False, random_state=0, tol=0.1)
    model.fit(matrix, [topic for topic, _reading in data])
    steps = np.round(model.coef_.T / WEIGHT_STEP).clip(-127, 127).astype(np.int8, order="C")
    return Classifier(hashes, uses, steps, model.classes_.tolist(), frozenset(stems))


def cross_validate(lines: list[Line], data: list[Example]) -> None:
    counts = {sure: Counter[str]() for sure in THRESHOLDS}
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=0)
    for taught, asked in folds.split(data, [topic for topic, _reading in data]):
        classifier = fit(
            [data[at] for at in taught] + naming_other_rules([lines[at] for at in taught])
        )
        for topic, reading in (data[at] for at in asked):
            chances = classifier.chances(reading)
            for sure, count in counts.items():
                got = label_of(interpret(reading, chances, sure))
                count[outcome(topic, got, whole=False)] += 1
    for sure, count in counts.items():
        print(f"Sure at {sure}:", ", ".join(f"{count[o] / len(data):.1%} {o}" for o in OUTCOMES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cross-validate", action="store_true", help="compare thresholds instead")
    options = parser.parse_args()
    lines = examples()
    data = [(label.split()[0], read(text)) for _language, label, text in lines]
    if options.cross_validate:
        cross_validate(lines, data)
    else:
        fit(data + naming_other_rules(lines) + button_questions()).save()


if __name__ == "__main__":
    main()
