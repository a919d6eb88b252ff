"""The Challenge sheet, which gives a game's ID or takes one."""

from app.listing import FOR_CHALLENGES
from app.markup import NOTHING
from app.parts.friends import FriendsTab, send_button, send_result
from app.parts.layout import start_over
from app.pieces.controls import button, paragraph, text_field
from app.pieces.invite import game_link, invite
from app.sheets.choosing import visit
from app.sheets.sending import send_buttons
from app.window import Sheet
from engine.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from app.markup import Html
    from app.play.prompt import CodePrompt
    from app.play.seat import Seat
    from engine.messages.actions import Share
    from engine.messages.questions import Answer
    from engine.modes.solo.messages import Join


class JoiningTab(FriendsTab):
    """Its view has "game_id", once that has been asked for."""

    def next_steps(self) -> "list[Html]":
        """After a game. The first is the main one, and for a code that a friend played too, it is to tell them."""
        if self.view["game_id"] or self.comparison:
            again = button(_("New game"), start_over, style="quiet")
            return [send_button(self, _("Send your result"), send_result), again]
        return [
            button(_("New game"), start_over, style="primary wide"),
            button(_("Challenge"), challenge, style="quiet"),
        ]

    def on_address(self, fields: dict[str, str]) -> None:
        if "game" in fields:
            self.join(fields["game"])

    def join(self, text: str) -> None:
        action: "Join" = {"kind": "join", "text": text}
        self.ask(action)

    def prompt(self) -> "CodePrompt | None":
        """Keys wait for the game's own keypad."""
        return None if any(action["kind"] == "join" for action in self.waiting) else super().prompt()

    def on_game(self, fresh: bool) -> None:
        super().on_game(fresh)
        self._close_challenge()

    def on_answer(self, answer: "Answer", text: str, seat: "Seat", action: "Any") -> None:
        super().on_answer(answer, text, seat, action)
        if action["kind"] == "join" and "refusal" not in answer:
            self._close_challenge()

    def _close_challenge(self) -> None:
        if isinstance(self.window.sheet, Challenge):
            self.window.show(None)


class Challenge(Sheet):
    text = ""
    inviting = False

    def draw(self, tab: JoiningTab) -> "tuple[str, list[Html]]":
        browser, game_id = tab.window.browser, tab.view["game_id"] if tab.view else ""
        if self.inviting and game_id:
            return _("Challenge a friend"), [invite(browser, game_id), send_buttons(tab, game_link(browser, game_id))]
        return _("Challenge"), [
            paragraph(_("A friend can play the same code as you, on their own device.")),
            button(_("Get this game's ID"), show_id, style="primary"),
            button(_("Send your result"), send_result) if tab.friends and tab.friends["link"] else NOTHING,
            button(_("Send a code of your own"), visit, FOR_CHALLENGES),
            text_field(_("Or type a game ID or link that you were given"), type_id, self.text, join, "game-id"),
            button(_("Play that game"), join),
        ]


def challenge(tab: JoiningTab) -> None:
    tab.window.show(Challenge())


def show_id(tab: JoiningTab) -> None:
    action: "Share" = {"kind": "share"}
    if isinstance(tab.window.sheet, Challenge):
        tab.window.sheet.inviting = tab.wishes["invite"] = True
        tab.ask(action)


def type_id(tab: JoiningTab, text: str) -> None:
    if isinstance(tab.window.sheet, Challenge):
        tab.window.sheet.text = text


def join(tab: JoiningTab) -> None:
    sheet = tab.window.sheet
    if isinstance(sheet, Challenge) and not tab.window.shell.open_link(sheet.text):
        tab.join(sheet.text)
