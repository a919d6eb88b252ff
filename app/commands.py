"""What ties a control to its function. A command takes the open tab, and at most one piece of text."""

from app.markup import Html, html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Command = Callable[[Any], object] | Callable[[Any, str], object]

_drawn: "dict[str, Callable[..., object]]" = {}


def does(command: "Command", argument: object = None) -> Html:
    """The attributes of a control. A field adds its value to the argument."""
    if argument is None:
        return html('data-do="{}"', name_of(command))
    return html('data-do="{}" data-arg="{}"', name_of(command), argument)


def name_of(command: "Command") -> str:
    name = f"{command.__globals__['__name__']}.{command.__name__}"
    _drawn[name] = command
    return name


def command_named(name: str) -> "Callable[..., object]":
    return _drawn[name]
