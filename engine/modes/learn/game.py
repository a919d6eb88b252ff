from collections.abc import Mapping
from functools import cached_property
from typing import Self

from engine.games.game import Game, IllegalMoveError, Move
from engine.games.side import Side
from engine.languages.offered import usual_notation
from engine.messages.questions import Result
from engine.modes.learn.messages import Action, Settings
from engine.modes.learn.settings import CHOICES, DEFAULTS, HOW_MANY, SCORING, lesson_rules
from engine.position import Position
from engine.rules import Reply, score
from engine.words import spoken_language

# The lessons with a set code: it, and the guesses that the lesson itself makes.
SCRIPTS = {SCORING: ("RYG", ("ROG", "GRO", "RGO")), HOW_MANY: ("RY", ("RG",))}


class Lesson(Game[Settings, Action]):
    """The player guesses a code, scores the script's guesses, or offers codes that would explain its one row."""

    defaults = DEFAULTS
    choices = CHOICES

    def take(self, action: Action, seed: str) -> Self:
        if action["kind"] == "reply":
            return self.play(Move("reply", 0, action["code"], Reply(*action["reply"])))
        return self.play(Move("offer" if self.lesson == HOW_MANY else "guess", 0, action["code"]))

    def random_secret(self, draw: int = 0) -> str:
        return SCRIPTS[self.lesson][0] if self.lesson in SCRIPTS else super().random_secret(draw)

    @property
    def lesson(self) -> int:
        return self.settings["lesson"]

    @property
    def words(self) -> str:
        return usual_notation(spoken_language()["code"])  # The words that the teacher's sentences use.

    @property
    def rule_settings(self) -> Mapping[str, object]:
        return lesson_rules(self.settings)

    @cached_property
    def side(self) -> Side:
        """The rows on the board."""
        if self.lesson not in SCRIPTS:
            return Side(self.rules, self.secrets[0], self.moves)
        guesses = SCRIPTS[self.lesson][1]
        shown = [move.code for move in self.moves if self.is_right(move)] if self.lesson == SCORING else guesses
        return Side(self.rules, self.secrets[0], tuple(Move("guess", 0, guess) for guess in shown))

    @property
    def positions(self) -> tuple[Position, ...]:
        return (self.side.position,)

    @property
    def to_score(self) -> str:
        if self.lesson != SCORING:
            return ""
        _secret, guesses = SCRIPTS[SCORING]
        unscored = guesses[len(self.side.guesses) :]
        return unscored[0] if unscored else ""

    @property
    def explanations(self) -> dict[int, str]:
        """For each place of the one row, an offered code that makes it the bull."""
        row = self.side.guesses[0]
        return {int(move.code[0] != row[0]): move.code for move in self.moves if self.is_right(move)}

    def is_right(self, move: Move) -> bool:
        if move.kind == "offer":
            return move.code in self.side.position
        return move.reply == score(self.secrets[0], move.code)

    @property
    def result(self) -> Result | None:
        if self.lesson == SCORING:
            done = not self.to_score
        elif self.lesson == HOW_MANY:
            done = len(self.explanations) == self.rules.length
        else:
            done = self.side.solved
        return {"guesses": len(self.moves), "outcome": "won", "hinted": False} if done else None

    def check(self, move: Move) -> None:
        if move.kind != {SCORING: "reply", HOW_MANY: "offer"}.get(self.lesson, "guess"):
            raise IllegalMoveError
        if move.kind == "guess":
            self.side.check(move)
        elif move.kind == "offer":
            self.rules.check_code(move.code)
        elif move.code != self.to_score or move.reply not in self.rules.replies:
            raise IllegalMoveError
