"""The one board: the table of guesses and their results."""

from app.commands import does
from app.markup import NOTHING, Html, html, reused
from app.pieces.controls import tool
from app.pieces.mascots import MASCOTS
from app.pieces.tiles import BULL, COW, result, tiles
from app.play.keys import use
from engine.words import _, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from app.commands import Command
    from engine.entry import Entry
    from engine.messages.views import Board, Row

SHORT_HISTORY = 30  # Rows.


def board(
    entry: "Entry",
    shown: "Board | None",
    copies: bool = False,
    notes: "dict[str, str] | None" = None,
    marked: "Sequence[object]" = (),
    edit: "Command | None" = None,
    lit: "Sequence[Sequence[int]]" = (),
) -> Html:
    """The table in a box that keeps its last row in view.

    With `copies`, a tap on a guess types it. `marked` rows, and tiles `lit` by row and place, draw the eye.
    """
    title = shown["title"] if shown else _("Guesses")
    table = _table(entry, shown["rows"] if shown else [], title, copies, notes or {}, marked, edit, lit)
    return html('<div class="board" tabindex="0" role="group" aria-label="{}">{}</div>', title, table)


def history(entry: "Entry", rows: "list[Row]", title: str) -> Html:
    """The table alone, only to be read."""
    return _table(entry, rows, title, False, {}, (), None, ())


def player(entry: "Entry", shown: "Board", style: str = "") -> Html:
    """One side of a duel."""
    return html(
        '<section class="player {}"><header><h2><bdi>{}</bdi></h2><small>{}</small>{}</header>{}</section>',
        style,
        shown["title"],
        shown["tries"],
        tiles(entry, shown["secret"], "small") if shown["secret"] else NOTHING,
        board(entry, shown),
    )


def legend(title: str, *lines: object) -> Html:
    """It fills the spare room, and gives way as the history grows."""
    paragraphs = [html("<p>{}</p>", line) for line in lines]
    return html('<div class="legend"><div>{}<h2>{}</h2>{}</div></div>', MASCOTS, title, paragraphs)


def nouns_of(shown: "Board | None") -> tuple[str, str]:
    """Until the engine has answered, they are the words that the language starts on."""
    if shown:
        return shown["nouns"]
    # Translators: the same as the labels of the language's own notation in offered.py, such as Fijas and Picas.
    return pgettext("the usual words", "Bulls"), pgettext("the usual words", "Cows")


def peg_legend(title: str, shown: "Board | None") -> Html:
    bulls, cows = nouns_of(shown)
    meanings = html(
        '<span class="meanings"><span><b>{}{}</b> {}</span><span><b>{}{}</b> {}</span></span>',
        BULL,
        bulls,
        _("In the code, and in the right place"),
        COW,
        cows,
        _("In the code, but in another place"),
    )
    return legend(title, meanings)


@reused
def _table(
    entry: "Entry",
    rows: "list[Row]",
    title: str,
    copies: bool,
    notes: "dict[str, str]",
    marked: "Sequence[object]",
    edit: "Command | None",
    lit: "Sequence[Sequence[int]]",
) -> Html:
    headings = [_("Row"), _("Guess"), _("Result")] + ([_("Change")] if edit else [])
    drawn = []
    for index, row in enumerate(rows):
        lit_places = [place for at, place in lit if at == index] if lit else []
        marks = row["marks"] or _styles(row["guess"], notes, lit_places)
        drawn.append(_row(entry, index, row["guess"], tuple(marks), result(row), index in marked, copies, edit))
    return html(
        '<table class="history places-{} {} {} {}" aria-label="{}"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>',
        entry.length,
        "colored" if entry.colored else "",
        "editable" if edit else "",
        "long" if len(rows) > SHORT_HISTORY else "",
        title,
        [html('<th scope="col"><span>{}</span></th>', heading) for heading in headings],
        drawn,
    )


def _styles(guess: str, notes: "dict[str, str]", lit: list[int]) -> list[str]:
    """A tile wears its symbol's note, unless a hint has pencilled in whether it stands just there."""
    if not notes and not lit:
        return []
    styles = []
    for place, symbol in enumerate(guess):
        cell = notes.get(symbol + str(place), "")
        style = cell if "pencil" in cell else notes.get(symbol, "")
        styles.append(style + " lit" if place in lit else style)
    return styles


@reused
def _row(
    entry: "Entry",
    index: int,
    guess: str,
    marks: tuple[str, ...],
    reply: Html,
    marked: bool,
    copies: bool,
    edit: "Command | None",
) -> Html:
    code = tiles(entry, guess, marks=marks)
    if copies:
        code = html('<button class="copy" title="{}" {}>{}</button>', _("Copy this guess"), does(use, guess), code)
    return html(
        '<tr class="{}"><th scope="row">{}</th><td>{}</td><td>{}</td>{}</tr>',
        "marked" if marked else "",
        index + 1,
        code,
        reply,
        html("<td>{}</td>", tool("edit", _("Edit row {row}", row=index + 1), edit, index)) if edit else NOTHING,
    )
