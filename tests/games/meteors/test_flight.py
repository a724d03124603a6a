from itertools import pairwise
from math import dist

import pytest
from pytest import approx

from tests.games.meteors.pilots import (
    SIDES,
    STRAIGHT_IN,
    UNTRAINED,
    crash,
    deflect,
    fly_by_ear,
    incoming,
    meteor,
    take_hit,
    wait_till,
)

LAST_LIFE = "meteors.hit.last_life"


def near(seconds):
    return approx(seconds, abs=0.011)


@pytest.fixture
def player(play):
    return play("meteors", *UNTRAINED)


@pytest.mark.parametrize("side", SIDES)
def test_a_meteor_is_shouted_as_it_sets_off_and_flies_at_the_listener(player, side):
    coming = meteor(player, side)
    sound, shout = (player.heard.starting(f"meteors.{kind}")[-1] for kind in ("incoming", "shout"))
    assert sound["id"] == f"meteors.incoming.{side}"
    assert (shout["id"], shout["t"]) == (f"meteors.shout.{side}", coming.t)
    assert [dist(point["at"], (0, 0, 0)) for point in sound["path"]] == approx([12, 1.2], abs=0.1)
    heard = player.do(side)
    assert "meteors.deflect" in heard.sounds and heard.of("stop")[0]["handle"] == sound["handle"]


def test_the_alarm_grows_louder_and_faster(player):
    pips = take_hit(player)[1].starting("meteors.alarm")
    gaps = [b["t"] - a["t"] for a, b in pairwise(pips)]
    assert all(b["gain"] > a["gain"] for a, b in pairwise(pips))
    assert gaps == sorted(gaps, reverse=True) and gaps[-1] < gaps[0] / 3


@pytest.mark.parametrize("after", [0, 2, 3.996])
def test_a_swipe_deflects_at_any_moment_before_impact(player, after):
    player.do("wait 2.5")
    (coming,) = incoming(player.heard)
    wait_till(player, coming.t + after)
    player.do(coming.side)
    assert (player.look()["dodged"], player.look()["lives"]) == (1, 3)


def test_a_swipe_at_nothing_is_heard_and_costs_nothing(player):
    assert player.do("wait 2.4", "left").sounds == ["ui.left"]
    deflect(player, 1)
    assert player.look()["dodged"] == 1


def test_a_wrong_swipe_jams_for_half_a_second(player):
    coming = meteor(player)
    assert "meteors.lockout" in player.do(coming.wrong).sounds
    assert "ui.invalid" in player.do("wait 0.49", coming.side).sounds
    assert "meteors.deflect" in player.do("wait 0.01", coming.side).sounds


def test_training_absorbs_and_explains_hits_for_a_minute(play):
    player = play("meteors", STRAIGHT_IN)
    for stem in ["explain"] * 4 + ["absorbed"]:
        coming, heard = take_hit(player)
        assert coming.warning == 4 and heard.said == [f"meteors.{stem}.{coming.side}"]
    assert 60 <= player.until("meteors.shield_down")["t"] <= 64
    assert player.look()["lives"] == 3
    take_hit(player)
    assert player.look()["lives"] == 2 and "meteors.flight.training_over" in player.heard.said


def test_three_slow_meteors_follow_training_then_the_peak_takes_two_minutes(play):
    player = play("meteors", STRAIGHT_IN)
    fly_by_ear(player, 200)
    over = player.heard.starting("meteors.shield_down")[0]["t"]
    later = [each for each in incoming(player.heard) if each.t > over]
    warnings = [each.warning for each in later]
    assert warnings[:3] == [4, 4, 4] and warnings[4] < 4 and warnings == sorted(warnings, reverse=True)
    peak = next(each for each in later if each.warning == 1)
    assert peak.t - later[3].t == approx(120.5, abs=0.5)
    assert later[-1].t - later[-2].t < (later[1].t - later[0].t) / 2
    said = player.heard.starting("meteors.flight.milestone").texts
    assert ["".join(filter(str.isdigit, text)) for text in said] == ["10", "25", "50", "100"]


def test_a_warning_is_never_shorter_than_the_least(play):
    player = play("meteors", *UNTRAINED, "meteors.warning.slow=0.2")
    assert meteor(player).warning == 0.9


def test_the_last_life_warning_follows_the_hit_and_silences_shouts_only(player):
    take_hit(player)
    assert LAST_LIFE not in player.do("wait 1").said
    coming, heard = take_hit(player)
    heard += player.do("wait 3.5")
    hit, warning = heard.of("say")
    assert (hit["id"], warning["id"]) == (f"meteors.hit.{coming.side}", LAST_LIFE)
    assert warning["t"] == near(hit["t"] + hit["seconds"])
    (unshouted,) = incoming(heard)
    player.do(unshouted.side)
    assert player.do("wait 2").starting("meteors.shout")


@pytest.mark.parametrize("cut", [("double", "double"), ("menu", "menu")])
def test_an_answer_or_a_pause_only_puts_off_the_last_life_warning(player, cut):
    take_hit(player)
    take_hit(player)
    assert LAST_LIFE in player.do(*cut, "wait 3").said


def test_the_third_hit_crashes_and_cuts_the_warning_off(play):
    player = play("meteors", *UNTRAINED, "meteors.warning.slow=0.9", "speech.rate=0.75")
    for _ in range(3):
        _, heard = take_hit(player)
    warning = player.heard.starting(LAST_LIFE)[0]
    assert "meteors.crash" in heard.sounds and player.look()["lives"] == 0
    assert {"t": player.now, "event": "stop", "handle": warning["handle"]} in heard
    crashed, after = player.now, player.do("listen")
    assert after.of("say")[0]["t"] == near(crashed + 1.5)
    assert LAST_LIFE not in after.said and not incoming(after)


def test_music_follows_the_state(play):
    player = play("meteors", STRAIGHT_IN)
    player.do("menu", "menu")
    crash(player)
    music = [(each["id"], each.get("layers", 0)) for each in player.heard.of("music") if each["id"]]
    calm, steady, danger = (("meteors.flight", layers) for layers in (0, 1, 3))
    assert music == [calm, ("meteors.pad", 0), calm, steady, danger, ("meteors.pad", 0)]


def test_a_tap_during_narration_skips_and_does_not_boost(player):
    take_hit(player)
    assert player.do("tap").sounds == ["ui.skip"]
    assert "meteors.boost" in player.do("tap").sounds


def test_the_shield_stops_one_hit_then_recharges(play):
    player = play("meteors", *UNTRAINED, "meteors.lives=9")
    coming = meteor(player)
    assert player.do("double", "double").said == ["meteors.shield.active"]
    assert "meteors.absorb" in wait_till(player, coming.t + 4).sounds and player.look()["lives"] == 9
    heard = player.do("double")
    assert heard.texts == ["Shield in 15 seconds."] and heard.of("rumble")[-1]["id"] == "heartbeat"
    take_hit(player)
    assert player.look()["lives"] == 8
    assert player.until("meteors.shield_ready")["t"] == near(coming.t + 4 + 15)
    assert "meteors.shield.ready" in player.heard.said


def test_an_unused_shield_drops_after_six_seconds(player):
    player.do("double")
    fly_by_ear(player, 7)
    assert player.heard.starting("meteors.shield_down")[0]["t"] == near(6)


def test_lag_puts_off_the_impact_but_not_the_sound(play):
    player = play("meteors", *UNTRAINED, "audio.lag=0.2")
    coming = meteor(player)
    assert coming.warning == 4 and player.until("meteors.hit")["t"] == near(coming.t + 4.2)


def test_a_slower_game_stretches_warnings_and_gaps(play):
    player = play("meteors", *UNTRAINED, "game.speed=0.5")
    first = deflect(player, 1)[0]
    deflected = player.now
    assert first.warning == 8 and meteor(player).t == near(deflected + 3)


def test_terse_speech_leaves_out_what_can_be_spared(play):
    player = play("meteors", STRAIGHT_IN, "speech.terse=true")
    coming, heard = take_hit(player)
    assert heard.said == [f"meteors.absorbed.{coming.side}"]
    assert not player.heard.starting("meteors.flight.launch")
    assert len(crash(player).starting("meteors.result")) == 2


CHANGES = {
    "lives": 5, "lockout": 0.1, "menu_guard": 0, "wreck": 1, "milestones": [2], "grades": [0, 0, 0],
    "distance": 20, "training": 20, "slow_meteors": 1, "ramp": 30, "warning.slow": 3, "warning.peak": 2,
    "warning.least": 3.9, "gap.first": 1, "gap.slow": 1, "gap.peak": 1, "gap.after_hit": 3,
    "gap.after_training_hit": 2, "alarm.far": 1, "alarm.near": 0.2, "boost.seconds": 1, "boost.recharge": 4,
    "shield.seconds": 1, "shield.recharge": 4, "lesson.explanations": 0,
}  # fmt: skip


def test_every_number_of_a_flight_takes_effect(play, tmp_path):
    def transcript(*changes):
        player = play("meteors", STRAIGHT_IN, "meteors.training=15", *changes)
        player.do("tap", "double")
        coming = meteor(player)
        player.do(coming.wrong, "wait 0.2", coming.side, "wait 0.5", coming.side, "wait 0.1", "down")
        if player.look()["phase"] == "play":
            deflect(player, 1)
            player.do("wait 9")
            fly_by_ear(player, 25)
            player.do("wait 40")
        heard = player.heard
        player.close()
        for save in (tmp_path / "saves").glob("meteors.json*"):
            save.unlink()
        return heard

    plain = transcript()
    assert transcript() == plain
    assert [key for key, value in CHANGES.items() if transcript(f"meteors.{key}={value}") == plain] == []


def test_the_glossary_plays_and_names_every_sound_of_a_flight(player):
    player.do("menu")
    heard = player.choose("Sound glossary")
    heard += player.do(*["down"] * 17)
    assert [each.side for each in incoming(heard)] == list(SIDES)
    assert len({sound for sound in heard.sounds if sound.startswith("meteors.")}) == 18
    assert heard.texts[-1].startswith("The crash")


def test_a_breather_follows_a_milestone_and_a_record(play):
    deflect(play("meteors", STRAIGHT_IN), 3)
    player = play("meteors", STRAIGHT_IN)
    deflect(player, 11)
    deflected, coming = player.heard.starting("meteors.deflect"), incoming(player.heard)
    gaps = [after.t - before["t"] for before, after in zip(deflected, coming[1:], strict=False)]
    assert gaps == approx([1.5] * 3 + [2] + [1.5] * 5 + [2], abs=0.01)


def test_the_breather_comes_from_config(play):
    player = play("meteors", *UNTRAINED, "meteors.milestones=[1]", "meteors.gap.after_fanfare=5")
    deflect(player, 1)
    fanfare = player.now
    assert meteor(player).t == approx(fanfare + 5, abs=0.01)


def test_a_flight_with_nothing_deflected_is_worded_so(play):
    player = play("meteors", *UNTRAINED, lang="zh")
    assert player.do("wait 2", "status").texts[0] == "已经飞了2秒，还没挡开陨石。"
    assert "这次飞了17秒，成绩是0颗" in crash(player).starting("meteors.result").texts[0]
    assert player.do("status").texts == ["这次飞了17秒，一颗陨石也没挡开。"]


def test_status_after_a_crash_is_in_the_past(play):
    player = play("meteors", *UNTRAINED)
    deflect(player, 1)
    crash(player)
    assert player.do("status").said == ["meteors.status.final"]
