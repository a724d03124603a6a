"""What the story tests share."""

import re
from functools import cache

from game import assets, catalog
from game.storybook.story_pack import StoryPack
from game.storybook.survey import Move, survey

SIX = [game.id for game in catalog.GAMES.values() if game.folder == catalog.STORIES]
EXAMPLE = re.search(r"```toml\n(.*?)```", (assets.ROOT / "docs/stories.md").read_text("utf-8"), re.S)[1]


def ours(story_id):
    return StoryPack(story_id, assets.CONFIG / "stories" / f"{story_id}.toml").story


@cache
def surveyed(story_id):
    return survey(ours(story_id))


def listen(player):
    """Until the player's turn, or the result."""
    heard = player.do("listen")
    while not player.director.ready:
        heard += player.do("listen")
    return heard


def choose(player, gesture):
    heard = player.do(gesture)
    heard += listen(player)
    if "story.lesson.confirm" in heard.said:
        heard += choose(player, gesture)
    return heard


def follow(player, path):
    listen(player)
    for move in path:
        _, gesture, seconds = Move("", move) if isinstance(move, str) else move
        assert gesture in player.look()["options"]
        if seconds:
            player.do(f"wait {seconds}")
        choose(player, gesture)


def write(home, text, name="knock"):
    path = home / "stories" / f"{name}.toml"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def start_own(play, *changes, **options):
    """Picks the last story in the lobby. Returns the player, and what was said of the story there."""
    player = play(None, *changes, **options)
    card = player.do("listen", "click keyboard:end", "listen")
    player.do("double")
    return player, card


def chain(scenes, lines=1):
    """A story of any length."""
    beats = ", ".join(f'{{ en = "The corridor goes on, past door {n}." }}' for n in range(lines))
    parts = [
        f'[scenes.s{n}]\nnext = "{f"s{n + 1}" if n + 1 < scenes else "end"}"\nbeats = [{beats}]\n'
        'tap = { en = "On.", add = { n = 1 } }\ndown = { en = "Wait." }\n'
        for n in range(scenes)
    ]
    return 'title.en = "Long"\ncounters.n = 0\n' + "".join(parts) + '[endings.out]\nen = "Out"\n'
