"""Symbols as tiles, and replies as pegs."""

from app.markup import NOTHING, Html, html, reused
from engine.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.entry import Entry
    from engine.messages.views import Row

BULL = html('<i class="peg bull"></i>')
COW = html('<i class="peg cow"></i>')
BLANK = html('<span class="tile blank"></span>')

_made: dict[str, Html] = {}  # A long history draws hundreds of tiles, of a few kinds.


def tile(entry: "Entry", symbol: str, mark: str = "") -> Html:
    face, color = entry.face(symbol), entry.color(symbol)
    style = f"color {color} {mark}" if color else mark
    key = face + " " + style
    if key not in _made:
        _made[key] = html('<span class="tile {}">{}</span>', style, face)
    return _made[key]


def spelled(entry: "Entry", code: str) -> str:
    """For a screen reader, which would read 1470 as a number."""
    return " ".join([entry.name(symbol) for symbol in code])


def tiles(entry: "Entry", code: str, size: str = "", marks: "Sequence[str]" = ()) -> Html:
    cells = [tile(entry, symbol, marks[place] if marks else "") for place, symbol in enumerate(code)]
    template = '<span class="code {}" role="img" aria-label="{}" translate="no">{}</span>'
    return html(template, size, spelled(entry, code), cells)


def result(row: "Row") -> Html:
    return _result(row["bulls"], row["cows"], row["words"], row["left"], row["plain"])


@reused
def _result(bulls: int, cows: int, words: str, left: str, plain: bool) -> Html:
    return html(
        '<span class="result"><span class="pegs {}" aria-hidden="true">{}</span><span class="words">{}{}</span></span>',
        "plain" if plain else "",
        [BULL] * bulls + [COW] * cows,
        words,
        html("<small>{}</small>", left) if left else NOTHING,
    )


def noted(name: str, note: str) -> str:
    """The label of a key or a cell that may bear a note."""
    if note == "in":
        return _("{symbol}, marked in", symbol=name)
    return _("{symbol}, marked out", symbol=name) if note in ("out", "implied") else name
