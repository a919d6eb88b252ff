"""Deduction puzzles: a few clues that leave exactly one code, with none to spare.

Clues are added one at a time. Of a few tried, the one is kept that gives the wanted ways of reasoning most to do, and
the last must finish the puzzle at just the grade that was asked for.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple
from zlib import crc32

from engine.coach.grades import GRADES, Difficulty, solve
from engine.coach.reasoner import WAYS, Reasoner
from engine.coach.rivals import Rivals
from engine.coach.tallies import SOURCES, Way, tiles_in_place
from engine.position import Position
from engine.rules import GameError, Rules, Turn, score
from engine.words import _
from engine.work import Work, reporting

MOST_PUZZLES = 24
_MOST_DRAFTS = 150  # In a row without a new puzzle. Only rules that have few puzzles, or none, get near it.
_MOST_DRAWS = 2000  # Of an answer, for one puzzle.
_TRIES_PER_CLUE = 24
_CHOICES = 5
_MOST_SUPPOSITIONS = 4  # More is a chore, and so is one inside another.
_PATIENCE = 8  # Suppositions made while grading. Some turn out to play no part.


class Puzzle(NamedTuple):
    clues: tuple[Turn, ...]
    answer: str


def make_puzzles(rules: Rules, difficulty: Difficulty, how_many: int, chance: Random) -> Work[list[Puzzle]]:
    """Puzzles with different answers. Each code is an answer at one difficulty only, so sheets share none."""
    if difficulty not in [*GRADES]:
        raise GameError(_("The difficulty is easy, medium or hard, not {value}", value=repr(difficulty)))
    if how_many not in range(1, MOST_PUZZLES + 1):
        raise GameError(
            _("A worksheet holds 1 to {most} puzzles, not {value}", most=MOST_PUZZLES, value=repr(how_many))
        )
    puzzles: list[Puzzle] = []
    while len(puzzles) < how_many:
        answers = _answers(rules, chance, difficulty, {puzzle.answer for puzzle in puzzles})
        making = _puzzle(rules, GRADES[difficulty], answers, chance)
        puzzles.append((yield from reporting(making, lambda _share: len(puzzles) / how_many)))
    return puzzles


def make_puzzle(rules: Rules, way: Way, chance: Random) -> Work[Puzzle]:
    """A puzzle that takes one way of reasoning, and none that is harder."""
    if way not in WAYS:
        raise GameError(f"The way of reasoning is one of {', '.join(WAYS)}, not {way!r}")
    start = Position(rules)
    return (yield from _puzzle(rules, (way,), iter(lambda: start.random_code(chance), None), chance))


def _answers(rules: Rules, chance: Random, difficulty: Difficulty, taken: set[str]) -> Iterator[str]:
    """A checksum shares the codes out among the difficulties, so that the grade tells a solver nothing."""
    start, share = Position(rules), [*GRADES].index(difficulty)
    for _try in range(_MOST_DRAWS):
        answer = start.random_code(chance)
        if crc32(answer.encode()) % len(GRADES) == share and answer not in taken:
            yield answer


def _puzzle(rules: Rules, ways: tuple[Way, ...], answers: Iterator[str], chance: Random) -> Work[Puzzle]:
    for _draft, answer in zip(range(_MOST_DRAFTS), answers, strict=False):
        if clues := (yield from _Draft(rules, answer, ways, chance).finished()):
            return Puzzle(clues, answer)
    raise GameError(_("These rules have too few puzzles of that kind. Ask for fewer, or choose other rules"))


class _Choice(NamedTuple):
    known: int
    easily: int
    clue: Turn
    rivals_left: int


class _Draft:
    def __init__(self, rules: Rules, answer: str, ways: tuple[Way, ...], chance: Random) -> None:
        self.rules, self.answer, self.ways, self.chance = rules, answer, ways, chance
        self.start = Position(rules)
        self.rivals = Rivals(rules, answer)
        # What the clues show by the ways that are allowed, and by those that are too easy to count.
        self.known = self.known_easily = Reasoner(rules, {}).given

    @property
    def clues(self) -> list[Turn]:
        return self.rivals.clues

    def finished(self) -> Work[tuple[Turn, ...]]:
        """The clues, or none if the draft comes to a dead end."""
        while True:
            choices = []
            for clue, rivals_left in self._useful_clues():
                yield 0
                reasoner = Reasoner(self.rules, dict(enumerate([*self.clues, clue])))
                known = reasoner.settled(self.known, reasoner.up_to(self.ways[-1]))
                easily = self._shown_easily(reasoner, known)
                if rivals_left:
                    choices.append(_Choice(known, easily, clue, rivals_left))
                elif (yield from self._is_right_grade(reasoner, known, easily)):
                    return (*self.clues, clue)
                if len(choices) == _CHOICES:
                    break
            if not choices:
                return ()
            self.known, self.known_easily, clue, _left = max(choices, key=self._promise)
            yield from self.rivals.add(clue)

    def _useful_clues(self) -> Iterator[tuple[Turn, int]]:
        """Each with the number of rivals that it leaves."""
        for _try in range(_TRIES_PER_CLUE):
            guess = self._guess()
            if guess != self.answer and self.rules.allows(guess):
                clue = Turn(guess, score(self.answer, guess))
                if (left := self.rivals.left_by(clue)) is not None:
                    yield clue, left

    def _guess(self) -> str:
        """Any code, or a small change to an earlier clue, which invites a comparison."""
        chance, rules = self.chance, self.rules
        if not self.clues or chance.random() < 0.5:
            return self.start.random_code(chance)
        symbols = list(chance.choice(self.clues).guess)
        place, new = chance.randrange(rules.length), chance.choice(rules.symbols)
        if new in symbols and not rules.repeats:
            symbols[symbols.index(new)] = symbols[place]
        symbols[place] = new
        if chance.random() < 0.5:
            chance.shuffle(symbols)
        return "".join(symbols)

    def _shown_easily(self, reasoner: Reasoner, known: int) -> int:
        if self.ways[0] not in SOURCES:
            return known
        easier = WAYS[: WAYS.index(self.ways[0])]
        return reasoner.settled(self.known_easily, reasoner.up_to(easier[-1])) if easier else self.known_easily

    def _promise(self, choice: _Choice) -> int:
        if self.ways[0] in SOURCES:
            return (choice.known & ~choice.easily).bit_count()
        return -choice.rivals_left  # Few clues leave much to suppose.

    def _is_right_grade(self, reasoner: Reasoner, known: int, easily: int) -> Work[bool]:
        answer = reasoner.claims.set_of(tiles_in_place(self.answer))
        if not answer & ~easily:
            return False
        if self.ways[0] in SOURCES:
            return not answer & ~known
        solution = yield from solve(self.rules, [*reasoner.turns.values()], _PATIENCE)
        return 0 < solution.times <= _MOST_SUPPOSITIONS and all(step.depth <= 1 for step in solution.steps)
