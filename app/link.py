"""The questions that are out with the engine."""

import json

from engine.words import spoken_language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, Protocol

    from app.ports import Browser

    class Request(Protocol):
        def message(self, common: Mapping[str, object]) -> object:
            """The question as JSON. It is made only when its turn has come."""

        def on_answer(self, answer: Any, text: str, first: bool) -> None: ...

        def on_dropped(self) -> None:
            """It was out both times that the engine stopped, so it is the likely cause."""

        def sequel(self) -> "Request":
            """What to ask if the engine stops between the first answer and the last."""


class Link:
    def __init__(self, browser: "Browser") -> None:
        self.browser = browser
        self.ready = False
        self.first: "Line | None" = None  # A line that all others must wait for.
        self.lines: list[Line] = []
        self.questions = 0

    def on_answer(self, text: str) -> None:
        """An answer to a question that has since been replaced is dropped."""
        answer = json.loads(text)
        for line in self.lines:
            if line.number == answer["number"]:
                line.on_answer(answer, text)
                return

    def on_status(self, ready: bool) -> None:
        self.ready = ready
        for line in list(self.lines):
            if ready:
                line.send()
            else:
                line.on_loss()

    def stop_waiting(self) -> None:
        self.first = None
        for line in self.lines:
            line.send()


class Line:
    """It sends one request at a time, since each needs the outcome of the one before."""

    def __init__(self, link: Link, channel: str) -> None:
        self.link = link
        self.channel = channel
        self.queue: "list[Any]" = []  # The requests that have had no outcome yet.
        self.out: "Request | None" = None  # The last that was sent.
        self.suspect: "Request | None" = None
        self.number = 0
        self.progress = 100
        link.lines.append(self)

    @property
    def unsent(self) -> "list[Any]":
        return [request for request in self.queue if request is not self.out]

    def ask(self, request: "Request") -> None:
        self.queue.append(request)
        self.send()

    def send(self) -> None:
        link = self.link
        if self.queue and self.queue[0] is not self.out and link.ready and link.first in (None, self):
            link.questions += 1
            self.out, self.number, self.progress = self.queue[0], link.questions, 0
            common = {"number": self.number, "language": spoken_language()["code"], "now": link.browser.utc_now()}
            link.browser.ask(self.channel, self.queue[0].message(common))

    def on_answer(self, answer: "Any", text: str) -> None:
        request, self.progress = self.out, answer["progress"]
        if request is None or len(answer) == 2:  # Only its number and progress.
            return
        first = bool(self.queue) and self.queue[0] is request
        if first:
            self.queue.pop(0)
        request.on_answer(answer, text, first)
        self.send()

    def on_loss(self) -> None:
        request, self.out, self.number = self.out, None, 0
        if request is None or self.progress == 100:
            return
        if not self.queue:
            self.queue.append(request.sequel())
        elif request is self.suspect:
            self.queue.pop(0).on_dropped()
            self.progress = 100
        else:
            self.suspect = request
