import pytest

from game.desktop.pointer import Pointer


class Nothing:
    def button(self, x, y):
        return None

    target = button


@pytest.fixture
def hand(play):
    def start(game=None):
        player = play(game)
        return player, Pointer(player.director, Nothing())

    return start


def gestures(player):
    return [event["id"] for event in player.heard.of("rumble")]


@pytest.mark.parametrize(
    ("to", "gesture"), [((0.2, 0.1), "right"), ((-0.2, 0), "left"), ((0.05, 0.2), "up"), ((0, -0.2), "down")]
)
def test_a_swipe_acts_once_and_before_the_release(hand, to, gesture):
    player, pointer = hand()
    pointer.down(0, 0, 0)
    pointer.follow(*to, 0.05)
    assert gestures(player) == [gesture]
    pointer.up(*to, 0.2)
    pointer.follow(*to, 1)
    assert gestures(player) == [gesture]


def test_a_click_waits_for_a_second_one_where_double_means_something(hand):
    player, pointer = hand()
    pointer.down(0, 0, 0)
    pointer.up(0.01, 0, 0.05)
    pointer.follow(0, 0, 0.34)
    assert gestures(player) == []
    pointer.follow(0, 0, 0.36)
    assert gestures(player) == ["tap"]
    for moment in (1, 1.25):
        pointer.down(0, 0, moment)
        pointer.up(0, 0, moment + 0.08)
    pointer.follow(0, 0, 3)
    assert gestures(player) == ["tap", "double"]


def test_elsewhere_a_click_acts_at_once(hand):
    player, pointer = hand("fu")
    pointer.down(0, 0, 0)
    pointer.up(0, 0, 0.05)
    assert "ui.skip" in player.heard.sounds


def test_holding_hurries_speech_and_skips_nothing(hand):
    player, pointer = hand("meteors")
    pointer.down(0, 0, 0)
    pointer.follow(0, 0, 0.5)
    pointer.up(0, 0, 0.9)
    assert [event["rate"] > 1 for event in player.heard.of("pace")] == [True, False]
    assert len(player.heard.said) == 1


def test_in_a_menu_a_swipe_up_is_help_and_a_swipe_down_is_back(play):
    player = play("meteors")
    player.do("device pointer", "menu")
    assert player.do("up").said == ["common.menu.how"]
    player.do("down")
    assert player.look()["phase"] == "tutorial"


def double_click(screen, text):
    place = screen.place_of(text)
    for moment in (100, 100.2):
        screen.pointer.down(*place, moment)
        screen.pointer.up(*place, moment + 0.08)
        screen.player.do("wait 0.2")
        screen.picture.draw()
    screen.pointer.follow(*place, 101)


@pytest.mark.parametrize("title", ["Night Watch", "Arrow after Arrow", "Forest Match"])
def test_a_double_click_on_a_menu_item_is_one_choice(play, watch, title):
    def heard(click):
        player = play(None, "view=3d", "tutorials=false", "match3.moves.first=20")
        click(watch(player), title)
        player.do("wait 1")
        return [sound for sound in player.heard.sounds if sound.startswith("ui.")]

    assert heard(double_click) == heard(
        lambda screen, text: (screen.click_text(text), screen.player.do("wait 0.398"))
    )


def test_but_next_goes_as_fast_as_it_is_clicked_and_no_label_says_click(play, watch):
    screen = watch(player := play(None, "view=3d"))
    double_click(screen, "Next")
    assert player.director.top.offer.selected == 2
    assert not {"Click", "Double-click"} & set(screen.texts())


@pytest.mark.parametrize("game", ["meteors", "runner"])
def test_a_click_on_a_result_that_is_still_being_read_does_what_its_label_says(play, watch, game):
    screen = watch(player := play(game, "view=3d", "tutorials=false", f"{game}.lives=1"))
    while player.look()["phase"] != "result":
        player.do("device pointer", "wait 0.2")
    player.do("wait 1")
    assert "Click" in screen.texts() and not player.director.ready
    screen.click(0, 0.5)
    assert player.look()["phase"] == "play"
