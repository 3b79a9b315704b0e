"""Finds the words of Thai, which is written without spaces."""

import re

from tutor.teaching.questions.vocabulary import vocabulary
from tutor.wording.typed_cards import first_piece

LONGEST_WORD = 12  # clusters

# A consonant with the vowels, marks and silent letters that always stay in the same word.
_CLUSTER = re.compile(
    "[\u0e40-\u0e44]?.(?:\u0e31[\u0e48-\u0e4b]?.|[\u0e30-\u0e3a\u0e47-\u0e4e]|.\u0e34?\u0e4c)*"
)
# A lone letter is never a word. Its high cost keeps it joined to the letters beside it.
_LONE_LETTER_COST = 9


def thai_words(text: str) -> list[str]:
    """The split that leaves fewest letters outside cards and known words.

    >>> thai_words("สามารถกินสามโพแดง")
    ['สามารถ', 'กิน', 'สาม', 'โพแดง']
    """
    edges = [0, *(cluster.end() for cluster in _CLUSTER.finditer(text))]
    best = {0: (0.0, 0)}  # for each edge, the least cost up to it and where that last word starts
    for at, start in enumerate(edges[:-1]):
        piece = first_piece(text, start)
        for end in edges[at + 1 : at + 1 + LONGEST_WORD]:
            word = text[start:end]
            if word in vocabulary().words or (piece and piece.spelling == word):
                cost = 0.9
            else:
                cost = 1 + len(word) if len(word) > 1 else _LONE_LETTER_COST
            way = (best[start][0] + cost, start)
            best[end] = min(best.get(end, way), way)
    words, end = [], len(text)
    while end:
        words.append(text[best[end][1] : end])
        end = best[end][1]
    return words[::-1]
