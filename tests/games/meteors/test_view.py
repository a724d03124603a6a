import numpy as np
import pytest

from tests.games.coached import obey, prompt
from tests.games.meteors.pilots import (
    SIDES,
    STRAIGHT_IN,
    UNTRAINED,
    crash,
    deflect,
    fly_by_ear,
    meteor,
    take_hit,
    wait_till,
)

SHOWN = "view='3d'"
PLAIN = ("picture.contrast=true", "picture.still=true")


def patch(screen, place):
    """The pixels round a point of the world."""
    pixels, (x, y) = screen.pixels(), screen.view.project(place)
    height, width, _ = pixels.shape
    row, column = (round(size / 2 + at * min(height, width) / 2) for size, at in ((height, -y), (width, x)))
    assert 8 <= row < height - 8 and 8 <= column < width - 8
    return pixels[row - 4 : row + 4, column - 4 : column + 4].astype(float)


@pytest.mark.parametrize("size", [(640, 360), (240, 427), (860, 240)])
def test_each_meteor_is_drawn_where_its_sound_is_from_the_first(play, watch, size):
    player = play("meteors", *UNTRAINED, SHOWN, *PLAIN)
    screen = watch(player, size)
    for side in SIDES:
        coming = meteor(player, side)
        start, end = (
            np.array(point["at"]) for point in player.heard.starting("meteors.incoming")[-1]["path"]
        )
        assert patch(screen, tuple(start)).mean() > 50
        wait_till(player, coming.t + coming.warning / 2)
        assert list(screen.view.rocks[side].node.get_pos()) == pytest.approx((start + end) / 2, abs=0.02)
        player.do(side, "wait 0.1")
        red, _, blue = patch(screen, tuple((start + end) / 2)).mean(axis=(0, 1))
        assert blue > max(red, 100)
        player.do("wait 0.6")
        assert patch(screen, tuple(start)).max() == 0


def test_the_instruments_are_live(play, watch):
    player = play("meteors", STRAIGHT_IN, SHOWN, "meteors.training=5")
    screen = watch(player)
    assert {"Training shield", "0:05", "0:00"} <= set(screen.texts())
    deflect(player, 3)
    assert {"Lives", "3", f"0:{int(player.look()['seconds']):02}"} <= set(screen.texts())
    player.do(meteor(player).wrong)
    assert "Jammed" in screen.texts()
    player.do("wait 0.5")
    assert "Jammed" not in screen.texts()
    player.do("menu", "double")
    assert "Warming up: no score" in screen.texts()


def test_boost_and_shield_can_be_clicked_and_seen(play, watch):
    player = play("meteors", *UNTRAINED, SHOWN, *PLAIN)
    screen, flame, bubble = watch(player), (0.52, -2.9, -0.7), (0, 0, 1.5)
    dark = [patch(screen, place).mean() for place in (flame, bubble)]
    assert "meteors.boost" in screen.click_text("Boost").sounds
    player.do("wait 0.5")
    assert patch(screen, flame).mean() > dark[0] + 20
    assert "meteors.shield_up" in screen.click_text("Shield").sounds
    assert patch(screen, bubble).mean() > dark[1] + 20


def test_hits_and_the_crash_are_seen_and_the_next_flight_is_whole(play, watch):
    player = play("meteors", *UNTRAINED, SHOWN, *PLAIN)
    screen, wing = watch(player), (1.2, -0.6, -0.15)
    whole = patch(screen, wing)
    take_hit(player)
    red, _, blue = patch(screen, wing).mean(axis=(0, 1))
    assert red > blue + 30
    crash(player)
    assert screen.view.ship.node.is_hidden() and "Ship down" in screen.texts()
    player.do("tap")
    assert patch(screen, wing) == pytest.approx(whole, abs=2)


@pytest.mark.parametrize("still", [True, False])
def test_the_stars_stream_unless_the_picture_is_still(play, watch, still):
    player = play("meteors", *UNTRAINED, SHOWN, f"picture.still={str(still).lower()}")
    screen = watch(player)
    before = screen.pixels().copy()
    player.do("wait 0.5")
    assert np.array_equal(before, screen.pixels()) == still


def test_the_drill_is_captioned_and_has_no_instruments(play, watch):
    player = play("meteors", SHOWN, lang="zh")
    screen = watch(player)
    assert player.heard.texts[-1] in screen.texts() and "挡开" not in screen.texts()
    meteor(player)
    assert not screen.view.rocks["left"].node.is_hidden()


def test_a_flight_adds_no_nodes(play, watch):
    player = play("meteors", *UNTRAINED, SHOWN)
    screen, counts = watch(player), set()
    for _ in range(10):
        fly_by_ear(player, 3)
        counts.add(screen.view.world.count_num_descendants() + screen.view.hud.count_num_descendants())
    assert len(counts) == 1


def test_a_deaf_beginner_passes_the_drill_and_the_boost_and_shield_lessons(play, watch):
    screen = watch(play("meteors", SHOWN), (160, 90))
    assert obey(screen, "meteors.drill.lockout").sounds.count("meteors.deflect") == 4
    flown = obey(screen, "meteors.shield.taught")
    assert "meteors.boost.taught" in flown.said and "meteors.absorb" not in flown.sounds
    obey(screen, "meteors.flight.training_over")
    coming = meteor(screen.player)
    wait_till(screen.player, coming.t + 0.9 * coming.warning)
    assert not prompt(screen)


@pytest.mark.parametrize("still", [True, False])
def test_the_ship_banks_into_a_strike_and_a_hit_shakes_it_unless_the_picture_is_still(play, watch, still):
    player = play("meteors", *UNTRAINED, SHOWN, f"picture.still={str(still).lower()}")
    screen, leans = watch(player, (160, 90)), []
    for side in ("left", "right"):
        player.do(meteor(player, side).side, "wait 0.1")
        leans.append(screen.view.ship.lean)
    assert leans == [0, 0] if still else leans[0] < -15 and leans[1] > 15
    take_hit(player)
    assert (screen.view.world.get_pos().length() > 0) != still


def test_the_ship_breaks_up_before_the_result(play, watch):
    player = play("meteors", *UNTRAINED, SHOWN, *PLAIN)
    screen = watch(player, (160, 90))
    player.until("meteors.crash")
    player.do("wait 0.8")
    left, right = (screen.view.ship.node.find(f"**/{wing}") for wing in ("left", "right"))
    assert not left.is_hidden() and right.get_x() - left.get_x() > 5 and "Ship down" not in screen.texts()
