"""The one place where what happens in the browser becomes a command."""

from app.commands import command_named
from app.play import keys
from app.play.prompt import CodePrompt
from engine.saving.items import GAME, SCREEN, TAB
from engine.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from app.shell.page import Page

LARGEST_FILE_MB = 10
CLOCK_MS = 1000
STORAGE_CALM_MS = 50
NAMED_KEYS = {
    "Enter": keys.enter,
    "Backspace": keys.erase,
    "Delete": keys.clear,
    "Escape": keys.clear,
    "ArrowLeft": keys.go_left,
    "ArrowRight": keys.go_right,
}


class Events:
    def __init__(self, page: "Page") -> None:
        self.page = page
        self.window = page.window
        self.browser = page.browser
        self.minute = ""
        self.storage_changed = False
        self.tapped: "tuple[str, str | None]" = ("", None)

    @property
    def would_lose_a_game(self) -> bool:
        """Whether an unfinished game is held only in memory."""
        store = self.window.store
        held = [store.read_object(name) for name in store.unwritten if name.startswith(GAME)]
        in_memory = store.off and any(tab.waiting for tab in self.page.tabs)
        return in_memory or any(store.failing or "result" not in game for game in held)

    def start(self) -> None:
        self.page.start()
        self.minute = self.browser.utc_now()[:16]
        self.browser.set_ready("page")
        self.browser.later(CLOCK_MS, self.on_tick)

    def on_tap(self, name: str, argument: "str | None", again: bool) -> None:
        """The second half of a double tap is not meant for a button that the first half put under the finger."""
        if not again or (name, argument) == self.tapped:
            self.tapped = (name, argument)
            self.on_control(name, argument)

    def on_control(self, name: str, argument: "str | None" = None) -> None:
        self._run(command_named(name), argument)

    def on_key(self, key: str, code: str) -> bool:
        """Whether the key was the game's to handle. `code` names the physical key."""
        tab = self.page.tab
        own = tab.command_for(_typed(key, code, tab.entry.symbols) or key)
        command, prompt = own or NAMED_KEYS.get(key), tab.prompt()
        if command:
            self._run(command)
            return True
        typed = prompt and _typed(key, code, prompt.entry.symbols if isinstance(prompt, CodePrompt) else "0123456789")
        if not typed:
            return False
        takes_notes = isinstance(prompt, CodePrompt) and prompt.notes is not None
        if typed in "mM" and takes_notes and tab.entry.read(typed)[0] not in tab.entry.symbols:
            self._run(keys.toggle_memo)
        else:
            self.on_text(typed)
        return True

    def on_text(self, text: str) -> None:
        self._run(keys.type_text, text)

    def on_paste(self, text: str) -> None:
        if self.page.open_link(text) or self.page.tab.on_paste(text):
            self.page.draw()
        else:
            self.on_text(text[:100])

    def on_link(self, text: str) -> None:
        if self.page.open_link(text):
            self.page.draw()

    def accepts_file(self, size: int) -> bool:
        if size > LARGEST_FILE_MB * 1_000_000:
            refusal = _("That file was not opened. It is larger than {size} MB.", size=LARGEST_FILE_MB)
            self.page.tab.on_refusal({"kind": "look"}, refusal)
            self.page.draw()
            return False
        return True

    def on_sheet_closed(self) -> None:
        if self.window.sheet:
            self.window.show(None)
            self.page.draw()

    def on_address(self) -> None:
        self.page.on_address()

    def on_hidden(self) -> None:
        """This may be the page's last moment, so what is still on its way to the engine is noted down."""
        self.window.games.try_again()
        for tab in self.page.tabs:
            if tab.waiting:
                tab.remember()
        self.page.tab.on_hidden()
        self.page.draw()

    def on_storage(self, name: str = "") -> None:
        """Another window has written. An import there writes thousands of items, which are taken in together."""
        if not self.storage_changed and not name.startswith(SCREEN) and not name.startswith(TAB):
            self.storage_changed = True
            self.browser.later(STORAGE_CALM_MS, self._take_in_storage)

    def on_answer(self, text: str) -> None:
        self.window.link.on_answer(text)
        self.page.show_progress()

    def on_engine(self, status: str) -> None:
        self.browser.set_ready("engine" if status == "ready" else "page")
        self.window.link.on_status(status == "ready")
        self.page.draw_soon()

    def on_tick(self) -> None:
        before, self.minute = self.minute, self.browser.utc_now()[:16]
        if self.minute != before:
            self.page.tab.on_minute()
        self.browser.later(CLOCK_MS, self.on_tick)

    def _run(self, command: "Callable[..., object]", argument: "str | None" = None) -> None:
        tab, sheet = self.page.tab, self.window.sheet
        typing = command in keys.TYPING and tab.prompt()
        if sheet and sheet.closes_on_choice:
            self.window.show(None)
        command(*((tab,) if argument is None else (tab, argument)))
        if typing and tab.prompt():
            self.page.draw_console()
        else:
            self.page.draw()

    def _take_in_storage(self) -> None:
        self.storage_changed = False
        self.page.on_stored()
        self.page.draw_soon()


def _typed(key: str, code: str, symbols: str) -> str:
    """What a key stands for. Where the layout gives it nothing of use, its place on the keyboard decides."""
    if len(key) > 2 or (len(key) == 2 and ord(key[0]) < 128):  # A name such as Tab or F5. Arabic's B sends two letters.
        return ""
    if key in symbols or key.upper() in symbols:
        return key
    if code[:-1] in ("Digit", "Numpad") and not "0" <= key <= "9":  # A French top row, or Persian digits.
        return code[-1]
    if code.startswith("Key") and ord(key[0]) > 127:  # A layout with no Latin letters.
        return code[-1]
    return key if key.isdigit() or key.isalpha() or ord(key[0]) > 127 else ""
