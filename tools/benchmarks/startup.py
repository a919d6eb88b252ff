"""Time the page's start beside a stock PyScript page, and its keys on a slow CPU.

Run `python -m tools.benchmarks.startup` on an idle machine. `--against DIR` and `--language CODE` time only the start,
beside another build of the site, or beside English.
"""

import os
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from threading import Lock
from time import monotonic, sleep
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page

from engine.command.folder import Files, read_folder
from engine.command.server import SiteHandler, SiteServer, gzipped
from engine.languages.catalogs import CODES
from tools.benchmarks.stock_page import stock_site
from tools.chromium import chromium
from tools.site.assembly import build_site

LARGEST_SOLVER = "#mode=solver&length=5&repeats=1"
TYPIST_MS = 150  # From one key to the next.

# The page types for itself, the moment that keys respond, so that the driver's delays are not measured.
TIME_FIRST_GUESS = """
    globalThis.times = new Promise((done) => {
        let keys;
        new MutationObserver(() => {
            if (!keys && document.documentElement.dataset.ready) {
                keys = performance.now();
                for (const key of [..."0123", "Enter"]) {
                    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                }
            }
            if (document.querySelector("table.history tbody tr")) done([keys / 1000, performance.now() / 1000]);
        }).observe(document, { subtree: true, childList: true, attributes: true });
    });
"""
# A message posted from an animation frame arrives once that frame has been painted.
TIME_KEYS = """() => {
    addEventListener("keydown", ({ timeStamp }) => {
        globalThis.painted = new Promise((done) => requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port2.onmessage = () => done(performance.now() - timeStamp);
            port1.postMessage(null);
        }));
    }, true);
}"""
# The least that a key could cost: it never reaches the game, and one line of JavaScript shows it.
TYPE_IN_JAVASCRIPT = """() => addEventListener("keydown", (event) => {
    event.stopPropagation();
    event.preventDefault();
    document.querySelector(".slot .tile").textContent = event.key[0];
}, true)"""
# One search is over before a few keys can be timed, so the worker is given the page's last question again and again.
SEARCH_FOR_EVER = """() => {
    const { ask, worker } = engineLink;
    let question;
    globalThis.searches = 0;
    engineLink.ask = (channel, message) => ask(channel, (question = message));
    worker.addEventListener("message", ({ data: { kind, value } }) => {
        if (kind !== "busy" || value || !question) return;
        searches += 1;
        ask("benchmark", JSON.stringify({ ...JSON.parse(question), number: -1 }));
    });
}"""


class TenMegabitLink(SiteHandler):
    """Every connection shares 10 Mbit/s, and every request waits for a 40 ms round trip."""

    BYTES_PER_SECOND = 10e6 / 8
    PIECE = 16_384
    lock = Lock()
    free_at = 0.0

    def do_GET(self) -> None:
        sleep(0.04)
        body = self.begin_answer()
        for start in range(0, len(body), self.PIECE):
            piece = body[start : start + self.PIECE]
            with self.lock:
                arrival = max(monotonic(), TenMegabitLink.free_at) + len(piece) / self.BYTES_PER_SECOND
                TenMegabitLink.free_at = arrival
            sleep(max(0, arrival - monotonic()))
            self.wfile.write(piece)


class Condition(NamedTuple):
    name: str
    cached: bool = False
    slowdown: int = 1
    link: type[SiteHandler] = SiteHandler


CONDITIONS = [
    Condition("Cold"),
    Condition("Cached", cached=True),
    Condition("CPU 4× slower", slowdown=4),
    Condition("10 Mbit/s", link=TenMegabitLink),
]


def open_page(context: BrowserContext, url: str, slowdown: int) -> Page:
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.wait_for_timeout(500)  # The browser is still busy opening this tab and closing the last.
    page.goto(url, wait_until="commit")
    return page


def start_seconds(browser: Browser, site: Files, fragment: str, condition: Condition) -> list[float]:
    """Until keys respond, and until the first guess is scored."""
    with SiteServer(site, handler=condition.link).in_background() as server, browser.new_context() as context:
        context.add_init_script(TIME_FIRST_GUESS)
        if condition.cached:
            with open_page(context, server.url + fragment, 1) as first_visit:
                first_visit.evaluate("times")
                first_visit.wait_for_selector("#offline-ready[hidden]", state="detached")
                first_visit.evaluate("localStorage.clear()")  # Or its saved row would pass for the first guess.
        times: list[float] = open_page(context, server.url + fragment, condition.slowdown).evaluate("times")
        return times


def report_start(browser: Browser, runs: int, ours: tuple[Files, str], other: tuple[Files, str], name: str) -> None:
    """Each of `ours` and `other` is a site and the fragment to open it at."""
    print(f"| Median of {runs} | Keys respond | {name} | Sooner | First guess scored | {name} | Sooner |")
    print("| --- " * 7 + "|")
    for condition in CONDITIONS:
        # In turns, so that a change in the machine's load falls on both.
        rows = [
            start_seconds(browser, *ours, condition) + start_seconds(browser, *other, condition) for _ in range(runs)
        ]
        keys, scored, other_keys, other_scored = (median(column) for column in zip(*rows, strict=True))
        print(f"| {condition.name} | {compared(keys, other_keys)} | {compared(scored, other_scored)} |", flush=True)


def compared(ours: float, other: float) -> str:
    return f"{ours:.2f} s | {other:.2f} s | {other / ours:.2f}×"


@contextmanager
def slow_page(browser: Browser, url: str) -> Iterator[Page]:
    with browser.new_context(service_workers="block", viewport={"width": 390, "height": 844}) as context:
        page = open_page(context, url, slowdown=4)
        page.wait_for_selector("html[data-ready=engine]", state="attached")
        page.evaluate(TIME_KEYS)
        yield page


def enter_row(page: Page, keys: str) -> None:
    rows = page.locator("table.history tbody tr")
    next_row = rows.nth(rows.count())
    page.keyboard.type(keys + "\n")
    next_row.wait_for()


def time_key(page: Page, key: str) -> float:
    """At a fast typist's pace. Asking for the time any sooner would itself keep the page from painting."""
    page.keyboard.press(key, delay=TYPIST_MS / 2)
    page.wait_for_timeout(TYPIST_MS / 2)
    milliseconds: float = page.evaluate("painted")
    return milliseconds


def type_and_erase(page: Page) -> list[float]:
    return [time_key(page, key) for key in ["7", "8", "Backspace", "Backspace"] * 15]


def keys_in_solo(page: Page) -> list[float]:
    for guess in ("01234", "12345", "23456", "34567", "45678", "56789"):
        enter_row(page, guess)
    return type_and_erase(page)


def keys_in_javascript(page: Page) -> list[float]:
    page.evaluate(TYPE_IN_JAVASCRIPT)
    return type_and_erase(page)


def keys_during_a_search(page: Page) -> list[float]:
    page.evaluate(SEARCH_FOR_EVER)
    enter_row(page, "01234\n11")  # A guess, then its bulls and cows.
    page.wait_for_function("() => searches > 1")
    return type_and_erase(page)


def enter_in_solver(page: Page) -> list[float]:
    """The slowest key there is: it swaps the keys, and the answers that follow redraw the largest screen."""
    times = []
    for row in ("01234\n11", "05567\n10", "88991\n01", "02468\n11") * 3:
        page.keyboard.type(row, delay=TYPIST_MS)
        times.append(time_key(page, "Enter"))
        page.wait_for_timeout(1000)
    return times


def report_keys(browser: Browser, site: Files) -> None:
    cases = [
        ("For comparison, one line of JavaScript", "#length=5", keys_in_javascript),
        ("Solo, typing after six guesses", "#length=5", keys_in_solo),
        ("Solver, typing during a search", LARGEST_SOLVER, keys_during_a_search),
        ("Solver, Enter", LARGEST_SOLVER, enter_in_solver),
    ]
    print("\n| Key to paint, CPU 4× slower | Keys | Median | Slowest |\n| --- | --- | --- | --- |")
    with SiteServer(site).in_background() as server:
        for name, fragment, measure in cases:
            with slow_page(browser, server.url + fragment) as page:
                times = measure(page)
            print(f"| {name} | {len(times)} | {median(times):.0f} ms | {max(times):.0f} ms |")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--against", type=Path, metavar="DIR")
    parser.add_argument("--language", choices=CODES)
    options = parser.parse_args()
    site = build_site()
    with chromium() as browser:
        print(f"Chromium {browser.version}, {os.cpu_count()} cores\n")
        if options.against:
            report_start(browser, options.runs, (site, ""), (read_folder(options.against), ""), "The other")
        elif options.language:
            report_start(browser, options.runs, (site, f"#lang={options.language}"), (site, ""), "English")
        else:
            report_start(browser, options.runs, (site, ""), (stock_site(), ""), "Stock")
            report_keys(browser, site)
    plain, compressed = sum(map(len, site.values())), sum(len(gzipped(content)) for content in site.values())
    print(f"\nThe site is {len(site)} files: {plain / 1e6:.2f} MB, or {compressed / 1e6:.2f} MB gzipped.")


if __name__ == "__main__":
    main()
