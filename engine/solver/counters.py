"""One counter for every guess, all kept in a few ints, so that one operation adds to thousands of them.

Plane i is the set of the guesses whose counter has bit i set. If guesses 0, 1 and 2 have counted 1, 2 and 3,
the planes are [0b101, 0b110]. Adding is what a circuit of full adders does, with a set on every wire.
"""

from collections.abc import Iterator, Sequence
from itertools import count, zip_longest

from engine.position.bitsets import without

Planes = list[int]

BATCH_BITS = 2_500_000  # Sets are best added many at a time, but no more than this many bits should wait.


def add_up(columns: Sequence[Sequence[int]], onto: Sequence[int] = ()) -> Planes:
    """The counters `onto`, after each set in column i has added 2**i to those of its members."""
    planes = []
    carries: list[int] = []
    for place in count():
        if place < len(columns):
            carries += filter(None, columns[place])
        elif not carries:
            break
        if place < len(onto):
            carries.append(onto[place])
        plane = carries.pop() if len(carries) % 2 else 0
        sets, carries = iter(carries), []
        for one in sets:  # Two at a time, into a full adder.
            other = next(sets)
            odd = one ^ other
            if carry := (one & other) | (odd & plane):
                carries.append(carry)
            plane ^= odd
        planes.append(plane)
    planes += onto[len(planes) :]
    while planes and not planes[-1]:
        planes.pop()
    return planes


def planes_of(numbers: Sequence[int]) -> Planes:
    """Counters that hold these numbers."""
    width = max(numbers).bit_length()
    digits = "".join([f"{number:0{width}b}" for number in reversed(numbers)])
    return [int(digits[width - 1 - place :: width], 2) for place in range(width)]


def negated(planes: Planes, everything: int) -> Planes:
    """Counters in the opposite order: the highest becomes the lowest."""
    return [everything ^ plane for plane in planes]


def larger(one: Planes, other: Planes) -> Planes:
    """For each guess, the larger of its two counters. The highest bit in which they differ decides."""
    pairs = list(zip_longest(one, other, fillvalue=0))
    other_wins = 0
    for mine, theirs in pairs:
        other_wins ^= (mine ^ theirs) & (other_wins ^ theirs)
    return [mine ^ ((mine ^ theirs) & other_wins) for mine, theirs in pairs]


def lowest(planes: Planes, among: int) -> int:
    """The members of `among` whose counter is smallest."""
    for plane in reversed(planes):
        among = without(among, plane) or among
    return among


def tiers(planes: Planes, among: int) -> Iterator[int]:
    """`among`, cut into sets with equal counters, the smallest first."""
    while among:
        tier = lowest(planes, among)
        yield tier
        among ^= tier
