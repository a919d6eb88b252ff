from functools import cached_property
from random import Random
from typing import Self

from engine.coach.explain import ruled_out_by
from engine.games.game import SHARE, IllegalMoveError, Move
from engine.games.game_id import read_game_id
from engine.games.hunt import Hunt
from engine.games.side import Side
from engine.games.sly import sly_position
from engine.messages.actions import Practice
from engine.modes.solo.messages import Action, Settings
from engine.modes.solo.settings import CHOICES, DEFAULTS
from engine.position import Position
from engine.words import _

PRACTICE = Move("practice")  # It begins a game whose first rows come from another.
FAIR_STYLES = ("plain", "strict")


class Solo(Hunt[Settings, Action]):
    defaults = DEFAULTS
    choices = CHOICES
    shareable = True

    def take(self, action: Action, seed: str) -> Self:
        match action["kind"]:
            case "join":
                return self._join(action["text"], seed)
            case "practice":
                return self._practice(action, seed)
            case "share":
                if not self.is_fair:
                    raise IllegalMoveError(
                        _("Only a Classic or Strict game can be shared. Choose another style under More")
                    )
                return self.shared()
            case _:
                return self.hunted(action)

    @property
    def is_fair(self) -> bool:
        """Whether its number of guesses can be set beside someone else's at the same code."""
        return self.settings["style"] in FAIR_STYLES

    @property
    def secrets_needed(self) -> int:
        return 0 if self.settings["style"] == "sly" else 1

    @cached_property
    def side(self) -> Side:
        """Against Sly, any code that still fits gives the replies so far, and stands in for a secret."""
        if self.secrets:
            return Side(self.rules, self.secrets[0], self.moves)
        guesses = tuple(move.code for move in self.moves if move.kind == "guess")
        return Side(self.rules, sly_position(self.rules, guesses).random_code(Random(self.seed)), self.moves)

    def check(self, move: Move) -> None:
        if move != PRACTICE or self.moves:
            super().check(move)
        if move.kind == "guess" and self.settings["style"] == "strict":
            row = ruled_out_by(self.side.position, move.code)
            if row is not None:
                raise IllegalMoveError(
                    _("That does not fit row {row}. In Strict, a guess must fit every row", row=row + 1)
                )

    def _join(self, game_id: str, seed: str) -> Self:
        """Whoever opens the link again in the middle of its game carries on."""
        rules, secret = read_game_id(game_id)
        joined = self.blank(seed, rules, seed).with_secret(secret).shared()
        is_this = SHARE in self.moves and (joined.rules, joined.secrets) == (self.rules, self.secrets)
        return self if is_this and not self.closed else joined

    def _practice(self, action: Practice, seed: str) -> Self:
        """The player has seen the old secret, so this one is drawn afresh from the codes that fit the same rows."""
        game = self.blank(f"{PRACTICE.kind}-{seed}", action["rules"], seed)  # A record leaves it out by its name.
        position = Position.of(game.rules, action["turns"])
        game = game.with_secret(position.random_code(Random(seed))).play(PRACTICE)
        for turn in position.turns:
            game = game.play(Move("guess", code=turn.guess))
        return game
