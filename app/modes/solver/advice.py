"""The suggestion, and the cards that show what is known."""

from app.markup import NOTHING, Html, html, reused, sentence
from app.modes.solver.goal import goal_chip
from app.modes.solver.history import History, cancel
from app.parts.fixes import apply_fix, fixes
from app.pieces.cards import card
from app.pieces.controls import button, commands, led_by, paragraph
from app.pieces.tiles import tiles
from app.play.keys import use
from engine.words import N_, _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.entry import Entry
    from engine.modes.solver.messages import Advising, Suggestion, SymbolLine

MORE_CODES = 500
# Translators: a symbol is in the code, is not, or may be either.
STANDINGS = {"in": N_("in"), "out": N_("out"), "open": N_("open")}


def advice(tab: History) -> Html:
    view = tab.view
    finding = view["finding"] if view else None
    if finding and finding["kind"] == "stuck":
        return fixes(finding.get("diagnosis"), fix)
    if finding and "suggestion" in finding:
        body = _suggestion(tab.entry, finding["suggestion"])
    else:
        body = (
            paragraph(finding["cracked"], "cracked")
            if finding and finding["cracked"]
            else paragraph(_("Thinking…"), "muted")
        )
    return html(
        '<div class="advice"><div class="heading"><h2>{}</h2>{}</div>{}</div>',
        view["board"]["count"] if view else _("Loading…"),
        goal_chip(tab),
        body,
    )


def side_cards(tab: History) -> list[Html]:
    finding = tab.view["finding"] if tab.view else None
    return (
        [_symbols(tab.entry, finding["symbols"]), _codes(finding)] if finding and finding["kind"] == "advising" else []
    )


def fix(tab: History, index: str) -> None:
    finding = tab.view["finding"] if tab.view else None
    cancel(tab)
    apply_fix(tab, finding.get("diagnosis") if finding and finding["kind"] == "stuck" else None, index)


def take_suggestion(tab: History, code: str) -> None:
    cancel(tab)
    use(tab, code)


def list_more(tab: History) -> None:
    tab.wishes["listed"] = tab.wishes.get("listed", 0) + MORE_CODES
    tab.look()


def _suggestion(entry: "Entry", suggestion: "Suggestion") -> Html:
    guess, possible = suggestion["guess"], suggestion["best_possible"]
    return html(
        "{}<p>{}</p>",
        commands(
            button(sentence(_("Try {code}"), code=tiles(entry, guess, "small")), take_suggestion, guess, "primary"),
            button(sentence(_("or {code}"), code=tiles(entry, possible, "small")), take_suggestion, possible)
            if possible
            else NOTHING,
        ),
        led_by(
            _("Quick answer, still searching.") if suggestion["quick"] else suggestion["prospect"],
            suggestion["leaves"],
            _("Only the second could be the code.") if possible else "",
        ),
    )


@reused
def _symbols(entry: "Entry", lines: "list[SymbolLine]") -> Html:
    titles = [_("Symbol"), _("Status")] + [str(place + 1) for place in range(len(lines[0]["places"]))]
    table = html(
        '<table class="symbols"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>',
        [html('<th scope="col">{}</th>', title) for title in titles],
        [_symbol_line(entry, line) for line in lines],
    )
    return card(_("Where each symbol stands"), table)


def _symbol_line(entry: "Entry", line: "SymbolLine") -> Html:
    return html(
        '<tr><th scope="row">{}</th><td class="standing {}">{}</td>{}</tr>',
        tiles(entry, line["symbol"], "small"),
        line["status"],
        _(STANDINGS[line["status"]]),
        [html('<td class="shade-{}">{}</td>', *cell) for cell in zip(line["shades"], line["places"])],
    )


def _codes(finding: "Advising") -> Html:
    """One run of text, since hundreds of elements would make every later patch slow."""
    unlisted = finding["unlisted"]
    return card(
        _("Possible codes"),
        html('<p class="codes" translate="no">{}</p>', " ".join(finding["codes"])),
        button(_("Show more ({n} to go)", n=unlisted), list_more) if unlisted else NOTHING,
    )
