"""Where there are too many guesses to rank, set aside those that provably cannot be the best.

A family is the guesses that are made of the same symbols. Within one, the bulls that a guess gets from all the codes
are a sum of one number for each place, so it is quick to see which guesses get too few (`demands.py`). A first round
among likely guesses gives the rival to beat. Nothing that could beat it, or tie with it, is set aside.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, combinations, combinations_with_replacement, pairwise, permutations
from operator import getitem

from engine.position import Position
from engine.position.bitsets import thinned
from engine.position.space import Space, space_of
from engine.rules import Reply
from engine.solver.demands import Demander
from engine.solver.measures import Measure
from engine.solver.ranking import Ranking, distinct_guesses, rank
from engine.solver.symmetry import Symmetry, absent_symbols
from engine.work import Work, stage

Family = tuple[str, ...]
Order = tuple[int, ...]
Matching = Callable[[dict[Reply, int], int], Demander]

POSSIBLE_LEADERS = 400
ANY_LEADERS = 1500  # Where there are few families, their own leaders make a weak rival.
MOST_SPARED = 6000  # Up to this many possible codes are all ranked. More go through the sieve too.

# When the sieve takes less time than it saves. A pair is a guess and a code.
FEWEST_PAIRS = 25_000_000
PAIRS_FOR_A_FAMILY = 50_000
LEAST_DISTINCT = 0.03  # Of the guesses. The sieve passes over few twins.


def exact_ranking(position: Position, measure: Measure, to_match: Matching) -> Work[Ranking]:
    """A ranking that holds the best guess and the best possible code."""
    space, symmetry = position.space, Symmetry.of(position)
    guesses, ranked = yield from stage(distinct_guesses(space, space, position.bits, symmetry), 0, 0.1)
    if _pays(position, symmetry, ranked.bit_count()):
        space = yield from stage(space.renumbered(position.bits), 0.1, 0.1)
        guesses = yield from stage(sieved(space, symmetry, measure, to_match), 0.1, 0.6)
        guesses, ranked = yield from stage(distinct_guesses(guesses, space, space.everything, symmetry), 0.6, 0.6)
        return (yield from stage(rank(guesses, ranked, space, space.everything, measure), 0.6, 1))
    return (yield from stage(rank(guesses, ranked, space, position.bits, measure), 0.1, 1))


def _pays(position: Position, symmetry: Symmetry, guesses: int) -> bool:
    pairs = guesses * position.count
    if pairs <= FEWEST_PAIRS or guesses <= LEAST_DISTINCT * position.rules.size:
        return False
    families = sum(1 for _ in _families(position.space, position.bits, symmetry))
    return pairs > PAIRS_FOR_A_FAMILY * families


def sieved(codes: Space, symmetry: Symmetry, measure: Measure, to_match: Matching) -> Work[Space]:
    """Every guess that could be the best against `codes`, or the best of those that are among them."""
    rules, families = codes.rules, list(_families(codes, codes.everything, symmetry))
    likely = yield from stage(_leaders(codes, families), 0, 0.05)
    leaders = Space.of(rules, likely + _sample(codes, POSSIBLE_LEADERS) + _sample(space_of(rules), ANY_LEADERS))
    first = yield from stage(rank(leaders, leaders.everything, codes, codes.everything, measure), 0.05, 0.3)

    def to_match_best(among: int) -> Demander:
        parts = codes.split(codes.everything, first.best(among))
        return to_match({reply: part.bit_count() for reply, part in parts.items()}, rules.length)

    contenders = yield from stage(_contenders(codes, families, to_match_best(first.ranked)), 0.3, 0.8)
    possible = set(codes.codes(codes.everything))
    if len(possible) > MOST_SPARED:
        made_of = {"".join(sorted(code)) for code in possible}
        theirs = [family for family in families if "".join(sorted(family)) in made_of]
        kept = yield from stage(_contenders(codes, theirs, to_match_best(first.possible)), 0.8, 1)
        possible.intersection_update(kept)
    return Space.of(rules, chain(contenders, possible))


def _sample(space: Space, most: int) -> list[str]:
    return space.codes(thinned(space.everything, most))


def _families(codes: Space, left: int, symmetry: Symmetry) -> Iterator[Family]:
    """Of symbols that are interchangeable, a family takes the first few."""
    rules = codes.rules
    alike = [symmetry.unplayed, list(absent_symbols(codes, left))]
    ahead = [pair for symbols in alike for pair in pairwise(symbols)]
    for family in (combinations_with_replacement if rules.repeats else combinations)(rules.symbols, rules.length):
        if all(earlier in family or later not in family for earlier, later in ahead):
            yield family


def _leaders(codes: Space, families: list[Family]) -> Work[list[str]]:
    """From each family a guess with many bulls: the commonest pairs of a place and a symbol are filled first."""
    tally = {(place, symbol): bits.bit_count() for place, at in enumerate(codes.at) for symbol, bits in at.items()}
    commonest = sorted(tally, key=tally.__getitem__, reverse=True)
    leaders = []
    for done, family in enumerate(families):
        unplaced, guess = list(family), [""] * len(family)
        for place, symbol in commonest:
            if symbol in unplaced and not guess[place]:
                guess[place] = symbol
                unplaced.remove(symbol)
        leaders.append("".join(guess))
        if not done % 256:
            yield done / len(families)
    return leaders


def _contenders(codes: Space, families: list[Family], demander: Demander) -> Work[Iterator[str]]:
    runs = []  # A family's contenders stand end to end, which takes a tenth of the memory.
    for done, family in enumerate(families):
        groups = codes.by_shared(codes.everything, "".join(family))
        weights, least = demander([*map(int.bit_count, groups)])
        symbols, copies = zip(*Counter(family).most_common(), strict=True)
        weighted = [(group, weight) for group, weight in zip(groups, weights, strict=True) if group and weight]
        table = _weighted_bulls(codes, symbols, weighted)
        if sum(map(max, table)) >= least:
            runs.append("".join(map(symbols.__getitem__, chain.from_iterable(_reaching(least, table, copies)))))
        yield done / len(families)
    length = codes.rules.length
    return (run[at : at + length] for run in runs for at in range(0, len(run), length))


def _reaching(least: float, table: list[list[float]], copies: Order) -> Iterator[Order]:
    """The orders that get at least `least` from `table`. A first half that falls too far short is passed over."""
    later = table[len(table) // 2 :]
    most_later = sum(map(max, later))
    for head, tails in _orders(copies).items():
        short = least - sum(map(getitem, table, head))
        if short <= most_later:
            yield from [head + tail for tail in tails if sum(map(getitem, later, tail)) >= short]


@lru_cache(maxsize=16)
def _orders(copies: Order) -> dict[Order, list[Order]]:
    """The ways to arrange so many copies of symbol 0, of symbol 1 and so on: for each first half, its second halves."""
    symbols = [symbol for symbol, times in enumerate(copies) for _ in range(times)]
    half, orders = len(symbols) // 2, defaultdict(list)
    for order in set(permutations(symbols)):
        orders[order[:half]].append(order[half:])
    return orders


def _weighted_bulls(codes: Space, symbols: Iterable[str], groups: list[tuple[int, float]]) -> list[list[float]]:
    """For each place, what each of `symbols` would get there."""
    table = []
    for at in codes.at:
        row = []
        for there in map(at.__getitem__, symbols):
            bulls = 0.0
            for group, weight in groups:
                bulls += weight * (group & there).bit_count()
            row.append(bulls)
        table.append(row)
    return table
