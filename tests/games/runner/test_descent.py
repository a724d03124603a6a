"""The Descent, played by ear."""

import math
import shutil
from itertools import groupby

import pytest

from game import assets
from game.core.base.faults import BadInput
from game.games.runner.descent import LEVELS
from game.games.runner.level import Level
from tests.games.runner.bot import Listener, descend, until_sounding
from tests.models import MODELS, PERFECT

STRAIGHT = "tutorials=false"


def rooms(player):
    return [room for room, _ in groupby(event["id"] for event in player.heard.of("room"))]


@pytest.mark.parametrize(("lang", "mono"), [("en", "false"), ("zh", "true")])
def test_a_listener_reaches_the_sea_with_every_star_and_every_upgrade(play, lang, mono):
    player = play("runner", f"audio.mono={mono}", lang=lang, mode="descent")
    assert descend(Listener(player)) == {stage: [3] for stage in LEVELS.numbers}
    assert "descent.ending.sea" in player.heard.said
    assert player.look()["lives"] == 6


def test_a_model_novice_passes_the_brook_within_two_tries_a_stage(play):
    tries = descend(Listener(play("runner", mode="descent"), MODELS["novice"]), last=4)
    assert all(len(stars) <= 2 and stars[-1] for stars in tries.values())


@pytest.mark.parametrize("stage", [5, 10, 15, 20])
def test_jump_and_slide_alone_never_earn_three_stars(play, stage):
    assert Listener(play("runner", STRAIGHT, level=stage), steers=False).finish()["stars"] < 3


@pytest.mark.parametrize(
    ("model", "steers", "needs"),
    [(PERFECT, False, "treasure"), (PERFECT._replace(timing=0.16), True, "timing")],
)
def test_treasure_and_timing_each_earn_a_star(play, model, steers, needs):
    player = play("runner", STRAIGHT, "runner.descent.lives=99", level=2 + 4 * steers)
    assert Listener(player, model, steers=steers).finish()["stars"] == 2
    assert f"descent.needs.{needs}" in player.do("listen").said


@pytest.mark.parametrize(
    ("stage", "name"),
    [(3, "rock"), (5, "log"), (7, "frogs"), (9, "bats"), (13, "gate"), (14, "wheel"), (17, "wave")],
)
def test_a_new_kind_is_heard_alone_named_and_tried_without_harm(play, stage, name):
    player = play("runner", level=stage)
    player.until("runner.start", step=0.5)
    heard = [event["id"] for event in player.heard.starting(("runner.obstacle", "descent.meet"))]
    assert heard[:3] == [f"runner.obstacle.{name}", f"descent.meet.{name}", f"runner.obstacle.{name}"]
    assert player.look()["lives"] == 5


def test_a_lesson_comes_once_unless_it_is_asked_for_again(play):
    player = play("runner", mode="descent")
    Listener(player).finish()
    assert not player.do("listen", "up", "wait 3").starting(("runner.lesson", "descent.brief"))
    player.do("menu")
    player.choose("Start again, with its lesson")
    assert player.until("runner.lesson.ground", limit=10)


def test_the_buzzer_lasts_while_the_lane_is_blocked_and_the_rock_moves_aside(play):
    player = play("runner", STRAIGHT, "runner.stream.chance=0", level=3)
    buzzer = player.until("runner.danger")
    heard = player.do("left")
    assert buzzer["handle"] in [event["handle"] for event in heard.of("stop")]
    [moved] = heard.of("move")
    assert moved["path"][0]["at"][0] > 0 and moved["path"][0]["pitch"] > 1.15
    assert "runner.danger" in player.do("right").sounds
    assert "Change lane!" in player.do("wait 2.5").texts


def test_a_log_is_heard_to_cross_one_lane(play):
    log = play("runner", STRAIGHT, level=5).until("runner.obstacle.log")
    first, last = (round(4 * math.log2(log["path"][end]["pitch"])) for end in (0, -1))
    assert abs(first - last) == 1


def test_bats_get_no_knock_and_a_press_wakes_them(play):
    player = play("runner", STRAIGHT, level=9)
    bats = until_sounding(Listener(player), "runner.obstacle.bats")
    heard = player.do(f"wait {bats['t'] + bats['path'][1]['t'] - player.now:.3f}", "up", "wait 0.3")
    assert "runner.count" in heard.sounds and "runner.now" not in heard.sounds
    assert "Keep still!" in heard.texts and player.look()["lives"] == 4


@pytest.mark.parametrize(("way", "beds"), [("falls", "runner.falls"), ("cave", "runner.cave")])
def test_a_fork_goes_the_way_that_was_steered_for(play, way, beds):
    player = play("runner", STRAIGHT, level=8)
    result = Listener(player, way=way).finish()
    falls, cave = player.heard.starting("runner.fork")
    assert falls["at"][0] * cave["at"][0] < 0
    assert {"runner.falls", "runner.cave"} & set(player.heard.sounds) == {beds}
    assert rooms(player)[1:] == (["gorge"] if way == "falls" else ["gorge", "cave", "gorge"])
    assert result["stars"] == (3 if way == "falls" else 2)


def test_each_place_has_its_own_room_and_band(play):
    found = set()
    for stage in (1, 5, 9, 13, 17):
        player = play("runner", STRAIGHT, level=stage)
        found |= {player.until("runner.band.lead")["id"], rooms(player)[-1]}
    assert len(found) == 10


@pytest.mark.parametrize("changes", [(), ("game.speed=0.7",), ("audio.lag=0.2",)])
def test_the_drum_is_on_every_beat_to_press_even_after_a_pause(play, changes):
    player = play("runner", STRAIGHT, *changes, level=16)
    listener = Listener(player)
    listener.play(9.13)
    player.do("menu", "wait 2.345", "menu")
    listener.play()
    drums = [event["t"] for event in player.heard.starting("runner.band.drum")]
    step = 0.3 / 1.12 / player.director.session.settings["game.speed"]
    beats = [knock["t"] + step for knock in player.heard.starting("runner.now") if knock["t"] > 9.13]
    assert len(beats) > 35 and all(min(abs(beat - drum) for drum in drums) < 0.005 for beat in beats)


def slipped(play, *changes):
    """In the otter's stage, with some drops gathered."""
    player = play("runner", STRAIGHT, "runner.descent.lives=99", *changes, level=6)
    listener = Listener(player)
    listener.play(15)
    otter = player.until("runner.otter")
    assert otter["path"][0]["at"][1] < otter["path"][-1]["at"][1] < 0
    listener.read, listener.due = len(player.events), {}
    return player, listener


def test_the_otter_gains_from_behind_until_it_is_shaken_off(play):
    player, listener = slipped(play, "runner.otter.chase=30")
    shaken = until_sounding(listener, "runner.shaken")
    since = max(event["t"] for event in player.heard.starting("runner.hit"))
    assert sum(since < event["t"] <= shaken["t"] for event in player.heard.starting("runner.clear")) == 4


def test_an_otter_that_catches_up_takes_drops(play):
    player, _ = slipped(play, "runner.otter.chase=0.2")
    before = player.look()
    assert "runner.robbed" in player.do("wait 0.25").sounds
    assert player.look()["treasure"] < before["treasure"] and player.look()["lives"] == before["lives"]


def test_drops_buy_an_upgrade_that_lasts_and_leaves_the_other_modes_alone(play):
    player = play("runner", STRAIGHT, mode="descent")
    Listener(player).finish()
    assert "descent.shop.short" in player.do("left", "double").said
    player.do("menu", "tap")
    descend(Listener(player), last=4)
    assert play("runner", STRAIGHT, mode="descent").look()["lives"] == 6
    assert play("runner", STRAIGHT, mode="stream").look()["lives"] == 3


def test_drops_are_kept_from_a_stage_that_is_left_half_way(play):
    player = play("runner", STRAIGHT, mode="descent")
    Listener(player).play(50)
    drops = len(player.heard.starting("runner.collect.drop"))
    player = play("runner", STRAIGHT, mode="descent")
    player.until("runner.crash", step=1)
    assert drops > 1 and f"You have {drops} drops." in player.do("wait 2", "left").texts


def test_a_failure_says_why_and_the_third_offers_help_which_earns_one_star(play):
    player = play("runner", STRAIGHT, mode="descent")
    for _ in range(3):
        player.until("runner.crash", step=0.5)
        heard = player.do("wait 0.7", "listen")
        assert player.look()["stars"] == 0
        if "with help" not in heard.texts[-1]:
            assert "runner.start" in player.do("tap").sounds
    assert {"What went wrong: no press.", "Stone arch: slide."} <= set(heard.texts)
    listener = Listener(player)
    listener.read = len(player.events)
    player.do("up")
    result = listener.finish()
    assert (result["stars"], result["lives"]) == (1, 8)


def test_stream_stops_once_for_what_has_not_been_met(play):
    for lessons in (["rock", "log", "risk"], []):
        player = play("runner", mode="stream")
        player.do("tap")
        result = Listener(player).play(130 if lessons else 50)
        met = [name.removeprefix("descent.meet.") for name in player.heard.starting("descent.meet").said]
        assert met[:3] == lessons and result["lives"] == 3


def test_the_records_of_the_earlier_course_are_marked_and_are_not_the_ones_to_beat(play, tmp_path):
    shutil.copytree(assets.CONFIG.parent / "tests/fixtures/format1/seasoned", tmp_path, dirs_exist_ok=True)
    Listener(play("runner", STRAIGHT, mode="stream")).play(3)
    player = play("runner")
    texts = player.do("right", "down", "listen").texts
    assert texts[-2:] == ["Your best is 32.", "On the earlier course, your best was 87."]


@pytest.mark.parametrize(
    ("leg", "cause"),
    [("things = { star = 1 }", "`things`: unknown kind"), ('things = { air = 1 }\nmeet = ["oter"]', "otter")],
)
def test_a_fault_in_a_stages_file_is_named(tmp_path, monkeypatch, leg, cause):
    (folder := tmp_path / "campaigns" / "descent").mkdir(parents=True)
    (folder / "01.toml").write_text(f'place = "cave"\ntreasure = 1\ntiming = 1\n[[legs]]\n{leg}', "utf-8")
    monkeypatch.setattr(assets, "CONFIG", tmp_path)
    with pytest.raises(BadInput, match=f"descent/01.toml.*{cause}"):
        LEVELS.read(1, Level)
