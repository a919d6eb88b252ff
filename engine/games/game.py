"""What every game has in common.

Its settings never change, and its secrets and moves only grow: even an undo is a move. So of two copies of a game it
is plain which is the later. An action that would do more than add to a game begins a successor instead.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from engine.messages.questions import Result
from engine.position import Position
from engine.rules import GameError, Reply, Rules, rules_for
from engine.settings import DEFAULT_RULES, changed, rules_in, settings_refusal
from engine.words import _
from engine.work import Work

MOST_MOVES = 3000
ALWAYS_ROOM_FOR = ("guess", "pass", "give-up")  # So that a game can be ended, however many notes it has.

Settings = TypeVar("Settings", bound=Mapping[str, object])
Action = TypeVar("Action")


class IllegalMoveError(GameError):
    """The move cannot be made now."""

    def __init__(self, reason: str = "") -> None:
        super().__init__(reason or _("That can't be done now"))


class Move(NamedTuple):
    kind: str
    side: int = 0
    code: str = ""
    reply: Reply | None = None
    number: int = 0


SHARE = Move("share")  # Someone chose the secret or was shown its ID, so the game matters before any guess.


@dataclass(frozen=True)
class Game(ABC, Generic[Settings, Action]):
    defaults: ClassVar[Mapping[str, object]] = DEFAULT_RULES
    choices: ClassVar[Mapping[str, tuple[object, ...]]] = {}
    shareable: ClassVar[bool] = False  # Whether `SHARE` is one of its moves.

    id: str
    settings: Settings
    seed: str
    secrets: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()

    @classmethod
    def blank(cls, game_id: str, chosen: Mapping[str, object], seed: str) -> Self:
        """A game with no secret and no move yet. Defaults fill in what is not `chosen`."""
        settings: Any = changed(cls.defaults, chosen)
        if refusal := settings_refusal(settings, cls.defaults, cls.choices):
            raise GameError(refusal)
        game = cls(game_id, settings, seed)
        game.check_settings()
        return game

    def check_settings(self) -> None:
        """Refuse what the defaults and choices can't tell from a good setting."""
        return

    def successor(self, seed: str, changes: Mapping[str, object] = {}) -> Self:
        """Another game, blank, with these settings."""
        return self.blank(seed, changed(self.settings, changes), seed)

    @abstractmethod
    def take(self, action: Action, seed: str) -> Self | Work[Self]:
        """What comes of one of the mode's actions. `seed` is for a successor."""

    @abstractmethod
    def check(self, move: Move) -> None:
        """Refuse a move that this game does not allow now."""

    @property
    @abstractmethod
    def positions(self) -> tuple[Position, ...]:
        """What each side that guesses has learned so far."""

    @property
    @abstractmethod
    def result(self) -> Result | None:
        """None while the game is unfinished."""

    @property
    def secrets_needed(self) -> int:
        return 1

    @property
    def closed(self) -> bool:
        """Whether it takes no more moves."""
        return self.result is not None

    @property
    def worth_keeping(self) -> bool:
        return bool(self.moves)

    @property
    def words(self) -> str:
        """The notation that belongs to this game, if it does not follow the player's preference."""
        return ""

    @property
    def rule_settings(self) -> Mapping[str, object]:
        """Those that it is played by. A mode may work them out from its other settings."""
        return self.settings

    @cached_property
    def rules(self) -> Rules:
        return _rules_of(**rules_in(self.rule_settings))

    def dealt(self) -> Self:
        """This game, with every secret that no person has to choose."""
        return self if len(self.secrets) >= self.secrets_needed else self.with_secret(self.random_secret())

    def with_secret(self, code: str) -> Self:
        if len(self.secrets) >= self.secrets_needed:
            raise IllegalMoveError
        if refusal := self.rules.entry.masked_refusal(code):
            raise IllegalMoveError(refusal)
        return replace(self, secrets=(*self.secrets, code))

    def random_secret(self, draw: int = 0) -> str:
        return Position(self.rules).random_code(Random(f"{self.seed} secret {draw}"))

    def shared(self) -> Self:
        return self if self.closed or SHARE in self.moves else self.play(SHARE)

    def play(self, move: Move) -> Self:
        if len(self.secrets) < self.secrets_needed:
            raise IllegalMoveError(_("Choose a secret first"))
        if self.closed:
            raise IllegalMoveError(_("This game is over"))
        if len(self.moves) >= MOST_MOVES and move.kind not in ALWAYS_ROOM_FOR:
            raise IllegalMoveError(_("This game has no room for more changes. Finish it, or start a new one"))
        if not (move == SHARE and self.shareable):
            self.check(move)
        return replace(self, moves=(*self.moves, move))

    def computer_move(self) -> Work[Move] | None:
        """The work of choosing the computer's move, when it is due to make one."""
        return None

    def caught_up(self) -> Work[Self]:
        """This game once the computer has made any move that it owes."""
        thinking = self.computer_move()
        return self.play((yield from thinking)) if thinking else self


AnyGame = Game[Any, Any]


@lru_cache(maxsize=32)  # A game is a new object after each move, and is replayed for each action.
def _rules_of(**settings: object) -> Rules:
    return rules_for(settings)


class Summary(NamedTuple):
    """What records are made from, with no need to replay the game."""

    id: str
    mode: str
    settings: Mapping[str, Any]
    played: str  # When its last move was made, in UTC.
    result: Result | None
