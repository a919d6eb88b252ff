from collections import Counter
from dataclasses import FrozenInstanceError
from random import Random

import pytest

from engine import GameError, Position, Reply, Rules, Turn
from engine.position import split
from engine.rules import InvalidCodeError, InvalidReplyError


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        (Rules(), 5040),
        (Rules(length=3, leading_zero=False), 648),
        (Rules(repeats=True, leading_zero=False), 9000),
        (Rules("123456789", leading_zero=False), 3024),
        (Rules("ROYGBP", repeats=True), 1296),
        (Rules("01", 3, repeats=True, leading_zero=False), 4),
        (Rules(length=5, repeats=True), 100_000),
    ],
)
def test_every_legal_code_is_possible_at_the_start(rules, count):
    assert Position(rules).count == count


def test_the_opening_splits_the_codes_as_published():
    sizes = [part.bit_count() for part in split(Position(), "0123").values()]
    assert sizes == [360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24, 1]


def test_codes_come_in_the_order_of_the_symbols():
    assert next(Position().after("0123", (0, 2)).codes()) == "1045"
    assert list(Position(Rules("ROY", 3)).codes()) == ["ROY", "RYO", "ORY", "OYR", "YRO", "YOR"]


def test_along_gives_the_start_and_each_turns_position():
    first = Position().after("0123", (0, 2))
    second = first.after("1245", (1, 1))
    assert [(step, step.count) for step in second.along()] == [
        (Position(), 5040),
        (first, 1260),
        (second, second.count),
    ]


def test_a_position_does_not_change():
    start = Position()
    later = start.after("0123", (0, 2))
    assert (start.count, later.count, later.before(0)) == (5040, 1260, start)
    with pytest.raises(FrozenInstanceError):
        start.turns = later.turns


def test_a_guess_may_have_repeats_or_a_leading_zero_under_any_rules():
    assert Position(Rules(leading_zero=False)).after("0000", (1, 0)).count == 3 * 9 * 8 * 7


def test_a_contradiction_leaves_no_code():
    position = Position().after("0123", (0, 0)).after("0124", (2, 0)).after("5678", (0, 1))
    assert (position.count, list(position.codes()), split(position, "0123")) == (0, [], {})


@pytest.mark.parametrize("guess", ["012", "01234", "012A", "", 123])
def test_a_malformed_guess_is_refused(guess):
    with pytest.raises(InvalidCodeError):
        Position().after(guess, (0, 0))


def test_a_senseless_reply_is_refused_anywhere_in_a_history():
    with pytest.raises(InvalidReplyError):
        Position.of(Rules(), [("0123", (3, 1)), ("4567", (0, 0))])


@pytest.mark.parametrize(("code", "possible"), [("1045", True), ("4567", False), ("1145", False), ("10", False)])
def test_only_a_legal_code_that_fits_is_in_a_position(code, possible):
    assert (code in Position().after("0123", (0, 2))) is possible


def test_every_possible_code_is_drawn_about_equally_often():
    position, chance = Position().after("0123", (2, 2)), Random(1)
    draws = Counter(position.random_code(chance) for _ in range(1200))
    assert set(draws) == set(position.codes())
    assert all(150 < times < 250 for times in draws.values())


def test_a_position_may_be_built_from_plain_pairs():
    assert Position(Rules(), [("0123", (0, 2))]) == Position().after("0123", (0, 2))


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: 1234 in Position(),
        lambda: Position("0123456789"),
        lambda: Position.of(None, []),
        lambda: Position(Rules(), None),
        lambda: Position(Rules(), ("0123", (0, 2))),
        lambda: Position.of(Rules(), [("0123", 0, 2)]),
        lambda: Position(Rules(), (Turn("012", Reply(0, 2)),)).count,
        lambda: Position().after("0123", (0, 0)).after("0123", (1, 0)).random_code(Random(1)),
    ],
)
def test_misuse_is_a_game_error(misuse):
    with pytest.raises(GameError):
        misuse()


@pytest.mark.parametrize(
    ("rules", "count", "last"),
    [
        (Rules("0123456789ABCDEF", 5, repeats=True), 2**20, "FFFFF"),
        (Rules("123456789", 8), 362_880, "98765432"),
        (Rules("9876543210", 6, leading_zero=False), 136_080, "102345"),
        (Rules("🍎🍌", 2), 2, "🍌🍎"),
    ],
)
def test_the_largest_and_smallest_games_list_all_their_codes(rules, count, last):
    space = Position(rules).space
    assert (space.size, space.code(count - 1), space.number(last)) == (count, last, count - 1)
