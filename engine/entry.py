"""Which rules make a game, what may be typed under them, and why not. A refusal is a sentence; "" means allowed.

The page needs this before the engine has loaded, so it keeps to what MicroPython can run.
"""

from engine.symbols import COLOR_NAMES, DIGITS, OWN, SYMBOL_SETS, kind_of, symbols_named
from engine.words import N_, _, ngettext, number, series

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

LENGTHS = range(2, 9)
SYMBOL_COUNTS = range(2, 17)
MOST_CODES = 2**20
MOST_TURNS = 200
LONGEST_FACE = 12  # In code points. The longest emoji has ten.

_SEPARATORS = " \t\r\n\u00a0\u3000,;.-_/|·、"
_EMOJI_STYLE = "\ufe0f"  # Keyboards differ on whether they send it.
_CODES = {  # Without repeats, and with them.
    "digit": (N_("{n} different digits"), N_("{n} digits")),
    "letter": (N_("{n} different letters"), N_("{n} letters")),
    # Translators: a code has {n} places, and there are {count} colors or symbols to choose from.
    "color": (N_("{n} different colors of {count}"), N_("{n} colors of {count}")),
    "symbol": (N_("{n} different symbols of {count}"), N_("{n} symbols of {count}")),
}


def sentence(text: str) -> str:
    """`text` with a capital first letter."""
    return text[:1].upper() + text[1:]


class Entry:
    """One set of rules, as the player meets it. `faces` is given for a player's own symbols."""

    def __init__(
        self, symbols: str, length: int, repeats: bool, leading_zero: bool, faces: tuple[str, ...] = ()
    ) -> None:
        self.symbols = symbols
        self.length = length
        self.repeats = repeats
        self.leading_zero = leading_zero
        self.faces = faces
        self.bars_leading_zero = not leading_zero and "0" in symbols
        self.kind = kind_of(symbols, faces)
        self.colored = self.kind == "color"
        self._rules = (symbols, length, repeats, leading_zero, faces)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and self._rules == other._rules

    def __hash__(self) -> int:
        return hash(self._rules)

    def relaxed(self) -> "Entry":
        """The same symbols and length, in any arrangement: what other games accept as a guess."""
        return Entry(self.symbols, self.length, True, True, self.faces)

    def size(self) -> int:
        """How many codes there are."""
        size = len(self.symbols) - self.bars_leading_zero
        for place in range(1, self.length):
            size *= len(self.symbols) - (0 if self.repeats else place)
        return size

    def replies(self) -> list[tuple[int, int]]:
        """The bulls and cows that make sense at this length, in order. With all but one in place, none is a cow."""
        return [
            (bulls, cows)
            for bulls in range(self.length + 1)
            for cows in range(self.length + 1 - bulls)
            if (bulls, cows) != (self.length - 1, 1)
        ]

    def face(self, symbol: str) -> str:
        """How a symbol is drawn."""
        return self.faces[self.symbols.index(symbol)] if self.faces and self._has(symbol) else symbol

    def color(self, symbol: str) -> str:
        """The CSS class that paints a symbol, if it is a color."""
        return COLOR_NAMES.get(symbol, "") if self.colored else ""

    def name(self, symbol: str) -> str:
        """How a symbol is said: '7' or 'red'."""
        return _(COLOR_NAMES[symbol]) if self.color(symbol) else self.face(symbol)

    def written(self, code: str) -> str:
        """How a code is copied. `read` takes it back."""
        return "".join([self.face(symbol) for symbol in code])

    def spoken(self, code: str) -> str:
        """How a code is said: '1470' or 'red, blue, green'."""
        return series([self.name(symbol) for symbol in code]) if self.colored else self.written(code)

    def read(self, text: str) -> list[str]:
        """The symbols in typed or pasted text. Any other character but a separator is kept, to be refused."""
        known = {self.face(symbol).replace(_EMOJI_STYLE, ""): symbol for symbol in self.symbols}
        longest = max([len(face) for face in known])
        characters, symbols, start = list(text.replace(_EMOJI_STYLE, "")), [], 0
        while start < len(characters):
            for end in range(min(start + longest, len(characters)), start, -1):
                piece = "".join(characters[start:end])
                symbol = known.get(piece) or known.get(piece.upper()) or known.get(piece.lower())
                if symbol:
                    break
            if symbol or piece not in _SEPARATORS:
                symbols.append(symbol or piece)
            start = end
        return symbols

    def summary(self) -> str:
        """The rules in one line: '4 different digits', or '4 digits, 1–6, repeats allowed'."""
        named = not self.faces and self.symbols in SYMBOL_SETS.values()
        kind = self.kind if named or self.colored else "symbol"
        terms = [_(_CODES[kind][self.repeats], n=self.length, count=len(self.symbols))]
        if kind in ("digit", "letter") and self.symbols != DIGITS:
            terms.append(f"{self.symbols[0]}–{self.symbols[-1]}")
        if self.repeats:
            terms.append(_("repeats allowed"))
        if self.bars_leading_zero:
            terms.append(_("no 0 at the start"))
        return series(terms)

    def rules_refusal(self) -> str:
        """Why these rules make no game."""
        count = len(self.symbols)
        if count not in SYMBOL_COUNTS:
            return _("A game needs 2 to 16 symbols, not {n}", n=number(count))
        if len({self.face(symbol).replace(_EMOJI_STYLE, "") for symbol in self.symbols}) < count:
            return _("Each symbol may be listed only once")
        if any(len(face) > LONGEST_FACE or min(face) < " " or face == _EMOJI_STYLE for face in self.faces):
            return _("Each symbol must be one letter, digit, sign or emoji")
        if not isinstance(self.length, int) or self.length not in LENGTHS:
            return _("A code has 2 to 8 places, not {length}", length=repr(self.length))
        if not isinstance(self.repeats, bool) or not isinstance(self.leading_zero, bool):
            return _("Repeats and a leading zero are each True or False")
        if not self.repeats and count < self.length:
            return _(
                "{n} symbols can't fill {length} places. Add symbols, use fewer places or allow repeats",
                n=count,
                length=self.length,
            )
        if self.size() > MOST_CODES:
            return _(
                "Those rules make {n} codes, and the limit is {limit}. Use fewer symbols or places",
                n=number(self.size()),
                limit=number(MOST_CODES),
            )
        return ""

    def key_refusal(self, slots: list[str], place: int, symbol: str) -> str:
        """Why `symbol` cannot overwrite the slot at `place`. A blank slot is "". Past the last, the row is full."""
        if not self._has(symbol):
            every = " ".join([self.face(symbol) for symbol in self.symbols])
            return _("“{symbol}” is not in this game. Use {symbols}", symbol=symbol, symbols=every)
        if place >= self.length:
            return _("The row is full. Press Enter, or erase one")
        if place == 0 and symbol == "0" and self.bars_leading_zero:
            return _("A code can't start with 0")
        if not self.repeats and (symbol in slots[:place] or symbol in slots[place + 1 :]):
            return _("“{symbol}” is already in this code", symbol=self.name(symbol))
        return ""

    def code_refusal(self, code: str) -> str:
        """Why `code` cannot be entered as a whole row."""
        if len(code) != self.length:
            return length_refusal(len(code), self.length)
        slots = list(code)
        for place, symbol in enumerate(slots):
            if refusal := self.key_refusal(slots, place, symbol):
                return refusal
        return ""

    def masked_refusal(self, code: str) -> str:
        """Why `code` cannot be a secret. It recites the rules, so that an onlooker learns nothing of what was typed."""
        return _("A secret must keep to the rules: {rules}", rules=self.summary()) if self.code_refusal(code) else ""

    def reply_refusal(self, bulls: int, cows: int) -> str:
        """Why no guess can get this reply."""
        if bulls + cows > self.length:
            return _("{total} bulls and cows are too many for {n} places", total=bulls + cows, n=self.length)
        if (bulls, cows) != (self.length - 1, 1):
            return ""
        if self.kind == "digit":
            return ngettext(
                "{n} bull and 1 cow can't happen: the last digit has no other place to go",
                "{n} bulls and 1 cow can't happen: the last digit has no other place to go",
                bulls,
            )
        return ngettext(
            "{n} bull and 1 cow can't happen: the last one has no other place to go",
            "{n} bulls and 1 cow can't happen: the last one has no other place to go",
            bulls,
        )

    def _has(self, symbol: str) -> bool:
        return len(symbol) == 1 and symbol in self.symbols


def length_refusal(typed: int, length: int) -> str:
    if typed < length:
        return _("Too short: fill all {n} places", n=length)
    return _("Too long: a code has {n} places", n=length)


def entry_for(settings: "Mapping[str, Any]") -> Entry:
    """Settings from outside go to `rules_refusal` first."""
    symbols, faces = symbols_named(settings["symbols"])
    return Entry(symbols, settings["length"], settings["repeats"], settings["zero"], faces)


def rules_refusal(settings: "Mapping[str, Any]") -> str:
    """Why the settings make no game, whatever their types."""
    name = settings.get("symbols")
    if not isinstance(name, str) or not (name in SYMBOL_SETS or name.startswith(OWN)):
        return _("There is no set of symbols called “{name}”", name=name)
    return entry_for({key: settings.get(key) for key in ("symbols", "length", "repeats", "zero")}).rules_refusal()
