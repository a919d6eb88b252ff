from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Self
from zlib import crc32

from engine.coach.grades import solve
from engine.coach.puzzles import Puzzle, make_puzzles
from engine.entry import MOST_TURNS
from engine.games.game import IllegalMoveError, Move
from engine.games.hunt import Hunt
from engine.games.side import Side
from engine.modes.puzzles.ladder import rung_puzzle
from engine.modes.puzzles.link import MOST_CLUES, read_puzzle, write_puzzle
from engine.modes.puzzles.messages import Action, Settings
from engine.modes.puzzles.settings import CHOICES, DEFAULTS, rung_settings
from engine.position import Position
from engine.rules import Turn, rules_for, score
from engine.work import Work


class PuzzleGame(Hunt[Settings, Action]):
    """Its first moves are the clues. A guess is an answer, and gets no reply but the clue that it breaks."""

    defaults = DEFAULTS
    choices = CHOICES
    offers_guess = False

    def dealt(self) -> Self:
        return self  # Making a puzzle is long work, so it waits for an action.

    def take(self, action: Action, seed: str) -> Work[Self]:
        match action["kind"]:
            case "deal":
                return self if self.secrets or self.settings["example"] else self._set((yield from self._made()))
            case "open":
                return (yield from self._from_link(action["text"]))
            case _:
                return self.hunted(action)

    @property
    def rule_settings(self) -> Mapping[str, object]:
        return rung_settings(self.settings["rung"]) if self.settings["rung"] else self.settings

    @cached_property
    def side(self) -> Side:
        return Side(self.rules, "".join(self.secrets), self.moves)

    @cached_property
    def clues(self) -> Position:
        guesses = [move.code for move in self.moves if move.kind == "clue"]
        return Position(self.rules, tuple(Turn(guess, score(self.side.secret, guess)) for guess in guesses))

    @property
    def link(self) -> str:
        return write_puzzle(self.rules, Puzzle(self.clues.turns, self.side.secret))

    def position_after(self, guesses: int) -> Position:
        return self.clues

    def check(self, move: Move) -> None:
        if move.kind == "clue":
            self.rules.checked_turn(move.code, (0, 0))
            if len(self.moves) >= MOST_CLUES or len(self.clues.turns) < len(self.moves):
                raise IllegalMoveError
        elif self.clues.count != 1:
            raise IllegalMoveError
        elif not self._answers_again(move):
            super().check(move)

    def _answers_again(self, move: Move) -> bool:
        """A wrong answer may be given twice, and meets the same clue."""
        answers = self.side.guesses
        return move.kind == "guess" and move.code in answers and len(answers) < MOST_TURNS

    def _made(self) -> Work[Puzzle]:
        if self.settings["rung"]:
            return (yield from rung_puzzle(self.settings["rung"]))
        return (yield from make_puzzles(self.rules, self.settings["grade"], 1, Random(self.seed)))[0]

    def _from_link(self, link: str) -> Work[Self]:
        """It is named for the puzzle, so that opening the link again carries on."""
        settings, puzzle = read_puzzle(link)
        rules = rules_for(settings)
        grade = (yield from solve(rules, puzzle.clues)).difficulty
        name = f"puzzle-{crc32(write_puzzle(rules, puzzle).encode()):x}"
        return self.blank(name, {**settings, "grade": grade}, name)._set(puzzle)

    def _set(self, puzzle: Puzzle) -> Self:
        game = self.with_secret(puzzle.answer)
        for clue in puzzle.clues:
            game = game.play(Move("clue", 0, clue.guess))
        return game
