"""Pasting a whole history: the text, what was taken from it, and the rows that it makes."""

from app.commands import does
from app.markup import NOTHING, Html, html, reused
from app.modes.solver.history import History, cancel
from app.pieces.board import history
from app.pieces.controls import button, paragraph
from app.window import Sheet
from engine.entry import entry_for
from engine.settings import changed
from engine.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.entry import Entry
    from engine.modes.solver.messages import Offer, PastedLine, Preview


class PasteSheet(Sheet):
    def __init__(self, tab: History, text: str = "") -> None:
        self.tab = tab
        self.read(text)

    def read(self, text: str) -> None:
        self.text = self.tab.wishes["pasted"] = text
        self.tab.look()

    @property
    def preview(self) -> "Preview | None":
        """While the engine reads new text, this is still that of the old."""
        return self.tab.view.get("preview") if self.tab.view else None

    def on_close(self) -> None:
        self.tab.wishes.pop("pasted", "")

    def draw(self, tab: History) -> tuple[str, list[Html]]:
        box = html(
            '<label class="field"><span class="label">{}</span><textarea {} autofocus rows="4" spellcheck="false" '
            'translate="no" placeholder="0123 1B 2C">{}</textarea></label>',
            _("Each guess and its result"),
            does(type_paste),
            "\n" + self.text,  # HTML drops one line break after the tag.
        )
        return _("Paste a history"), [box, html('<div class="reading">{}</div>', self._found())]

    def _found(self) -> list[Html]:
        preview = self.preview
        if not self.text.strip():
            return [paragraph(_("A program's output, a chat, a table or a riddle will do, just as it is."), "muted")]
        if not preview or not preview["text"].strip():
            return [paragraph(_("Reading…"), "muted")]
        entry = entry_for(preview["rules"]) if "rules" in preview else self.tab.entry
        said = [paragraph(problem, "warning") for problem in preview["problems"]]
        said += [paragraph(note, "remark") for note in preview["notes"] + [preview["question"]]]
        label = _("Use these rules and rows") if "rules" in preview else _("Use these rows")
        offers = [_offer(entry, offer, label, preview["text"] != self.text) for offer in preview["offers"]]
        return [_marked(preview["lines"]), html('<div class="remarks" aria-live="polite">{}</div>', said)] + offers


def show_paste(tab: History) -> None:
    tab.window.show(PasteSheet(tab))


def type_paste(tab: History, text: str) -> None:
    if isinstance(tab.window.sheet, PasteSheet):
        tab.window.sheet.read(text)


def use_pasted(tab: History, key: str = "") -> None:
    sheet = tab.window.sheet
    preview = sheet.preview if isinstance(sheet, PasteSheet) else None
    if preview:
        tab.window.show(None)
        cancel(tab)
        settings = changed(tab.settings, preview.get("rules") or {})
        tab.ask({"kind": "paste", "text": preview["text"], "notation": key, "settings": settings})


@reused
def _marked(lines: "list[PastedLine]") -> Html:
    if not lines:
        return NOTHING
    caption = _("What is marked was read. The rest was passed over.")
    items = [
        html(
            '<p><span class="number">{}</span><span>{}</span></p>', line["number"], [_piece(*p) for p in line["pieces"]]
        )
        for line in lines
    ]
    template = '<div class="pasted" tabindex="0" role="group" aria-label="{}"><div translate="no">{}</div></div>{}'
    return html(template, caption, items, html('<small class="muted" aria-hidden="true">{}</small>', caption))


def _piece(text: str, use: str) -> Html:
    return html('<mark class="as-{}">{}</mark>', use, text) if use else html("{}", text)


def _offer(entry: "Entry", offer: "Offer", label: str, stale: bool) -> Html:
    """One reading. Where there are several, each is taken by the button that names it."""
    style = "" if offer["label"] else "primary"
    return html(
        '<div class="offer">{}<div class="take"><span>{}</span>{}</div></div>',
        history(entry, offer["rows"], offer["label"] or _("Rows read")),
        offer["count"],
        button(offer["label"] or label, use_pasted, offer["key"], style, disabled=stale),
    )
