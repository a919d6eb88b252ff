"""A walk through every screen. Each part opens its own mode, and yields the name of each screen while it is on show."""

from playwright.sync_api import expect

from tests.browser.lab import lab_screens
from tests.browser.playing import button, choose, click, enter, game_link, score_the_computer, see, take_device
from tests.browser.solo import play, rows
from tests.browser.tour_of_friends import friends

MISSES = ["0123", "1435", "3617", "9352", "5380", "7531", "5839", "6408"]


def follow(page, fragment):
    """Go to another address of the page, and wait for the engine's answer."""
    page.keyboard.press("Escape")
    page.evaluate("fragment => { location.hash = fragment }", fragment)
    page.wait_for_function("() => history.state !== null")
    settle(page)


def settle(page):
    expect(page.locator("#progress")).to_be_hidden()
    expect(page.locator(".guarded")).to_have_count(0)


def solo(page):
    follow(page, game_link("7421"))
    see(page, "Shared game")
    yield "start"
    for guess in MISSES[:7]:
        play(page, guess)
    click(page, "Notes", "3", "4", "4, marked out", "Notes")
    page.keyboard.type("77")
    yield "middle"
    click(page, "Hint")
    expect(page.locator(".tray .hint")).to_be_visible()
    yield "hint"
    page.keyboard.press("Escape")
    play(page, "7421")
    yield "end"
    click(page, "Review")
    see(page, "The solver finds this code")
    yield "review"
    click(page, "Try again from here")
    expect(rows(page)).to_have_count(1)
    yield "practice"
    follow(page, game_link("ROYGBB", symbols="colors10", length=6, repeats=True))
    see(page, "Shared game")
    play(page, "rgybpw")
    play(page, "knibor")
    yield "colors"


def coach(page):
    follow(page, game_link("0972"))
    expect(rows(page)).to_have_count(0)
    for guess in ("0792", "1542", "6092"):
        play(page, guess)
    click(page, "Notes", "Grid", "Notes", "Hint", "Show me")
    yield "reason"
    while "Suppose" not in page.locator(".hint.steps").inner_text():
        while button(page, "Next step").is_visible():
            click(page, "Next step")
        click(page, "Next hint", "Show me")
    click(page, "Next step")
    yield "supposing"
    click(page, "Close the hint", "Notes", "Place 1: 0", "Place 1: 0, marked out")
    yield "grid"
    follow(page, game_link("ROYGB", symbols="colors10", length=5, repeats=True))
    expect(rows(page)).to_have_count(0)
    play(page, "wwkkn")
    click(page, "Hint", "Show me", "Note it")
    yield "colors"
    click(page, "Notes", "Grid", "Notes")


def sheets(page):
    follow(page, "mode=solo&symbols=digits&length=4&repeats=0")
    for names in (["Just me"], ["4 different digits"], ["More"], ["More", "Give up"], ["Menu"], ["Menu", "My games"]):
        click(page, *names)
        yield names[-1]
        click(page, "Close")
    click(page, "4 different digits", "Your own")
    page.keyboard.insert_text("🍎🍐👩‍🚀🦄★")
    click(page, "Use these")
    yield "own symbols"
    click(page, "0 1 2", "Close")
    click(page, "Menu", "Help")
    page.evaluate("document.querySelectorAll('#help details').forEach(topic => topic.open = true)")
    yield "Help"
    click(page, "Close")


def daily(page):
    follow(page, "mode=daily")
    yield "start"
    play(page, "0123")
    yield "middle"
    click(page, "More", "Give up", "Give up")
    see(page, "Streak")
    yield "end"
    click(page, "Share")
    yield "share"
    click(page, "Close")


def two_players(page):
    follow(page, "mode=two-players")
    yield "setup"
    click(page, "Start")
    enter(page, "1234")
    see(page, "No peeking")
    yield "cover"
    take_device(page, "Player B")
    page.keyboard.type("56")
    yield "secret"
    enter(page, "78")
    take_device(page, "Player A")
    yield "start"
    play(page, "5678")
    yield "passing"
    click(page, "Pass to Player B")
    take_device(page, "Player B")
    enter(page, "1230")
    see(page, "Player A wins!")
    yield "end"


def versus(page):
    follow(page, "mode=versus")
    yield "setup"
    click(page, "Easy", "Start")
    see(page, "Choose your secret")
    yield "secret"
    enter(page, "1234")
    see(page, "Your turn")
    for guess in MISSES[:7]:
        enter(page, guess)
    expect(rows(page)).to_have_count(14)
    yield "middle"
    click(page, "More", "Give up", "Give up")
    see(page, "The computer wins")
    yield "end"
    click(page, "Change the setup", "Watch", "Start", "Pause", "Step", "Step", "Step")
    expect(rows(page).nth(2)).to_be_visible()
    yield "watching"


def computer_guesses(page):
    follow(page, "mode=computer-guesses")
    yield "setup"
    click(page, "Start")
    click(page, "Bulls: 0", "Cows: 0", "Enter")
    expect(rows(page)).to_have_count(1)
    yield "middle"
    click(page, "Bulls: 0", "Cows: 0", "Enter")
    see(page, "No code fits")
    yield "no code fits"
    enter(page, "7412")
    see(page, "should have been")
    yield "wrong answers"
    click(page, "Correct them and go on")
    expect(page.locator(".reply-keys")).to_be_visible()
    while not score_the_computer(page, "7412"):
        pass
    yield "end"


def solver(page):
    follow(page, "mode=solver")
    yield "start"
    for row in ("012302", "143511", "361711"):
        play(page, row)
    yield "middle"
    click(page, "Fewest guesses")
    yield "goals"
    page.locator("#sheet select").select_option("2")
    see(page, "Chance of a win")
    yield "tries left"
    play(page, "348130")
    see(page, "No code fits")
    yield "no code fits"
    click(page, "Paste")
    page.locator("#sheet textarea").fill("0123 0 2\n1435 1 2")
    expect(page.locator("#sheet tbody tr")).to_have_count(2)
    yield "paste"
    click(page, "Close")


def classroom(page):
    follow(page, "mode=classroom")
    yield "start"
    enter(page, "0123")
    see(page, "How it would split")
    yield "split"
    page.keyboard.press("PageDown")
    expect(rows(page)).to_have_count(1)
    yield "wall"
    for panel, codes, text in [
        ("Compare", ["4567"], "The solver"),
        ("Ask", ["0123"], "rules it out"),
        ("Scoring", ["1123", "1312"], "1 bull, 3 cows"),
        ("Room code", [], "Game ID"),
        ("Tally", [], "Median"),
    ]:
        click(page, panel)
        for code in codes:
            enter(page, code)
        see(page, text)
        yield panel
    click(page, "Worksheets", "Make puzzles")
    see(page, "Puzzle 6")
    yield "worksheet"


def puzzles(page):
    follow(page, "mode=puzzles")
    yield "ladder"
    page.get_by_role("button", name="Example").nth(5).click()
    click(page, "Show me", "Next step")
    yield "example"
    click(page, "All puzzles", "Puzzle 35: 0 stars")
    enter(page, "0123")
    see(page, "Not yet")
    yield "wrong answer"
    enter(page, "5832")
    see(page, "The reasoning")
    yield "solved"


def learn(page):
    follow(page, "mode=learn")
    see(page, "I have hidden")
    play(page, "ro")
    yield "marks"
    click(page, "More")
    choose(page, "Skip")
    see(page, "Your turn to score")
    enter(page, "11")
    see(page, "Not quite")
    yield "scoring"
    follow(page, "mode=solo&length=4&style=sly")
    play(page, "0123")
    see(page, "Par is")
    yield "Sly"


def lab(page):
    follow(page, "mode=lab")
    yield from lab_screens(page)


PARTS = [
    solo,
    coach,
    sheets,
    daily,
    friends,
    two_players,
    versus,
    computer_guesses,
    puzzles,
    learn,
    solver,
    classroom,
    lab,
]


def tour(page, parts=PARTS):
    for part in parts:
        for screen in part(page):
            settle(page)
            yield f"{part.__name__}: {screen}"
