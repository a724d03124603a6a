from random import Random

import pytest

from tests.games.runner.bot import Bot, enter

STRAIGHT = "tutorials=false"


def test_the_idle_run_and_its_record(play):
    player = play("runner", STRAIGHT)
    start = player.heard.starting("runner.start")[0]["t"]
    heard = player.do("wait 7")
    hits = [hit["t"] - start for hit in heard.starting("runner.hit.late")]
    assert hits == pytest.approx([2, 3.9, 5.705], abs=0.003)
    marks = [mark["t"] - start + 0.6 for mark in heard.starting("runner.now")]
    assert marks == pytest.approx(hits, abs=0.003)
    assert all((e["at"][2] > 0) == e["id"].endswith("air") for e in heard.starting("runner.obstacle"))
    assert (player.look()["score"], player.look()["phase"]) == (65, "result")
    assert not player.director.top.offer.summary.record
    assert "runner.start" in player.do("listen", "tap").sounds
    assert "Your best is 65." in play("runner", STRAIGHT).do("wait 7", "listen").texts


@pytest.mark.parametrize(
    ("at", "right", "sound"),
    [(1.39, True, "hit.early"), (1.4, True, "clear"), (1.99, True, "clear"), (1.7, False, "hit.wrong")],
)
def test_the_sound_says_what_went_wrong(play, at, right, sound):
    player = play("runner", STRAIGHT)
    air = player.do(f"wait {at}").starting("runner.obstacle")[0]["id"].endswith("air")
    assert f"runner.{sound}" in player.do("up" if air == right else "down", "wait 0.7").sounds


def test_a_listener_wins_on_every_seed(play):
    for seed in range(100):
        end = Bot(play("runner", STRAIGHT, seed=seed), seed).play()
        assert (end["seconds"], end["score"], end["lives"]) == (60, 1500, 3)


def test_a_listener_lasts_three_minutes_of_stream(play):
    for seed in range(5):
        player = play("runner", STRAIGHT, seed=seed)
        enter(player, "Stream")
        end = Bot(player, seed).play(180)
        assert (end["phase"], end["lives"]) == ("play", 3)
        assert len(player.heard.starting("runner.collect")) > 40


def test_a_masher_loses(play):
    for seed in range(10):
        player, random = play("runner", STRAIGHT, seed=seed), Random(seed)
        while player.look()["phase"] == "play":
            player.do(random.choice(["up", "down"]), "wait 0.1")
        assert player.look()["lives"] == 0


def test_lag_and_a_slowed_game(play):
    assert Bot(play("runner", STRAIGHT, "audio.lag=0.3"), lag=0.3).play()["lives"] == 3
    slowed = play("runner", STRAIGHT, "game.speed=0.5")
    assert slowed.until("runner.hit")["t"] == pytest.approx(4, abs=0.01)
    slowed.do("wait 8", "listen")
    assert "Your best is 65." in slowed.heard.texts  # and not the 1500 of full speed


def test_a_pause_after_the_mark_costs_nothing(play):
    player = play("runner", STRAIGHT)
    player.do("wait 1.95", "menu", "wait 3")
    bot = Bot(player)
    bot.read = len(player.events)
    player.do("menu")
    assert bot.play(10)["lives"] == 3


def test_leaving_keeps_the_score_and_changed_numbers_keep_none(play):
    Bot(play("runner", STRAIGHT)).play(10)
    assert "common.result.practice" in play("runner", STRAIGHT, "runner.speed=99").do("wait 7", "listen").said
    assert "Your best is 125." in play("runner", STRAIGHT).do("wait 7", "listen").texts


def test_the_daily_run_is_the_days_own(play):
    def daily(seed, date):
        player = play("runner", STRAIGHT, seed=seed, date=date)
        enter(player, "Daily")
        return [name for name in player.do("wait 7").sounds if name.startswith(("runner.ob", "runner.pi"))]

    assert daily(1, "2026-03-14") == daily(2, "2026-03-14") != daily(1, "2026-03-15")


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_lessons_cannot_be_failed_and_come_once(play, lang):
    player = play("runner", lang=lang)
    player.until("runner.start", step=0.5)
    assert "runner.lesson.late" in player.heard.said and player.look()["lives"] == 3
    enter(player, {"zh": "溪流", "en": "Stream"}[lang])
    player.until("runner.start", step=0.5)
    assert "runner.stream.heart" in player.heard.said
    assert play("runner").look()["phase"] == "menu"


def test_the_lesson_names_its_skip_key_at_once_and_remembers_a_skip(play):
    player = play("runner")
    player.until("common.lesson.skip")
    assert player.heard.said[-2:] == ["runner.lesson.welcome", "common.lesson.skip"]
    assert player.do("double").texts == ["Now for real. Keep going for 1 minute, and you win."]
    assert play("runner").look()["phase"] == "menu"


@pytest.mark.parametrize("moment", ["runner.lesson.ground", "runner.now", "runner.obstacle", "runner.hit"])
def test_the_pause_menu_skips_the_lesson(play, moment):
    player = play("runner")
    player.until(moment)
    player.do("menu")
    assert player.choose("Skip the lesson").said[-1] == "runner.lesson.closing"
    player.until("runner.start", limit=6)


@pytest.mark.parametrize("moment", ["runner.stream.pitch", "runner.pickup.drop", "runner.pickup.star"])
def test_the_pause_menu_skips_the_lanes_lesson(play, moment):
    player = play("runner")
    player.do("double", "listen")
    enter(player, "Stream")
    player.until(moment)
    player.do("menu")
    assert "runner.start" in player.choose("Skip the lesson").sounds and player.look()["mode"] == "stream"


def test_a_run_that_clears_nothing_gets_the_lesson_and_no_fanfare(play):
    player = play("runner")
    heard = player.do("double", "listen", "wait 7", "listen")
    assert "ui.record" not in heard.sounds and "Your best is 65." in heard.texts
    assert "runner.result.practise" in heard.said
    assert player.do("right", "up", "double").said[-1] == "runner.lesson.welcome"
    player.do("double")
    player.until("runner.start")
    bot = Bot(player)
    bot.read = len(player.events) - player.events[::-1].index(player.heard.starting("runner.start")[-1])
    bot.play(5)
    heard = player.do("wait 7", "listen")
    assert "ui.record" in heard.sounds and "runner.result.practise" not in heard.said


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_last_life_is_called_before_the_next_mark(play, lang):
    heard = play("runner", STRAIGHT, "speech.terse=true", lang=lang).do("wait 7")
    (call,) = heard.starting("runner.run.last_life")
    assert call["t"] == heard.starting("runner.hit")[1]["t"]
    assert call["t"] + call["seconds"] <= heard.starting("runner.now")[2]["t"]
