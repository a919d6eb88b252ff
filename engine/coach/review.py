"""After a game: how much of it was choice, and how much was luck.

Before each guess the solver needs some number of guesses, on average. Each row should lower that number by one.
What it falls short by is the guess's cost, plus its luck. So guesses taken = par + costs + luck, exactly.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from engine.coach.cost import Guesses, cost_of, guesses_needed, solver_choice
from engine.coach.explain import ruled_out_by
from engine.notation.notations import DEFAULT_NOTATION, Notation, notation_named
from engine.position import Position
from engine.rules import Rules, Turn
from engine.solver import Advice, outlook
from engine.words import _, ngettext, number
from engine.work import Work, stage

Grade = Literal["best", "good", "fair", "costly", "wasted"]

GRADES: tuple[tuple[float, Grade], ...] = ((0.005, "best"), (0.1, "good"), (0.3, "fair"))  # For a cost below each.
NOTABLE = 0.15  # Less luck than this, in guesses, is ordinary.
FEW = 10  # Up to this many codes are listed.


@dataclass(frozen=True)
class GuessReview:
    turn: Turn
    before: int
    after: int
    left: tuple[str, ...]  # The codes that still fit, once they are few.
    ruled_out_by: int | None  # The earlier row that showed the guess could not be the code.
    expected: float  # The codes that it leaves on average.
    best_guess: str
    best_expected: float
    needed_before: float  # The guesses that the solver would still need, on average.
    needed_after: float
    cost: float  # Guesses lost on average, beside the solver's choice.
    estimated: bool  # Is any of these three an estimate?
    rules: Rules = field(repr=False)
    notation: Notation = field(repr=False)

    @property
    def won(self) -> bool:
        return self.turn.reply == self.rules.win

    @property
    def lost_by_luck(self) -> float:
        """Below 0, the reply saved guesses."""
        return 1 + self.needed_after - self.needed_before - self.cost

    @property
    def grade(self) -> Grade:
        if self.after == self.before and not self.won:
            return "wasted"
        return next((grade for limit, grade in GRADES if self.cost < limit), "costly")

    @property
    def skill(self) -> str:
        best = self.rules.entry.spoken(self.best_guess)
        if self.before == 1:
            if self.won:
                return _("You found the only code left.")
            return _("The clues already pointed to one code: {code}.", code=best)
        if self.grade == "wasted":
            return _("Its reply could be told from earlier rows, so it taught you nothing new.")
        if self.grade == "best":
            return _("As good as the solver's own choice.")
        return _("On average it takes {cost} of a guess more than {code}.", cost=number(self.cost, 2), code=best)

    @property
    def luck(self) -> str:
        reply = self.notation.words(self.turn.reply)
        if not self.after:
            return _("No code fits {reply} here, so some reply was miscounted.", reply=reply)
        if self.after == self.before:
            return _("No luck was involved.")
        if self.won:
            return _("A 1 in {n} chance, and it came off.", n=number(self.before))
        if self.lost_by_luck <= -NOTABLE and self.after < self.expected:
            return ngettext(
                "Lucky: {reply} left {n} code, fewer than usual.",
                "Lucky: {reply} left {n} codes, fewer than usual.",
                self.after,
                reply=reply,
            )
        if self.lost_by_luck >= NOTABLE and self.after > self.expected:
            return _("Unlucky: {reply} left {n} codes, more than usual.", reply=reply, n=number(self.after))
        if self.lost_by_luck >= NOTABLE and self.ruled_out_by is None and self.before <= FEW:
            return _("A 1 in {n} chance, and it missed.", n=number(self.before))
        return ngettext("{reply} left {n} code.", "{reply} left {n} codes.", self.after, reply=reply)


class TurningPoint(NamedTuple):
    row: int
    cause: Literal["choice", "luck"]
    lost: float  # In guesses. Below 0, they were saved.


class Verdict(NamedTuple):
    """taken + still_needed = par + lost_by_choice + lost_by_luck. A game that was won needs no more."""

    taken: int
    still_needed: float
    par: float
    lost_by_choice: float
    lost_by_luck: float
    turning_point: TurningPoint | None  # The one choice or reply that mattered most, if any stood out.
    estimated: bool

    def rounded(self, places: int) -> "Verdict":
        """Luck takes up the rounding, so that the figures add up as they are shown."""
        more, par, choice = (round(figure, places) for figure in (self.still_needed, self.par, self.lost_by_choice))
        luck = round(self.taken + more - par - choice, places)
        return self._replace(still_needed=more, par=par, lost_by_choice=choice, lost_by_luck=luck)


def review(position: Position, notation: Notation | str = DEFAULT_NOTATION) -> Work[list[GuessReview]]:
    """One entry for each guess, up to the win, or the reply after which no code fit."""
    notation = notation if isinstance(notation, Notation) else notation_named(notation)
    rows: list[GuessReview] = []
    for step in reviewing(position, notation):
        if isinstance(step, GuessReview):
            rows.append(step)
        else:
            yield step
    return rows


def reviewing(position: Position, notation: Notation) -> Iterator[GuessReview | float]:
    """Those entries as they are made, with the share of the work that is done between them."""
    last, turns = None, len(position.turns)
    for row, (before, after) in enumerate(pairwise(position.along())):
        last = yield from stage(_reviewed(before, after, last, notation), row / turns, (row + 1) / turns)
        yield last
        if last.won or not last.after:
            break


def verdict(rows: list[GuessReview]) -> Verdict:
    """The sum of a review that has at least one row."""
    moments = [TurningPoint(index, "choice", row.cost) for index, row in enumerate(rows)]
    moments += [TurningPoint(index, "luck", row.lost_by_luck) for index, row in enumerate(rows)]
    greatest = max(moments, key=lambda moment: abs(moment.lost))
    return Verdict(
        taken=len(rows),
        still_needed=rows[-1].needed_after,
        par=rows[0].needed_before,
        lost_by_choice=sum(row.cost for row in rows),
        lost_by_luck=sum(row.lost_by_luck for row in rows),
        turning_point=greatest if abs(greatest.lost) >= NOTABLE else None,
        estimated=any(row.estimated for row in rows),
    )


def _reviewed(before: Position, after: Position, last: GuessReview | None, notation: Notation) -> Work[GuessReview]:
    yield 0
    turn, rules = after.turns[-1], before.rules
    won, wasted = turn.reply == rules.win, after.count == before.count
    if last and wasted and last.after == last.before:  # A run of rows that taught nothing needs one search in all.
        best_guess, best_expected = last.best_guess, last.best_expected
    else:
        best: Advice = yield from stage(solver_choice(before), 0, 0.2)
        best_guess, best_expected = best.guess, best.average_left
    needed = Guesses(last.needed_after) if last else (yield from stage(guesses_needed(before), 0.2, 0.2))
    cost = Guesses(1.0) if wasted and not won else (yield from stage(cost_of(before, turn.guess), 0.2, 0.8))
    if won or not after.count:
        still = Guesses(0.0)
    else:
        still = needed if wasted else (yield from stage(guesses_needed(after), 0.8, 1))
    return GuessReview(
        turn,
        before.count,
        after.count,
        left=tuple(after.codes()) if after.count <= FEW else (),
        ruled_out_by=ruled_out_by(before, turn.guess),
        expected=float(before.count) if wasted else outlook(before, turn.guess).average_left,
        best_guess=best_guess,
        best_expected=best_expected,
        needed_before=needed.mean,
        needed_after=still.mean,
        cost=cost.mean,
        estimated=cost.estimated or needed.estimated or still.estimated,
        rules=rules,
        notation=notation,
    )
