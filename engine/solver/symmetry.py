"""A relabeling that leaves every guess so far as it is turns any next guess into an equally good one: its twin.

After 0123, renaming 7, 8, 9 to 4, 5, 6 leaves 0123 alone, and turns 0789 into 0456. Swapping the first two places, and
0 with 1, leaves 0123 alone too, and turns 4156 into 0456. So 0789 and 4156 are dropped, each for a twin that comes
earlier in order. What is left is the first guess of each class: 20 second guesses of 5,040.
"""

from itertools import combinations, islice, pairwise, permutations

from engine.position import Position
from engine.position.bitsets import union, without
from engine.position.space import Space
from engine.rules import Rules
from engine.solver.relabeling import Matcher, Relabeling
from engine.work import Work

MOST_RELABELINGS = 120  # All that five places have.


class Symmetry:
    """The relabelings that leave every guess so far as it is, and so turn possible codes into possible codes."""

    def __init__(self, rules: Rules, guesses: tuple[str, ...] = ()) -> None:
        self.rules = rules
        self._guesses = tuple(dict.fromkeys(guesses))
        self.kept = _worth_trying(Matcher(rules, self._guesses, self._guesses), rules.length)
        self.unplayed = [symbol for symbol in rules.symbols if symbol not in self.kept[0].names]

    @classmethod
    def of(cls, position: Position) -> "Symmetry":
        return cls(position.rules, tuple(turn.guess for turn in position.turns))

    def after(self, *guesses: str) -> "Symmetry":
        return Symmetry(self.rules, self._guesses + guesses)

    def representatives(self, guesses: Space, among: int) -> Work[int]:
        """Those of `among` that no relabeling turns into an earlier guess."""
        among &= in_order(guesses, self.unplayed)
        if len(self.kept) > 1:
            comparer = _Comparer(guesses, self.unplayed)
            for done, relabeling in enumerate(self.kept[1:]):
                among ^= comparer.moved_earlier(relabeling, among)
                yield done / len(self.kept)
        return among


def _worth_trying(matcher: Matcher, length: int) -> list[Relabeling]:
    """The first one moves nothing. Of very many, only one for each way to bring a later place forward is taken.

    Those find most twins, and one that they miss costs only the time to rank it.
    """
    every = list(islice(matcher.matches(), MOST_RELABELINGS + 1))
    if len(every) <= MOST_RELABELINGS:
        return every
    starts = [(*range(place), later) for place, later in combinations(range(length), 2)]
    return [every[0], *(match for start in starts for match in islice(matcher.matches(start), 1))]


class _Comparer:
    """Compares all guesses at once with their images, as words are compared: at the first place that differs.

    Both name their unplayed symbols in order of appearance. So while an image has matched its guess, the unplayed
    symbol that comes next in it is either one that the guess has shown, or the first that the guess has not.
    """

    def __init__(self, guesses: Space, unplayed: list[str]) -> None:
        self.at = guesses.at
        self.above = [_above(at) for at in self.at]  # above[place][symbol]: a later symbol stands there.
        self.unplayed = [union(at[symbol] for symbol in unplayed) for at in self.at]
        shown: dict[str, int] = dict.fromkeys(unplayed, 0)
        self.fresh = []  # For each place, how the first unplayed symbol not yet shown compares with what is there.
        for place, at in enumerate(self.at):
            ready = [guesses.everything, *shown.values()]
            self.fresh.append(self._versus(place, {s: ready[i] ^ shown[s] for i, s in enumerate(unplayed)}))
            shown = {symbol: bits | at[symbol] for symbol, bits in shown.items()}
        self.between = {  # How the unplayed symbol in one place compares with what is in another.
            (source, place): self._versus(place, {symbol: self.at[source][symbol] for symbol in unplayed})
            for source, place in (permutations(range(len(self.at)), 2) if guesses.rules.repeats else ())
        }

    def _versus(self, place: int, image: dict[str, int]) -> tuple[int, int]:
        """The guesses whose `image` has an earlier symbol than they have at `place`, and those where it is the same."""
        at, above = self.at[place], self.above[place]
        lower = same = 0
        for symbol, bits in image.items():
            lower |= bits & above[symbol]
            same |= bits & at[symbol]
        return lower, same

    def moved_earlier(self, relabeling: Relabeling, among: int) -> int:
        earlier, tied = 0, among
        for place, source in enumerate(relabeling.places):
            at = self.at[source]
            lower, same = self._versus(place, {name: at[symbol] for symbol, name in relabeling.names.items()})
            fresh = self.unplayed[source]
            for before in range(place if self.between else 0):
                again = self.between[relabeling.places[before], source][1]
                lower |= again & self.between[before, place][0]
                same |= again & self.between[before, place][1]
                fresh = without(fresh, again)
            earlier |= tied & (lower | (fresh & self.fresh[place][0]))
            if not (tied := tied & (same | (fresh & self.fresh[place][1]))):
                break
        return earlier


def _above(at: dict[str, int]) -> dict[str, int]:
    above, later = {}, 0
    for symbol in reversed(at):
        above[symbol] = later
        later |= at[symbol]
    return above


def in_order(guesses: Space, symbols: list[str]) -> int:
    """The guesses in which none of `symbols` appears before the one listed ahead of it has."""
    early = 0
    for ahead, symbol in pairwise(symbols):
        waiting = guesses.everything
        for at in guesses.at:
            early |= waiting & at[symbol]
            waiting = without(waiting, at[ahead])
    return guesses.everything ^ early


def absent_symbols(codes: Space, among: int) -> str:
    """The symbols that no code in `among` holds, but for a zero that is not free to stand anywhere."""
    absent = "".join([symbol for symbol, copies in codes.at_least.items() if not copies[1] & among])
    return absent.replace("0", "") if codes.rules.bars_leading_zero else absent


def without_twin_fillers(guesses: Space, absent: str) -> int:
    """An absent symbol only fills a place, and any other would do as well: keep the guesses that use the first."""
    if guesses.rules.repeats:
        return guesses.everything ^ union(guesses.at_least[symbol][1] for symbol in absent[1:])
    return in_order(guesses, list(absent))
