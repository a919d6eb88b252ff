import json
import re

import pytest

from engine.languages import language_named, speaking
from engine.languages.offered import OFFERED
from engine.notation import NOTATIONS
from engine.rules import score
from engine.saving.items import PREFERENCES
from tests.app.player import Player
from tests.app.stand_in import Device
from tools.languages.compiling import as_json


@pytest.fixture
def device(pseudo):
    device = Device()
    device.catalogs = {code: as_json(language_named(code)) for code in [pseudo, *(code for code, *_ in OFFERED)]}
    with speaking("en"):
        yield device


def choose(player, code):
    player.send("on_control", "app.sheets.menu.show_menu", None)
    return player.send("on_control", "app.sheets.menu.choose_language", code).wait()


def test_a_change_in_mid_game_keeps_the_game_the_notes_and_the_row(device, pseudo):
    player = Player(device=device).enter("0123").click("Notes", "7", "Notes").type("45")
    choose(player, pseudo).send("on_sheet_closed")
    assert (player.guesses, player.row) == (["0123"], "45__")
    assert "bull" not in player.text
    assert choose(player, "en").send("on_sheet_closed").browser.page.count("marked out") == 1
    assert "bull" in player.text
    assert (player.guesses, player.row) == (["0123"], "45__")


def test_the_fault_in_a_paste_is_said_in_the_language_of_the_moment(device, pseudo):
    player = Player("#mode=solver", device).send("on_paste", "0123 1A1B\n4567 3A3B")
    assert "too many" in player.text
    choose(player, pseudo).send("on_sheet_closed").send("on_paste", "0123 1A1B\n4567 3A3B")
    assert "too many" not in player.text


@pytest.mark.parametrize(("code", "name", "notation"), OFFERED[1:])
def test_each_language_is_chosen_by_its_own_name_and_starts_on_its_own_words(device, code, name, notation):
    player = Player(device=device).enter("0123").click("Menu", name).wait()
    assert json.loads(device.items[PREFERENCES]) == {"language": code}
    assert f"0123{NOTATIONS[notation].words(score(player.secret, '0123'))}" in player.text


@pytest.mark.parametrize(("code", "name", "notation"), OFFERED[1:])
def test_the_legend_has_the_language_s_own_words_before_the_engine_has_loaded(device, code, name, notation):
    player = Player(device=device, engine=False).click("Menu", name).wait()
    assert f"{NOTATIONS[notation].bulls}</b>" in player.browser.page
    assert f"{NOTATIONS[notation].cows}</b>" in player.browser.page


def test_a_lesson_shows_results_in_the_words_that_its_teacher_uses(device):
    player = Player("#mode=learn", device=device).enter("RO").click("Menu", "A and B, as in 1A2B", "日本語").wait()
    assert re.search(r"\dヒット \dブロー", player.text)


def test_words_that_the_player_chose_outlast_a_change_of_language(device):
    player = Player(device=device).enter("0123").click("Menu", "A and B, as in 1A2B", "한국어").wait()
    assert NOTATIONS["1a2b"].words(score(player.secret, "0123")) in player.text


def test_the_address_keeps_its_language_until_another_is_chosen(device, pseudo):
    player = Player(device=device).open(f"#mode=solver&lang={pseudo}").wait()
    assert player.browser.fragment.endswith(f"&lang={pseudo}")
    assert "⟦" in player.text
    assert PREFERENCES not in device.items
    assert "lang=" not in choose(player, "ja").browser.fragment


def test_with_saving_off_the_address_holds_the_choice(device):
    player = Player(device=device).click("Menu", "Save my games", "Erase")
    assert choose(player, "ja").browser.fragment.endswith("&lang=ja")
    assert PREFERENCES not in device.items


def test_another_window_follows_the_choice(device, pseudo):
    player = Player(device=device)
    device.items[PREFERENCES] = json.dumps({"language": pseudo})
    assert "⟦" in player.notice_storage().wait().text


@pytest.mark.parametrize(
    ("fragment", "rows", "labels", "english"),
    [
        ("", ["0123"], ["More", "Give up"], ["Give up?", "This ends", "Keep playing"]),
        ("#mode=solver", ["012302"], ["More", "Copy"], ["Copy the history"]),
        ("#mode=daily", ["0123"], ["More", "Give up", "Give up", "Share"], ["Share your result", "Gave up"]),
    ],
)
def test_an_open_sheet_follows_a_change_of_language(device, pseudo, fragment, rows, labels, english):
    player = Player(fragment, device=device).enter(*rows).click(*labels)
    assert all(words in player.text for words in english)
    device.items[PREFERENCES] = json.dumps({"language": pseudo})
    player.notice_storage().wait()
    assert player.browser.sheet
    assert not any(words in player.text for words in english)


@pytest.mark.parametrize("rows", [["012302"], ["012302", "012303"]])
def test_no_space_follows_a_full_width_stop(device, rows):
    page = choose(Player("#mode=solver", device=device).enter(*rows), "ja").browser.page
    assert "。</b>" in page
    assert not re.search("。(</b>)? ", page)


def test_a_language_that_does_not_load_is_reported_and_not_remembered():
    player = Player().click("Menu", "日本語").wait()
    assert "That language did not load" in player.text
    assert PREFERENCES not in player.device.items


@pytest.mark.parametrize("code", ["es", "ko"])
def test_micropython_speaks_as_cpython_does(device, code):
    player = choose(Player("#mode=solver", device), code).send("on_sheet_closed").enter("012302", "11").type("A")
    assert player.in_micropython()[:-1] == player.browser.drawn
