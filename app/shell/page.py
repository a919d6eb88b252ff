"""The page at work: it loads and opens tabs, and draws."""

from app.listing import BY_NAME, MODES, modes_under
from app.pieces.console import console
from app.saving.bookmark import Bookmark
from app.shell import address
from app.shell.frame import dialog, frame
from app.window import Window
from engine.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.play.tab import Tab
    from app.ports import Browser


class Page:
    def __init__(self, browser: "Browser") -> None:
        self.browser = browser
        self.mode = MODES[0].name
        self.window = Window(browser, self)
        self.tabs: "list[Tab]" = []  # Those that have been opened, the latest last.
        self.draw_is_due = False

    @property
    def tab(self) -> "Tab":
        return self.tabs[-1]

    def start(self) -> None:
        """A window that is reloaded goes back to its own game, which its entry in the history names."""
        fields, note = self.browser.address_fields(), self.browser.address_note()
        self.window.library.upgrade(lambda: self._after_upgrade(fields))
        self._open(address.mode_in(fields), note or "")
        self._follow(fields)

    def on_address(self) -> None:
        """A step back or forward from another tab, to an address that this page wrote, leaves the game as it is."""
        fields, note = self.browser.address_fields(), self.browser.address_note()
        if note is not None and address.mode_in(fields) == self.mode:
            self.tab.on_step(note)
        self._open(address.mode_in(fields))
        self._follow(fields if note is None else {})

    def visit(self, mode: str, game_id: str = "") -> None:
        if mode != self.mode:
            self.browser.push_address()
        self._open(mode, game_id)
        if game_id:
            self.tab.reopen(game_id)
        self.tab.on_open()

    def hand_to(self, mode: str, action: object) -> None:
        self.visit(mode)
        self.tab.ask(action)

    def open_link(self, text: str) -> bool:
        fields = address.link_in(text)
        if fields:
            self.window.show(None)
            self.visit(address.mode_in(fields))
            self.tab.on_address(fields)
        return bool(fields)

    def visit_tab(self, tab: str) -> None:
        """Go to the mode that was last open under it."""
        names = [modes_under(tab)[0].name] + [opened.name for opened in self.tabs if BY_NAME[opened.name].tab == tab]
        self.visit(names[-1])

    def draw(self) -> None:
        tab, self.draw_is_due = self.tab, False
        title = _("{mode} · Bulls and Cows", mode=_(BY_NAME[self.mode].title))
        self.browser.set_address(address.fields_of(tab), tab.seat.id if tab.seat else "")
        self.browser.draw(frame(tab).text, dialog(tab).text, self.mode, title)
        self.show_progress()

    def draw_soon(self) -> None:
        """Let the last key be painted first, and draw once for answers that come together."""
        if not self.draw_is_due:
            self.draw_is_due = True
            self.browser.after_paint(lambda: self.draw() if self.draw_is_due else None)

    def draw_console(self) -> None:
        """Typing changes nothing else, so a key costs the same whatever else is on the screen."""
        self.browser.patch("console", console(self.tab).text)
        self.show_progress()

    def show_progress(self) -> None:
        """The bar stays until the last answer has been drawn."""
        percent = min(self.tab.line.progress, self.window.library.line.progress)
        if percent < 100 or not self.draw_is_due:
            self.browser.show_progress(percent)

    def look_again(self) -> None:
        for tab in self.tabs:
            tab.look()

    def on_language(self) -> None:
        """All that was said in the old language is said again, or dropped if it was only a passing message."""
        self.browser.announce("")
        for tab in self.tabs:
            tab.row.message = ""
            tab.on_stored()
        self.look_again()
        self.save_open_games()
        if self.window.sheet and self.window.sheet.is_passing:
            self.window.show(None)
        if self.window.sheet:
            self.window.sheet.message = ""
            self.window.sheet.on_stored()

    def on_stored(self) -> None:
        preferences = self.window.preferences
        before, language = (preferences.count, preferences.words), preferences.language
        preferences.read()
        if preferences.language != language:
            self.window.speech.follow_preference(preferences.language)
        if (preferences.count, preferences.words) != before:
            self.look_again()
        for tab in self.tabs:
            tab.on_stored()
        if self.window.sheet:
            self.window.sheet.on_stored()

    def forget(self, game_id: str) -> None:
        """A game has been deleted."""
        self.window.games.unreadable.discard(game_id)
        for bookmark in [Bookmark(self.window.store, mode.name) for mode in MODES]:
            if bookmark.read()[0] == game_id:
                bookmark.drop_screen()
        for tab in self.tabs:
            tab.line.queue = [asked for asked in tab.line.queue if asked.seat.id != game_id]
            if tab.seat and tab.seat.id == game_id:
                tab.seat.deleted = True
                tab.start_over()

    def save_open_games(self) -> None:
        for tab in self.tabs:
            if tab.seat:
                tab.seat.save()
            tab.remember()

    def _open(self, mode: str, preferred_game: str = "") -> None:
        if self.tabs and mode != self.mode:
            self.tab.on_hidden()
            self.window.show(None)
            self.browser.announce("")
        self.mode = mode
        opened = [tab for tab in self.tabs if tab.name == mode]
        tab = opened[0] if opened else _tab_class(mode)(self.window, mode)
        self.tabs = [other for other in self.tabs if other is not tab] + [tab]
        if not opened:
            tab.resume(preferred_game)

    def _follow(self, fields: dict[str, str]) -> None:
        tab, preferences = self.tab, self.window.preferences
        if "count" in fields and (fields["count"] == "1") != preferences.count:
            preferences.change(count=not preferences.count)
            self.look_again()
        self.window.speech.follow_address(fields.get("lang", ""))
        refusal = tab.change_settings(address.rules_named(fields), afresh=True)
        tab.on_open()
        tab.on_address(fields)
        if refusal:
            tab.refuse(refusal)
        self.draw()

    def _after_upgrade(self, fields: dict[str, str]) -> None:
        for tab in self.tabs:
            tab.resume_upgraded(address.rules_named(fields) if tab.name == address.mode_in(fields) else {})


def _tab_class(mode: str) -> "type[Tab]":
    tab_class: "type[Tab]" = __import__("app.modes." + mode.replace("-", "_"), None, None, ["TAB"]).TAB
    return tab_class
