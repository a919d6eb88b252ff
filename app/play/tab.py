"""A mode on the page. Each subclasses `Tab`, and overrides what is its own."""

from app.play.guard import Guard
from app.play.pointer import Pointer
from app.play.row import Row
from engine.entry import entry_for
from engine.settings import rules_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from app.markup import Html
    from app.play.prompt import CodePrompt, ReplyPrompt
    from app.window import Window
    from engine.entry import Entry
    from engine.messages.questions import Answer


class Tab(Pointer):
    grid_always = False  # Otherwise the grid of notes is the player's choice.

    def __init__(self, window: "Window", name: str) -> None:
        super().__init__(window, name)
        self.guard = Guard(window)
        self._entry = (self.settings, entry_for(self.rules))
        self.clear_row()

    @property
    def rules(self) -> "Mapping[str, object]":
        return rules_in(self.settings)

    @property
    def entry(self) -> "Entry":
        if self._entry[0] is not self.settings:  # A key asks for it a dozen times.
            self._entry = (self.settings, entry_for(self.rules))
        return self._entry[1]

    @property
    def shows_grid(self) -> bool:
        return self.grid_always or self.window.preferences.grid

    # What a mode draws

    def screen(self) -> "Html":
        raise NotImplementedError

    def prompt(self) -> "CodePrompt | ReplyPrompt | None":
        return None

    def key_buttons(self) -> "list[Html]":
        """Those that stand beside Erase and Enter."""
        return []

    def more_options(self) -> "list[Html]":
        """What its More sheet offers."""
        return []

    def address(self) -> "Mapping[str, object]":
        """Keys of its own for the address, beside the mode, the rules and the count."""
        return {}

    # What a mode is told

    def on_open(self) -> None:
        if not self.seat and not self.has_setup:
            self.start_over()

    def on_address(self, fields: dict[str, str]) -> None:
        """An address has come from outside. Its rules have been applied."""

    def on_step(self, game_id: str) -> None:
        """Back or Forward has led to an earlier or later moment of this tab, with that game open, or none."""

    def on_hidden(self) -> None:
        self.row.peeking = False

    def on_stored(self) -> None:
        """Another window, or an import, has changed what is stored."""
        self.catch_up()

    def on_minute(self) -> None:
        pass

    def on_finished(self) -> None:
        pass

    def on_enter(self) -> bool:
        """Whether Enter had a meaning other than the row's."""
        return False

    def on_paste(self, text: str) -> bool:
        """Whether the paste had a use other than being typed."""
        return False

    def command_for(self, key: str) -> "Callable[[Any], object] | None":
        return None

    def has_won(self) -> bool:
        return False

    # The row

    def clear_row(self, code: str = "") -> None:
        self.row = Row(self.entry.length, code)

    def refuse(self, message: str) -> None:
        self.row.message = message
        self.row.shakes += 1
        self.window.sound("refused")

    def on_game(self, fresh: bool) -> None:
        self.clear_row()
        if self.is_open:
            self.window.browser.scroll_to_top()

    def on_refusal(self, action: "Any", refusal: str) -> None:
        if self.window.sheet and self.is_open:
            self.window.sheet.message = refusal
            return
        if action["kind"] == "guess" and not self.row.code and not self.waiting:
            self.clear_row(action["code"])
        self.refuse(refusal)

    def on_news(self, answer: "Answer", finished: bool) -> None:
        if len(self.row.slots) != self.entry.length:
            self.clear_row()
        if finished:
            self.guard.put_up()
            self.on_finished()
        if answer["news"] and self.is_open:
            self.announce(answer)
            self.window.sound("scored" if not finished else "won" if self.has_won() else "ended")

    def announce(self, answer: "Answer") -> None:
        for phrase in answer["news"]:
            self.window.browser.announce(phrase, answer["number"])
