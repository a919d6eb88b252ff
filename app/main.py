"""Wire the page to the browser, and start it."""

import gc

from app.browser import Browser
from app.browser.catalog import fetched_language
from app.shell.events import Events
from app.shell.page import Page
from engine.words import speak

gc.threshold(1_000_000)  # type: ignore[attr-defined]  # In bytes. MicroPython would otherwise collect at every key.
speak(fetched_language())
browser = Browser()
events = Events(Page(browser))
events.start()
browser.listen(events)
