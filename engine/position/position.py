"""What a guesser knows: the turns so far, and the codes that still fit them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from operator import and_
from random import Random

from engine.position.bitsets import members, weight
from engine.position.memory import MEGABYTE, remembered
from engine.position.space import Space, space_of
from engine.rules import GameError, InvalidRulesError, Reply, Rules, Turn
from engine.words import _


class NoCodeFitsError(GameError):
    """The replies contradict each other, so there is nothing to guess."""

    def __init__(self) -> None:
        super().__init__(_("No code fits these results. Check each row for a slip"))


class InvalidHistoryError(GameError):
    """The turns are not pairs of a guess and a reply."""


@dataclass(frozen=True)
class Position:
    rules: Rules = field(default_factory=Rules)
    turns: tuple[Turn, ...] = ()

    def __post_init__(self) -> None:
        """Plain pairs become turns. What is a `Turn` already is checked when it first sifts the codes."""
        if not isinstance(self.rules, Rules):
            raise InvalidRulesError(_("A position starts from rules, such as Position(Rules(length=3))"))
        if not isinstance(self.turns, tuple) or not {Turn}.issuperset(map(type, self.turns)):
            object.__setattr__(self, "turns", _checked(self.rules, self.turns))

    @classmethod
    def of(cls, rules: Rules, turns: Iterable[tuple[str, tuple[int, int]]]) -> "Position":
        """The position after a whole history."""
        return cls(rules, _checked(cls(rules).rules, turns))

    @classmethod
    def sifted(cls, rules: Rules, turns: tuple[Turn, ...], bits: int, space: Space | None = None) -> "Position":
        """A position whose possible codes the caller has already found: it spares the checks and the sifting.

        `bits` may be a set in a `space` of fewer codes. Counting, listing and splitting then cost only that much.
        """
        space = space or space_of(rules)
        position = object.__new__(cls)
        # A frozen dataclass keeps its fields in `__dict__`, and `cached_property` looks there before it does any work.
        position.__dict__.update(rules=rules, turns=turns, _held=(space, bits), count=bits.bit_count())
        if space.size == rules.size:
            position.__dict__.update(bits=bits)
        return position

    def after(self, guess: str, reply: tuple[int, int]) -> "Position":
        """The position once `guess` has had `reply`. The guess may have repeats or a leading zero under any rules."""
        return Position(self.rules, (*self.turns, self.rules.checked_turn(guess, reply)))

    def before(self, row: int) -> "Position":
        """The position in which the guess at index `row` was made."""
        return Position(self.rules, self.turns[:row])

    def along(self) -> Iterator["Position"]:
        """The start, then the position after each turn. Each is sifted from the one before."""
        sets = accumulate((fitting(self.rules, turn) for turn in self.turns), and_, initial=self.space.everything)
        return (Position.sifted(self.rules, self.turns[:rows], bits) for rows, bits in enumerate(sets))

    @property
    def space(self) -> Space:
        return space_of(self.rules)

    @cached_property
    def bits(self) -> int:
        """The possible codes, as a set of their numbers in `space`."""
        bits = self.space.everything
        for turn in self.turns:
            bits &= fitting(self.rules, turn)
        return bits

    @cached_property
    def _held(self) -> tuple[Space, int]:
        return self.space, self.bits

    @cached_property
    def count(self) -> int:
        return self._held[1].bit_count()

    def codes(self) -> Iterator[str]:
        """The possible codes, in the order of the rules' symbols."""
        space, codes = self._held
        return map(space.code, [codes.bit_length() - 1] if self.count == 1 else members(codes))

    def random_code(self, chance: Random) -> str:
        """One of the possible codes, each as likely as any other."""
        space, codes = self._held
        if not codes:
            raise NoCodeFitsError
        return space.random_code(codes, chance)

    def parts(self, guess: str) -> dict[Reply, int]:
        """For each reply that `guess` can still get, how many codes give it. Takes any guess that `after` takes."""
        self.rules.checked_turn(guess, self.rules.win)
        space, codes = self._held
        return {reply: part.bit_count() for reply, part in space.split(codes, guess).items()}

    def __contains__(self, code: str) -> bool:
        if not isinstance(code, str):
            self.rules.check_code(code)  # Refused, since False would pass for an answer about the code 1234.
        space, codes = self._held
        return self.rules.allows(code) and (number := space.number(code)) >= 0 and bool((codes >> number) & 1)


def _checked(rules: Rules, turns: Iterable[tuple[str, tuple[int, int]]]) -> tuple[Turn, ...]:
    try:
        pairs = [(guess, reply) for guess, reply in turns]
    except GameError:
        raise
    except (TypeError, ValueError) as error:
        raise InvalidHistoryError(_("Write the turns as pairs, such as [('0123', (0, 2))]")) from error
    return tuple(rules.checked_turn(guess, reply) for guess, reply in pairs)


def split(position: Position, guess: str) -> dict[Reply, int]:
    """For each reply that `guess` can still get, the set of codes that it would leave."""
    return position.space.split(position.bits, guess)


@remembered(weight, 30 * MEGABYTE)  # A game is replayed for every action: this holds the longest and largest.
def fitting(rules: Rules, turn: Turn) -> int:
    """The set of codes that fit one turn, whatever else is known."""
    return space_of(rules).fitting(rules.checked_turn(*turn))
