"""100,000 seeded random actions, across all games and both languages."""

import random

import pytest

from game import catalog
from game.core.base.actions import GESTURES, Action

ACTIONS_EACH = 100_000 // (2 * len(catalog.GAMES))
LONGEST_SILENCE = 61
WEIGHTED = [*GESTURES * 8, *(action for action in Action if action is not Action.HURRY)]


def back_to_the_lobby(player):
    """As a lost player would: `menu` until the pause menu is heard, then its way out."""
    for _ in range(12):
        if not player.director.stack or player.look()["game"] == "lobby":
            return True
        player.do("wait 1", "menu")
        if player.director.top.offer.title == "common.pause.title":
            player.do("click lobby", "listen")
    return False


def longest_silence(player):
    quiet_from, longest = player.now, 0
    for event in player.do(f"wait {2 * LONGEST_SILENCE}").of("say", "sound"):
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


@pytest.mark.parametrize("lang", ["zh", "en"])
@pytest.mark.parametrize("game", catalog.GAMES)
def test_no_error_no_unanswered_input_no_dead_end_and_no_silence(play, tmp_path, game, lang):
    chance, done = random.Random(f"{game} {lang}"), 0
    while done < ACTIONS_EACH:
        player = play(game, f"tutorials={str(chance.random() < 0.3).lower()}", lang=lang, seed=done)
        for _ in range(min(chance.randrange(20, 500), ACTIONS_EACH - done)):
            action, done = chance.choice(WEIGHTED), done + 1
            # The one silent press: in the lag calibration, a tap's own sound would be taken for the beat.
            keeping_time = action is Action.TAP and player.director.top.offer.title == "lobby.tool.calibrate"
            assert player.do(action).of("say", "sound") or keeping_time, (
                f"{action} went unanswered in {player.look()}"
            )
            player.do(
                chance.choice(
                    ["wait 0.01"] * 6
                    + ["wait 0.3"] * 6
                    + ["wait 2", "listen"] * 3
                    + ["pause"] * (done % 9 == 0)
                )
            )
            if not player.director.stack or player.look()["game"] not in (game, "lobby"):
                break
            if chance.random() < 0.005:
                player.do("focus")
                assert longest_silence(player) <= LONGEST_SILENCE, f"silence in {player.look()}"
                assert finds_a_way_forward(player), f"every gesture is refused in {player.look()}"
                if not player.director.stack:
                    break
        assert back_to_the_lobby(player), f"no way back from {player.look()}"
        # Whatever settings it wandered into have now been through one run, and must open again.
        assert "common.fault.file" not in play(lang=lang).heard.said
        for name in ("settings.toml", "keys.toml"):
            (tmp_path / name).unlink(missing_ok=True)
