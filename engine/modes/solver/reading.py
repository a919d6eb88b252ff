"""A paste as the solver takes it, and its preview."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from engine.modes.solver.messages import Offer, PastedLine, Preview
from engine.notation import Mark, Notation, Paste, Reading, read_paste
from engine.position import Position
from engine.rules import GameError, Rules, Turn, settings_of
from engine.views.board import row
from engine.words import _, ngettext, spoken_language

MOST_LINES_SHOWN = 100
MOST_PROBLEMS_SHOWN = 3


def pasted_turns(text: str, rules: Rules, answers: str) -> list[Turn]:
    """Unlike `parse_history`, this leaves out a guess with no result, since the preview has shown it."""
    paste = _read(text, rules, answers, spoken_language()["code"])
    if error := paste.faults[0] if paste.faults else paste.question:
        raise error
    return paste.turns


def preview(text: str, rules: Rules, preset: str, notation: Notation) -> Preview:
    """`preset` is the game that the player chose, if any. It settles what a lone B means."""
    shown: Preview = {"text": text, "lines": [], "problems": [], "notes": [], "question": "", "offers": []}
    try:
        paste = _read(text, rules, preset, spoken_language()["code"])
    except GameError as error:
        shown["problems"] = [str(error)]
        return shown
    if paste.other_rules:
        faults, rules = paste.faults, paste.other_rules
        paste = _read(text, rules, preset, spoken_language()["code"])
        shown["rules"] = settings_of(rules)
        shown["notes"] = [_("These guesses fit other rules: {rules}", rules=rules.entry.summary())]
        if len(paste.turns) == 1:  # One row may as well be a slip.
            shown["notes"][:0] = map(str, faults[:1])
    shown["lines"] = _lines(paste)
    shown["problems"] = [str(fault) for fault in paste.faults[:MOST_PROBLEMS_SHOWN]]
    shown["notes"] += [str(fault) for fault in paste.unanswered[:MOST_PROBLEMS_SHOWN]]
    if paste.faults:
        return shown
    if paste.question:
        shown["question"] = str(paste.question)
        shown["offers"] = [_offer(reading, notation) for reading in paste.question.readings]
    elif paste.turns:
        shown["offers"] = [_offer(Reading(preset, "", paste.turns, Position.of(rules, paste.turns).count), notation)]
    elif not paste.unanswered:
        shown["problems"] = [_("There are no guesses in this text")]
    return shown


@lru_cache(maxsize=2)  # A paste is read for its preview, and again to be used. Its faults are in one language.
def _read(text: str, rules: Rules, answers: str, _language: str) -> Paste:
    return read_paste(text, rules, answers or None)


def _offer(reading: Reading, notation: Notation) -> Offer:
    count = reading.codes_left
    return {
        "key": reading.key,
        "label": reading.label,
        "rows": [row(turn, notation) for turn in reading.turns],
        "count": ngettext("{n} possible code", "{n} possible codes", count) if count else _("No code fits."),
    }


def _lines(paste: Paste) -> list[PastedLine]:
    """Of a long paste, the start, and the lines that a message names."""
    marks = defaultdict(list)
    for mark in sorted(paste.marks, key=lambda mark: mark.span.start):
        marks[mark.span.line.number].append(mark)
    named = {fault.line for fault in paste.faults[:MOST_PROBLEMS_SHOWN] + paste.unanswered[:MOST_PROBLEMS_SHOWN]}
    return [
        {"number": line.number, "pieces": [piece for piece in _pieces(line.text, marks[line.number]) if piece[0]]}
        for index, line in enumerate(paste.lines)
        if index < MOST_LINES_SHOWN or line.number in named
    ]


def _pieces(text: str, marks: list[Mark]) -> Iterator[tuple[str, str]]:
    done = 0
    for span, use in marks:
        yield text[done : span.start], ""
        yield text[span.start : span.end], use
        done = span.end
    yield text[done:], ""
