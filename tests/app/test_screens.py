"""The board, the row being typed, the duels and the classroom, as a player meets them."""

import re

import pytest

from tests.app.player import Player, stored_games
from tests.plain import plain_score


def labels(player):
    return [control.label for control in player.controls()]


def marks(player):
    """The mark of each tile on the board, row by row."""
    rows = re.findall(r"</th><td>(.*?)</td>", player.browser.page)
    return [re.findall(r'class="tile ?([^"]*)"', row) for row in rows]


def two_players(first="1234", second="5678"):
    player = Player("#mode=two-players").click("Start").enter(first).click("I'm Player B").wait().enter(second)
    return player.click("I'm Player A").wait()


def test_a_symbol_goes_where_it_was_put_and_a_blank_is_filled_later():
    player = Player().click("Place 3: empty", "9")
    assert player.row == "__9_"
    assert player.key("ArrowLeft", "ArrowLeft", "4").row == "_49_"
    assert player.key("Enter").guesses == []
    assert player.key("1", "2", "Enter").guesses == ["2491"]


def test_tapping_a_row_copies_it():
    assert Player("#game=W3DMEY").enter("1470").click("1470", "Place 2: 4", "9").row == "1970"


@pytest.mark.parametrize(
    ("fragment", "key", "code", "row"),
    [
        ("#symbols=colors", "لا", "KeyB", "B___"),
        ("#symbols=colors", "к", "KeyR", "R___"),
        ("", "۷", "Numpad7", "7___"),
        ("", "é", "Digit2", "2___"),
    ],
)
def test_other_layouts_type_by_the_place_of_the_key(fragment, key, code, row):
    assert Player(fragment).send("on_key", key, code).row == row


def test_m_on_a_russian_layout_switches_to_notes_which_show_in_every_row():
    player = Player("#game=W3DMEY").enter("1470", "4128").send("on_key", "ь", "KeyM").key("1", "4", "4")
    assert marks(player) == [["out", "in", "", ""], ["in", "out", "", ""]]


def test_the_end_shows_which_symbols_scored_and_drops_the_prompt():
    player = Player("#game=W3DMEY").enter("0931")
    assert marks(player) == [[""] * 4]
    assert marks(player.enter("0395")) == [["bull", "cow", "cow", ""], ["bull"] * 4]
    assert "legend" not in player.screen


def test_no_key_is_taken_before_a_linked_games_own_keypad_is_there():
    host = Player("#symbols=colors").click("More", "Challenge", "Get this game's ID")
    guest = Player(re.search(r"#game=\w+", host.text)[0][:12], engine=False).key("1", "2")
    assert guest.row == ""
    assert guest.load_engine().key("r").row == "R___"


def test_a_whole_link_in_the_id_box_joins():
    player = Player().click("More", "Challenge").fill("Or type", " https://example.org/bulls/#game=W3DMEY ")
    assert player.click("Play that game").secret == "0395"


@pytest.mark.parametrize(
    "join",
    [
        lambda player: player.open("#game=W3DMEY"),
        lambda player: Player("#game=W3DMEY", player.device),
        lambda player: player.click("More", "Challenge").fill("Or type", "w3d mey").click("Play that game"),
    ],
)
def test_joining_again_carries_on_with_the_game_until_it_is_over(join):
    player = join(Player("#game=W3DMEY").enter("1470"))
    assert (player.guesses, player.tab.window.sheet) == (["1470"], None)
    player = join(player.enter("0395"))
    assert (player.guesses, player.secret) == ([], "0395")


def test_two_friends_can_play_by_the_words_of_baseball():
    player = two_players().click("Menu", "Strikes and balls", "Close").enter("5687")
    assert "2 strikes, 2 balls" in player.text


def test_enter_in_the_first_name_moves_to_the_second_and_equal_names_are_told_apart():
    player = Player("#mode=two-players").fill("Player A", "Zoë 🦄").fill("Player B", "Zoë 🦄")
    player.send("on_control", re.search(r'id="name-a"[^>]*data-enter="([^"]*)"', player.screen)[1])
    assert player.browser.focused == ["name-b"]
    assert "Zoë 🦄 1, choose" in player.click("Start").text
    assert "Zoë 🦄 2, take the device" in player.enter("1234").text


def test_a_refused_start_says_why():
    assert "at most" in Player("#mode=two-players").fill("Player A", "x" * 99).click("Start").text


def test_nobody_is_told_to_take_the_device_that_they_hold():
    player = two_players().enter("5678").click("Pass to Player B", "I'm Player B").wait().enter("1234").click("Rematch")
    for secret in ("1234", "5678"):
        holder = re.search(r"(Player .), choose", player.wait().text)[1]
        assert f"{holder}, take" not in player.enter(secret).text
        player.wait().key("Enter") if "take the device" in player.text else None
    assert "'s turn" in player.text


def test_a_second_tap_on_rematch_does_nothing():
    player = Player("#mode=versus").click("Start").enter("1234").click("More", "Give up", "Give up").wait()
    [rematch] = [control for control in player.controls() if control.label == "Rematch"]
    game = player.press(rematch).tab.seat.id
    assert "guarded" in player.screen
    assert player.press(rematch).tab.seat.id == game


def test_recommend_clears_a_refusal_and_types_a_code():
    player = Player("#mode=versus").click("Start").type("11")
    assert "already" in player.text
    assert "already" not in player.click("Recommend").text
    assert player.row.isdigit()


def test_a_match_is_watched_to_its_end():
    player = Player("#mode=versus").click("Watch", "Start")
    for _ in range(20):
        player.wait()
    assert re.search("(Home|Away) wins!|It's a draw", player.text)


@pytest.mark.parametrize("was_a_win", [False, True])
def test_one_button_corrects_the_misscored_rows_and_carries_on(was_a_win):
    player = Player("#mode=computer-guesses").click("Start")
    first = player.row
    secret = first if was_a_win else first[1:] + first[0]
    player.enter("00")
    while "No code fits" not in player.text:
        player.enter("{}{}".format(*plain_score(secret, player.row)))
    guesses = player.guesses
    assert labels(player).count("Undo") == labels(player.enter(secret)).count("Undo") == 1
    player.click("Correct them and go on")
    assert player.guesses == (guesses[:1] if was_a_win else guesses)
    assert ("The computer cracked it" if was_a_win else "What did this guess get?") in player.text


@pytest.mark.parametrize("onward", [lambda player: player.key("PageDown"), lambda player: player.click("Next step")])
def test_a_typed_secret_is_set_by_the_next_step_and_the_page_says_so(onward):
    player = onward(Player("#mode=classroom").key("s").type("7412"))
    assert player.secret == "7412"
    assert "Your secret is set" in player.text
    assert "7412" not in player.text
    assert "7412" in player.key("v").text


def test_the_classrooms_panels_have_keys_unless_they_are_symbols():
    player = Player("#mode=classroom")
    assert "set it against the solver's" in player.send("on_key", "е", "KeyT").text
    assert "Game ID" in player.key("q").text
    assert stored_games(player.device)
    assert Player("#mode=classroom&symbols=own:Q S T V Z").key("q").row == "Q___"


def test_the_wall_keeps_the_size_of_its_dots_so_fewer_take_less_room():
    def dots(player):
        path, size = re.search(
            r'class="after"><path class="kept" d="([^"]*)" stroke-width="(\d+)"', player.screen
        ).groups()
        return path.count("M"), size

    player = Player("#mode=classroom").key("s").enter("7412")
    lines, size = dots(player)
    lines_after, size_after = dots(player.enter("7403").key("PageDown"))
    assert size_after == size
    assert lines_after < lines / 4


def test_full_screen_is_offered_only_where_there_is_one():
    player = Player("#mode=classroom")
    for can in (True, False):
        player.browser.can_fill_screen = can
        assert ("Full screen" in labels(player.click("More"))) == can
        player.click("Close")


@pytest.mark.parametrize("look_away", [lambda p: p.send("on_hidden"), lambda p: p.click("Daily", "Play")])
def test_a_players_board_is_covered_again_once_the_page_has_been_out_of_sight(look_away):
    player = Player("#mode=two-players").click("Start").enter("1234").click("I'm Player B").enter("5678")
    assert player.click("I'm Player A").enter("0123").guesses == ["0123"]
    assert (look_away(player).guesses, "Player A, take the device" in player.text) == ([], True)
