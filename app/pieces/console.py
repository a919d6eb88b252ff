"""The row being typed, the line of advice under it, and the keys. A key redraws nothing else."""

from app.commands import does
from app.markup import NOTHING, Html, html, reused
from app.pieces.controls import button
from app.pieces.icons import icon
from app.pieces.tiles import BLANK, BULL, COW, noted, spelled, tile
from app.play import keys
from app.play.prompt import CodePrompt, ReplyPrompt
from engine.words import _, ngettext, series

TYPE_CHECKING = False
if TYPE_CHECKING:
    from app.commands import Command
    from app.play.row import Row
    from app.play.tab import Tab
    from engine.entry import Entry

MASK = html('<span class="tile">•</span>')


def console(tab: "Tab") -> Html:
    prompt, row = tab.prompt(), tab.row
    if prompt is None:
        return NOTHING
    guide = _guide(tab, prompt)
    return html(
        '<div id="console" class="console {} {}">{}<p class="message"><span role="alert">{}</span>{}</p>'
        '<div class="keys">{}<div class="commands">{}</div></div></div>',
        "memo" if row.memo else "",
        "guided" if guide else "",
        _current_row(row, prompt),
        row.message,
        "" if row.message else guide,
        _symbol_keys(row, prompt) if isinstance(prompt, CodePrompt) else _reply_keys(row, prompt),
        _buttons(tab, prompt),
    )


def _current_row(row: "Row", prompt: "CodePrompt | ReplyPrompt") -> Html:
    """The unseen field takes what an input method composes, and gives a screen reader something to stand on."""
    entry, hidden = prompt.entry, isinstance(prompt, CodePrompt) and prompt.masked and not row.peeking
    if isinstance(prompt, CodePrompt):
        slots, cursor, label = row.slots, row.cursor, prompt.label
    else:
        # Translators: it labels the guess that is to be scored.
        slots, cursor, label = list(prompt.code) or [""] * entry.length, -1, _("Reply to")
    code, pencil = "".join(slots), _pencilled(prompt.notes or {}) if isinstance(prompt, CodePrompt) else {}
    said = ngettext("{n} typed", "{n} typed", len(code)) if hidden else spelled(entry, code) or _("empty")
    return html(
        '<div class="current places-{} {}"><input id="entry" inputmode="none" autocomplete="off" spellcheck="false" '
        'aria-label="{}: {}"><span class="number" aria-hidden="true">{}</span><span class="slots" translate="no">{}'
        "</span></div>",
        entry.length,
        f"shake-{row.shakes % 2}" if row.message else "",
        label,
        said,
        prompt.number,
        [
            _slot(entry, at, symbol and ("•" if hidden else symbol), hidden, at == cursor, pencil.get(at))
            for at, symbol in enumerate(slots)
        ],
    )


def _pencilled(notes: "dict[str, str]") -> "dict[int, tuple[str, str]]":
    """By place, the symbol that a hint supposes to stand there, and its style."""
    return {int(name[1]): (name[0], note) for name, note in notes.items() if note.endswith("pencil in") and name[1:]}


@reused
def _slot(
    entry: "Entry", place: int, symbol: str, hidden: bool, current: bool, pencil: "tuple[str, str] | None"
) -> Html:
    blank = tile(entry, *pencil) if pencil else BLANK
    unfilled = _("{symbol}, only supposed", symbol=entry.name(pencil[0])) if pencil else _("empty")
    return html(
        '<button class="slot" aria-label="{}" tabindex="-1" {}{}>{}</button>',
        _("Place {place}: {symbol}", place=place + 1, symbol=entry.name(symbol) if symbol else unfilled),
        does(keys.pick_slot, place),
        html(' aria-current="true"') if current else NOTHING,
        blank if not symbol else MASK if hidden else tile(entry, symbol),
    )


def _guide(tab: "Tab", prompt: "CodePrompt | ReplyPrompt") -> str:
    if not tab.window.link.ready:
        guesses = [
            prompt.entry.spoken(action["code"]) for action in tab.waiting if action["kind"] in ("guess", "reply")
        ]
        if guesses:
            return _("Scoring {guesses} as soon as the game has loaded…", guesses=series(guesses))
    if isinstance(prompt, ReplyPrompt):
        return _("What did this guess get?") if prompt.code else _("The computer is thinking…")
    return _("Tap a key to mark it out, again for in, and again to clear") if tab.row.memo else prompt.guide


def _symbol_keys(row: "Row", prompt: CodePrompt) -> Html:
    entry, notes, grays = prompt.entry, prompt.notes or {}, not row.memo and not prompt.masked
    every = [
        _key(entry, symbol, notes.get(symbol, ""), grays and bool(prompt.key_refusal(row.slots, row.cursor, symbol)))
        for symbol in entry.symbols
    ]
    template = '<div id="keypad" class="keypad of-{}" role="group" aria-label="{}" translate="no">{}</div>'
    return html(template, len(entry.symbols), _("Keypad"), every)


@reused
def _key(entry: "Entry", symbol: str, note: str, grayed: bool) -> Html:
    color, name = entry.color(symbol), entry.name(symbol)
    return html(
        '<button class="key {} {}" aria-label="{}" aria-disabled="{}" {}>{}</button>',
        "color " + color if color else "",
        note,
        noted(name, note),
        grayed,
        does(keys.press, symbol),
        entry.face(symbol),
    )


def _reply_keys(row: "Row", prompt: ReplyPrompt) -> Html:
    length, bulls = prompt.entry.length, [reply[0] for reply in prompt.replies]
    return html(
        '<div id="reply-keys" class="reply-keys">{}{}</div>',
        _numbers(length, keys.choose_bulls, BULL, prompt.nouns[0], row.bulls, bulls),
        _numbers(length, keys.choose_cows, COW, prompt.nouns[1], row.cows, prompt.cows_with(row.bulls)),
    )


@reused
def _numbers(length: int, command: "Command", peg: Html, noun: str, chosen: "int | None", allowed: list[int]) -> Html:
    key = '<button class="key" aria-label="{}: {}" aria-pressed="{}" aria-disabled="{}" {}>{}</button>'
    every = [html(key, noun, n, n == chosen, n not in allowed, does(command, n), n) for n in range(length + 1)]
    return html('<div role="group" aria-label="{}"><span class="noun">{}{}</span>{}</div>', noun, peg, noun, every)


def _buttons(tab: "Tab", prompt: "CodePrompt | ReplyPrompt") -> list[Html]:
    first = NOTHING
    if isinstance(prompt, CodePrompt) and prompt.notes is not None:
        first = button(_("Notes"), keys.toggle_memo, pressed=tab.row.memo)
    elif isinstance(prompt, CodePrompt) and prompt.masked:
        first = button(_("Peek"), keys.peek, pressed=tab.row.peeking)
    if tab.row.memo and not tab.grid_always:
        return [first, button(_("Grid"), keys.toggle_grid, pressed=tab.shows_grid), _erase_and_enter(True)]
    return [first] + tab.key_buttons() + [_erase_and_enter(tab.row.memo)]


@reused
def _erase_and_enter(memo: bool) -> Html:
    erase = _icon_button("undo", _("Undo mark"), keys.erase) if memo else _icon_button("erase", _("Erase"), keys.erase)
    return html("{}{}", erase, button(_("Enter"), keys.enter, style="primary"))


def _icon_button(picture: str, label: str, command: "Command") -> Html:
    return html('<button class="button" aria-label="{}" {}>{}</button>', label, does(command), icon(picture))
