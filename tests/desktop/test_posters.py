"""The screens that carry the collection's art: the languages, the lobby, a game's start and the medals."""

import itertools

import numpy as np
import pytest

from game import catalog
from game.core.base.actions import Click
from game.studio import models
from tests.eyes import Flashes, contrasts, watch_flashes
from tests.lobby.test_lobby import STORY

SHOWN = "view='3d'"
LARGE = ("picture.contrast=true", "picture.caption_size=2")
ARCADE = ["meteors", "runner", "match3", "arrows"]
GOLD = (255, 209, 102)


def settled(screen):
    """Once it has come up out of the dark."""
    screen.picture.draw()
    screen.player.do("wait 1.1")
    screen.picture.draw()
    return screen


def returning(play, game, *changes, **options):
    play(game, "tutorials=false").do("wait 1")
    return play(game, SHOWN, *changes, **options)


def at_medals(play, *changes, earned=(), **options):
    player = play(None, SHOWN, *changes, **options)
    for name in earned:
        player.director.top.award(name)
    player.do("click honours", "double")
    return player


def add_tales(home, count):
    (home / "stories").mkdir(exist_ok=True)
    for number in range(count):
        (home / "stories" / f"Tale {number:02}.toml").write_text(
            STORY.replace("The Knock", f"Tale {number:02}")
        )


def pixels_of(screen, target):
    """Of the button for a menu's entry."""
    pixels, buttons = screen.pixels(), screen.picture._overlay.buttons
    button = next(each for each in buttons if getattr(each.target, "target", "") == target)
    low, high = button.face.get_tight_bounds(screen.window.flat)
    (left, top), (right, bottom) = screen.pixel(low.x, high.z), screen.pixel(high.x, low.z)
    return pixels[top:bottom, left:right].astype(int)


def gold_in(pixels):
    return (abs(pixels - GOLD) < 24).all(axis=2).mean()


def test_the_pictures_are_baked():
    assert models.stale(["lobby"]) == []


@pytest.mark.parametrize(("button", "lang"), [("中文", "zh"), ("English", "en")])
def test_a_language_is_chosen_with_a_click(play, watch, button, lang):
    player = play(lang=None)
    watch(player).click_text(button)
    assert player.director.session.settings["lang"] == lang


def test_every_card_has_a_poster_of_its_own(play, watch):
    screen, posters = settled(watch(play(None, SHOWN), (1280, 720))), []
    for target in (*catalog.GAMES, "today", "honours"):
        posters.append(pixels_of(screen, target)[10:120:4, 10:180:4])
        assert len(np.unique(posters[-1].reshape(-1, 3), axis=0)) > 200, target
    assert min(abs(one - other).mean() for one, other in itertools.combinations(posters, 2)) > 15


def test_cards_stand_under_their_kinds_and_a_click_opens_one(play, watch):
    player = play(None, SHOWN)
    screen = watch(player)
    heights = [screen.place_of(text)[1] for text in ("Games", "Stream Runner", "Stories", "Adrift")]
    assert heights == sorted(heights, reverse=True)
    assert "Rhythm" in screen.texts()
    screen.click_text("Stream Runner")
    assert player.look()["game"] == "runner"


def test_the_selected_card_is_gold_and_a_card_rises_to_the_pointer(play, watch):
    player = play(None, SHOWN)
    screen = settled(watch(player))
    assert gold_in(pixels_of(screen, "meteors")) > 0.2 > gold_in(pixels_of(screen, "runner"))
    player.do("down")
    assert gold_in(pixels_of(screen, "runner")) > 0.2 > gold_in(pixels_of(screen, "meteors"))
    resting = pixels_of(screen, "fu").size
    screen.picture.hover(screen.place_of("Adrift"))
    assert pixels_of(screen, "fu").size > resting
    screen.picture.hover(None)
    assert pixels_of(screen, "fu").size == resting


def test_a_card_shows_its_progress_in_words_and_as_a_bar(play, watch):
    bars = []
    for won in (0, 2, 8):
        player = play(None, SHOWN)
        for number in range(1, won + 1):
            player.director.top.profile.reach(catalog.GAMES["runner"].levels.counter(number, "stars"), 3)
        screen = settled(watch(play(None, SHOWN), (1280, 720)))
        bars.append(gold_in(pixels_of(screen, "runner")))
    assert "24 stars" in screen.texts()
    assert bars[0] < bars[1] < bars[2]


@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
def test_the_pointer_turns_the_pages_of_many_stories(play, watch, tmp_path, size):
    add_tales(tmp_path, 30)
    player = play(None, SHOWN)
    screen, seen = watch(player, size), set()
    while "Tale 29" not in seen:
        assert not seen.issuperset(screen.texts())
        seen.update(screen.texts())
        screen.click_text("→")
        player.do("wait 0.5")
    assert {f"Tale {number:02}" for number in range(30)} <= seen
    assert "Blind Flight" in screen.texts()
    screen.click_text("←")
    player.do("wait 0.5")
    screen.click_text("Tale 29")
    assert "Tale_29" in player.look()["game"]


@pytest.mark.parametrize("game", ARCADE)
def test_a_start_screen_says_where_the_player_stands_and_play_plays(play, watch, game):
    player = returning(play, game)
    screen = watch(player)
    text = player.director.session.book.text
    assert text(f"{game}.lobby.title") in screen.texts()
    assert any(each.startswith("Classic") for each in screen.texts())
    assert player.look()["phase"] == "menu"
    screen.click_text("Play")
    assert player.look()["phase"] == "play"


@pytest.mark.parametrize(
    ("button", "field", "value"), [("Lesson", "phase", "tutorial"), ("Lobby", "game", "lobby")]
)
def test_a_start_screens_other_buttons(play, watch, button, field, value):
    player = returning(play, "runner")
    watch(player).click_text(button)
    assert player.look()[field] == value


def test_a_medal_is_gold_once_earned_and_a_click_tells_how_to_earn_one(play, watch):
    player = at_medals(play, earned=["lobby.streak"])
    screen = settled(watch(player, (1280, 720)))
    assert gold_in(pixels_of(screen, "lobby.streak")) > 0.02
    assert gold_in(pixels_of(screen, "lobby.both")) == 0
    assert screen.place_of("1 / 4")[1] == pytest.approx(screen.place_of("The collection")[1], abs=0.1)
    box = next(each.box for each in screen.picture._overlay.buttons if each.target == Click("lobby.full_day"))
    screen.click(box.x, box.y)
    assert {"A Full Day", "Do all of one day's challenges.", "Not yet"} <= set(screen.texts())


@pytest.mark.parametrize(
    ("game", "keys"), [(None, ("left", "right")), (None, ("menu", "menu")), ("runner", ("right", "menu"))]
)
def test_a_mashed_key_does_not_flash_the_posters(play, watch, tmp_path, game, keys):
    """Between two pages of the lobby, the lobby and its menu, and a start screen and its modes."""
    add_tales(tmp_path, 12)
    player = returning(play, game)
    flashes = watch_flashes(settled(watch(player, (320, 180))), 20)
    for key in keys * 10:
        player.do(key, "wait 0.1")
    assert flashes.area <= Flashes.ALLOWED


def overlap(one, other):
    return all(one[0][axis] < other[1][axis] and other[0][axis] < one[1][axis] for axis in (0, 2))


@pytest.mark.parametrize("size", [(854, 480), (480, 854), (480, 480), (640, 480), (1400, 480)])
@pytest.mark.parametrize(("lang", "changes"), [("zh", ()), ("en", ()), ("en", LARGE)])
def test_all_is_legible_and_in_the_window_and_nothing_overlaps(play, watch, tmp_path, size, lang, changes):
    add_tales(tmp_path, 2)
    for start in (
        lambda: play(None, *changes, lang=None),
        lambda: play(None, SHOWN, *changes, lang=lang),
        lambda: returning(play, "match3", *changes, lang=lang),
        lambda: at_medals(play, *changes, lang=lang),
    ):
        screen = settled(watch(start(), size))
        flat, overlay = screen.window.flat, screen.picture._overlay
        labels = [
            each for each in screen.labels() if not (screen.view and screen.view.hud.is_ancestor_of(each))
        ]
        for nodes in (labels, [button.face for button in overlay.buttons]):
            boxes = [
                (node.get_tight_bounds(flat), node.node().get_wtext() if nodes is labels else node)
                for node in nodes
            ]
            for box, node in boxes:
                assert all(abs(at.x) <= overlay.half_width and abs(at.z) <= overlay.top for at in box), node
            assert not [(a[1], b[1]) for a, b in itertools.combinations(boxes, 2) if overlap(a[0], b[0])]
        assert min(contrasts(screen))[0] >= 4.5, min(contrasts(screen))
