"""The play area: the line above the board, what must be said before anything else, and the cards beside it."""

from app.commands import does
from app.listing import BY_NAME, modes_under
from app.markup import NOTHING, Html, html, reused
from app.parts.notes import grids
from app.pieces.cards import banner, cover, focus_heading
from app.pieces.controls import button, paragraph, tool
from app.pieces.mascots import MASCOTS
from app.sheets.choosing import show_modes, show_more
from app.sheets.my_games import show_my_games
from app.sheets.rules import show_rules
from engine.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from app.commands import Command
    from app.play.tab import Tab


def start_over(tab: "Tab") -> None:
    tab.start_over()


def begin(tab: "Tab") -> None:
    tab.begin()


def reopen_previous(tab: "Tab") -> None:
    tab.reopen(tab.previous)


def play_area(tab: "Tab", top: Html, content: "Sequence[object]", side: "Sequence[Html]" = ()) -> Html:
    grid, grid_card = grids(tab)
    cards = [card for card in [grid_card] + list(side) if card.text]
    return html(
        '<div class="play {} {}">{}{}{}</div>{}',
        "colored" if tab.entry.colored else "",
        "guarded" if tab.guard.up else "",
        top,
        _trouble(tab),
        [list(content), grid],
        html('<div class="side">{}</div>', cards) if cards else NOTHING,
    )


def line(tab: "Tab", *tools: Html, text: object = "") -> Html:
    """Who is playing, and the rules in words. A mode whose rules are fixed gives `text` in their place."""
    listed = BY_NAME[tab.name]
    return html(
        '<div class="line">{}{}<div class="tools">{}{}</div></div>',
        _chip(_(listed.title), show_modes) if len(modes_under(listed.tab)) > 1 else NOTHING,
        paragraph(text) if text else _chip(tab.entry.summary(), show_rules),
        list(tools),
        _more() if tab.seat else NOTHING,
    )


def way_back(tab: "Tab") -> Html:
    """The game that was just left is one tap away, until this one has a move."""
    blank = not (tab.seat and tab.seat.worth_keeping) and not tab.waiting
    stored = blank and tab.previous and tab.window.games.find(tab.previous)
    wanted = stored and "result" not in stored
    return button(_("Back to your last game"), reopen_previous, style="quiet") if wanted else NOTHING


def setup(tab: "Tab", top: Html, title: str, introduction: str, fields: "list[Html]", start: "Command" = begin) -> Html:
    """The choices before a game that begins with Start."""
    form = html(
        '<div class="setup"><header>{}{}{}</header>{}<p class="message"><span role="alert">{}</span></p>{}{}</div>',
        MASCOTS,
        focus_heading(title, "setup"),
        paragraph(introduction),
        fields,
        tab.row.message,
        button(_("Start"), start, style="primary wide"),
        way_back(tab),
    )
    return play_area(tab, top, [form])


def loading(tab: "Tab", top: Html) -> Html:
    return play_area(tab, top, [cover(_("Setting up the game…"), "")])


def _trouble(tab: "Tab") -> Html:
    if not tab.window.store.failing:
        return NOTHING
    text = _("Not saved: this browser's storage is full or blocked.")
    return html('<div role="alert">{}</div>', banner(text, button(_("My games"), show_my_games)))


def _chip(label: str, command: "Command") -> Html:
    return html('<button class="chip" {}>{}</button>', does(command), label)


@reused
def _more() -> Html:
    return tool("more", _("More"), show_more)
