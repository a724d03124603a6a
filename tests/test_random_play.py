"""200,000 seeded random actions, across all modes, devices and both languages."""

import math
import random
from itertools import cycle

import pytest

from game import catalog
from game.core.base.actions import GESTURES, Action
from game.core.script.waits import WaitKind
from tests.modes import MODES, levels_of
from tests.screen import Screen

STARTS = [(None, ""), *MODES]
ACTIONS_EACH = math.ceil(200_000 / (2 * len(STARTS)))
LONGEST_SILENCE, GUESSING_A_MINUTE = 61, 181  # seconds; a reminder would spoil the guess
WEIGHTED = [*GESTURES * 8, *(action for action in Action if action is not Action.HURRY)]
WAITS = ["wait 0.01"] * 6 + ["wait 0.3"] * 6 + ["wait 2", "listen"] * 3


class Keys:
    """Each device makes one random action at a time, and returns its name."""

    most = 500  # actions in one sitting

    def __init__(self, player, chance, device):
        self.player, self.chance = player, chance
        player.do(f"device {device}")

    def act(self):
        return self.do(self.chance.choice(WEIGHTED))

    def do(self, command):
        self.player.do(command)
        return command

    def close(self):
        pass


class Pointer(Keys):
    """Besides its gestures it has buttons, a menu's entries and a board's cells."""

    def act(self):
        offer, chance = self.player.director.top.offer, self.chance
        drawn = [
            *(f"button {action}" for action in offer.hints),
            *(f"point {e.target}" for e in offer.entries),
        ]
        cell = f"point cell:{chance.randrange(9)},{chance.randrange(9)}"
        return self.do(chance.choice([*drawn, cell] if chance.random() < 0.5 else WEIGHTED))


class Switch(Keys):
    def __init__(self, player, chance, device):
        player.director.session.settings.override("input.scan", True)
        super().__init__(player, chance, device)

    def act(self):
        self.player.do(f"wait {self.chance.choice([0, 0, 1, 3, 7])}")
        return self.do("tap") if self.player.director.stack else ""


class Sighted(Pointer):
    """Clicks anywhere in the picture, so every view and overlay is drawn in whatever state play comes to."""

    most = 60

    def __init__(self, player, chance, device):
        super().__init__(player, chance, "pointer")
        player.director.session.settings.override("view", "3d")
        self.screen = Screen(player, chance.choice([(96, 54), (54, 96)]))

    def act(self):
        self.screen.picture.draw()
        if self.chance.random() < 0.5:
            return super().act()
        place = [self.chance.uniform(-half, half) for half in self.screen.window.half]
        self.screen.click(*place)
        return f"a click at {place}"

    def close(self):
        self.screen.window.close()


DEVICES = {
    "keyboard": Keys,
    "pointer": Pointer,
    "switch": Switch,
    "picture": Sighted,
    "gamepad": Keys,
    "text": Keys,
}


def back_to_the_lobby(player):
    """As a lost player would: `menu` until the pause menu is heard, then its way out."""
    for _ in range(12):
        if not player.director.stack or player.look()["game"] == "lobby":
            return True
        player.do("wait 1", "menu")
        if player.director.top.offer.title == "common.pause.title":
            player.do("click lobby", "listen")
    return False


def longest_silence(player, limit):
    quiet_from, longest = player.now, 0
    for event in player.do(f"wait {2 * limit}").of("say", "sound"):
        longest = max(longest, event["t"] - quiet_from)
        quiet_from = max(quiet_from, event["t"] + event.get("seconds", 0))
    return max(longest, player.now - quiet_from)


def finds_a_way_forward(player):
    """Once speech has ended, some gesture must do more than be refused."""
    for gesture in GESTURES:
        player.do("listen")
        if not player.director.stack or "ui.invalid" not in player.do(gesture).sounds:
            return True
    return False


def wander(hand, game, actions):
    """Returns how many actions it made before it left the game."""
    player, chance = hand.player, hand.chance
    for done in range(1, actions + 1):
        # The one silent press: in the lag calibration, a tap's own sound would be taken for the beat.
        keeping_time, start = player.director.top.offer.title == "lobby.tool.calibrate", len(player.events)
        action = hand.act()
        if len(player.events) == start + 1 and player.director.stack.wait.kind is WaitKind.ANIMATION:
            player.do("wait 0.2")  # a press waits its turn while a puzzle's solver works
        answered = any(event["event"] in ("say", "sound") for event in player.events[start:])
        assert answered or keeping_time, f"{action} went unanswered in {player.look()}"
        player.do(chance.choice(WAITS + ["pause"] * (done % 9 == 0)))
        if not player.director.focused and player.director.session.input.device == "gamepad":
            player.do("focus")  # as a pad is not heard in the background
        if not player.director.stack or (game and player.look()["game"] not in (game, "lobby")):
            break
        if chance.random() < 0.005:
            player.do("focus")
            limit = GUESSING_A_MINUTE if player.look().get("scene") == "minute" else LONGEST_SILENCE
            assert longest_silence(player, limit) <= limit, f"silence in {player.look()}"
            assert finds_a_way_forward(player), f"every gesture is refused in {player.look()}"
            if not player.director.stack:
                break
    return done


def open_up_to(player, game, level):
    """So that the level is played for keeps, and not as practice."""
    levels, profile = catalog.GAMES[game].levels, player.director.top.profile
    for number in range(1, level):
        profile.reach(levels.counter(number, "stars"), 1)


@pytest.mark.parametrize("lang", ["zh", "en"])
@pytest.mark.parametrize(("game", "mode"), STARTS)
def test_no_error_no_unanswered_input_no_dead_end_and_no_silence(play, tmp_path, game, mode, lang):
    chance, done = random.Random(f"{game} {mode} {lang}"), 0
    timed = game and catalog.GAMES[game].timed
    devices = cycle(name for name in DEVICES if not (timed and name == "text"))
    while done < ACTIONS_EACH:
        level, lessons = chance.choice(levels_of(game, mode)), str(chance.random() < 0.3).lower()
        if level and chance.random() < 0.5:
            open_up_to(play(lang=lang), game, level)
        player = play(game, f"tutorials={lessons}", lang=lang, seed=done, mode=mode, level=level)
        hand = DEVICES[device := next(devices)](player, chance, device)
        done += wander(hand, game, min(chance.randrange(20, hand.most), ACTIONS_EACH - done))
        hand.close()
        assert back_to_the_lobby(player), f"no way back from {player.look()}"
        # Whatever settings it wandered into have now been through one run, and must open again.
        assert "common.fault.file" not in play(lang=lang).heard.said
        for name in ("settings.toml", "keys.toml"):
            (tmp_path / name).unlink(missing_ok=True)
