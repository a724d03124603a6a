"""The count, what is said of a miss, and help for a player who presses late."""

import pytest

from tests.games.runner.bot import Bot, Listener
from tests.models import MODELS, PERFECT

STRAIGHT = "tutorials=false"
LATE = (0.65, 0.75)  # seconds after the knock


def move(player):
    return "up" if player.heard.starting("runner.obstacle")[-1]["id"].endswith("air") else "down"


@pytest.mark.parametrize("speed", [1, 0.5])
def test_the_count_leads_to_the_middle_of_the_window(play, speed):
    heard = play("runner", STRAIGHT, f"game.speed={speed}").do(f"wait {2.1 / speed}")
    marks = [
        event["t"] * speed for name in ("count", "now", "hit") for event in heard.starting(f"runner.{name}")
    ]
    assert marks == pytest.approx([0.8, 1.1, 1.4, 2.0], abs=0.003)


def test_every_obstacle_of_classic_is_counted_in(play):
    player = play("runner", STRAIGHT)
    Listener(player, steers=False).play()
    ticks = [event["t"] for event in player.heard.starting("runner.count")]
    knocks = player.heard.starting("runner.now")
    assert len(knocks) == len(player.heard.starting("runner.perfect")) > 60
    assert all(any(abs(knock["t"] - 0.3 - tick) < 0.004 for tick in ticks) for knock in knocks)


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_lessons_first_obstacle_arrives_within_ten_seconds(play, lang):
    assert play("runner", lang=lang).until("runner.hit")["t"] <= 10


@pytest.mark.parametrize(
    ("at", "shout", "reason"),
    [
        (1.0, "Early!", "700 milliseconds early"),
        (1.35, "Bit early!", "350 milliseconds early"),
        (2.05, "Bit late!", "350 milliseconds late"),
        (2.3, "Late!", "600 milliseconds late"),
    ],
)
def test_a_miss_says_how_early_or_late_it_was(play, at, shout, reason):
    player = play("runner", STRAIGHT)
    player.do("wait 0.5")
    assert shout in player.do(f"wait {at - 0.5:.2f}", move(player), "wait 1.5").texts
    assert f"What went wrong: {reason}, no press." in player.do("wait 5", "listen").texts


def test_the_press_that_is_too_late_for_the_last_life_is_measured_too(play):
    player = play("runner", STRAIGHT, "runner.lives=1")
    player.do("wait 1")
    heard = player.do("wait 1.1", move(player), "listen")
    assert "What went wrong: 400 milliseconds late." in heard.texts


def test_a_late_learner_can_slow_the_game_in_the_lesson(play):
    player = play("runner")
    bot = Bot(player, reaction=LATE)
    bot.play(60)
    assert "runner.lag.offer" in player.heard.said and "runner.start" not in player.heard.sounds
    player.choose("Slow the game to 80 percent")
    bot.play(15)
    assert "runner.clear" in player.heard.sounds
    assert play().director.session.settings["game.speed"] == 0.8


@pytest.mark.parametrize("start", [{}, {"level": 1}])
def test_a_late_player_can_measure_the_lag_from_the_result_and_then_wins(play, start):
    player = play("runner", STRAIGHT, **start)
    Bot(player, reaction=LATE).finish()
    player.do("listen")
    assert "runner.lag.offer" in player.heard.said
    player.do("left", "double")
    player.until("ui.tap", step=0.002)
    player.do("wait 0.3", *["tap", "wait 0.8"] * 12, "listen")
    assert player.look()["phase"] == "result"
    assert player.director.session.settings["audio.lag"] == pytest.approx(0.3, abs=0.011)
    bot = Bot(player, reaction=LATE)
    bot.read = len(player.events)
    player.do("tap")
    assert bot.finish()["lives"] >= 3


def test_a_player_on_the_beat_is_offered_nothing(play):
    player = play("runner", STRAIGHT)
    Listener(player, MODELS["expert"], steers=False).finish()
    assert "runner.lag.offer" not in player.heard.said and player.do("left").sounds == ["ui.invalid"]


def test_one_who_fails_the_lesson_is_offered_the_brook_and_is_not_told_now_for_real(play):
    player = play("runner")
    player.until("runner.lesson.gentler", step=0.5)
    player.do("tap")
    assert (player.look()["mode"], player.look()["level"]) == ("descent", 1)
    assert "runner.lesson.closing" not in player.heard.said


def test_clean_wins_are_ranked_by_their_timing(play):
    def win(reaction):
        player = play("runner", STRAIGHT)
        result = Bot(player, reaction=(reaction, reaction)).finish()
        assert (result["score"], result["lives"]) == (1500, 3)
        return " ".join(player.heard.texts + player.do("listen").texts)

    assert "Timing, 50 percent. That's a new record!" in win(0.448)
    assert "Timing, 80 percent. That's a new record!" in win(0.358)
    assert "finished with 3 lives. Timing, 80 percent." in win(0.42)


def test_a_player_of_the_last_release_is_told_of_the_count_once(play):
    play("runner", STRAIGHT).director.game.profile.teach("runner.lesson")
    for told in (True, False):
        player = play("runner")
        player.do("tap")
        Listener(player, PERFECT, steers=False).finish()
        assert ("runner.help.mark" in player.heard.said + player.do("listen").said) == told
