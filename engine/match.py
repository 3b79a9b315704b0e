"""Several deals played as one match."""

from dataclasses import dataclass, replace
from typing import Literal

Format = Literal["deal", "round", "wins", "points"]


@dataclass(frozen=True)
class Match:
    """One `deal`, a `round` in which each deals once, or first to `goal` `wins` or `points`.

    `sheet` has each finished deal's scores, with every player always in the same column. If the
    lead is tied when a match would end, another round is played. Only the `deal` format can end
    in a tie.

    >>> Match("wins", 2, ((110, 100), (90, 120), (130, 80))).winners
    (0,)
    """

    format: Format
    goal: int = 0
    sheet: tuple[tuple[int, ...], ...] = ()
    withdrawn: tuple[int, ...] = ()  # players who have left, and so can neither win nor end it

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.sheet, strict=True)))

    @property
    def wins(self) -> tuple[int, ...]:
        """Deals won by each player. A tied deal counts for everyone with the top score."""
        won = ([score == max(scores) for score in scores] for scores in self.sheet)
        return tuple(map(sum, zip(*won, strict=True)))

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the match is over."""
        if self._deals_past_goal is None or self._deals_past_goal % len(self.totals):
            return ()
        standing = self._contenders
        leaders = tuple(each for each, score in standing.items() if score == max(standing.values()))
        return leaders if len(leaders) == 1 or self.format == "deal" else ()

    @property
    def in_extra_round(self) -> bool:
        return self._deals_past_goal is not None and not self.winners

    @property
    def standing(self) -> tuple[int, ...]:
        """Each player's wins or points, whichever decides the match."""
        return self.wins if self.format == "wins" else self.totals

    @property
    def _contenders(self) -> dict[int, int]:
        return {each: n for each, n in enumerate(self.standing) if each not in self.withdrawn}

    @property
    def _deals_past_goal(self) -> int | None:
        for played in range(1, len(self.sheet) + 1):
            if replace(self, sheet=self.sheet[:played])._reached_goal:
                return len(self.sheet) - played
        return None

    @property
    def _reached_goal(self) -> bool:
        if self.format == "round":
            return len(self.sheet) == len(self.totals)
        return self.format == "deal" or max(self._contenders.values()) >= self.goal
