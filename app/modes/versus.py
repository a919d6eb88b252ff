"""Against the computer: the race, Number Baseball, and a match to watch."""

from app.commands import does
from app.markup import NOTHING, Html, html
from app.parts.duel import both_boards, duel_end, duel_options
from app.parts.giving_up import give_up_option
from app.parts.layout import line, loading, play_area, setup, way_back
from app.parts.review import review_button, review_card
from app.pieces.board import board, legend, peg_legend, player
from app.pieces.cards import foot, tray
from app.pieces.console import console
from app.pieces.controls import button, commands, segments
from app.pieces.settings import choice, level_choice, setting_switch
from app.pieces.tiles import result, tiles
from app.play.prompt import CodePrompt
from app.play.tab import Tab
from app.window import Sheet
from engine.modes.versus.settings import CHOICES, DEFAULTS, baseball_terms, played_rules
from engine.words import N_, _, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from engine.messages.views import Board
    from engine.modes.versus.messages import Action, Racing, Settings, View, Wishes

PACE_MS = {"slow": 2000, "normal": 1000, "fast": 300}
INTRODUCTIONS = {
    "race": N_("You each pick a secret and take turns. The first to crack the other's wins."),
    "baseball": N_("A race with strikes, balls and a few tries. Digits differ, and none starts with 0."),
    "watch": N_("The computer plays itself at its best, under the Baseball rules."),
}


class Versus(Tab):
    defaults = DEFAULTS
    choices = CHOICES
    has_setup = True
    settings: "Settings"
    view: "View | None"
    wishes: "Wishes"
    ask: "Callable[[Action], None]"
    paused = False
    pace = "normal"

    @property
    def rules(self) -> "Mapping[str, object]":
        return played_rules(self.settings)

    @property
    def racing(self) -> "Racing | None":
        return self.view if self.view and self.view["kind"] != "ended" else None

    def on_game(self, fresh: bool) -> None:
        super().on_game(fresh)
        self.wishes, self.paused = {}, False

    def on_open(self) -> None:
        self.keep_watching()

    def on_view(self, before: "View | None") -> None:
        if self.racing and "recommended" in self.racing and self.wishes.pop("recommend", ""):
            self.clear_row(self.racing["recommended"])
        self.keep_watching()

    def has_won(self) -> bool:
        return bool(self.view and self.view["kind"] == "ended" and self.view["ending"]["won"])

    def keep_watching(self) -> None:
        """Step a match that is being watched, unless it has been paused, left or stepped in the meantime."""
        view = self.racing

        def step_if_due() -> None:
            if self.is_open and not self.paused and self.view is view and not self.waiting:
                self.ask({"kind": "step"})

        if view and view["kind"] == "watching":
            self.window.browser.later(PACE_MS[self.pace], step_if_due)

    def prompt(self) -> "CodePrompt | None":
        view = self.racing
        if not view or view["kind"] == "watching":
            return None
        if view["kind"] == "choosing" and not self.waiting:
            return CodePrompt(self.entry, _("Your secret"), lambda code: self.ask({"kind": "secret", "code": code}))
        own = view["boards"][0]
        guide = " · ".join([text for text in (view["status"], own["tries"]) if text])
        return CodePrompt(
            self.entry,
            _("Your guess"),
            lambda code: self.ask({"kind": "guess", "code": code}),
            guide,
            len(own["rows"]) + 1,
            notes=view["notes"],
        )

    def key_buttons(self) -> list[Html]:
        return [button(_("Recommend"), recommend)]

    def more_options(self) -> list[Html]:
        return duel_options() + [give_up_option() if self.racing and self.racing["kind"] == "guessing" else NOTHING]

    def screen(self) -> Html:
        view, terms = self.view, baseball_terms(self.settings)
        top = line(
            self, text=_("{digits} digits, {tries} tries each", digits=terms[0], tries=terms[1]) if terms else ""
        )
        if not self.seat:
            return setup(
                self, top, _("Versus the computer"), _(INTRODUCTIONS[self.settings["variant"]]), self._fields()
            )
        if not view:
            return loading(self, top)
        if view["kind"] == "ended":
            review = NOTHING if self.settings["variant"] == "watch" else review_button(view["boards"][0])
            return play_area(self, top, duel_end(self, view, review), [review_card(self, view)])
        if view["kind"] == "watching":
            return play_area(self, top, [both_boards(self, view["boards"]), self._playback()])
        if view["kind"] == "choosing":
            advice = legend(view["status"], _("Pick a code for the computer to crack."))
            return play_area(self, top, [console(self), tray(way_back(self)), advice])
        own, theirs = view["boards"]
        content = [
            self._rival(theirs),
            board(self.entry, own, True, view["notes"]),
            console(self),
            peg_legend(_("Crack the computer's code"), own),
        ]
        return play_area(self, top, content, [player(self.entry, theirs, "card wide-only")])

    def _fields(self) -> list[Html]:
        variant = self.settings["variant"]
        games = [("race", _("Race")), ("baseball", _("Number Baseball")), ("watch", _("Watch"))]
        matches = [("showmatch", _("Showmatch")), ("pro", _("Pro"))]
        fields = [choice(self, _("Game"), "variant", games)]
        fields.append(
            choice(self, pgettext("which game to watch", "Match"), "match", matches)
            if variant == "watch"
            else level_choice(self)
        )
        if variant == "race":
            fields.append(choice(self, _("Who starts"), "starter", [(0, _("You")), (1, _("Computer"))]))
            fields.append(setting_switch(self, _("Last guess"), "last_guess", _("Whoever goes second can still draw")))
        return fields

    def _rival(self, theirs: "Board") -> Html:
        last = [[tiles(self.entry, row["guess"], "small"), result(row)] for row in theirs["rows"][-1:]]
        template = '<button class="rival narrow-only" {}><b>{}<small>{}</small></b>{}</button>'
        return html(template, does(show_rival), theirs["title"], theirs["tries"], last)

    def _playback(self) -> Html:
        paces = [("slow", _("Slow")), ("normal", pgettext("a speed", "Normal")), ("fast", _("Fast"))]
        return foot(
            commands(
                button(_("Go on") if self.paused else _("Pause"), pause, style="primary"), button(_("Step"), step)
            ),
            segments(_("Speed"), choose_pace, paces, self.pace),
        )


class Rival(Sheet):
    def draw(self, tab: Versus) -> tuple[str, list[Html]]:
        return _("The computer's guesses"), [player(tab.entry, tab.view["boards"][1])] if tab.view else []


def show_rival(tab: Versus) -> None:
    tab.window.show(Rival())


def recommend(tab: Versus) -> None:
    tab.row.message, tab.wishes["recommend"] = "", tab.window.browser.seed()
    tab.look()
    tab.window.browser.focus("entry")


def pause(tab: Versus) -> None:
    tab.paused = not tab.paused
    tab.keep_watching()


def step(tab: Versus) -> None:
    tab.paused = True
    tab.ask({"kind": "step"})


def choose_pace(tab: Versus, pace: str) -> None:
    tab.pace = pace


TAB = Versus
