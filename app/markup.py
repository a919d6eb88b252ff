"""The one way to make HTML. Whatever is put into a template is escaped, unless it is itself `Html`."""

from html import escape

from engine.grammar import agreed
from engine.words import spoken_language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar, TypeVarTuple, Unpack

    Arguments = TypeVarTuple("Arguments")
    Key = TypeVar("Key")
    Made = TypeVar("Made")

MOST_REUSED = 1000
LONGEST_REUSED_TEXT = 200
UNHASHABLE = (list, dict)


class Html:
    def __init__(self, text: str) -> None:
        self.text = text


NOTHING = Html("")
_escaped: dict[str, str] = {}


def html(template: str, *values: object) -> Html:
    """Fill each `{}`. A list is joined, and a bool reads "true" or "false", as ARIA wants."""
    return Html(template.format(*[value.text if type(value) is Html else _text(value) for value in values]))


def sentence(translated: str, **blanks: object) -> Html:
    """A whole sentence whose blanks may hold HTML, such as tiles."""
    translated = agreed(translated, {name: _plain(value) for name, value in blanks.items()})
    return Html(_text(translated).format(**{name: _text(value) for name, value in blanks.items()}))


def flag(attribute: str, on: object) -> Html:
    """An attribute that is either there or not, such as `disabled`."""
    return html(" {}", attribute) if on else NOTHING


def reused(piece: "Callable[[*Arguments], Html]") -> "Callable[[*Arguments], Html]":
    """Make a piece only once for the same plain data. Most of a screen is unchanged from one draw to the next.

    A list or a dict is compared with the last that came with the same other arguments, so it must not be changed later.
    """
    made: "dict[object, tuple[object, Html]]" = {}

    def reusing(*arguments: "Unpack[Arguments]") -> Html:
        key = (spoken_language()["code"], tuple([each for each in arguments if type(each) not in UNHASHABLE]))
        last = made.get(key)
        if last is None or last[0] != arguments:
            last = _keep(made, key, (arguments, piece(*arguments)))
        return last[1]

    return reusing


def _text(value: object) -> str:
    if isinstance(value, Html):
        return value.text
    if isinstance(value, str):
        if len(value) > LONGEST_REUSED_TEXT:
            return escape(value)
        return value and (_escaped.get(value) or _keep(_escaped, value, escape(value)))  # MicroPython escapes slowly.
    if isinstance(value, list):
        return "".join([part.text if type(part) is Html else _text(part) for part in value])
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value) if isinstance(value, int) else _text(str(value))


def _plain(value: object) -> str:
    """Without its tags, for a language whose words depend on what a blank ends in."""
    return "".join([piece.rpartition(">")[2] for piece in _text(value).split("<")])


def _keep(cache: "dict[Key, Made]", key: "Key", value: "Made") -> "Made":
    if len(cache) >= MOST_REUSED:
        cache.clear()
    cache[key] = value
    return value
