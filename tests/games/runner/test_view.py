import math

import pytest

from tests.games.coached import obey, prompt
from tests.games.runner.bot import Bot, Listener, until_sounding

SHOWN = ("tutorials=false", "view='3d'")


def test_every_frame_rate_and_view_gives_the_same_run(play, watch):
    def run(rate, view):
        player = play("runner", "tutorials=false", f"view='{view}'")
        screen, director = watch(player, (64, 36)), player.director
        screen.window.render = lambda: None  # the view still lays out every frame
        presses = {850: "up", 1800: "down", 2700: "up"}
        for tick in sorted({*presses, *(round(frame * 500 / rate) for frame in range(1, 8 * rate))}):
            director.advance(tick - director.now)
            player.do(presses[tick]) if tick in presses else screen.picture.draw()
        return [(event["t"], event["id"]) for event in player.heard.of("sound") if "runner" in event["id"]]

    runs = [run(rate, view) for rate in (30, 60, 144) for view in ("dark", "3d")]
    assert len(runs[0]) > 12 and all(each == runs[0] for each in runs)


def test_the_buttons_act_and_the_scene_stays_the_same_size(play, watch):
    player = play("runner", *SHOWN)
    screen = watch(player)
    assert "runner.jump" in screen.click_text("↑ JUMP").sounds
    assert "runner.slide" in screen.click_text("↓ SLIDE").sounds
    nodes, bot = screen.view.world.count_num_descendants(), Bot(player)
    for _ in range(10):
        score = bot.play(3)["score"]
        assert {str(score), f"Distance {score}"} <= set(screen.texts())
        assert screen.view.world.count_num_descendants() == nodes


@pytest.mark.parametrize("size", [(640, 360), (840, 240), (480, 360), (360, 360), (360, 640)])
def test_all_four_buttons_lie_under_one_thumb_and_act(play, watch, size):
    player = play("runner", *SHOWN, level=2)
    player.until("runner.start")
    screen = watch(player, size)
    jump, slide, left, right = map(screen.place_of, ("↑ JUMP", "↓ SLIDE", "←", "→"))
    assert math.dist(jump, slide) < 0.6 and max(math.dist(jump, left), math.dist(slide, right)) < 1.1
    sounds = [screen.click(*place).sounds[0] for place in (jump, slide, left, right)]
    assert sounds == ["runner.jump", "runner.slide", "runner.lane", "runner.lane"]


def showing(screen, name):
    return [node for node in screen.view.world.find_all_matches(f"**/{name}") if not node.is_hidden()]


@pytest.mark.parametrize(
    ("stage", "kind"),
    [(3, "rock"), (5, "log"), (7, "frogs"), (9, "bats"), (13, "gate"), (14, "wheel"), (17, "wave")],
)
def test_what_is_heard_is_seen(play, watch, stage, kind):
    player = play("runner", *SHOWN, level=stage)
    until_sounding(Listener(player), f"runner.obstacle.{kind}")
    screen = watch(player, (320, 180))
    before = screen.pixels().copy()
    min(showing(screen, kind), key=lambda node: node.get_y()).hide()
    assert (screen.rendered() != before).any(axis=2).sum() > 25


def test_a_bird_has_a_shadow_on_the_water_beneath_it(play, watch):
    player = play("runner", *SHOWN)
    until_sounding(Listener(player, steers=False), "runner.obstacle.air")
    player.do("wait 1")
    screen = watch(player)
    before = screen.pixels().astype(int)
    flock = min(showing(screen, "air"), key=lambda node: node.get_y())
    flock.find("**/shadow").hide()
    darker = (screen.rendered().sum(axis=2) - before.sum(axis=2) > 60).nonzero()[0]
    flock.hide()
    birds = (screen.rendered() != before).any(axis=2).nonzero()[0]
    assert len(darker) > 100 and darker.min() > birds.min() + 5


def test_the_view_follows_a_fork_into_the_cave(play, watch):
    player = play("runner", *SHOWN, level=8)
    screen, listener = watch(player, (160, 90)), Listener(player, way="cave")
    until_sounding(listener, "runner.fork.cave")
    assert {"← Falls · Cave →", "← Cave · Falls →"} & set(screen.texts())
    day = screen.pixels().mean()
    until_sounding(listener, "runner.plunge")
    assert screen.pixels().mean() < 0.8 * day


@pytest.mark.parametrize(
    "start", [{}, {"mode": "stream"}, *({"level": stage} for stage in (3, 5, 7, 9, 13, 14, 17))], ids=str
)
def test_a_deaf_beginner_passes_each_lesson_without_a_slip(play, watch, start):
    screen = watch(player := play("runner", "view='3d'", **start), (160, 90))
    taught = obey(screen, "runner.start")
    assert taught.starting("runner.lesson.good") and not taught.starting(
        ("runner.hit", "runner.lesson.move_on")
    )
    player.until("runner.now")
    assert not prompt(screen)


@pytest.mark.parametrize("still", [True, False])
def test_the_camera_follows_a_turn_unless_the_picture_is_still(play, watch, still):
    player = play("runner", *SHOWN, f"picture.still={str(still).lower()}", mode="stream")
    screen = watch(player, (160, 90))
    screen.picture.draw()
    player.do("right", "wait 0.5")
    assert (screen.view.window.camera.get_x() > 0.3) != still


def test_the_runner_goes_through_the_finish_in_confetti_before_the_result(play, watch):
    player = play("runner", *SHOWN)
    Bot(player).play(59.9)
    screen = watch(player, (160, 90))
    assert not showing(screen, "confetti")
    player.do("wait 0.5")
    assert showing(screen, "confetti") and showing(screen, "runner")[0].get_y() > 2
    assert "You made it!" not in screen.texts()
