"""Questions in people's own words: `understanding` reads one, and `answers` words the reply."""

from tutor.teaching.questions.understanding import MAX_CHARACTERS, warm_up

__all__ = ["MAX_CHARACTERS", "warm_up"]
