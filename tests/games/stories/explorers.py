"""Players who explore a story, for the tests and the benchmark. Each hears every option out."""

from tests.games.stories.playing import choose, listen, ours


def play_on(player, pick):
    """To an ending, trying `next` twice a second. Returns the choices made."""
    made = []
    while True:
        while not player.director.ready:
            view = player.look()
            player.do("listen") if view["options"] or view["phase"] != "play" else player.do(
                "wait 0.5", "next"
            )
        if not (view := player.look())["options"]:
            return made
        made.append(pick(view["scene"], view["options"]))
        if any(said.endswith(".confirm") for said in player.do(made[-1]).said):
            player.do("listen", made[-1])


def all_endings(player, random):
    """Seconds. It reads a hint as its `means`, and chooses at random wherever the hint is silent."""
    story, hint = ours(player.look()["game"]), None

    def pick(scene, options):
        meant = [gesture for gesture in hint.gestures(scene) if gesture in options] if hint else []
        return meant[0] if meant else random.choice(options)

    for _ in range(30):
        play_on(player, pick)
        if not (hints := [said for said in player.do("right", "listen").said if said.endswith(".hint")]):
            return player.now
        hint = story.endings[hints[0].split(".")[1]].hint
        player.do("double")
    raise AssertionError("the hints lead nowhere")


def again_with_next(player, random):
    """The time that a path takes the second time, as a share of the first."""
    path = []
    listen(player)
    while options := player.look()["options"]:
        path.append(random.choice(options))
        choose(player, path[-1])
    first, again = player.now, iter(path)
    player.do("tap")
    assert play_on(player, lambda *_: next(again)) == path
    return (player.now - first) / first
