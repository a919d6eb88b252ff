"""The codes of one set of rules, numbered in order, with the few sets from which any reply is worked out.

The bulls of the guess 1470 are the number of these that hold a code: "1 first", "4 second", "7 third", "0 fourth".
Its bulls plus cows are the number of these: "has a 1", "has a 4", "has a 7", "has a 0". A second copy of a symbol
in the guess asks for "has at least two".
"""

from codecs import charmap_decode
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate
from operator import getitem, or_
from random import Random

from engine.position.bitsets import exactly_of_few, nth, weight
from engine.position.listing import all_codes, sets_by_symbol
from engine.position.memory import MEGABYTE, remembered
from engine.rules import Reply, Rules, Turn
from engine.work import Work

STRETCH = 25_000  # Codes are renumbered this many at a time, so that no step of the work is long.


class Space:
    def __init__(self, rules: Rules, listing: bytes) -> None:
        self.rules = rules
        self._listing = listing
        self.size = len(listing) // rules.length
        self.everything = (1 << self.size) - 1
        # at[place][symbol]: the codes with that symbol in that place.
        self.at = [sets_by_symbol(listing[place :: rules.length], rules.symbols) for place in range(rules.length)]
        # at_least[symbol][k]: the codes with k or more copies of that symbol.
        self.at_least = {symbol: self._by_copies(symbol) for symbol in rules.symbols}

    @classmethod
    def of(cls, rules: Rules, codes: Iterable[str]) -> "Space":
        """Those of `codes` that do not start with a barred zero, in order, once each."""
        numbers, length = {ord(symbol): number for number, symbol in enumerate(rules.symbols)}, rules.length
        by_start: defaultdict[str, bytearray] = defaultdict(bytearray)  # As strings, a million would take 100 MB.
        barred = "0" if rules.bars_leading_zero else ""
        for code in codes:
            if code[0] != barred:
                entry = code.translate(numbers)
                by_start[entry[:2]] += entry.encode()
        runs = (bytes(by_start[start]) for start in sorted(by_start))
        in_order = (sorted({run[at : at + length] for at in range(0, len(run), length)}) for run in runs)
        return cls(rules, b"".join(map(b"".join, in_order)))

    def weight(self) -> int:
        """About how many bytes it takes."""
        sets = 2 * self.rules.length * len(self.rules.symbols)
        return len(self._listing) + sets * weight(self.everything)

    def _by_copies(self, symbol: str) -> list[int]:
        copies = exactly_of_few([at[symbol] for at in self.at], self.everything)
        return list(accumulate(reversed(copies), or_))[::-1]

    def code(self, number: int) -> str:
        start = number * self.rules.length
        return charmap_decode(self._listing[start : start + self.rules.length], "strict", self.rules.symbols)[0]

    def number(self, code: str) -> int:
        """The number of a code, or -1 if it is not here."""
        bits = self.everything
        for at, symbol in zip(self.at, code, strict=True):
            bits &= at[symbol]
        return bits.bit_length() - 1

    def codes(self, among: int) -> list[str]:
        """The codes in a set, all at once: twice as fast as one by one."""
        symbols = self.rules.symbols
        lines = bytes([len(symbols)]).join(self._entries(among))  # The number after the last symbol's ends a line.
        return charmap_decode(lines, "strict", symbols + "\n")[0].split("\n") if among else []

    def _entries(self, among: int, start: int = 0) -> list[bytes]:
        """The listing of each code in a set whose bit 0 stands for code number `start`."""
        listing, length = self._listing, self.rules.length
        gaps = f"{among:b}".split("1")[:0:-1]  # The zeros below each member, the lowest first.
        ends = accumulate([length * len(gap) + length for gap in gaps], initial=length * start)
        next(ends)
        return [listing[end - length : end] for end in ends]

    def renumbered(self, among: int) -> Work["Space"]:
        """Only the codes in `among`, so that sets of them are shorter and quicker."""
        if among == self.everything:
            return self
        pieces, stretch = [], (1 << STRETCH) - 1
        for start in range(0, self.size, STRETCH):
            pieces.append(b"".join(self._entries((among >> start) & stretch, start)))
            yield 0
        return Space(self.rules, b"".join(pieces))

    def by_bulls(self, among: int, guess: str) -> list[int]:
        """Entry k holds the codes in `among` that give `guess` k bulls."""
        return exactly_of_few([*map(getitem, self.at, guess)], among)

    def by_shared(self, among: int, guess: str) -> list[int]:
        """Entry k holds the codes in `among` that give `guess` k bulls and cows in all, in whatever order it is."""
        holding = [self.at_least[symbol][guess.count(symbol, 0, i)] for i, symbol in enumerate(guess, 1)]
        return exactly_of_few(holding, among)

    def fitting(self, turn: Turn) -> int:
        guess, (bulls, cows) = turn
        return self.by_shared(self.by_bulls(self.everything, guess)[bulls], guess)[bulls + cows]

    def random_code(self, among: int, chance: Random) -> str:
        if among == self.everything:
            return self.code(chance.randrange(self.size))
        return self.code(nth(among, chance.randrange(among.bit_count())))

    def split(self, among: int, guess: str) -> dict[Reply, int]:
        """For each reply that some code in `among` gives to `guess`, the codes that give it."""
        bulls, shared = self.by_bulls(among, guess), self.by_shared(among, guess)
        return {
            reply: part
            for reply in self.rules.replies
            if (part := bulls[reply.bulls] & shared[reply.bulls + reply.cows])
        }


@remembered(Space.weight, 40 * MEGABYTE)  # One of the largest, and several small ones.
def space_of(rules: Rules) -> Space:
    return Space(rules, all_codes(rules))
