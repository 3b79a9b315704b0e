"""How often the tutor understands a question: python benchmarks/questions.py [FILE...]

A file has a `[language]` line, then lines of `label | question`. A label is a topic or `none`, then
any cards (`7`, `7H`, `Ar` for a red ace, `3H KS / 7D` for a real table), then any `@players`.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from tutor.teaching.questions.topics import ABOUT_CARDS, Topic
from tutor.teaching.questions.understanding import Question, understand

SETS = Path(__file__).with_name("question_sets")
OUTCOMES = ("right", "not understood", "wrong")


def labelled(file: Path) -> Iterator[tuple[str, str, str]]:
    language = ""
    for line in file.read_text("utf-8").splitlines():
        if line.startswith("["):
            language = line.strip("[]")
        elif line and not line.startswith("#"):
            label, _, text = line.partition(" | ")
            yield language, label, text


def label_of(question: Question) -> str:
    if question.topic is None:
        return "none"
    cards = [*question.cards] if question.topic in ABOUT_CARDS else []
    if question.topic is Topic.POSITION:
        table = question.table
        cards = [*(table.hand or ()), "/", *(table.table or ())] if table.mentions else []
        cards = cards or [*question.cards, "/"]
    players = [f"@{question.players}"] if question.players else []
    return " ".join(map(str, [question.topic, *cards, *players]))


def outcome(label: str, got: str) -> str:
    def facts(text: str) -> list[list[str]]:
        # How many may play is one answer, whatever number was asked about.
        text = "players" if text.startswith("players") else text
        return [sorted(part.split()) for part in text.split("/")]

    if facts(label) == facts(got):
        return "right"
    return "not understood" if got == "none" else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(SETS.glob("*.txt")))
    parser.add_argument("--failures", action="store_true", help="list them; for tuning sets only")
    options = parser.parse_args()
    started = perf_counter()
    understand("hello")
    print(f"The first question takes {1000 * (perf_counter() - started):.0f} ms.")
    for file in options.files:
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        started = perf_counter()
        for language, label, text in labelled(file):
            result = outcome(label, got := label_of(understand(text)))
            counts[language][result] += 1
            if options.failures and result != "right":
                print(f"  {text}: {got}, not {label}")
        counts["all"] = sum(counts.values(), Counter())
        each = 1000 * (perf_counter() - started) / counts["all"].total()
        print(f"{file.name}, {each:.1f} ms a question")
        for language, count in counts.items():
            shares = (f"{count[o]} {o} ({count[o] / count.total():.1%})" for o in OUTCOMES)
            print(f"  {language:8}{count.total():4}: {', '.join(shares)}")


if __name__ == "__main__":
    main()
