import re

import pytest

from tools.runtimes import ROOT, WEB
from tools.site.bundle import BROWSERS
from tools.support.css import unsupported_css
from tools.support.scripts import unsupported_calls

# A browser without one of these ignores it, and the page works as well.
MERE_POLISH = {
    "@page",
    "@property",
    "contain-intrinsic-size",
    "content-visibility",
    "cursor: default",
    "cursor: pointer",
    "font-family: ui-monospace",
    "forced-color-adjust",
    "scrollbar-width",
    "text-autospace",
    "word-break: auto-phrase",
}
# The page looks for each of these before it uses it.
LOOKED_FOR = {"navigator.share", ".share()", "Intl.Segmenter", ".segment()"}
# Methods of our own that have the name of a browser's.
OUR_OWN = {".forget()", ".run()"}


def code(site_files, suffix):
    ours = (text for name, text in site_files.items() if name.startswith("code-") and name.endswith(suffix))
    return b"\n".join(ours).decode()


def test_the_stylesheet_needs_nothing_that_an_oldest_browser_lacks(site_files):
    found = unsupported_css(code(site_files, ".css"))
    assert {name: found[name] for name in found.keys() - MERE_POLISH} == {}


def test_the_scripts_call_nothing_that_an_oldest_browser_lacks(site_files):
    python = [path.read_text(encoding="utf-8") for path in ROOT.glob("app/browser/**/*.py")]
    found = unsupported_calls("\n".join([code(site_files, ".js"), *python]))
    assert {name: found[name] for name in found.keys() - LOOKED_FOR - OUR_OWN} == {}


@pytest.mark.parametrize(
    ("css", "name"),
    [
        ("nav { justify-content: safe center }", "justify-content: safe"),
        ('@media print { a::after { content: "x" / "" } }', "content: … / …"),
        ("a { user-select: none }", "user-select"),
        ("a { color: light-dark(red, blue) }", "light-dark()"),
        ("a:not(:popover-open) { top: 0 }", ":popover-open"),
        ("@starting-style { a { top: 0 } }", "@starting-style"),
    ],
)
def test_newer_css_is_found(css, name):
    assert list(unsupported_css(css)) == [name]


def test_newer_css_may_follow_a_fallback_or_a_test():
    assert not unsupported_css("""
        nav { justify-content: start; justify-content: safe center; -webkit-user-select: none; user-select: none }
        @supports (text-wrap: pretty) { p { text-wrap: pretty } }
    """)


def test_newer_calls_are_found():
    found = unsupported_calls("Object.groupBy(a); menu.showPopover(); js.requestIdleCallback(f); a.map(f).at(0)")
    assert {"Object.groupBy", ".showPopover()", "requestIdleCallback()"} <= found.keys()
    assert not {".map()", ".at()"} & found.keys()


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", ROOT / "docs/hosting.md", WEB / "index.html"], ids=lambda path: path.name
)
def test_the_browsers_that_are_promised_are_those_that_are_checked(path):
    promised = re.search(
        r"Edge\s(\d+),\sFirefox\s(\d+)(?:,|\sor)\sSafari\s([\d.]+\d)", path.read_text(encoding="utf-8")
    )
    assert promised.groups() == (BROWSERS["chrome"], BROWSERS["firefox"], BROWSERS["safari"])
