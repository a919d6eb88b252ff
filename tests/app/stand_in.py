"""A stand-in for the browser that keeps what the page tells it. It runs in MicroPython too."""

import json


class Device:
    """What the windows of one browser share: storage, the clock and chance."""

    def __init__(self, items=None, now="2027-01-02T12:00:00.000Z"):
        self.items = dict(items or {})
        self.now = now
        self.full = self.blocked = self.asked_to_keep = False
        self.seeds = self.reads = 0
        self.written = []
        self.catalogs = {}  # Those that the host has, as JSON, by their codes.

    def read(self, name):
        self._check()
        self.reads += 1
        return self.items.get(name)

    def write(self, name, text):
        self._check()
        if text is None:
            self.items.pop(name, None)
        elif self.full is True or (self.full and self.full(name)):
            raise OSError
        else:
            self.items[name] = text
        self.written.append(name)

    def count(self):
        return len(self.items)

    def erase(self):
        self.items.clear()

    def with_items(self, message, unwritten):
        items = {name: text for name, text in self.items.items() if ".screen." not in name and not self.blocked}
        self.reads += len(items)
        return json.dumps(json.loads(message) | {"items": items | unwritten})

    def ask_to_keep(self):
        self.asked_to_keep = True

    def _check(self):
        if self.blocked:
            raise OSError


class StandIn:
    release = "this release"
    on_localhost = can_share = erases_storage = False
    can_copy = can_fill_screen = True

    def __init__(self, fragment="", device=None, note=None):
        self.fragment = fragment
        self.note = note
        self.commanded = []
        self.storage = device or Device()
        self.page = self.sheet = self.console = self.clipboard = self.downloaded = ""
        self.questions, self.timers, self.drawn, self.announced, self.played, self.focused = [], [], [], [], [], []

    def to_json(self, value):
        return json.dumps(value)

    def ask(self, channel, message):
        self.questions = [asked for asked in self.questions if asked[0] != channel] + [(channel, message)]

    def command_script(self, name, command, argument, hear):
        self.commanded.append((command, argument))
        self.hear = hear

    def later(self, milliseconds, callback):
        self.timers.append(callback)

    def after_paint(self, callback):
        callback()

    def run_timers(self):
        timers, self.timers = self.timers, []
        for callback in timers:
            callback()

    def utc_now(self):
        return self.storage.now

    def seed(self):
        self.storage.seeds += 1
        return f"{self.storage.seeds:04}"

    def characters(self, text):
        return list(text)

    def load_language(self, tag, report):
        self.later(0, lambda: report(json.loads(self.storage.catalogs.get(tag, "null"))))

    def date_text(self, moment):
        return moment[:10]

    def month_text(self, day):
        return day[:7]

    def weekday_text(self, day):
        return day[8:]

    def time_text(self, moment):
        return moment[11:16]

    def address_fields(self):
        return dict(pair.split("=", 1) for pair in self.fragment[1:].split("&") if pair)

    def address_note(self):
        return self.note

    def set_address(self, fields, note):
        self.fragment, self.note = "#" + "&".join([name + "=" + value for name, value in fields]), note

    def own_address(self):
        return "https://example.test/"

    def qr_rows(self, text):
        return ["10", "01"]

    def draw(self, page, sheet, mode, title):
        self.page, self.sheet, self.console = page, sheet, ""
        self.drawn.append(page + sheet)

    def patch(self, element_id, markup):
        self.console = markup
        self.drawn.append(markup)

    def announce(self, text, topic=0):
        self.announced.append(text)

    def focus(self, element_id):
        self.focused.append(element_id)

    def play(self, pitches):
        self.played.append(pitches)

    def copy(self, text, report):
        self.clipboard = text
        report(True)

    def download(self, name, text):
        self.downloaded = text

    def show_progress(self, percent):
        self.percent = percent

    def _ignore(self, *_):
        pass

    push_address = set_ready = scroll_to_top = print = toggle_full_screen = show_help = _ignore
