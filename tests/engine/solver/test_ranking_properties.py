from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import suggest
from engine.solver import sieve
from engine.solver.advice import ONE_STEP
from engine.solver.measures import CODES_LEFT
from engine.solver.ranking import rank_by_code, rank_by_guess
from engine.solver.symmetry import Symmetry
from engine.work import finish
from tests.engine.solver.plain_solver import plain_fewest_left, plain_smallest_worst, squares
from tests.plain import plain_codes
from tests.strategies import games, small_rules


def small_games(most_codes):
    return small_rules(most_codes).flatmap(games)


@settings(max_examples=140)
@given(
    small_games(300), st.sampled_from([("fewest-left", plain_fewest_left), ("smallest-worst", plain_smallest_worst)])
)
def test_a_goal_that_looks_one_guess_ahead_is_its_plain_rule(game, goal_and_rule):
    (_, position), (goal, plain_rule) = game, goal_and_rule
    codes = plain_codes(position.rules, position.turns)
    advice = suggest(position, goal)
    assert advice.guess == plain_rule(codes, plain_codes(position.rules))
    assert advice.best_possible == plain_rule(codes, codes)
    assert advice.possible == (advice.guess in codes)
    assert advice.average_left == squares(codes, advice.guess) / len(codes)


@given(small_games(1300), st.sampled_from(list(ONE_STEP)), st.sampled_from([0, sieve.MOST_SPARED]))
def test_the_sieve_keeps_the_best_guess_and_the_best_possible_code(game, goal, most_spared):
    _, position = game
    codes, advice = finish(position.space.renumbered(position.bits)), suggest(position, goal)
    with patch.multiple(sieve, MOST_SPARED=most_spared, POSSIBLE_LEADERS=5, ANY_LEADERS=5):
        kept = finish(sieve.sieved(codes, Symmetry.of(position), *ONE_STEP[goal]))
    assert min(kept.number(advice.guess), kept.number(advice.best_possible)) >= 0


@given(small_games(200), st.booleans())
def test_either_layout_gives_every_guess_its_sum_of_squares(game, by_guess):
    _, position = game
    space, codes = position.space, plain_codes(position.rules, position.turns)
    if by_guess:
        ranking = finish(rank_by_guess(space, space, position.bits, CODES_LEFT))
    else:
        ranking = finish(rank_by_code(space, space.everything, codes, CODES_LEFT))
    assert ranking.possible == position.bits
    for number, guess in enumerate(plain_codes(position.rules)):
        assert sum((plane >> number & 1) << i for i, plane in enumerate(ranking.costs)) == squares(codes, guess)
