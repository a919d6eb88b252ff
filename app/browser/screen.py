"""Putting HTML on the screen, and keeping the focus somewhere sensible."""

import js
from pyscript.ffi import create_proxy, to_js
from pyscript.js_modules import idiomorph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_differs = create_proxy(lambda old, new: not old.isEqualNode(new))  # What is the same is skipped whole.
# Converted once, since that takes as long as a small patch does.
_NO_SCROLL = to_js({"preventScroll": True})
_NEAREST = to_js({"block": "nearest"})
_MORPH_OPTIONS = {
    (style, typing): to_js(
        {"morphStyle": style, "ignoreActiveValue": typing, "callbacks": {"beforeNodeMorphed": _differs}}
    )
    for style in ("innerHTML", "outerHTML")
    for typing in (False, True)
}


class Screen:
    def __init__(self) -> None:
        self.dialog = js.document.createElement("dialog")
        self.dialog.id = "sheet"
        self.dialog.setAttribute("aria-labelledby", "sheet-title")
        js.document.body.append(self.dialog)
        self.announcer = _element("announcer")
        self.announcer.setAttribute("aria-atomic", "false")
        self.page = ""  # What was last drawn, unless it has been patched since.
        self.percent = 100
        self.announced = 0
        self.has_news = False
        self.wanted_focus = ""
        self.marked_rows: list[int] = []
        self.board_height = 0

    def set_ready(self, stage: str) -> None:
        js.document.documentElement.setAttribute("data-ready", stage)

    def draw(self, page: str, sheet: str, mode: str, title: str) -> None:
        root, control = js.document.documentElement, _focused_control()
        new_tab = root.getAttribute("data-mode") != mode
        if page != self.page:
            self.page = page
            _morph(_element("app"), page, "innerHTML")
        if new_tab:
            root.setAttribute("data-mode", mode)
            root.removeAttribute("data-placeholder")
        js.document.title = title
        if self.has_news:
            self.has_news = False
            for scroller in js.document.querySelectorAll(".board"):
                scroller.scrollTop = 0  # It runs from the bottom up, so this shows the latest row.
        self._show_marked_rows()
        self._draw_sheet(sheet)
        self._place_focus(control)

    def patch(self, element_id: str, markup: str) -> None:
        element, control = _element(element_id), _focused_control()
        if element:
            self.page = ""
            _morph(element, markup, "outerHTML")
            self._place_focus(control)

    def show_progress(self, percent: int) -> None:
        if percent != self.percent:
            bar, self.percent = _element("progress"), percent
            bar.value, bar.hidden = percent, percent == 100

    def announce(self, text: str, topic: int = 0) -> None:
        """Phrases on one topic add up, so that the computer's reply does not cut the player's short."""
        if not topic or topic != self.announced:
            self.announcer.textContent = ""
        self.announced = topic
        self.announcer.append(". " + text if self.announcer.textContent else text)
        self.has_news = True

    def focus(self, element_id: str) -> None:
        """Move the focus there, and scroll to it, at the next draw."""
        self.wanted_focus = element_id

    def scroll_to_top(self) -> None:
        _find("main").scrollTop = 0

    def focus_entry(self) -> None:
        (_element("entry") or _find("#app [data-focus]") or _find("main")).focus(_NO_SCROLL)

    def _show_marked_rows(self) -> None:
        """Bring them into view when they change. If they are too far apart, the rows between give way."""
        rows = list(js.document.querySelectorAll(".play > .board tr.marked"))
        before, self.marked_rows = self.marked_rows, [row.rowIndex for row in rows]
        if not rows:
            return
        scroller, first, last = rows[0].closest(".board"), rows[0], rows[-1]
        if last.getBoundingClientRect().bottom - first.getBoundingClientRect().top > scroller.clientHeight + 1:
            for row in list(scroller.querySelectorAll("tbody tr"))[first.sectionRowIndex : last.sectionRowIndex]:
                row.hidden = not row.matches(".marked")
        if self.marked_rows != before or scroller.clientHeight != self.board_height:
            last.scrollIntoView(_NEAREST)
            first.scrollIntoView(_NEAREST)
        self.board_height = scroller.clientHeight

    def _draw_sheet(self, markup: str) -> None:
        if not markup and not self.dialog.firstChild:
            return
        if not markup:
            self.dialog.close()
        _morph(self.dialog, markup, "innerHTML")
        if markup and not self.dialog.open:
            self.dialog.showModal()
            text = _find("#sheet textarea[readonly]")
            if text:
                text.select()

    def _place_focus(self, control: str) -> None:
        """Patching may remove the focused control, or turn it into another."""
        wanted, self.wanted_focus = self.wanted_focus and _element(self.wanted_focus), ""
        active = js.document.activeElement
        if wanted:
            wanted.focus(_NO_SCROLL)
            wanted.parentElement.scrollIntoView(_NEAREST)
        elif _is_lost(active) or (control and _focused_control() != control):
            scope = "#sheet " if self.dialog.open else "#app "
            same = (control and _find(scope + control)) or (self.dialog.open and _find("#sheet-title"))
            if same and not getattr(same, "disabled", False):
                same.focus()
            else:
                self.focus_entry()


def _morph(element: "Any", markup: str, style: str) -> None:
    """Text that is being typed is left alone. The option would also freeze a focused button's label."""
    typing = bool(_find("input:focus, textarea:focus:not([readonly])"))
    idiomorph.Idiomorph.morph(element, markup, _MORPH_OPTIONS[style, typing])


def _is_lost(active: "Any") -> bool:
    """Whether the focus is nowhere, on a dead button, or on a heading now that there is a row to type in."""
    return bool(
        not active or active.matches("body, main, :disabled") or (active.matches("[data-focus]") and _element("entry"))
    )


def _focused_control() -> str:
    """A selector for the button that has the focus, if one has."""
    active = js.document.activeElement
    if not active or active.tagName != "BUTTON" or not active.hasAttribute("data-do"):
        return ""
    command, argument = active.getAttribute("data-do"), active.getAttribute("data-arg")
    return f'[data-do="{command}"]' + (f'[data-arg="{js.CSS.escape(argument)}"]' if argument else "")


def _element(element_id: str) -> "Any":
    return js.document.getElementById(element_id)


def _find(selector: str) -> "Any":
    return js.document.querySelector(selector)
