"""`python -m tests.showcase`: makes the README's screenshots and recording, from real play."""

from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile

from game import assets
from game.core.audio.cues import Sound
from tests.player import Player
from tests.recording import RATE, Played, record
from tests.screen import Screen
from tests.test_each_device import swap_that_matches

MEDIA = assets.ROOT / "docs" / "media"


def lobby(player):
    player.do("tap", "wait 3")


def meteors(player):
    for _ in range(6):
        side = player.until("meteors.incoming")["id"].rpartition(".")[2]
        player.do("wait 1", side)
    player.until("meteors.incoming.left")
    player.do("double", "wait 1.6")


def voyage(player):
    player.until("meteors.incoming.jailer")
    player.do("wait 0.6", "right", "wait 1.5")


def story(player):
    for _ in range(5):
        player.do("listen")
        player.do(player.look()["options"][0])
    while not player.do("wait 0.1").of("say") or not player.heard.of("say")[-1]["at"]:
        pass
    player.do("wait 0.8")


def runner(player):
    while True:
        high = player.until("runner.obstacle", step=0.01)["at"][2] > 0
        player.until("runner.now", step=0.01)
        player.do("wait 0.2", "up" if high else "down")
        if high and player.now > 8:
            return player.do("wait 0.25")


def match3(player):
    for _ in range(2):
        player.do("listen")
        row, column, way = swap_that_matches(player.look()["board"])
        player.do(f"point cell:{row},{column}", way, "wait 0.2")


def arrows(player):
    player.do("listen", "next", "tap", "wait 0.12")


SHOTS = {  # each with its game and level
    lobby: (None, 0),
    meteors: ("meteors", 0),
    voyage: ("meteors", 24),
    story: ("yinian", 0),
    runner: ("runner", 0),
    match3: ("match3", 0),
    arrows: ("arrows", 0),
}


def screenshots(lang):
    for scene, (game, level) in SHOTS.items():
        with TemporaryDirectory() as home:
            player = Player(Path(home), game, lang, changes=["tutorials=false", "view=3d"], level=level)
            scene(player)
            screen = Screen(player, (960, 540), offscreen=False)
            screen.save(MEDIA / f"{scene.__name__}.{lang}.jpg")
            screen.window.close()
            player.close()


def flight(lang):
    """Twenty seconds of Quick flight, through the real mixer. The fourth meteor is let through."""
    with TemporaryDirectory() as home:
        played, seen = Played(Path(home), "meteors", ["tutorials=false"], seed=3, lang=lang, mode="quick"), 0
        while played.now < 20:
            incoming = [
                cue.id
                for _, cue in played.do("wait 0.05").cues
                if isinstance(cue, Sound) and "incoming" in cue.id
            ]
            if len(incoming) > seen and (seen := len(incoming)) != 4:
                played.do("wait 1.3", incoming[-1].rpartition(".")[2])
        recording = record(played.take())
    with soundfile.SoundFile(MEDIA / f"flight.{lang}.ogg", "w", RATE, 2) as file:
        for start in range(0, len(recording.samples), RATE):  # libsndfile's Vorbis fails on long blocks
            file.write(recording.samples[start : start + RATE])


if __name__ == "__main__":
    MEDIA.mkdir(exist_ok=True)
    for language in ("en", "zh"):
        screenshots(language)
        flight(language)
