from tests.games.runner.bot import Bot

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
