"""Questions in people's own words: `understanding` reads one, and `answers` words the reply."""

MAX_CHARACTERS = 1000
