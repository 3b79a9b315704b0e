"""How a person has fared against those whom they meet most often."""

from dataclasses import dataclass
from typing import NamedTuple

from tg_bot.contests.contestants import Contestants
from tg_bot.people import People, Person
from tg_bot.results.career import HeadToHead
from tg_bot.results.learner import Learners

REGULARS = 8

Tally = list[tuple[str, HeadToHead]]  # by name, less anyone who has been erased


class Tallies(NamedTuple):
    deals: Tally
    challenges: Tally


@dataclass(frozen=True)
class Rivals:
    learners: Learners
    contestants: Contestants
    people: People

    async def of(self, person: Person) -> Tallies:
        rivals = (await self.learners.get(person.user)).career.rivals
        met_again = {rival: score for rival, score in rivals.items() if sum(score) > 1}
        duels = (await self.contestants.get(person.id)).duels
        return Tallies(await self._most_met(met_again), await self._most_met(duels))

    async def _most_met(self, scores: dict[int, HeadToHead]) -> Tally:
        names = await self.people.names(scores)
        named = [(names[rival], score) for rival, score in scores.items() if rival in names]
        return sorted(named, key=lambda pair: -sum(pair[1]))[:REGULARS]
