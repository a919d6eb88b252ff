"""What only a real browser shows of the modes. tests/app plays them through."""

import re
from datetime import UTC, datetime
from random import Random

from playwright.sync_api import expect

from app.listing import MODES
from tests.browser.playing import button, click, game_link, go, see
from tests.browser.solo import FIXED_SEED, play, rows
from tests.browser.tour import follow


def test_a_win_is_announced_once_and_takes_the_focus_with_no_box_around_it(visit):
    page = visit(game_link("7412"))
    see(page, "Shared game")
    play(page, "7412")
    expect(page.get_by_role("status")).to_have_text("7412: 4 bulls, 0 cows. You cracked it!")
    expect(page.locator("#headline")).to_be_focused()
    expect(page.locator("#headline")).to_have_css("outline-style", "none")
    assert "game=" not in page.url
    click(page, "New game")
    expect(rows(page)).to_have_count(0)


def test_tabs_keep_their_games_and_are_steps_in_history_but_rules_are_not(visit):
    page = visit(init_script=FIXED_SEED)
    play(page, "0123")
    go(page, "Solver")
    click(page, "4 different digits")
    page.get_by_role("switch", name="Repeats").click()
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-mode", "solo")
    expect(rows(page)).to_have_count(1)
    page.go_forward()
    see(page, "repeats allowed")


def test_back_leads_from_a_puzzle_to_the_ladder_and_forward_to_the_puzzle_with_its_notes(visit):
    page = visit()
    go(page, "Puzzles")
    click(page, "Puzzle 30: 0 stars", "Notes", "red")
    expect(button(page, "red, marked out")).to_be_visible()
    page.go_back()
    expect(button(page, "Puzzle 31: 0 stars")).to_be_visible()
    page.go_forward()
    expect(button(page, "red, marked out")).to_be_visible()
    page.go_back()
    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-mode", "solo")


def test_the_daily_follows_utc_and_offers_the_next_day_without_a_reload(visit):
    page = visit(ready=None, timezone_id="Pacific/Kiritimati")
    page.clock.set_system_time(datetime(2027, 1, 2, 23, 58, tzinfo=UTC))
    page.goto(page.url.split("#")[0] + "#mode=daily")
    page.reload()
    see(page, "Jan 2")
    play(page, "0123")
    page.clock.set_system_time(datetime(2027, 1, 3, 0, 1, tzinfo=UTC))
    see(page, "A new day has a new code")
    play(page, "9410")
    see(page, "You cracked it!")
    click(page, "Play today's")
    see(page, "Jan 3")


def test_a_worksheet_prints_with_its_key_on_a_page_of_its_own(visit):
    page = visit("mode=classroom", init_script=FIXED_SEED)
    click(page, "Worksheets")
    page.get_by_label("How many").select_option("2")
    click(page, "Make puzzles")
    see(page, "Puzzle 2")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_random_clicks_and_keys_raise_no_error(visit, errors):
    page, chance = visit(init_script=FIXED_SEED + "; print = () => {}"), Random(1)
    click_one = """share => {
        const scope = document.querySelector('dialog[open]') ?? document.querySelector('main');
        const buttons = scope.querySelectorAll('button:enabled:not([data-do$=full_screen], [data-do$=export])');
        buttons[Math.floor(share * buttons.length)]?.click();
    }"""
    click(page, "Menu")
    page.get_by_role("switch", name="Sound").click()
    for mode in MODES:
        follow(page, "mode=" + mode.name)
        for _ in range(8):
            page.evaluate(click_one, chance.random())
            page.keyboard.type("".join(chance.sample("0123456789", 4)) + chance.choice(["\n", "\n", "m", "r"]))
    assert errors == []
