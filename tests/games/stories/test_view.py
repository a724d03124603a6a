"""The spectator's picture."""

import pytest

from game import launch
from game.terminal.text import Terminal
from tests.games.stories.playing import EXAMPLE, SIX, choose, listen, ours, start_own, write

SHOWN = "view='3d'"


def lit(screen):
    return [glow.node.get_pos() for glow in screen.view.glows if not glow.node.is_hidden()]


def test_a_sound_is_named_where_it_is_follows_its_route_and_goes(play, watch, tmp_path):
    write(tmp_path, EXAMPLE)
    player, _ = start_own(play, SHOWN)
    screen = watch(player)
    player.until("foley.knock")
    assert {"Knocking", "Rain"} <= set(screen.texts())
    assert [place.x < 0 for place in lit(screen)] == [True]
    player.do("listen")
    assert not lit(screen)
    player.do("down")
    (near,) = lit(screen)
    player.do("wait 1.5")
    assert lit(screen)[0].x < near.x < 0 and "Footsteps" in screen.texts()


def test_heeded_voices_draw_closer_and_refused_ones_recede(play, watch):
    player = play("yinian", SHOWN, "picture.still=true")
    screen = watch(player)
    before = {name: figure.get_pos().xy.length() for name, figure in screen.view.figures.items()}
    assert len(before) == 7 and {ours("yinian").speakers[name].en for name in before} <= set(screen.texts())
    listen(player)
    for _ in range(7):
        choose(player, player.look()["options"][-1])
    counters = player.director.game.scene.telling.counters
    assert min(counters[name] for name in before) < 0 < max(counters[name] for name in before)
    for name, figure in screen.view.figures.items():
        closer = before[name] - figure.get_pos().xy.length()
        assert (closer > 0.01, closer < -0.01) == (counters[name] > 0, counters[name] < 0)


@pytest.mark.parametrize("story_id", SIX)
def test_a_story_is_drawn_upright_with_a_steady_number_of_nodes(play, watch, story_id):
    player = play(story_id, SHOWN)
    screen, counts = watch(player, (240, 427)), set()
    for _ in range(12):
        player.do("wait 9", *player.look()["options"][:1])
        view = screen.view
        counts.add(view.world.count_num_descendants() + view.hud.count_num_descendants())
        assert all(
            abs(place.x) < view.half_width and abs(place.z) < view.half_height for place in lit(screen)
        )
    assert len(counts) == 1 and screen.pixels().std() > 5


def test_high_contrast_has_a_plain_black_ground(play, watch):
    pixels = watch(play("houzhen", SHOWN, "picture.contrast=true")).pixels()
    assert not pixels[100:200, :200].any()


def test_the_listener_is_seen_to_turn_and_the_terminal_names_sides_from_there(play, watch, tmp_path, capsys):
    write(tmp_path, EXAMPLE.replace("beats = [\n", "beats = [{ face = 180 },\n", 1))
    player, _ = start_own(play, SHOWN)
    listen(player)
    assert watch(player).view.listener.get_h() == -180
    player.close()
    options = launch.Options(home=tmp_path, seed=1, changes=["lang=en"], device="text")
    Terminal(launch.open_session(options), "my-knock", launch.director).director.close()
    assert "[Knocking (right)]" in capsys.readouterr().out
