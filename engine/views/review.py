"""The review of a finished game. It fills in row by row, since a large game takes a while."""

import json
from typing import TypeVar

from engine.coach.cost import solver_game
from engine.coach.review import GuessReview, Verdict, reviewing, verdict
from engine.games.side import Side
from engine.messages.actions import Practice
from engine.messages.views import DuelEnded, Hunted, Review, ReviewedGuess, Row
from engine.notation import Notation
from engine.rules import Turn, score, settings_of
from engine.views.board import Frames, row
from engine.words import N_, _, ngettext, number, pgettext
from engine.work import Work, stage

Ended = TypeVar("Ended", Hunted, DuelEnded)

ROWS_SHARE = 0.7  # Of the work. The rest is the solver's own game.
TURNING_POINTS = {
    "choice": N_("The turning point was row {row}: a better guess was there to be found."),
    "good luck": N_("The turning point was row {row}: its reply was a stroke of luck."),
    "bad luck": N_("The turning point was row {row}: its reply was bad luck."),
}


def with_review(view: Ended, side: Side, notation: Notation) -> Frames[Ended]:
    position, rows = side.position, list[GuessReview]()
    if not position.turns:
        return
    review: Review = {"guesses": []}
    view["review"] = review
    for step in reviewing(position, notation):
        if not isinstance(step, GuessReview):
            yield ROWS_SHARE * step
            continue
        review["guesses"].append(_reviewed_guess(step, _practice(rows)))
        rows.append(step)
        if step.grade != "wasted":
            yield view
    whole = verdict(rows)
    review["verdict"] = {"terms": _terms(whole.rounded(1)), "lines": _lines(whole)}
    yield view
    review["solver"] = yield from stage(solver_rows(side, notation), ROWS_SHARE, 1)
    yield view


def solver_rows(side: Side, notation: Notation) -> Work[list[Row]]:
    return [row(turn, notation) for turn in (yield from solver_turns(side))]


def solver_turns(side: Side) -> Work[tuple[Turn, ...]]:
    """How the solver plays the same secret."""
    return solver_game(side.rules, lambda _position, guess: score(side.secret, guess))


def figure(guesses: float, estimated: bool) -> str:
    """A cost that is tiny is still told from none."""
    return "≈" * estimated + number(guesses, 3 if guesses < 0.01 else 2)


def _terms(whole: Verdict) -> list[tuple[str, str, str]]:
    terms = [("", number(whole.taken), ngettext("guess taken", "guesses taken", whole.taken))]
    if whole.still_needed:
        terms.append(("+", number(whole.still_needed), _("still to go")))
    lucky = whole.lost_by_luck <= 0
    return [
        *terms,
        # Translators: as in golf. The guesses that the solver needs on average.
        ("=", number(whole.par), pgettext("in a review", "par")),
        ("+", number(whole.lost_by_choice), _("lost by choice")),
        ("−" if lucky else "+", number(abs(whole.lost_by_luck)), _("good luck") if lucky else _("bad luck")),
    ]


def _lines(whole: Verdict) -> list[str]:
    lines = [_("Par is what the solver needs on average.")]
    if point := whole.turning_point:
        cause = "choice" if point.cause == "choice" else "good luck" if point.lost < 0 else "bad luck"
        lines.append(_(TURNING_POINTS[cause], row=point.row + 1))
    if whole.estimated:
        lines.append(_("This game is large, so the sum and the figures marked ≈ are estimates."))
    return lines


def _practice(earlier: list[GuessReview]) -> str:
    """None at the start, which is any new game, or where the row above has the same to offer."""
    if not earlier or earlier[-1].grade == "wasted":
        return ""
    turns: list[tuple[str, tuple[int, int]]] = [guess.turn for guess in earlier]
    action: Practice = {"kind": "practice", "rules": settings_of(earlier[0].rules), "turns": turns}
    return json.dumps(action, ensure_ascii=False)


def _reviewed_guess(guess: GuessReview, practice: str) -> ReviewedGuess:
    lines = [guess.skill] if guess.grade == "wasted" or guess.before == 1 else []
    if guess.ruled_out_by is not None:
        lines.append(_("It could not win: row {row} had ruled it out.", row=guess.ruled_out_by + 1))
    if guess.grade != "wasted" and guess.before > 1:
        lines.append(guess.luck)
    return {
        "row": row(guess.turn, guess.notation),
        "grade": guess.grade,
        "cost": figure(0 if guess.grade == "best" else guess.cost, guess.estimated),
        "better": "" if guess.grade == "best" else guess.best_guess,
        "lines": lines,
        "left": [] if guess.won or guess.grade == "wasted" else list(guess.left),
        "practice": practice,
    }
