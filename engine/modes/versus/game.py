from collections.abc import Mapping
from functools import cached_property
from typing import Self

from engine.games.duel import PERSON, Duel, Terms
from engine.games.game import IllegalMoveError, Move
from engine.games.guessers import guess_move
from engine.modes.versus.messages import Action, Settings
from engine.modes.versus.settings import CHOICES, DEFAULTS, baseball_terms, played_rules
from engine.work import Work


class Versus(Duel[Settings, Action]):
    defaults = DEFAULTS
    choices = CHOICES

    def take(self, action: Action, seed: str) -> Work[Self]:
        if action["kind"] == "rematch":
            return self.successor(seed).dealt()
        if (action["kind"] == "step") != self.watched:
            raise IllegalMoveError
        if action["kind"] == "step":
            return self if self.closed else self.play((yield from self._next_guess()))
        game = (yield from self.caught_up()) if action["kind"] == "guess" else self
        return game if game.closed and not self.closed else game.dueled(action)

    @cached_property
    def terms(self) -> Terms:
        settings = self.settings
        levels = ("hard", "hard") if self.watched else (PERSON, settings["level"])
        if baseball := baseball_terms(settings):
            return Terms(levels, starter=0, last_guess=False, tries=baseball[1], distinct_secrets=True)
        return Terms(levels, settings["starter"], settings["last_guess"])

    @property
    def rule_settings(self) -> Mapping[str, object]:
        return played_rules(self.settings)

    @property
    def words(self) -> str:
        return "baseball" if baseball_terms(self.settings) else ""

    @property
    def watched(self) -> bool:
        return self.settings["variant"] == "watch"

    def computer_move(self) -> Work[Move] | None:
        """A match that is only watched waits to be stepped."""
        due = self.started and self.to_move == 1 and not self.closed and not self.watched
        return self._next_guess() if due else None

    def _next_guess(self) -> Work[Move]:
        return guess_move(self.terms.levels[self.to_move], self.positions[self.to_move], self.seed, self.to_move)
