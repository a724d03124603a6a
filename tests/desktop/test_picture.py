import itertools

import pytest

from game import catalog
from game.desktop.overlay.base import CARD, SHADE
from game.drawing import widgets

SHOWN = 'view="3d"'


@pytest.mark.parametrize("game", [None, *catalog.GAMES])
def test_dark_is_black_and_the_picture_key_switches_at_any_moment(play, watch, game):
    player = play(game)
    screen = watch(player, (320, 180))
    player.do("wait 3")
    assert not screen.pixels().any()
    player.do("picture")
    assert len({tuple(pixel) for pixel in screen.pixels()[::6, ::6].reshape(-1, 3)}) > 12
    player.do("menu", "picture")
    assert not screen.pixels().any()


def test_first_launch_is_shown_and_can_be_clicked_through(play, watch):
    player = play(lang=None)
    screen = watch(player)
    for text in ("English", "Dark, by ear alone", "Left side", "Right side"):
        screen.click_text(text)
    assert player.heard.said[-1] == "lobby.games.welcome"
    assert not screen.pixels().any()


def test_a_card_starts_its_game_and_a_menu_item_can_be_clicked(play, watch):
    player = play(None, SHOWN)
    screen = watch(player)
    screen.click_text("Night Watch")
    assert player.look()["game"] == "shouye"
    player.do("menu")
    screen.click_text("Back to the lobby")
    player.do("listen")
    assert player.look()["game"] == "lobby"


def test_tutorials_are_captioned_and_a_refusal_is_shown(play, watch):
    player = play("meteors", SHOWN)
    screen = watch(player)
    assert player.heard.texts[-1] in screen.texts()
    player.do("scan")
    assert "Not now" in screen.texts()
    player = play("meteors", SHOWN, "picture.captions=false")
    assert player.heard.texts[-1] not in watch(player).texts()


def test_with_no_audio_device_the_dark_window_says_so_and_captions(play, watch):
    player = play()
    screen = watch(player)
    screen.picture.no_audio = True
    assert {"No audio device was found, so captions are on.", "Welcome to Mangyou.", "Blind Flight"} <= set(
        screen.texts()
    )


def test_a_line_that_no_voice_can_say_is_captioned_in_the_dark(play, watch, tmp_path):
    (tmp_path / "settings.toml").write_text("wrong = 1")
    player = play()
    screen = watch(player)
    screen.picture.no_system_voice = True
    assert player.until("text")["text"] in screen.texts()


@pytest.mark.parametrize("size", [(480, 854), (640, 480), (3840, 2160), (3840, 1080)])
@pytest.mark.parametrize("changes", [(), ("picture.contrast=true", "picture.caption_size=2")])
def test_buttons_and_text_stay_inside_the_window_and_buttons_never_overlap(play, watch, size, changes):
    player = play(None, SHOWN, *changes)
    screen = watch(player, size)
    flat, (half_width, half_height) = screen.window.flat, screen.window.half
    for commands in (["tap", "wait 3"], ["menu", "double", "down", "double"]):
        player.do(*commands)
        screen.picture.draw()
        for node in flat.find_all_matches("**/+TextNode"):
            if bounds := node.get_tight_bounds(flat):
                assert all(abs(corner.x) <= half_width and abs(corner.z) <= half_height for corner in bounds)
        boxes = [button.face.get_tight_bounds(flat) for button in screen.picture._overlay.buttons]
        for (low, high), (other_low, other_high) in itertools.combinations(boxes, 2):
            assert (
                high.x <= other_low.x
                or other_high.x <= low.x
                or high.z <= other_low.z
                or other_high.z <= low.z
            )


def luminance(colour, under=0.0):
    """WCAG's, for a colour laid over a grey."""
    mixed = (part * colour[3] + under * (1 - colour[3]) for part in colour[:3])
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in mixed)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("ground", [widgets.PANEL, widgets.RAISED, widgets.INK, CARD, SHADE])
@pytest.mark.parametrize("text", [widgets.WHITE, widgets.GOLD])
def test_text_has_enough_contrast_even_over_a_white_view(text, ground):
    assert (luminance(text) + 0.05) / (luminance(ground, under=1.0) + 0.05) >= 4.5


def test_the_view_stands_still_under_a_result_and_moves_again_after_it(play, watch):
    player = play("runner", SHOWN, "tutorials=false", "picture.captions=false")
    screen = watch(player)
    player.until("runner.crash")
    player.do("wait 2", "listen")
    for command, still in (("wait 0.002", True), ("tap", False)):
        player.do(command)
        before = screen.pixels()
        player.do("wait 0.3")
        assert (screen.pixels() == before).all() == still


def test_a_view_that_fails_half_built_leaves_the_dark_black(play, watch, monkeypatch):
    player = play("meteors", SHOWN)
    screen = watch(player)
    monkeypatch.setattr("game.games.meteors.view.Hud", None)
    with pytest.raises(TypeError):
        screen.picture.draw()
    player.do("picture")
    assert not screen.pixels().any()
