"""Results, menus, history, the pause button, presses and fades, as a watcher sees them."""

import numpy as np
import pytest

from tests.eyes import contrasts
from tests.games.arrows.bots import click
from tests.games.arrows.puzzlers import solve_by_eye
from tests.lobby.test_coming_back import finish_story

SHOWN = ("view='3d'", "tutorials=false")
LARGE = ("picture.contrast=true", "picture.caption_size=2")


def on_card(screen):
    screen.picture.draw()
    root = screen.picture._overlay.root
    return [label.node().get_wtext() for label in screen.labels() if root.is_ancestor_of(label)]


def watch_to_the_result(player, screen):
    while not player.director.top.offer.summary:
        assert player.now < 60
        screen.picture.draw()
        player.do("wait 0.1")


def win_a_puzzle(play, *changes, lang="en"):
    player = play("arrows", *SHOWN, *changes, mode="puzzles", lang=lang)
    solve_by_eye(player, click)
    player.do("wait 3")
    return player


def lose_a_level(play, *changes, lang="en"):
    player = play("runner", *SHOWN, "runner.lives=1", *changes, lang=lang)
    player.until("runner.crash", limit=30)
    player.do("wait 3")
    return player


def gold(screen):
    return (screen.pixels() == (255, 209, 102)).all(axis=2).sum()


def test_the_action_finishes_before_the_card_though_the_result_is_said_at_once(play, watch):
    screen = watch(player := play("runner", *SHOWN, "runner.lives=1"), (320, 180))
    watch_to_the_result(player, screen)
    before = screen.pixels()
    assert "Again" not in screen.texts() and not player.director.ready
    player.do("wait 0.2")
    assert (screen.pixels() != before).any() and "Again" not in screen.texts()
    player.do("wait 0.6")
    assert "Again" in on_card(screen)


@pytest.mark.parametrize("still", [False, True])
def test_the_score_counts_up_once_unless_motion_is_reduced(play, watch, still):
    player = play("runner", *SHOWN, "runner.lives=1", f"picture.still={str(still).lower()}")
    screen = watch(player, (320, 180))
    watch_to_the_result(player, screen)
    score, seen = player.director.top.offer.summary.score, []
    for _ in range(20):
        seen += [int(text) for text in on_card(screen) if text.isdigit()]
        player.do("wait 0.1")
    assert seen == sorted(seen) and seen[-1] == score > 0 and (len(set(seen)) == 1) == still
    player.do("menu")
    screen.picture.draw()
    player.do("menu")
    assert str(score) in on_card(screen)


def test_a_win_is_golden_beside_a_loss(play, watch):
    assert gold(watch(win_a_puzzle(play))) > 2 * gold(watch(lose_a_level(play))) > 0


def test_a_result_is_not_captioned_as_well_but_help_over_it_is(play, watch):
    screen = watch(player := lose_a_level(play))
    for _ in range(10):
        assert not screen.window.flat.find("caption/**/+TextNode")
        player.do("wait 0.5")
    said = player.do("help").texts[0]
    assert said in screen.texts()


@pytest.mark.parametrize("end", [win_a_puzzle, lose_a_level])
@pytest.mark.parametrize(("size", "lang", "changes"), [((480, 854), "zh", ()), ((854, 480), "en", LARGE)])
def test_a_result_can_be_read_and_its_buttons_work(play, watch, end, size, lang, changes):
    screen = watch(player := end(play, *changes, lang=lang), size)
    assert min(contrasts(screen))[0] >= 4.5
    screen.click_text({"en": "Lobby", "zh": "回大厅"}[lang])
    assert player.look()["game"] == "lobby"


@pytest.mark.parametrize("game", ["meteors", "runner", "match3", "arrows", "yinian"])
def test_the_corner_pauses_when_the_picture_is_on(play, watch, game):
    screen = watch(player := play(game, *SHOWN), (320, 180))
    corner = [half - 0.09 for half in screen.window.half]
    assert "common.pause.title" in screen.click(*corner).said
    player.do("menu", "picture")
    assert "common.pause.title" not in screen.click(*corner).said


def test_a_card_shows_its_score_once_though_it_is_said_too(play, watch):
    screen = watch(player := lose_a_level(play))
    player.do("listen")
    score = str(player.director.top.offer.summary.score)
    assert f"You scored {score}." in player.heard.texts
    assert [text for text in on_card(screen) if score in text] == [score]


def test_a_card_claims_a_record_only_where_one_is_announced(play, watch):
    screen = watch(player := play("arrows", *SHOWN, mode="daily_puzzle"))
    player.do("wait 5", "listen")
    solve_by_eye(player)
    player.do("wait 3", "listen")
    assert "Again" in on_card(screen)
    assert ("New record" in on_card(screen)) == ("common.result.record" in player.heard.said)


def test_an_ending_is_named_once_on_its_card(play, watch):
    finish_story(player := play("linxia", *SHOWN))
    player.do("wait 3")
    title = player.director.session.book.text(player.director.top.offer.title)
    assert [text for text in on_card(watch(player)) if title in text] == [title]


def test_how_to_earn_a_medal_is_not_captioned_beside_itself(play, watch):
    screen = watch(player := play(None, *SHOWN))
    player.do("click honours", "click meteors")
    how = player.until("meteors.feat")["text"]
    assert screen.texts().count(how) == 1


def test_the_first_launch_offers_to_skip_the_presets_and_not_to_go_back(play, watch):
    screen = watch(player := play(lang=None))
    assert "go back" not in " ".join(player.do("right", "wait 30").texts)
    assert "Skip" in screen.texts() and "Back" not in screen.texts()


def test_a_story_s_options_light_up_under_the_pointer_and_give_way_to_a_menu(play, watch):
    screen = watch(player := play("linxia", *SHOWN, "picture.still=true"))
    while not player.look()["asks"]:
        player.do("listen")
    player.do("listen")
    option = "Ask what that noise is."
    before = screen.pixels()
    screen.picture.hover(screen.place_of(option))
    assert screen.pixels().sum() > before.sum()
    player.do("menu", "wait 1")
    assert option not in screen.texts()
    screen.picture.hover(None)
    player.do("menu", "wait 1")
    assert option in screen.texts()


def test_a_row_lights_up_under_the_pointer_and_nothing_is_said(play, watch):
    screen = watch(player := play("meteors", *SHOWN))
    player.do("menu", "wait 1")
    x, y = screen.place_of("Status")
    (column, row), before, heard = screen.pixel(x + 0.6, y), screen.pixels(), len(player.heard)
    screen.picture.hover((x, y))
    assert screen.pixels()[row, column].sum() > before[row, column].sum() + 30
    screen.picture.hover(None)
    assert (screen.pixels() == before).all() and len(player.heard) == heard


def test_a_slider_follows_a_click_and_a_drag_and_a_switch_flips(play, watch):
    screen = watch(player := play("meteors", *SHOWN))
    settings = player.director.session.settings
    player.do("menu", "point settings", "point sound", "wait 1")
    y, view = screen.place_of("Music volume")[1], screen.view
    screen.click(0.62, y)
    assert 0.3 < settings["volume.music"] < 0.7
    screen.drag(0.62, y, 0.86, y + 0.2)
    assert settings["volume.music"] == settings["volume.effects"] == 1
    assert screen.view is view  # to build it again at each notch would stall the drag
    screen.click(0.8, screen.place_of("Mono sound")[1])
    assert settings["audio.mono"] and min(contrasts(screen))[0] >= 4.5


def test_history_reads_downwards_and_scrolls_back_to_its_first_line(play, watch):
    screen = watch(player := play("yinian", *SHOWN))
    for _ in range(8):
        player.do(*player.look()["options"][-1:], "listen")
    first, latest = player.heard.texts[0], player.heard.texts[-1]
    player.do("history", "wait 1")
    texts = on_card(screen)
    assert latest in texts and first not in texts and "Me" in texts
    assert any(text.startswith("Your choice was") for text in texts)
    assert min(contrasts(screen))[0] >= 4.5
    before = player.do("up").texts[-1]
    assert screen.place_of(before)[1] > screen.place_of(latest)[1]
    screen.click_text(latest)
    player.do("device keyboard")
    assert player.director.top.offer.selected == 0 and latest in on_card(screen)
    player.do("down", "wait 1")  # round to the other end
    assert first in on_card(screen) and latest not in on_card(screen)


@pytest.mark.parametrize("wanted", [True, False])
def test_presses_are_shown_for_a_moment_if_asked_for(play, watch, wanted):
    screen = watch(player := play("meteors", *SHOWN, f"picture.presses={str(wanted).lower()}"), (320, 180))
    player.do("wait 1", "left", "left", "hint")

    def keys():
        screen.picture.draw()
        return {key.node().get_wtext() for key in screen.window.flat.find_all_matches("presses/+TextNode")}

    assert keys() == ({"F4", "← ×2"} if wanted else set())
    player.do("wait 1.5")
    assert not keys()


@pytest.mark.parametrize("still", [False, True])
def test_a_game_fades_in_unless_motion_is_reduced(play, watch, still):
    screen = watch(player := play(None, *SHOWN, f"picture.still={str(still).lower()}"), (320, 180))
    screen.picture.draw()
    player.do("point match3")
    light = []
    for _ in range(4):
        light.append(np.mean(screen.pixels()))
        player.do("wait 0.1")
    assert light[0] > 0.9 * light[3] if still else light[0] < light[1] < light[3] > 3 * light[0]
