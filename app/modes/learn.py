"""Learning to play, by doing: four short lessons."""

from app.markup import NOTHING, Html, html
from app.parts.hint import tiled
from app.parts.layout import begin, line, loading, play_area
from app.pieces.board import board
from app.pieces.cards import foot, tray
from app.pieces.console import console
from app.pieces.controls import button, commands, option
from app.pieces.diagram import diagram
from app.pieces.mascots import MASCOTS
from app.play.prompt import CodePrompt, ReplyPrompt
from app.play.tab import Tab
from app.sheets.choosing import visit
from engine.modes.learn.settings import CHOICES, DEFAULTS, LESSONS, lesson_rules
from engine.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from engine.modes.learn.messages import Action, Settings, View


class Learn(Tab):
    defaults = DEFAULTS
    choices = CHOICES
    settings: "Settings"
    view: "View | None"
    ask: "Callable[[Action], None]"

    @property
    def rules(self) -> "Mapping[str, object]":
        return lesson_rules(self.settings)

    @property
    def is_last(self) -> bool:
        return self.settings["lesson"] == LESSONS[-1]

    def prompt(self) -> "CodePrompt | ReplyPrompt | None":
        view, entry = self.view, self.entry
        if not view or view["kind"] == "done":
            return None
        number = len(view["board"]["rows"]) + 1
        if view["kind"] == "guessing":
            return CodePrompt(
                entry, _("Your guess"), lambda code: self.ask({"kind": "guess", "code": code}), number=number
            )
        return ReplyPrompt(entry, view["guess"], entry.replies(), view["board"]["nouns"], self._score, number)

    def on_enter(self) -> bool:
        moves_on = bool(self.view and self.view["kind"] == "done" and not self.is_last and not self.guard.up)
        if moves_on:
            go_to_lesson(self, str(self.settings["lesson"] + 1))
        return moves_on

    def has_won(self) -> bool:
        return True

    def more_options(self) -> list[Html]:
        return [
            option("new", _("Start this lesson again"), begin),
            option("undo", _("Go back to the first lesson"), go_to_lesson, LESSONS[0]),
            NOTHING
            if self.is_last
            else option("flag", _("Skip this lesson"), go_to_lesson, self.settings["lesson"] + 1),
        ]

    def screen(self) -> Html:
        view = self.view
        top = line(self, text=_("Lesson {number} of {all}", number=self.settings["lesson"], all=len(LESSONS)))
        if not view:
            return loading(self, top)
        teacher = html(
            '<div class="teacher {}" aria-live="polite">{}<p tabindex="-1" data-focus>{}</p></div>',
            "won" if view["kind"] == "done" else "",
            MASCOTS,
            tiled(self.entry, view["says"]),
        )
        content = [
            teacher,
            board(self.entry, view["board"], marked=view["marked_rows"]),
            foot(self._onward()) if view["kind"] == "done" else console(self),
            tray(diagram(self.entry, view["diagram"]) if "diagram" in view else NOTHING),
        ]
        return play_area(self, top, content)

    def _score(self, guess: str, bulls: int, cows: int) -> None:
        self.ask({"kind": "reply", "code": guess, "reply": (bulls, cows)})

    def _onward(self) -> Html:
        if self.is_last:
            return commands(
                button(_("Play with digits"), visit, "solo"), button(_("Try a puzzle"), visit, "puzzles", "primary")
            )
        return button(
            _("Next lesson"), go_to_lesson, self.settings["lesson"] + 1, "primary wide", disabled=self.guard.up
        )


def go_to_lesson(tab: Learn, lesson: str) -> None:
    tab.change_settings({"lesson": int(lesson)})


TAB = Learn
