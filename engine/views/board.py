"""What all views share: a history, in the words of its game."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from typing import TypeVar

from engine.coach.explain import pairings
from engine.games.game import AnyGame
from engine.messages.questions import Wishes
from engine.messages.views import Board, Row
from engine.notation import DEFAULT_NOTATION, NOTATIONS, Notation
from engine.position import Position
from engine.rules import Turn
from engine.words import _, ngettext

View = TypeVar("View")
Part = TypeVar("Part")
# A view as soon as there is one, then the progress of any slow work, and the view again whenever it has grown.
Frames = Iterator[View | float]


def framed(parts: Frames[Part], around: Callable[[Part], View]) -> Generator[View | float, None, View]:
    """The frames of a part, each in the view `around` it. It returns the last view, for more to be added."""
    for frame in parts:
        if isinstance(frame, int | float):
            yield frame
        else:
            yield (view := around(frame))
    return view


def notation_of(game: AnyGame, wishes: Wishes) -> Notation:
    return NOTATIONS.get(game.words or wishes.get("words", ""), DEFAULT_NOTATION)


def row(turn: Turn, notation: Notation, left: str = "", secret: str = "") -> Row:
    guess, reply = turn
    return {
        "guess": guess,
        "bulls": reply.bulls,
        "cows": reply.cows,
        "words": notation.words(reply),
        "short": notation.short(reply),
        "left": left,
        "plain": notation.name == "pegs",
        "marks": marks(secret, guess) if secret else [],
    }


def board(
    position: Position, notation: Notation, *, count: bool, title: str = "", secret: str = "", marked: bool = False
) -> Board:
    """`marked` shows which symbols were the bulls and cows."""
    lefts = [ngettext("{n} left", "{n} left", n) for n in counts(position)[1:]] if count else [""] * len(position.turns)
    turns = zip(position.turns, lefts, strict=True)
    return {
        "title": title or _("Guesses"),
        "rows": [row(turn, notation, left, secret if marked else "") for turn, left in turns],
        "count": ngettext("{n} possible code", "{n} possible codes", position.count) if count else "",
        "secret": secret,
        "tries": "",
        "nouns": (notation.bulls, notation.cows),
    }


def counts(position: Position) -> list[int]:
    """How many codes were possible at the start, and after each turn."""
    return [earlier.count for earlier in position.along()]


def rough(value: float) -> float:
    """A tenth matters only in a small number."""
    return round(value, 1 if value < 100 else None)


def new_results(position: Position, earlier: Position, notation: Notation) -> list[str]:
    """A phrase for each result that `earlier` did not have, such as '1470: 1 bull, 0 cows'."""
    return [
        _("{guess}: {result}", guess=position.rules.entry.spoken(guess), result=notation.words(reply))
        for guess, reply in Counter(position.turns) - Counter(earlier.turns)
    ]


def marks(secret: str, guess: str) -> list[str]:
    found = {pair.guess_place: "bull" if pair.bull else "cow" for pair in pairings(secret, guess)}
    return [found.get(place, "") for place in range(len(guess))]
