"""Guesses worked out in advance, for the positions that arise when the advice is followed from the start.

A book is a text file with a line for each position, such as `/01/12 1467 160 1457`: the replies so far (0 bulls and
1 cow, then 1 and 2), the guess, the total that it leads to and, if that guess cannot win, the best one that can.
It is written in the digits from 0 up, and serves any history that some relabeling turns its own guesses into.
"""

from functools import lru_cache
from os.path import dirname
from typing import NamedTuple

from engine.position import Position, fitting
from engine.rules import Reply, Rules
from engine.solver.relabeling import Matcher, Relabeling
from engine.work import Work

FOLDER = f"{dirname(__file__)}/books/"
BOOK_SYMBOLS = "0123456789ABCDEF"
OPTIMAL_MARK = "# Optimal: no strategy has a lower total."


class Line(NamedTuple):
    guess: str
    total: int
    best_possible: str

    def text(self, replies: list[Reply]) -> str:
        possible = "" if self.best_possible == self.guess else f" {self.best_possible}"
        return f"{_path(replies)} {self.guess} {self.total}{possible}"


class Book:
    def __init__(self, text: str) -> None:
        self._text = text  # Searched as it is: parsing every line would take longer than many look-ups.
        self.optimal = OPTIMAL_MARK in text

    def line(self, replies: list[Reply]) -> Line | None:
        start = self._text.find(f"\n{_path(replies)} ")
        if start < 0:
            return None
        _, guess, total, *possible = self._text[start : self._text.index("\n", start + 1)].split()
        return Line(guess, int(total), possible[0] if possible else guess)

    def look_up(self, position: Position) -> Line | None:
        """The book's line for `position`, in the position's own symbols."""
        if not (found := self._found(position)):
            return None
        _, line, match = found
        symbols = position.rules.symbols
        relabeling = match.completed(BOOK_SYMBOLS[: len(symbols)], symbols)
        return Line(relabeling.of(line.guess), line.total, relabeling.of(line.best_possible))

    def misses(self, position: Position, tries: int) -> Work[int]:
        """How many codes the book may not find within `tries` guesses from `position`."""
        if not (found := self._found(position)):
            return position.count
        replies, rules = found[0], in_book_symbols(position.rules)
        lines = (self.line(replies[:turn]) for turn in range(len(replies)))
        twin = Position.of(rules, zip((line.guess for line in lines if line), replies, strict=True))
        codes = yield from twin.space.renumbered(twin.bits)
        missed, unplayed = 0, [(replies, codes.everything, tries)]
        while unplayed:
            replies, left, turns = unplayed.pop()
            if left.bit_count() > turns > 1 and (line := self.line(replies)):
                parts = codes.split(left, line.guess)
                unplayed += [([*replies, reply], parts[reply], turns - 1) for reply in parts if reply != rules.win]
                yield 0
            else:  # The codes are tried one by one.
                missed += max(0, left.bit_count() - turns)
        return missed

    def _found(self, position: Position) -> tuple[list[Reply], Line, Relabeling] | None:
        """The replies that lead to the position's line, that line, and what turns the book's guesses into its own."""
        replies: list[Reply] = []
        advised, played = [], []
        left, line = position.space.everything, self.line(replies)
        for turn in position.turns:
            if not line:
                return None
            fits = left & fitting(position.rules, turn)
            if fits != left:  # A turn that taught nothing has not left the book.
                advised.append(line.guess)
                played.append(turn.guess)
                replies.append(turn.reply)
                left, line = fits, self.line(replies)
        if not line or not (match := next(Matcher(position.rules, advised, played).matches(), None)):
            return None
        return replies, line, match


def _path(replies: list[Reply]) -> str:
    return "/" + "/".join(f"{bulls}{cows}" for bulls, cows in replies)


def setting_name(rules: Rules) -> str:
    """Rules that differ only in what the symbols are called have the same name."""
    options = "-repeats" * rules.repeats + "-no-leading-zero" * rules.bars_leading_zero
    return f"{rules.length}-of-{len(rules.symbols)}{options}"


def file_name(rules: Rules) -> str:
    return setting_name(rules) + ".txt"


def in_book_symbols(rules: Rules) -> Rules:
    return Rules(BOOK_SYMBOLS[: len(rules.symbols)], rules.length, rules.repeats, not rules.bars_leading_zero)


@lru_cache(maxsize=16)
def book_for(rules: Rules) -> Book:
    """An empty book if these rules have none."""
    return Book(read(file_name(rules)))


def read(name: str) -> str:
    """A file in the folder of books. Empty if there is none."""
    try:
        with open(FOLDER + name, encoding="utf-8") as file:
            return file.read()
    except OSError:
        return ""
