"""Sets of codes as ints: bit i is set when code number i is in the set, so one `&` sifts thousands of codes.

With the codes 012, 013 and 102 numbered 0, 1 and 2, "starts with 0" is 0b011 and "holds a 2" is 0b101.
Their intersection, 0b001, is the code 012.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_, xor
from random import Random


def members(bits: int) -> Iterator[int]:
    """The numbers in a set, in rising order."""
    digits = f"{bits:b}"  # One pass over the int; clearing bit after bit would copy it each time.
    top = len(digits) - 1
    found = digits.rfind("1")
    while found >= 0:
        yield top - found
        found = digits.rfind("1", 0, found)


def first(bits: int) -> int:
    """The lowest number in a set that is not empty."""
    return (bits & -bits).bit_length() - 1


def nth(bits: int, rank: int) -> int:
    """The member that has `rank` members below it, found by halving."""
    passed = 0
    while half := bits.bit_length() // 2:
        lower = bits & ((1 << half) - 1)
        below = lower.bit_count()
        if below > rank:
            bits = lower
        else:
            bits, rank, passed = bits >> half, rank - below, passed + half
    return passed


def thinned(bits: int, most: int) -> int:
    """`bits`, halved by the toss of a coin until at most `most` members are left. The tosses are always the same."""
    if bits.bit_count() > most:
        coin = Random(most)
        while bits.bit_count() > most:
            bits = (bits & coin.getrandbits(bits.bit_length())) or bits
    return bits


def exactly(sets: Iterable[int], among: int) -> list[int]:
    """Entry k holds the members of `among` that are in exactly k of `sets`."""
    at_least = [among]
    for bits in sets:
        at_least.append(at_least[-1] & bits)
        for k in range(len(at_least) - 2, 0, -1):
            at_least[k] |= at_least[k - 1] & bits
    return [*map(xor, at_least, at_least[1:]), at_least[-1]]


def exactly_of_few(sets: list[int], among: int) -> list[int]:
    """`exactly` for up to eight sets, which is the inner loop of all scoring: count in binary, then decode."""
    if len(sets) > 5:
        return _exactly_of_eight(sets, among)
    a, b, c, d, e = (*sets, 0, 0, 0)[:5]
    odd = a ^ b
    ones, twos = odd ^ c, (a & b) | (odd & c)
    odd = d ^ e
    carry = (d & e) | (odd & ones)
    ones, twos, fours = (ones ^ odd) & among, (twos ^ carry) & among, twos & carry & among
    three, five = ones & twos, ones & fours
    levels = [among ^ (ones | twos | fours), ones ^ (three | five), twos ^ three, three, fours ^ five, five]
    return levels[: len(sets) + 1]


def _exactly_of_eight(sets: list[int], among: int) -> list[int]:
    a, b, c, d, e, f, g, h = (*sets, 0, 0)[:8]
    ones, first_carry = _added(a, b, c)
    ones, second_carry = _added(d, e, ones)
    ones, third_carry = _added(f, g, ones)
    twos, fours = _added(first_carry, second_carry, third_carry)
    eight = 0
    if h:
        ones, carry = ones ^ h, ones & h
        twos, carry = twos ^ carry, twos & carry
        fours, eight = fours ^ carry, fours & carry & among
        among ^= eight
    ones, twos = ones & among, twos & among
    three = ones & twos
    remainders = [among ^ (ones | twos), ones ^ three, twos ^ three, three]  # Of the count, divided by four.
    from_four = [fours & remainder for remainder in remainders]
    return [*map(xor, remainders, from_four), *from_four, eight][: len(sets) + 1]


def _added(a: int, b: int, c: int) -> tuple[int, int]:
    """A full adder: what is in an odd number of the three sets, and what is in two or more."""
    odd = a ^ b
    return odd ^ c, (a & b) | (odd & c)


def without(bits: int, others: int) -> int:
    """Quicker than `bits & ~others`, since Python copies a negative int to work on it."""
    return bits ^ (bits & others)


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def weight(bits: int) -> int:
    """The bytes that a set takes."""
    return bits.__sizeof__()
