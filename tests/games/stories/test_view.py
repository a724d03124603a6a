"""The spectator's picture."""

import pytest

from game import launch
from game.games.stories.view import staged
from game.terminal.text import Terminal
from tests.games.stories.playing import EXAMPLE, SIX, choose, listen, ours, start_own, write

SHOWN = "view='3d'"


def lit(screen):
    return [glow.node.get_pos() for glow in screen.view.glows if not glow.node.is_hidden()]


def nodes(*roots):
    return sum(len(root.find_all_matches("**")) for root in roots)


def present(screen):
    return {who: figure for who, figure in screen.view.figures.items() if figure.presence}


def test_a_sound_is_named_where_it_is_follows_its_route_and_goes(play, watch, tmp_path):
    write(tmp_path, EXAMPLE)
    player, _ = start_own(play, SHOWN)
    screen = watch(player)
    player.until("foley.knock")
    assert {"Knocking", "Rain"} <= set(screen.texts())
    assert [place.x < 0 for place in lit(screen)] == [True]
    listen(player)
    player.do("wait 10")
    assert "Knocking" in screen.texts()  # for as long as the choice is open
    player.do("down")
    near = lit(screen)[0]
    player.do("wait 1.5")
    assert lit(screen)[0].x < near.x < 0 and "Footsteps" in screen.texts()
    listen(player)
    screen.view.draw(player.director.game.now)
    assert not lit(screen)


def test_heeded_voices_draw_closer_and_refused_ones_recede(play, watch):
    player, speakers = play("yinian", SHOWN, "picture.still=true"), ours("yinian").speakers
    screen = watch(player)
    assert not present(screen)  # nobody is seen before they are heard
    listen(player)
    while player.look()["scene"] != "seventh":
        assert "grudge" not in present(screen)
        choose(player, player.look()["options"][-1])
    choose(player, "double")
    counters = player.director.game.scene.telling.counters
    seated = {who: figure for who, figure in present(screen).items() if speakers[who].drawn_by}
    assert len(seated) == 7 and {speakers[who].en for who in seated} <= set(screen.texts())
    assert min(counters[who] for who in seated) < 0 < max(counters[who] for who in seated)
    for who, figure in seated.items():
        closer = staged(speakers[who].at).xy.length() - figure.node.get_pos().xy.length()
        assert (closer > 0.01, closer < -0.01) == (counters[who] > 0, counters[who] < 0)


@pytest.mark.parametrize("story_id", SIX)
def test_a_story_is_drawn_upright_with_a_steady_number_of_nodes(play, watch, story_id):
    player = play(story_id, SHOWN)
    screen, counts = watch(player, (240, 427)), set()
    for _ in range(12):
        player.do("wait 9", *player.look()["options"][:1])
        view = screen.view
        passing = [*view.hud.find_all_matches("**/pad"), *view.scenery.sets.values()]
        counts.add(nodes(view.world, view.hud) - nodes(*passing))
        assert view.hud.find_all_matches("**/pad").get_num_paths() <= 1
        assert all(
            abs(place.x) < view.half_width and abs(place.z) < view.half_height for place in lit(screen)
        )
    assert len(counts) == 1 and screen.pixels().std() > 5


def test_high_contrast_has_a_plain_black_ground(play, watch):
    pixels = watch(play("houzhen", SHOWN, "picture.contrast=true")).pixels()
    assert not pixels[100:200, :200].any()


def test_the_set_turns_with_the_listener_and_the_terminal_names_sides_from_there(
    play, watch, tmp_path, capsys
):
    write(tmp_path, EXAMPLE.replace("beats = [\n", "beats = [{ face = 180 },\n", 1))
    player, _ = start_own(play, SHOWN)
    listen(player)
    assert watch(player).view.scenery.node.get_h() == 180
    player.close()
    options = launch.Options(home=tmp_path, seed=1, changes=["lang=en"], device="text")
    Terminal(launch.open_session(options), "my-knock", launch.director).director.close()
    assert "[Knocking (right)]" in capsys.readouterr().out
