"""A tab only points at a game. Starting another moves the pointer, and deletes nothing."""

import json

from app.link import Line
from app.play.seat import Seat
from app.saving.bookmark import Bookmark
from app.saving.store import parsed
from engine.settings import DEFAULT_RULES, changed, settings_refusal
from engine.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from app.window import Window
    from engine.messages.actions import Look
    from engine.messages.questions import Answer

LOOK: "Look" = {"kind": "look"}


class Pointer:
    """The half of a tab that deals with games. A mode narrows the types of `settings`, `wishes`, `view` and `ask`."""

    defaults: "Mapping[str, object]" = DEFAULT_RULES
    choices: "Mapping[str, tuple[object, ...]]" = {}  # noqa: RUF012
    has_setup = False  # Whether a game waits for Start.

    def __init__(self, window: "Window", name: str) -> None:
        self.window = window
        self.name = name
        self.line = Line(window.link, name)
        self.bookmark = Bookmark(window.store, name)
        self.settings: "Any" = self.defaults
        self.wishes: "Any" = {}
        self.seat: "Seat | None" = None
        self.previous = ""  # The unfinished game that was last left.

    @property
    def view(self) -> "Any":
        return self.seat and self.seat.view

    @property
    def is_open(self) -> bool:
        return self.window.shell.mode == self.name

    @property
    def waiting(self) -> "list[Any]":
        """This game's actions that have had no answer yet."""
        return [asked.action for asked in self.line.queue if asked.seat is self.seat and asked.action != LOOK]

    # Which game

    def resume(self, preferred: str = "") -> None:
        """Point at the `preferred` game if it is stored, or else where the tab was left."""
        game_id, self.previous, settings = self.bookmark.read()
        self.settings = self._checked(settings)
        game_id = preferred if self.window.games.text(preferred) else game_id
        seat = Seat(self.window.games, game_id, self._settings_of(game_id))
        wishes, waiting, answer = self.bookmark.screen(seat.stored_as) or ({}, [], "{}")
        if not seat.text and not waiting:
            return
        self._sit(seat, fresh=False)
        self.wishes = wishes
        if shown := json.loads(answer).get("shown"):
            seat.show(shown, answer)
            self.on_view(None)
        for action in waiting or [LOOK]:
            self.line.ask(Asked(self, seat, action))

    def resume_upgraded(self, rules: "Mapping[str, object]") -> None:
        """Go to the game that an upgrade has just stored, with any keys pressed so far, unless its rules differ."""
        game_id, waiting = self.bookmark.read()[0], self.waiting
        settings = self._settings_of(game_id)
        wanted = self.settings if waiting or rules else {}
        suits = all(settings.get(name) == wanted[name] for name in DEFAULT_RULES if name in wanted)
        if self.window.games.text(game_id) and not (self.seat and self.seat.text) and suits:
            self.line.queue = [asked for asked in self.line.queue if asked.seat is not self.seat]
            self.reopen(game_id)
            for action in waiting:
                self.ask(action)

    def reopen(self, game_id: str) -> None:
        if not self.seat or self.seat.id != game_id:
            self._sit(Seat(self.window.games, game_id, self._settings_of(game_id)), fresh=False)
            self.look()
            self.remember()

    def begin(self, game_id: str = "") -> None:
        """Start a game with the tab's settings."""
        self._sit(Seat(self.window.games, game_id or self.window.browser.seed(), self.settings), fresh=True)
        self.look()
        self.remember()

    def leave(self) -> None:
        self._sit(None, fresh=True)
        self.remember()

    def start_over(self) -> None:
        if self.has_setup:
            self.leave()
        else:
            self.begin()

    def change_settings(self, changes: "Mapping[str, object]", afresh: bool = False) -> str:
        """Why not, if they make no game. `afresh` carries nothing over, whatever the mode would."""
        settings = changed(self.settings, changes)
        refusal = settings_refusal(settings, self.defaults, self.choices)
        if not refusal and settings != self.settings:
            self.settings = settings
            (self.start_over if afresh else self.on_settings)()
        return refusal

    # Asking

    def ask(self, __action: "Any") -> None:  # MicroPython has no `/` for a parameter that is only positional.
        if self.seat:
            self.line.ask(Asked(self, self.seat, __action))
            if not self.window.link.ready:
                self.remember()

    def look(self) -> None:
        """Get the view afresh. A request that is still to be sent takes any new wishes along."""
        if self.seat and not any(asked.seat is self.seat for asked in self.line.unsent):
            self.line.ask(Asked(self, self.seat, LOOK))

    def catch_up(self) -> None:
        if self.seat and not self.waiting and self.seat.catch_up():
            self.look()

    def remember(self) -> None:
        seat = self.seat
        if self.window.link.first:  # An upgrade is about to say where the tab was left.
            return
        self.bookmark.point(seat.id if seat else "", self.previous, self.settings)
        if seat:
            self.bookmark.keep_screen(seat.stored_as, self.wishes, self.waiting, seat.answer)
        else:
            self.bookmark.drop_screen()

    def on_answer(self, answer: "Answer", text: str, seat: Seat, action: "Any") -> None:
        """`action` is given with its first answer only."""
        if "unreadable" in answer:
            self._set_aside(seat, answer["unreadable"])
            return
        before, view, was_unfinished = seat.id, seat.view, not seat.finished
        left = before if seat.worth_keeping and was_unfinished else ""
        seat.show(answer["shown"], text)
        just_finished = seat.finished and was_unfinished and bool(view)  # With no view, it has only been opened.
        if just_finished:
            self.window.library.tidy_soon()
        if seat is not self.seat:
            return
        if not self.waiting:
            self.settings = seat.settings
        if seat.id != before:  # The action began a successor.
            self.previous, view = left or self.previous, None
            self.on_game(fresh=True)
        self.on_view(view)
        if "refusal" in answer:
            self.on_refusal(action, answer["refusal"])
        self.on_news(answer, finished=just_finished)
        self.catch_up()

    # For the other half, and for modes

    def on_settings(self) -> None:
        self.start_over()

    def on_game(self, fresh: bool) -> None:
        """The tab points at another game. It is `fresh` if the person at the device has just begun it."""

    def on_view(self, before: "Any") -> None:
        """`before` is the same game's last view, if it had one."""

    def on_refusal(self, action: "Any", refusal: str) -> None:
        pass

    def on_news(self, answer: "Answer", finished: bool) -> None:
        pass

    def _sit(self, seat: "Seat | None", fresh: bool) -> None:
        left = self.seat
        if left and (left.worth_keeping or self.waiting) and not left.finished:
            self.previous = left.id
        self.seat, self.settings = seat, seat.settings if seat else self.settings
        self.on_game(fresh)

    def _set_aside(self, seat: Seat, cause: str) -> None:
        if seat.text:
            self.window.games.unreadable.add(seat.id)
        if seat is self.seat:
            was_stored, seat.worth_keeping = bool(seat.text), False
            self.settings = self.settings if was_stored else self.defaults
            self.start_over()
            self.on_refusal(LOOK, _("That game can't be opened, and was left as it is. {cause}.", cause=cause))
            self.window.shell.draw_soon()

    def _settings_of(self, game_id: str) -> "Any":
        stored = parsed(self.window.games.text(game_id))
        return self._checked(stored["settings"]) if stored else self.settings

    def _checked(self, stored: "Mapping[str, object]") -> "Any":
        settings = changed(self.defaults, stored)
        return self.defaults if settings_refusal(settings, self.defaults, self.choices) else settings


class Asked:
    """An action on its way to the engine. It stays with its game, wherever the tab has gone since."""

    def __init__(self, tab: Pointer, seat: Seat, action: "Any") -> None:
        self.tab = tab
        self.seat = seat
        self.action = action

    def message(self, common: "Mapping[str, object]") -> object:
        tab, seat, window = self.tab, self.seat, self.tab.window
        seat.catch_up()
        question = {
            "seed": window.browser.seed(),
            "mode": tab.name,
            "id": seat.id,
            "game": seat.text,
            "settings": seat.settings,
            "action": self.action,
            "wishes": tab.wishes | {"count": window.preferences.count, "words": window.preferences.notation},
        }
        return window.browser.to_json(dict(common) | question)

    def on_answer(self, answer: "Answer", text: str, first: bool) -> None:
        tab = self.tab
        tab.on_answer(answer, text, self.seat, self.action if first else LOOK)
        if self.seat is tab.seat and (first or answer["progress"] == 100):  # A reload asks again for those between.
            tab.remember()
        tab.window.shell.draw_soon()

    def on_dropped(self) -> None:
        self.tab.on_refusal(LOOK, _("That didn't work, and was left out. The game is as it was"))
        self.tab.remember()

    def sequel(self) -> "Asked":
        return Asked(self.tab, self.seat, LOOK)
