"""Through the page: from the click or key to the paint after the engine's first answer, and after its last."""

import json
from collections.abc import Callable
from functools import partial

from playwright.sync_api import Browser, Page

from engine.saving.game_text import Kept, write_game
from engine.saving.items import GAME, VERSION
from tools.benchmarks.features.samples import Sample, Timings

PASTE = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input', {bubbles: true})) }"
STOPWATCH = """() => {
    const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
    const painted = () => frame().then(frame);  // The page draws an answer after one paint, so it shows at the next.
    const ask = engineLink.ask, open = new Map();
    window.watch = {};
    window.quiet = () => !open.size;
    for (const kind of ["click", "keydown", "input", "change"])
        addEventListener(kind, () => (watch.start = performance.now()), true);
    // The compositor fades the bar in while the page is busy drawing, so no event tells of it in time.
    const bar = document.getElementById("progress");
    let fade;
    new MutationObserver(() => {
        if (!bar.hidden) return requestAnimationFrame(() => ([fade] = bar.getAnimations()));
        const started = fade?.startTime;  // First, since asking for its timing cancels it.
        if (!started) return;
        const { delay, duration } = fade.effect.getTiming();
        watch.progress ??= started + delay + duration / 2;
    }).observe(bar, { attributeFilter: ["hidden"] });
    engineLink.ask = (channel, message) => {
        open.set(channel, /"number":(\\d+)/.exec(message)[1]);
        ask(channel, message);
    };
    engineLink.listen(text => {
        if (/^{"number":\\d+,"progress":\\d+}$/.test(text) && !text.includes(":100}")) return;
        watch.first ??= painted();
        watch.last = painted();
        for (const [channel, number] of open)
            if (text.startsWith(`{"number":${number},"progress":100`)) open.delete(channel);
    }, () => {});
}"""
READING = "async () => [await watch.first, await watch.last, watch.progress ?? Infinity].map(at => at - watch.start)"
INSTANT_MS = 100  # For a first answer that takes longer, the time at which the progress bar showed is given too.


class Stopwatch:
    def __init__(self, page: Page, sample: Sample) -> None:
        self.page = page
        self.rules = "&".join(f"{name}={int(v) if isinstance(v, bool) else v}" for name, v in sample.settings.items())
        page.evaluate(STOPWATCH)

    def timed(self, act: Callable[[], object]) -> str:
        page = self.page
        page.wait_for_function("() => quiet()")
        page.wait_for_timeout(600)  # Any guard against double taps comes down.
        page.evaluate("watch = {}")
        act()
        page.wait_for_function("() => watch.first && quiet()", polling=50)
        first, last, bar = page.evaluate(READING)
        shown = f"{first:,.0f}" if last - first < 20 else f"{first:,.0f} → {last:,.0f}"
        return f"({bar:,.0f}) {shown}" if bar < first and first > INSTANT_MS else shown

    def click(self, command: str, argument: str | None = None) -> None:
        """A control is found by the name of its function."""
        with_argument = "" if argument is None else f'[data-arg="{argument}"]'
        self.page.locator(f'[data-do$=".{command}"]{with_argument}:visible').last.click()

    def clicked(self, command: str, argument: str | None = None) -> str:
        return self.timed(partial(self.click, command, argument))

    def entered(self, text: str) -> str:
        self.page.keyboard.type(text)
        return self.timed(partial(self.page.keyboard.press, "Enter"))

    def go(self, mode: str) -> None:
        script = "fragment => { watch.start = performance.now(); location.hash = fragment }"
        self.page.evaluate(script, f"mode={mode}&count=1&{self.rules}")

    def opened(self, mode: str) -> str:
        return self.timed(partial(self.go, mode))

    def pasted(self, text: str) -> str:
        self.click("show_paste")
        return self.timed(partial(self.page.locator("#sheet textarea").evaluate, PASTE, text))


def page_timings(browser: Browser, address: str, sample: Sample) -> Timings:
    page = browser.new_page(service_workers="block", viewport={"width": 1280, "height": 800})
    page.set_default_timeout(120_000)
    page.goto(address)
    page.wait_for_selector("html[data-ready=engine]", state="attached")
    page.wait_for_timeout(2000)
    watch = Stopwatch(page, sample)
    for part in (_solo, _solver, _others):
        yield from part(watch, sample)
    page.context.close()


def _solo(watch: Stopwatch, sample: Sample) -> Timings:
    yield "First use of the rules", watch.opened("solo")
    watch.clicked("show_my_games")
    items = {GAME + sample.game.id: write_game(Kept("solo", sample.game, "2027-01-01T12:00:00.000Z"))}
    content = json.dumps({"version": VERSION, "items": items}).encode()
    choose = watch.page.locator("input[type=file]").set_input_files
    yield "Import", watch.timed(lambda: choose({"name": "a.json", "mimeType": "text/plain", "buffer": content}))
    yield "Reopen a game", watch.clicked("reopen")
    yield "Score a guess and count", watch.entered(sample.next_guess)
    yield "Hint", watch.clicked("go_on")
    watch.click("show_more")
    watch.click("ask_to_give_up")
    yield "End a game", watch.clicked("give_up")
    yield "Review", watch.clicked("ask_for_review")
    yield "My games", watch.clicked("show_my_games")
    watch.click("close_sheet")
    watch.opened("solo&style=sly")
    yield "A guess against Sly", watch.entered(sample.next_guess)


def _solver(watch: Stopwatch, sample: Sample) -> Timings:
    yield "Open the solver", watch.opened("solver")
    yield "Read a paste", watch.pasted(sample.text)
    yield "Codes, symbols and advice", watch.clicked("use_pasted")
    watch.pasted(sample.miscounted_text)
    yield "Diagnosis", watch.clicked("use_pasted")


def _others(watch: Stopwatch, sample: Sample) -> Timings:
    watch.go("versus")
    watch.click("choose", "level=hard")
    watch.clicked("begin")
    watch.entered(sample.secret)
    yield "A round against Hard", watch.entered(sample.next_guess)
    watch.opened("puzzles")
    watch.click("choose", "grade=hard")
    yield "A hard puzzle", watch.clicked("deal")
    yield "The wall", watch.opened("classroom")
    yield "A guess's split", watch.entered(sample.next_guess)
    yield "The wall gathers", watch.clicked("step")
    watch.clicked("show_panel", "worksheets")
    yield "A worksheet of six", watch.clicked("make_puzzles")
