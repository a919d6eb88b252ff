"""How a puzzle is solved, and so how hard it is: the hardest way of reasoning that it takes, and how often.

easy     counting, one row at a time
medium   comparing rows, but never a supposition
hard     at least one supposition
"""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from engine.coach.claims import each
from engine.coach.proofs import Trail
from engine.coach.reasoner import WAYS, Reasoner
from engine.coach.steps import Step, laid_out
from engine.coach.tallies import SOURCES, Way, tiles_in_place
from engine.position import Position
from engine.rules import GameError, Rules, Turn
from engine.words import _
from engine.work import Work

Difficulty = Literal["easy", "medium", "hard"]

GRADES: dict[Difficulty, tuple[Way, ...]] = {
    "easy": ("count", "cows"),
    "medium": ("rest", "swap", "places"),
    "hard": ("suppose",),
}


class Solution(NamedTuple):
    steps: tuple[Step, ...]  # From the clues to every place of the answer, with none that plays no part.

    @property
    def hardest(self) -> Way:
        return max(map(way_of, self.steps), key=WAYS.index, default="count")

    @property
    def times(self) -> int:
        """How many steps of the hardest way it takes."""
        return [*map(way_of, self.steps)].count(self.hardest)

    @property
    def turning_step(self) -> Step:
        """The first of the hardest way, which is where a solver is likeliest to be stuck."""
        return next(step for step in self.steps if way_of(step) == self.hardest)

    @property
    def difficulty(self) -> Difficulty:
        return next(difficulty for difficulty, ways in GRADES.items() if self.hardest in ways)


def way_of(step: Step) -> Way:
    if step.kind == "suppose":
        return "suppose"
    return next((way for way, sources in SOURCES.items() if step.kind in sources), "count")


def solve(rules: Rules, clues: Sequence[Turn], patience: float = inf) -> Work[Solution]:
    """The worked solution. It takes a harder way only where every easier one has run out.

    It has no steps if `patience`, a number of suppositions, runs out first.
    """
    position, reasoner = Position(rules, tuple(clues)), Reasoner(rules, dict(enumerate(clues)))
    if position.count != 1:
        raise GameError(_("A puzzle's clues must leave exactly one code"))
    claims, trail = reasoner.claims, Trail(reasoner, reasoner.given)
    answer = claims.set_of(tiles_in_place(next(position.codes())))
    certain = claims.certain(position.space, position.bits)
    while answer & ~trail.known:
        if not trail.advance_easily():
            if (patience := patience - 1) < 0:
                return Solution(())
            unknown = certain & ~trail.known
            trail.accept((yield from trail.suppositions(unknown & claims.telling, unknown))[0])
    ends = [(said, link) for said, link in map(trail.support, each(answer)) if link]
    return Solution(laid_out(reasoner, sorted(ends, key=lambda end: end[1].weight)))
