"""`python -m tests.showcase`: makes the README's screenshots and recording, from real play."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

from game import assets
from game.core.audio.cues import Say, Sound
from game.recording.gate import Gate
from tests.games.arrows.bots import click
from tests.games.arrows.puzzlers import shortest
from tests.player import Player
from tests.recording import RATE, Played, record
from tests.screen import Screen
from tests.test_each_device import swap_that_matches

MEDIA = assets.ROOT / "docs" / "media"
EXCERPT = 18  # seconds of each game in the recording


def lobby(player):
    player.do("wait 3")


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


def result(player):
    for cell in shortest(player.do("listen", "look")[-1]["board"]):
        click(player, cell)
    player.do("wait 4")


def match3(player):
    for _ in range(2):
        player.do("listen")
        row, column, way = swap_that_matches(player.look()["board"])
        player.do(f"point cell:{row},{column}", way, "wait 0.2")


def arrows(player):
    player.do("listen", "next", "tap", "wait 0.12")


SHOTS = {  # each with its game and level
    meteors: ("meteors", 0),
    voyage: ("meteors", 24),
    story: ("yinian", 0),
    runner: ("runner", 0),
    match3: ("match3", 0),
    arrows: ("arrows", 0),
    result: ("arrows", 1),
    lobby: (None, 0),
}


def screenshots(lang):
    with TemporaryDirectory() as home:  # one for all, so that the lobby has progress to show
        for scene, (game, level) in SHOTS.items():
            player = Player(Path(home), game, lang, changes=["tutorials=false", "view=3d"], level=level)
            scene(player)
            screen = Screen(player, (960, 540), offscreen=False)
            screen.save(MEDIA / f"{scene.__name__}.{lang}.jpg")
            screen.window.close()
            player.close()


def up_to_a_question(home, game, lang):
    """A story's last lines before it first asks where a sound is."""
    played = Played(home, game, ["tutorials=false"], lang=lang)
    while (view := played.do("listen").director.game.scene.fields())["asks"] != "where":
        played.do(view["options"][0])
    lines = [when for when, cue in played.cues if isinstance(cue, Say)]
    start, cues = min(when for when in lines if when > played.now - EXCERPT), []
    gate = Gate(played.director.session.library, lambda cue: cues.append((max(0, when - start), cue)))
    for when, cue in played.cues:
        if when >= start and not gate.is_open:
            gate.open(start)
        gate.play(cue, when)
    return replace(played.take(), cues=cues, seconds=played.now - start + 1)


def flight(home, lang):
    """Quick flight. The fourth meteor is let through."""
    played, seen = Played(home, "meteors", ["tutorials=false"], seed=3, lang=lang, mode="quick"), 0
    while played.now < EXCERPT:
        cues = played.do("wait 0.05").cues
        incoming = [cue.id for _, cue in cues if isinstance(cue, Sound) and "incoming" in cue.id]
        if len(incoming) > seen and (seen := len(incoming)) != 4:
            played.do("wait 1.3", incoming[-1].rpartition(".")[2])
    return played.take()


def rooms(lang):
    """A guardroom, a hall and a cockpit, through the real mixer."""
    with TemporaryDirectory() as home:
        takes = [*(up_to_a_question(Path(home), game, lang) for game in ("shouye", "yinian"))]
        takes.append(flight(Path(home), lang))
    with soundfile.SoundFile(MEDIA / f"rooms.{lang}.ogg", "w", RATE, 2) as file:
        for samples in (record(take).samples for take in takes):
            samples[-RATE // 2 :] *= np.linspace(1, 0, RATE // 2)[:, None]
            for start in range(0, len(samples), RATE):  # libsndfile's Vorbis fails on long blocks
                file.write(samples[start : start + RATE])


if __name__ == "__main__":
    MEDIA.mkdir(exist_ok=True)
    for language in ("en", "zh"):
        screenshots(language)
        rooms(language)
