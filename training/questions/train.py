"""Fit the question classifier and save its weights: python -m training.questions.train

It learns from `tuning.txt` and `phrasings.txt`, never from the held-out sets.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np

from training.questions.labels import OUTCOMES as RESULTS
from training.questions.labels import PHRASINGS, TUNING, label_of, labelled, outcome
from tutor.teaching.questions.classifier import OUTCOMES, WEIGHT_STEP, Classifier
from tutor.teaching.questions.features import Reading, read
from tutor.teaching.questions.topics import ASKED
from tutor.teaching.questions.understanding import interpret
from tutor.wording.language import LANGUAGES, _, speaking

PASSES, AVERAGED_PASSES = 30, 20
RATE, DECAY = 0.4, 1e-3
DROPOUT = 0.4  # the share of an example's features that is left out at each step
FOLDS, THRESHOLDS = 5, (0.4, 0.5, 0.6, 0.7, 0.8, 0.9)

Example = tuple[str, Reading]


def examples(file: Path) -> list[Example]:
    lines = [line[1:] for line in labelled(file)]
    return [(label, read(text)) for label, texts in lines for text in texts.split(" | ")]


def button_questions() -> list[Example]:
    """The questions on the bot's own buttons, which people copy."""
    found = []
    for language in LANGUAGES:
        with speaking(language):
            found += [(str(topic), read(_(text))) for topic, text in ASKED.items()]
    return found


def fit(data: list[Example]) -> Classifier:
    """Softmax regression by AdaGrad. Features are dropped at random, so that the model depends on
    no single one. The later passes are averaged, so that the last examples do not dominate."""
    names = [topic or "none" for topic in OUTCOMES]
    answers = np.eye(len(names))[[names.index(label.split()[0]) for label, _each in data]]
    uses = Counter(word for label, each in data if label != "none" for word in set(each.unlisted))
    # A word that only this question uses counts as unfamiliar, as it would in a new question.
    repeated = {word for word, count in uses.items() if count > 1}
    features = [each.features(uses if label == "none" else repeated) for label, each in data]
    rows = {name: row for row, name in enumerate(sorted(set().union(*features)))}
    places = [np.array([rows[name] for name in each]) for each in features]
    sizes = [np.array([*each.values()]) for each in features]
    weights, squares = np.zeros((len(rows), len(names))), np.ones((len(rows), 1))
    random = np.random.default_rng(0)
    mean = np.zeros_like(weights)
    for passes_left in reversed(range(PASSES)):
        for at in random.permutation(len(data)):
            kept = random.random(len(places[at])) > DROPOUT
            place, size = places[at][kept], sizes[at][kept] / (1 - DROPOUT)
            scores = size @ weights[place]
            odds = np.exp(scores - scores.max())
            error = odds / odds.sum() - answers[at]
            squares[place, 0] += size**2 * (error @ error)
            slope = np.outer(size, error) + DECAY * weights[place]
            weights[place] -= RATE * slope / np.sqrt(squares[place])
        if passes_left < AVERAGED_PASSES:
            mean += weights / AVERAGED_PASSES
    steps = np.clip(np.round(mean / WEIGHT_STEP), -127, 127).astype(np.int8)
    return Classifier(rows, steps, frozenset(uses))


def cross_validate(tuning: list[Example], phrasings: list[Example]) -> None:
    counts = {sure: Counter[str]() for sure in THRESHOLDS}
    for fold in range(FOLDS):
        classifier = fit([each for at, each in enumerate(tuning) if at % FOLDS != fold] + phrasings)
        for label, reading in tuning[fold::FOLDS]:
            for sure, count in counts.items():
                count[outcome(label, label_of(interpret(reading, classifier, sure)))] += 1
    for sure, count in counts.items():
        print(f"Sure at {sure}:", ", ".join(f"{count[r] / len(tuning):.1%} {r}" for r in RESULTS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cross-validate", action="store_true", help="compare thresholds instead")
    options = parser.parse_args()
    tuning, phrasings = examples(TUNING), examples(PHRASINGS) + button_questions()
    if options.cross_validate:
        cross_validate(tuning, phrasings)
    else:
        fit(tuning + phrasings).save()


if __name__ == "__main__":
    main()
