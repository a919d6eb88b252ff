from itertools import combinations
from random import Random

import pytest

from engine import GameError, Position, Rules, parse_history
from engine.coach.claims import Claim
from engine.coach.grades import GRADES, solve
from engine.coach.hints import find_fact
from engine.coach.puzzles import MOST_PUZZLES, make_puzzle, make_puzzles
from engine.coach.reasoner import WAYS
from engine.work import finish
from tests.checker import checker_for

SETTINGS = [Rules(), Rules(length=3, leading_zero=False), Rules("ROYGBP", repeats=True), Rules("ROYGBP", 5)]


def hints_to_the_end(rules, clues):
    told = []
    while fact := finish(find_fact(Position(rules, clues), {}, told=told)):
        told.append(fact)
    return [step for fact in told for step in fact.steps]


@pytest.mark.parametrize("difficulty", GRADES)
@pytest.mark.parametrize("rules", SETTINGS, ids=repr)
def test_a_puzzle_has_one_answer_no_spare_clue_and_a_sound_solution_of_its_grade(rules, difficulty):
    checker = checker_for(rules)
    [(clues, answer)] = finish(make_puzzles(rules, difficulty, 1, Random(15)))
    places = [Claim(symbol, True, place) for place, symbol in enumerate(answer)]
    assert checker.left_by(clues).bit_count() == 1
    assert checker.proves(checker.left_by(clues), places)
    assert all(rules.allows(guess) and guess != answer for guess, _ in clues)
    assert all(checker.left_by(fewer).bit_count() > 1 for fewer in combinations(clues, len(clues) - 1))
    solution = finish(solve(rules, clues))
    checker.check(clues, solution.steps)
    assert {shown for step in solution.steps for shown in step.proved}.issuperset(places)
    assert solution.difficulty == difficulty


@pytest.mark.cpython_only
@pytest.mark.parametrize("difficulty", GRADES)
def test_a_puzzle_that_was_begun_on_a_sample_has_one_answer_among_all_codes_and_no_spare_clue(difficulty):
    rules = Rules(length=7)
    [(clues, answer)] = finish(make_puzzles(rules, difficulty, 1, Random(2)))
    assert list(Position(rules, clues).codes()) == [answer]
    assert all(Position(rules, fewer).count > 1 for fewer in combinations(clues, len(clues) - 1))
    assert finish(solve(rules, clues)).difficulty == difficulty


@pytest.mark.cpython_only
@pytest.mark.parametrize("difficulty", GRADES)
def test_the_hints_suppose_in_every_hard_puzzle_and_in_no_other(difficulty):
    for clues, _ in finish(make_puzzles(Rules(), difficulty, 12, Random(1))):
        assert any(step.kind == "suppose" for step in hints_to_the_end(Rules(), clues)) == (difficulty == "hard")


@pytest.mark.parametrize("way", WAYS)
def test_a_puzzle_can_be_asked_for_by_its_hardest_way_of_reasoning(way):
    solution = finish(solve(Rules(), finish(make_puzzle(Rules(), way, Random(1))).clues))
    assert solution.hardest == way
    assert solution.times >= 1


@pytest.mark.cpython_only
def test_sheets_of_different_grades_share_no_answer():
    sheets = [finish(make_puzzles(Rules("ROYGBP", 3), grade, MOST_PUZZLES, Random(1))) for grade in GRADES]
    assert len({puzzle.answer for sheet in sheets for puzzle in sheet}) == 3 * MOST_PUZZLES


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", GRADES)
@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize("length", [3, 4, 5])
@pytest.mark.parametrize("symbols", ["0123456789", "123456789", "ROYGBP", "ROYGBPWK"])
def test_the_usual_settings_fill_a_worksheet_at_every_difficulty(symbols, length, repeats, difficulty):
    rules = Rules(symbols, length, repeats)
    puzzles = finish(make_puzzles(rules, difficulty, MOST_PUZZLES, Random(1)))
    assert {finish(solve(rules, puzzle.clues)).difficulty for puzzle in puzzles} == {difficulty}


def test_the_seed_decides_the_worksheet_in_every_python():
    first, other = (finish(make_puzzles(Rules(), "hard", 2, Random(seed))) for seed in (1, 2))
    assert [puzzle.answer for puzzle in first] == ["1038", "8147"]
    assert first != other


def test_clues_that_leave_many_codes_have_no_solution():
    with pytest.raises(GameError, match="exactly one code"):
        finish(solve(Rules(), parse_history("0123 1 1", Rules())))


@pytest.mark.parametrize(
    ("rules", "difficulty", "how_many", "cause"),
    [
        (Rules(), "easy", 0, "1 to 24 puzzles"),
        (Rules(), "easy", 25, "1 to 24 puzzles"),
        (Rules(), "fiendish", 1, "easy, medium or hard"),
        (Rules("123", 3), "easy", 7, "too few puzzles"),
        (Rules("12", 2), "hard", 1, "too few puzzles"),
    ],
)
def test_a_worksheet_that_cannot_be_made_is_refused(rules, difficulty, how_many, cause):
    with pytest.raises(GameError, match=cause):
        finish(make_puzzles(rules, difficulty, how_many, Random(1)))
