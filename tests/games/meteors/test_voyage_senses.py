"""The voyage by the eyes alone, and by the waveform alone."""

import math
from contextlib import ExitStack

import numpy as np
import pytest

from game import launch
from game.core.audio.cues import Sound
from game.core.base import clock
from game.core.base.actions import Action
from game.core.script.session import Start
from game.games.meteors.script import LEVELS
from game.games.meteors.voyage.field import CENTRE
from tests.ears import right_lag
from tests.eyes import contrasts
from tests.games.coached import obey, prompt
from tests.games.meteors.pilots import SIDES, STRAIGHT_IN
from tests.games.meteors.voyagers import Listener, Pilot
from tests.models import PERFECT
from tests.recording import RATE, Studio, Take

SHOWN = (STRAIGHT_IN, "view='3d'")


class Watcher(Pilot):
    """Deaf: every 0.3 s it sees the names on the screen, where they are, and what is gold."""

    def __init__(self, player, screen):
        super().__init__(player)
        self.screen, self.looked, self.before = screen, 0, {}

    def think(self):
        if self.player.now < self.looked + 0.3 or self.plans:
            return
        self.looked, flat = self.player.now, self.screen.window.flat
        texts = {label: label.node().get_wtext() for label in self.screen.labels()}
        hunting, seen = "← Turn" in texts.values(), {}
        for label, text in texts.items():
            if label.get_parent().name == "tag" and "Echo" not in text and "spare" not in text:
                body = label.get_parent().get_parent()
                ring = body.find("ring")
                seen[text] = (body.get_x(flat), body.get_z(flat) - CENTRE, None if ring.is_hidden() else ring)
        for text, (x, y, ring) in sorted(seen.items(), key=lambda each: each[0][0] not in "↑↓"):
            if action := self.answer(text, x, y, ring, hunting):
                self.plans[0] = (0, action)
                self.looked -= 0.15 * hunting
                return

    def answer(self, text, x, y, ring, hunting):
        if ring is None:
            return None
        if text[0] in "↑↓":
            return "up" if text[0] == "↑" else "down"
        if hunting:
            bearing = math.degrees(math.atan2(x, y))
            if abs(bearing) > 16:
                return SIDES[bearing > 0]
            lit = self.screen.view.sights.get_color_scale()[2] < 0.5
            return "tap" if lit and ("Siren" not in text or ring.get_color_scale()[2] < 0.5) else None
        if ring.get_sx() > 1.9 and ("Comet" in text or "Boost" in text):
            return None
        return "tap" if "Boost" in text else SIDES[(x > 0) if abs(x) > abs(y) else 2 + (y < 0)]


@pytest.mark.parametrize("level", [12, 18, 24, 29, 30])
def test_a_deaf_player_wins_by_the_picture(play, watch, level):
    """Between them these have every kind."""
    player = play("meteors", *SHOWN, level=level)
    screen = watch(player, (160, 90))
    screen.window.render = lambda: None  # the scene graph is enough, and far quicker
    assert Watcher(player, screen).fly()["stars"] > 0


@pytest.mark.parametrize(("size", "lang"), [((854, 480), "en"), ((480, 854), "zh")])
def test_a_boss_fight_and_the_list_can_be_read(play, watch, size, lang):
    player = play("meteors", *SHOWN, lang=lang, level=12)
    screen = watch(player, size)
    player.until("meteors.incoming.bell_echo")
    assert min(contrasts(screen))[0] >= 4.5
    Listener(player, PERFECT, 99).fly()
    player.do("right", "wait 1")
    assert "★★★" in screen.texts() and min(contrasts(screen))[0] >= 4.5


@pytest.mark.parametrize(
    ("level", "name", "key", "sound"),
    [
        (2, "Rock", "left", "voyage.perfect"),
        (4, "Iron · twice", "left", "deflect"),
        (5, "Drone", "tap", "voyage.kill"),
    ],
)
def test_a_lesson_is_acted_out_and_then_the_first_few_are_prompted(play, watch, level, name, key, sound):
    player = play("meteors", "view='3d'", level=level)
    screen = watch(player, (160, 90))
    while "Watch how" not in screen.texts():
        player.do("wait 0.1")
    player.do("wait 2.5")
    assert name in screen.texts() and prompt(screen) == (key, True)
    assert "meteors.hit" not in obey(screen, f"meteors.{sound}").sounds


def test_a_pilot_who_hears_only_the_waveform_turns_to_a_target_from_any_bearing(tmp_path, monkeypatch):
    """With the canyon's room and music on. It knows only which ear the sound reaches first."""
    monkeypatch.setattr(type(LEVELS), "folder", tmp_path)
    for number in range(1, 8):
        (tmp_path / f"0{number}.toml").write_text(
            "beat = 0.6\nperfect = 0\nlegs = [{ targets = { drone = 40 } }]"
        )
    start, changes = Start(level=7), ["lang=en", STRAIGHT_IN]
    session = launch.open_session(
        launch.Options(home=tmp_path, seed=1, changes=changes, game="meteors", start=start)
    )
    with ExitStack() as cleanup:
        studio, sounds, offsets = Studio(Take([], 0), cleanup), [], set()

        def hear(cue):
            studio.perform(cue)
            if isinstance(cue, Sound):
                sounds.append(cue.id)
                if cue.id == "meteors.incoming.drone":
                    offsets.add(
                        round((math.degrees(math.atan2(*cue.at[:2])) - director.game.facing) / 30) % 12
                    )

        def listen(seconds):
            studio.pieces.clear()
            for _ in range(round(seconds / 0.05)):
                director.advance(clock.ticks(0.05))
                studio.run_until(clock.seconds(director.now))
            return np.concatenate(studio.pieces)[-RATE // 4 :]

        director = launch.director(session, hear)
        launch.start(director, "meteors")
        while len(offsets) < 10 or sounds.count("meteors.voyage.kill") < 12:
            met = sounds.count("meteors.incoming.drone")
            while sounds.count("meteors.incoming.drone") == met:
                listen(0.1)
            turned = False  # until it has, dead ahead and dead astern are alike
            while abs(lag := right_lag(listen(0.5))) > 130e-6 or not turned:
                director.gesture(Action.LEFT if lag > 0 else Action.RIGHT)
                turned = True
                assert "meteors.hit" not in sounds
            director.gesture(Action.TAP)
            assert "meteors.voyage.miss" not in sounds
        director.close()
