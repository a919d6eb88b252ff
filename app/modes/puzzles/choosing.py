"""Which puzzle: a rung of the ladder, a worked example, one without end, or one from a link."""

from app.parts.hunt import HuntTab
from engine.modes.puzzles.settings import CHOICES, DEFAULTS, RUNGS_IN_A_CHAPTER, rung_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.messages.jobs import Done
    from engine.modes.puzzles.messages import Action, Record, Settings, Solving, View


class Choosing(HuntTab):
    defaults = DEFAULTS
    choices = CHOICES
    has_setup = True
    settings: "Settings"
    view: "View | None"
    ask: "Callable[[Action], None]"
    record: "Record | None" = None
    example_step = -1

    @property
    def solving(self) -> "Solving | None":
        return self.view if self.view and self.view["kind"] == "solving" else None

    def on_game(self, fresh: bool) -> None:
        super().on_game(fresh)
        self.example_step = -1
        if not self.seat:
            self.on_open()

    def on_open(self) -> None:
        """Away from a puzzle, the settings are those for an endless one."""
        if not self.seat:
            self.settings = DEFAULTS if self.settings["rung"] else self.settings
            self.window.library.ask({"kind": "record", "mode": self.name}, self._on_record)

    def on_stored(self) -> None:
        super().on_stored()
        self.on_open()

    def on_address(self, fields: dict[str, str]) -> None:
        if "puzzle" in fields:
            self.settings = DEFAULTS
            self.begin()
            self.ask({"kind": "open", "text": fields["puzzle"]})

    def on_step(self, game_id: str) -> None:
        self.window.show(None)
        if self.window.games.text(game_id):
            self.reopen(game_id)
        else:
            self.leave()

    def _on_record(self, done: "Done") -> None:
        self.record = done.get("record")


def show_ladder(tab: Choosing) -> None:
    tab.window.browser.push_address()
    tab.leave()


def deal(tab: Choosing, game_id: str = "") -> None:
    _step_off_the_ladder(tab)
    tab.begin(game_id)
    tab.ask({"kind": "deal"})


def open_rung(tab: Choosing, rung: str) -> None:
    """A rung is one game, so that coming back to it carries on."""
    tab.settings = rung_settings(int(rung))
    deal(tab, "rung-" + rung)


def open_example(tab: Choosing, rung: str) -> None:
    tab.settings = rung_settings(int(rung), example=True)
    _step_off_the_ladder(tab)
    tab.begin()


def next_puzzle(tab: Choosing) -> None:
    """A chapter begins with its example."""
    rung = tab.settings["rung"]
    if not rung:
        deal(tab)
    else:
        (open_rung if rung % RUNGS_IN_A_CHAPTER else open_example)(tab, str(rung + 1))


def _step_off_the_ladder(tab: Choosing) -> None:
    """So that Back returns to it."""
    if not tab.seat:
        tab.window.browser.push_address()
