"""The wrong codes that a draft of a puzzle has still to rule out, and those that keep each of its clues needed.

Each clue that is tried sifts them, so a large game keeps the sets short. The first clues are judged on a sample of
the codes. Later, all codes count, but one that two clues rule out is dropped.
"""

from functools import lru_cache

from engine.position.bitsets import thinned, union, without
from engine.position.space import Space, space_of
from engine.rules import Rules, Turn
from engine.solver.ranking import compacted
from engine.work import Work, finish

LARGE_GAME = 200_000
SAMPLE = 32_000
FEWEST_SAMPLED = 40  # Fewer rivals than this are too few to judge a clue by.
SIFTINGS_TO_COME = 12  # About as many clues are tried before the next is added.


class Rivals:
    def __init__(self, rules: Rules, answer: str) -> None:
        self.answer = answer
        self.clues: list[Turn] = []
        self.sampled = rules.size > LARGE_GAME
        self._sift_again(_sample(rules) if self.sampled else space_of(rules))

    def left_by(self, clue: Turn) -> int | None:
        """How many it would leave. None if it rules none out, or leaves an earlier clue spare."""
        fits = self._space.fitting(clue)
        left = self._left & fits
        useful = left != self._left and all(codes & fits for codes in self._ruled_out_by_one)
        return left.bit_count() if useful and (left or not self.sampled) else None

    def add(self, clue: Turn) -> Work[None]:
        self.clues.append(clue)
        self._sift(clue)
        if self.sampled and self._left.bit_count() < FEWEST_SAMPLED:
            self.sampled = False
            self._sift_again(space_of(self._space.rules))
        space, _ = yield from compacted(self._space, union([self._left, *self._ruled_out_by_one]), SIFTINGS_TO_COME)
        if space is not self._space:
            self._sift_again(space)

    def _sift_again(self, space: Space) -> None:
        number = space.number(self.answer)
        self._space = space
        self._left = without(space.everything, 1 << number) if number >= 0 else space.everything
        self._ruled_out_by_one: list[int] = []  # For each clue, the codes that fit all the others.
        for clue in self.clues:
            self._sift(clue)

    def _sift(self, clue: Turn) -> None:
        fits = self._space.fitting(clue)
        self._ruled_out_by_one = [*(codes & fits for codes in self._ruled_out_by_one), without(self._left, fits)]
        self._left &= fits


@lru_cache(maxsize=1)
def _sample(rules: Rules) -> Space:
    space = space_of(rules)
    return finish(space.renumbered(thinned(space.everything, SAMPLE)))
