"""Work on all that is stored, which the engine does: listing, records, imports, upgrading and tidying."""

from app.link import Line, Link
from app.saving.store import Store
from engine.saving.items import MOST_FINISHED, VERSION, VERSION_1
from engine.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from app.ports import Shell
    from engine.messages.jobs import Done, Job, JobAnswer

TIDY_AFTER_MS = 1000


class Library:
    def __init__(self, store: Store, link: Link, shell: "Shell") -> None:
        self.store = store
        self.shell = shell
        self.line = Line(link, "library")

    def ask(self, job: "Job", then: "Callable[[Done], object]" = lambda done: None) -> None:
        """It takes the place of the same job, if that has not been sent yet."""
        for errand in self.line.unsent:
            if errand.job == job:
                errand.then = then
                return
        self.line.ask(Errand(self, job, then))

    def upgrade(self, then: "Callable[[], object]") -> None:
        """Bring the data of version 1 up to date, before any game is asked about."""
        link = self.line.link

        def carry_on(_done: "Done") -> None:
            then()
            link.stop_waiting()

        if self.store.read(VERSION_1) is not None:
            link.first = self.line
            self.ask({"kind": "upgrade"}, carry_on)

    def tidy_soon(self) -> None:
        if self.store.count() > MOST_FINISHED:
            self.store.browser.later(TIDY_AFTER_MS, lambda: self.ask({"kind": "tidy"}))

    def export(self) -> None:
        browser = self.store.browser
        browser.download(f"bulls-and-cows-{browser.utc_now()[:10]}.json", self.store.with_items({"version": VERSION}))


class Errand:
    def __init__(self, library: Library, job: "Job", then: "Callable[[Done], object]") -> None:
        self.library = library
        self.job = job
        self.then = then

    def message(self, common: "Mapping[str, object]") -> object:
        return self.library.store.with_items(dict(common) | {"job": self.job})

    def on_answer(self, answer: "JobAnswer", text: str, first: bool) -> None:
        store, shell, done = self.library.store, self.library.shell, answer["done"]
        changes = done.get("changes", [])
        if not store.is_as_expected(changes):  # A move was made in the meantime, here or in another window.
            self.library.line.queue.insert(0, self.sequel())
            return
        if changes and not store.change(changes):
            done = {"report": [_("There is no room for that on this device, so nothing was changed.")]}
        self.then(done)
        if done.get("changes"):
            shell.on_stored()
        shell.draw_soon()

    def on_dropped(self) -> None:
        self.then({"report": [_("That didn't work, so nothing was changed.")]})

    def sequel(self) -> "Errand":
        return Errand(self.library, self.job, self.then)
