import json
from inspect import get_annotations

import pytest

from app.markup import html, reused, sentence
from engine.games.game_id import write_game_id
from engine.host import respond
from engine.modes import MODES
from engine.settings import DEFAULT_RULES
from tests.app.player import Player
from tools.site.prerender import default_screen

DEFAULT = "#mode=solo&symbols=digits&length=4&repeats=0&zero=1&count=0"
NAMES = ["A 🦄🌈🎉", "Zoë Ñandú", "مرحبا שלום", "<img src=x>&={name}"]


def test_values_are_escaped_unless_they_are_html():
    assert html("<p>{}{}</p>", '<b a="1">{}', [html("<i>")]).text == "<p>&lt;b a=&quot;1&quot;&gt;{}<i></p>"
    assert sentence("<{a}> {b}", a=html("<i>"), b="<{a}").text == "&lt;<i>&gt; &lt;{a}"


def test_a_piece_is_made_again_only_when_its_data_differs():
    piece = reused(lambda title, rows: html("{}{}", title, rows))
    first = piece("a", ["b"])
    assert piece("a", ["b"]) is first
    assert [piece("a", ["c"]).text, piece("d", ["c"]).text, piece("a", ["b"]).text] == ["ac", "dc", "ab"]


@pytest.mark.parametrize("label", ["Hint", "My games"])
def test_the_bar_shows_from_a_question_until_its_last_answer_is_drawn(label):
    player = Player().enter("0123").click(label, answered=False)
    draws, browser = [], player.browser
    browser.after_paint = draws.append
    assert browser.percent == 0
    player.wait()
    assert (browser.questions, browser.percent < 100) == ([], True)
    draws.pop()()
    assert browser.percent == 100


def test_the_prerendered_screen_is_the_first_one_drawn():
    assert Player(engine=False).screen == default_screen()


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("", DEFAULT),
        ("#mode=chess&symbols=emoji&length=9&repeats=yes&zero=&count=2&secret=1234", DEFAULT),
        ("#mode=daily&length=5&count=1", "#mode=daily&count=1"),
        (
            "#mode=solver&symbols=colors8&length=5&repeats=1&zero=0",
            "#mode=solver&symbols=colors8&length=5&repeats=1&zero=0&count=0",
        ),
        ("#mode=solver&game=HMLDX7", "#mode=solo&symbols=colors&length=4&repeats=1&zero=1&count=0"),
    ],
)
def test_the_address_holds_the_mode_and_settings_and_bad_values_fall_back(given, written):
    assert Player(given).browser.fragment == written


def test_an_address_whose_rules_make_no_game_says_why():
    player = Player("#length=8&repeats=1")
    assert (player.browser.fragment, "100,000,000 codes" in player.text) == (DEFAULT, True)


def test_going_back_to_a_tab_keeps_its_game():
    player = Player("#length=3").enter("012").click("Solver")
    player.browser.fragment, player.browser.note = DEFAULT, "an earlier game"
    assert player.send("on_address").guesses == ["012"]


def test_guesses_made_before_the_engine_loads_are_scored_in_order():
    player = Player(engine=False).enter("0123", "4567")
    assert "Scoring 0123, 4567" in player.text
    assert player.load_engine().guesses == ["0123", "4567"]


def test_a_refused_guess_comes_back_to_the_row():
    player = Player().enter("0123", "0123")
    assert (player.row, player.guesses) == ("0123", ["0123"])
    assert "already tried" in player.text


def test_an_answer_to_a_question_that_has_changed_is_dropped():
    player = Player("#mode=solver").enter("012302")
    stale = next(event[1] for event in reversed(player.trace["events"]) if event[0] == "on_answer")
    assert player.enter("143512").send("on_answer", stale).guesses == ["0123", "1435"]


def test_an_action_that_stops_the_engine_twice_is_left_out():
    player = Player().enter("0123").type("4567").send("on_key", "Enter", "", answered=False)
    player.lose_engine().send("on_engine", "ready", answered=False).lose_engine()
    assert player.load_engine().guesses == ["0123"]
    assert "was left out" in player.text


def test_work_that_the_engine_left_half_done_is_asked_for_again():
    player = (
        Player("#mode=versus").click("Start").enter("1234").type("0123").send("on_key", "Enter", "", answered=False)
    )
    first = next(filter(None, respond(player.browser.questions.pop()[1])))
    player.send("on_answer", first, answered=False).lose_engine().load_engine()
    assert [len(board["rows"]) for board in player.tab.view["boards"]] == [1, 1]


def test_masked_entry_looks_and_sounds_the_same_whatever_is_typed():
    screens = []
    for secret in ("1123", "0779"):
        player = Player("#mode=two-players&zero=0").click("Menu", "Sound", "Close", "Start").enter(secret)
        screens.append((player.browser.drawn, player.browser.played))
    assert screens[0] == screens[1]


def test_a_masked_row_refuses_one_symbol_too_many():
    player = Player("#mode=two-players").click("Start").type("25689")
    assert "The row is full" in player.text
    assert 'aria-disabled="true"' not in player.screen


def test_emoji_accents_and_right_to_left_text_cross_to_micropython_whole():
    player = Player("#mode=two-players")
    for name in NAMES:
        player.fill("Player A", name).click("Start", "More", "Restart")
        assert f"{name}, choose your secret" in player.text
        player.enter("1234").click("More", "Change the setup")
    assert [name in line.text for name, line in zip(NAMES[::-1], player.my_games(), strict=True)] == [True] * 4
    player.click("Close", "Daily").enter("9410").click("Share", "Copy")
    *drawn, clipboard = player.in_micropython()
    assert drawn == player.browser.drawn
    assert "🔴🔴🔴🔴" in clipboard
    assert "<img" not in "".join(drawn)


@pytest.mark.parametrize(("reply", "why"), [("31", "no other place"), ("34", "too many"), ("43", "too many")])
def test_a_reply_that_cannot_happen_is_refused_with_its_reason_and_not_read_as_another(reply, why):
    player = Player("#mode=solver").type("0123" + reply)
    assert why in player.text
    assert player.key("Enter").guesses == []


def test_the_solver_notices_a_win():
    assert "Cracked in 2 guesses" in Player("#mode=solver").enter("012302", "74124").text


def test_a_fix_can_be_undone_even_after_a_reload():
    player = Player("#mode=solver").enter("012302", "143512", "361711", "348111")
    assert "No code fits" not in player.click("Row 2 was 1 bull, 1 cow").text
    assert "No code fits" in player.reloaded().click("Undo").text


def test_a_double_tap_repeats_a_button_but_never_presses_the_one_that_took_its_place():
    player = Player("#mode=solver").click("Paste").fill("Each guess", "4567 1 1")

    def tap(label, again):
        [control] = [control for control in player.controls() if control.label == label]
        player.send("on_tap", control.command, control.argument, again)

    tap("Use these rows", again=False)
    tap("7", again=True)
    assert (player.guesses, player.row) == (["4567"], "____")
    tap("7", again=False)
    tap("7", again=True)
    assert player.row == "77__"


def test_a_double_tap_runs_neither_past_the_reply_nor_through_the_cover():
    player = Player("#mode=two-players").click("Start").enter("1234")
    assert "take the device" in player.key("Enter").text
    player.wait().key("Enter").enter("5678").wait().key("Enter").wait().enter("0123")
    assert "Pass to Player B" in player.key("Enter").text
    assert "Player B, take the device" in player.wait().key("Enter", "Enter").text


def test_nothing_that_the_daily_offers_or_shows_is_its_game_id():
    player = Player("#mode=daily").enter("0123")
    for ending in ([], ["9410"]):
        player.enter(*ending).click("More")
        assert not [control for control in player.controls() if "Challenge" in control.label]
        assert write_game_id(DEFAULT_RULES, "9410") not in json.dumps(player.click("Close").tab.view)


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_narrows_the_type_of_its_actions_so_that_mypy_catches_a_misspelled_one(mode):
    assert any("ask" in get_annotations(part) for part in type(Player("#mode=" + mode, engine=False).tab).__mro__)
