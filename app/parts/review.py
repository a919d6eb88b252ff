"""The review of a finished game."""

import json

from app.listing import FOR_PRACTICE
from app.markup import NOTHING, Html, html, reused
from app.pieces.cards import card
from app.pieces.controls import button, paragraph
from app.pieces.tiles import result, tiles
from engine.words import N_, _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.play.tab import Tab
    from engine.entry import Entry
    from engine.messages.views import Board, DuelEnded, Hunted, HuntWishes, Review, ReviewedGuess, Row, Verdict

GRADES = {
    # Translators: the five grades of a guess, from the best to the worst.
    "best": ("★", N_("Best")),
    "good": ("✓", N_("Good")),
    "fair": ("○", N_("Fair")),
    "costly": ("!", N_("Costly")),
    "wasted": ("×", N_("Nothing new")),
}


def ask_for_review(tab: "Tab") -> None:
    wishes: "HuntWishes" = tab.wishes
    wishes["review"] = True
    tab.look()
    tab.window.browser.focus("review")


def try_again(tab: "Tab", practice: str) -> None:
    tab.window.shell.hand_to(FOR_PRACTICE, json.loads(practice))


def review_button(played: "Board") -> Html:
    return button(_("Review"), ask_for_review, style="quiet") if played["rows"] else NOTHING


def review_card(tab: "Tab", view: "Hunted | DuelEnded") -> Html:
    return review_of(tab.entry, view.get("review"), _("Review"), "review") if tab.wishes.get("review") else NOTHING


@reused
def review_of(entry: "Entry", review: "Review | None", title: str, name: str) -> Html:
    """As much of it as has come."""
    guesses = [_guess(entry, index, guess) for index, guess in enumerate(review["guesses"] if review else [])]
    waiting = paragraph(_("Going over your guesses…"), "muted")
    return card(
        title,
        html(
            '<div class="sum-up">{}</div>', _verdict(review["verdict"]) if review and "verdict" in review else waiting
        ),
        solver_game(entry, review["solver"]) if review and "solver" in review else NOTHING,
        html('<ol class="review {}">{}</ol>', "colored" if entry.colored else "", guesses) if guesses else NOTHING,
        name=name,
    )


def _verdict(verdict: "Verdict") -> Html:
    term = '<span class="sign">{}</span> <span class="term"><b>{}</b> <small>{}</small></span> '
    terms = [html(term, *parts) for parts in verdict["terms"]]
    return html('<p class="sum">{}</p>{}', terms, [paragraph(line) for line in verdict["lines"]])


def solver_game(entry: "Entry", rows: "list[Row]") -> Html:
    title = ngettext("The solver finds this code in {n} guess", "The solver finds this code in {n} guesses", len(rows))
    turns = [
        html('<li>{} <span class="words">{}</span></li>', tiles(entry, row["guess"], "small"), row["words"])
        for row in rows
    ]
    return html('<div class="solver-game"><h3>{}</h3><ol>{}</ol></div>', title, turns)


@reused
def _guess(entry: "Entry", index: int, guess: "ReviewedGuess") -> Html:
    sign, grade = GRADES[guess["grade"]]
    return html(
        '<li><div class="turn"><b>{}</b>{}{}</div>'
        '<p class="graded"><span class="grade {}"><span aria-hidden="true">{}</span> {}</span> {}</p>{}{}{}{}</li>',
        index + 1,
        tiles(entry, guess["row"]["guess"]),
        result(guess["row"]),
        guess["grade"],
        sign,
        _(grade),
        _("Guesses lost: {cost}", cost=guess["cost"]),
        _codes(entry, _("The solver's guess"), [guess["better"]]) if guess["better"] else NOTHING,
        [paragraph(line) for line in guess["lines"]],
        _codes(entry, _("Still possible"), guess["left"]) if guess["left"] else NOTHING,
        button(_("Try again from here"), try_again, guess["practice"], style="quiet") if guess["practice"] else NOTHING,
    )


def _codes(entry: "Entry", label: str, codes: list[str]) -> Html:
    return html('<p class="labeled"><span>{}</span> {}</p>', label, [tiles(entry, code, "small") for code in codes])
